"""The drill in reading an opponent."""

import pytest

from gin.app.intents import Follow, Open
from gin.app.study import reading
from gin.core.cards import count, each, to_set
from gin.core.thinking import conclude
from gin.games.registry import GAMES, kind_named
from tests.app.test_text import assert_reads
from tests.coach.truths import can_meld
from tests.study.helpers import real_game


def dealt(seed, game="gin"):
    return conclude(reading.deal(kind_named(game).default_rules, seed))


def test_a_card_is_called_wanted_only_if_it_melds_with_theirs():
    for hand in map(dealt, "abcdef"):
        assert all(can_meld(card, hand.held[1]) for card in each(reading.wanted(hand)))
        assert not reading.truth(hand) & (to_set(hand.table.pile) | hand.view(0).known)


@pytest.mark.parametrize("game", [game for game in GAMES if "reading" in kind_named(game).offers])
def test_expert_reads_better_than_chance(game):
    hands = [dealt(str(seed), game) for seed in range(12)]
    found = sum(count(conclude(reading.experts_guess(h)) & reading.truth(h)) for h in hands)
    blind = sum(5 * count(reading.truth(h)) / count(reading.candidates(h)) for h in hands)
    assert found > 1.3 * blind


def test_the_hand_is_replayed_five_cards_are_marked_and_then_the_truth_is_shown(visit):
    player, hand = visit(), dealt("a")
    before = real_game(player.storage)
    conclude(player.send(Open("reading", "a")).app.jobs()[0].work())
    assert len(player.blocks_of("Timeline")[0].stops) == 1
    assert player.think().blocks_of("Timeline")[0].stops[-1].card == hand.table.upcard
    shown = {spot.card for picture in player.blocks_of("Picture") for spot in picture.spots}
    assert to_set(shown) == hand.held[0]
    truth = reading.truth(hand)
    right, wrong = each(truth), each(reading.candidates(hand) & ~truth)
    for card in (hand.table.upcard, *right[:2], *wrong[:4]):  # The first and last are refused.
        player.press("pick", str(card))
    assert "Right out of 5: you 2, Expert" in player.press("check").dialog_text
    assert to_set(spot.card for spot in player.blocks_of("Picture")[0].spots) == hand.held[1]
    assert_reads(player.screen, player.press("another").think().screen)
    assert (player.blocks_of("Picker")[0].chosen, real_game(player.storage)) == (0, before)


def test_it_has_a_link_and_a_place_under_the_lessons(visit):
    assert visit().send(Follow("reading")).places == ["reading"]
    assert visit().send(Follow("lessons")).press("reading").places == ["lessons", "reading"]
