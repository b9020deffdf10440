"""`#analyse`: any position, tapped in, typed or linked."""

import pytest

from gin.app.intents import Follow, Open
from gin.coach.advice import advise
from gin.coach.setups import Setup
from gin.core.french import parse_card, parse_cards
from gin.core.thinking import conclude
from gin.engine.rules import RULE_SETS
from tests.app.test_coaching import GAME, WORST
from tests.scenes import saved

HAND = "8c 8h 8s 9h Th Jh Qh Ac 3c 3s 4s"
TEN = HAND[:-3]


def costs(player):
    return [move.cost for move in player.think().blocks_of("GradedMove")]


def costs_in(view):
    return [cost for _, cost in conclude(advise(view)).options]


def filled(visit, hand, pile="", known="", **numbers):
    player = visit().send(Follow("analyse"))
    for place, text in {"hand": hand, "pile": pile, "known": known}.items():
        player.press("place", f"place-{place}").press("cards", text)
    for name, text in numbers.items():
        player.press(name, text)
    return player


def test_tapped_typed_and_linked_positions_get_the_coachs_advice(visit):
    pile = parse_card("Kd"), parse_card("2s")
    setup = Setup(parse_cards(HAND), pile, parse_cards("7d"), 20, (32, 5), RULE_SETS["classic"])
    typed = filled(
        visit,
        "8♣ 8♥ 8♠ 9♥-D♥ A♣ 3♣ 3♠ 4♠",
        "R♦, 2♠",
        "7 de carreau",
        mine="32",
        theirs=" 5",
        stock="20",
    )
    tapped = filled(visit, "", mine="32", theirs="5", stock="20")
    for place, text in {"hand": f"Kd {HAND} 5d 5d", "pile": "Kd 2s", "known": "7d"}.items():
        tapped.press("place", f"place-{place}")
        for name in text.split():
            tapped.press("pick", str(parse_card(name)))
    for player in (typed, tapped):
        assert costs(player.press("rule_set", "classic").press("analyse")) == costs_in(setup.view())
    link = typed.press("link").device.copied[0].split("#")[1]
    assert link == typed.screen.history[-1].fragment
    assert costs(visit().send(Follow(f"{link})."))) == costs(typed.reloaded()) == costs(typed)


@pytest.mark.parametrize(
    ("language", "hand", "top"),
    [
        ("es", "7c 10p Qd 2c 3c 4c 5p 6t 7t 8t", "9h"),
        ("fr", "7c 10p Dk 2c 3c 4c 5p 6t 7t 8t", "9h"),
        ("fr", "7h 10s Qd 2h 3h 4h 5s 6c 7c 8c", "9c"),
        ("fr", "", "9h"),
        ("en", "", "9c"),
    ],
)
def test_a_suit_letter_means_the_same_in_every_field(visit, language, hand, top):
    player = visit(language=language).send(Follow("analyse")).press("cards", hand)
    player.press("place", "place-pile").press("cards", "9c")
    assert f"pile={top}" in player.addresses[-1]


def test_a_reload_keeps_the_cards_of_a_form_whose_numbers_are_not_numbers(visit):
    assert costs(filled(visit, HAND, mine="x", stock="y").reloaded())


def test_choosing_another_move_gives_the_reason_against_that_one(visit):
    player = filled(visit, "2c 3c 4c 8h 9h Kd Ks As 5d 2h Qd").press("analyse")
    last = str(len(costs(player)) - 1)
    assert player.press("compare", last).think().blocks_of("Because")[0].code == "keep-melded"


def test_a_position_in_a_review_opens_with_the_same_costs_until_it_is_changed(visit):
    player = visit(saved(GAME)).send(Open("review")).think().press("again").press("analyse")
    view = GAME.hand.positions()[WORST].view(0)
    assert (
        costs(player)
        == costs(visit().send(Follow(player.screen.history[-1].fragment)))
        == costs_in(view)
    )
    player.press("edit").press("mine", "50").press("analyse")
    assert "hand=" in player.screen.history[-1].fragment
    assert costs(player) != costs_in(view)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hand": "8c 8h"}, "The hand has 2 cards"),
        ({"hand": TEN}, "give the top discard too"),
        ({"hand": HAND, "pile": "8c"}, "8 of clubs is in two places"),
        ({"hand": HAND, "known": "Ad 2d 3d 4d 5d 6d 7d 8d 9d Td Jd"}, "ten cards, not 11"),
        ({"hand": HAND, "stock": "32"}, "from 2 to 31"),
        ({"hand": HAND, "stock": "lots"}, "from 2 to 31"),
        ({"hand": HAND, "mine": "100"}, "from 0 to 99"),
        ({"hand": HAND, "rule_set": "oklahoma"}, "the first upcard"),
        ({"hand": f"{HAND} <b>"}, "“<b>” is not a card"),
        ({"hand": f"{HAND} 8C"}, "“8C” is there twice"),
        ({"hand": "Rc"}, "could be more than one card"),
        ({"hand": "8c " * 400}, "far too long"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause_and_kept(visit, position, cause):
    player = filled(visit, **position)
    assert cause not in player.dialog_text
    assert cause in player.press("analyse").dialog_text
    assert player.press("place", "place-hand").blocks_of("Entry")[0].text == position["hand"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hand=8c+8", "end is missing"),
        ("hand=8c+8x&end=1", "cannot be read"),
        ("hand=8c&score=a-b&end=1", "score"),
        ("hand=8c&target=0&end=1", "“target”"),
        ("hand=8c&end=1", "The hand has 1 card."),
        (f"deal={'0' * 64}&dealer=0&end=1", "a decision of yours"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(visit, link, cause):
    assert cause in visit().send(Follow(f"analyse&{link}")).dialog_text


def test_a_late_position_with_one_discard_given_is_judged_as_late(visit):
    player = filled(visit, "2c 3c 4c 8h 9h Th Kd Ks Kh 7d Qs", "Jd", stock="8").press("analyse")
    assert player.think().blocks_of("Because")[0].code in ("wait-gin", "undercut-risk")
