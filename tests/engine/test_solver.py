import random

import pytest
from hypothesis import given, settings

from gin.core.cards import each, subsets, to_set
from gin.core.french import ALL_CARDS, FULL_DECK, parse_cards
from gin.engine.knocks import knock_layouts
from gin.engine.melds import arrange, best_discard, deadwood, is_meld, layouts_within, outs
from gin.engine.rules import STANDARD
from gin.engine.showdown import score_showdown
from tests.cases import DEADWOOD
from tests.engine import naive
from tests.helpers import distinct_cards, hands


@pytest.mark.parametrize(("about", "hand", "points"), DEADWOOD)
def test_hard_hands(about, hand, points):
    assert deadwood(parse_cards(hand)) == points, about


@settings(max_examples=400)
@given(hands(10) | hands(11))
def test_deadwood_and_layout_match_a_naive_solver(cards):
    layout = arrange(cards)
    assert deadwood(cards) == layout.deadwood == naive.deadwood(naive.split(cards))
    assert sum(layout.melds) + layout.loose == cards
    assert all(naive.is_meld(naive.split(meld)) for meld in layout.melds)


@given(distinct_cards(11))
def test_best_discard_matches_a_naive_solver_and_spares_the_card_taken(drawn):
    cards, taken = to_set(drawn), drawn[0]
    card = best_discard(cards, 1 << taken)
    least = min(naive.deadwood(naive.split(cards ^ 1 << other)) for other in drawn[1:])
    assert card != taken
    assert deadwood(cards ^ 1 << card) == least


@settings(max_examples=400)
@given(distinct_cards(20))
def test_melds_and_layoffs_together_match_a_naive_solver(drawn):
    knocker, defender = arrange(to_set(drawn[:10])), to_set(drawn[10:])
    result = score_showdown(STANDARD, knocker, defender)
    melds = frozenset(map(naive.split, knocker.melds if knocker.loose else ()))
    assert result.defender.deadwood == naive.defence(melds, naive.split(defender))
    assert result.defender.cards + sum(result.layoffs) == defender
    for meld, laid in zip(knocker.melds, result.layoffs, strict=True):
        assert naive.is_meld(naive.split(meld | laid))


@given(hands(7))
def test_melds_and_outs_are_what_the_rules_say(cards):
    for part in subsets(cards):
        assert is_meld(part) == (part != 0 and naive.is_meld(naive.split(part)))
    pairs = [part for part in subsets(cards) if part.bit_count() == 2]
    melding = [c for c in each(FULL_DECK ^ cards) if any(is_meld(p | 1 << c) for p in pairs)]
    assert each(outs(cards)) == melding


@pytest.mark.parametrize("ranks", [13, 6, 4])
def test_deadwood_matches_open_spiel(ranks):
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this system")
    peer, chance = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), random.Random(ranks)
    for _ in range(1000):
        low = chance.randint(0, 13 - ranks)
        cards = chance.sample([card for card in ALL_CARDS if low <= card & 15 < low + ranks], 10)
        expected = peer.min_deadwood([ALL_CARDS.index(card) for card in cards])
        assert deadwood(to_set(cards)) == expected


def layouts(hand, seen="", known=""):
    cards, known = parse_cards(hand), parse_cards(known)
    return knock_layouts(cards, 10, FULL_DECK ^ cards ^ parse_cards(seen) ^ known, known)


BLOCK = "8c 8d 8h 9c 9d 9h Tc Td Th 2s"


def test_the_default_layout_has_least_deadwood_then_fewest_layoffs():
    as_sets, as_runs = layouts(BLOCK)
    assert parse_cards("8c 8d 8h") in as_sets.melds
    assert parse_cards("8c 9c Tc") in as_runs.melds


def test_the_default_layout_follows_what_the_knocker_has_seen():
    [only] = layouts(BLOCK, seen="7c 7d 7h Jc Jd Jh")
    assert parse_cards("8c 9c Tc") in only.melds
    assert parse_cards("8c 9c Tc") in layouts(BLOCK, known="8s 9s Ts")[0].melds


def test_holding_a_card_back_is_offered_only_if_it_blocks_a_layoff():
    hand = "Ac 2c 3c 4c Kd Kh Ks Kc 2d Ah"
    assert [layout.deadwood for layout in layouts(hand)] == [3, 7]
    assert [layout.deadwood for layout in layouts(hand, seen="5c")] == [3]


@given(hands(10))
def test_offered_layouts_are_legal_and_begin_with_the_least_deadwood(cards):
    offered = knock_layouts(cards, 10, FULL_DECK ^ cards)
    assert set(offered) <= set(layouts_within(cards, 10))
    least = [deadwood(cards)] if deadwood(cards) <= 10 else []
    assert [layout.deadwood for layout in offered[:1]] == least
