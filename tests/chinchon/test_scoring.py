from dataclasses import replace
from random import Random

import pytest

from gin.chinchon.engine.closing import close_refusal, closing_layouts, closing_score, kind_of
from gin.chinchon.engine.melds import arrange, in_order, is_meld, layout_of, outs
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.chinchon.engine.sheet import Result, Sheet
from gin.chinchon.engine.showdown import score_showdown
from gin.core.cards import each, rank_of, to_set
from gin.core.spanish import card_name, format_cards, parse_cards
from tests.chinchon import naive
from tests.chinchon.cases import SHEETS, SHOWDOWNS

CONGA = RULE_SETS["conga"]
THREE_WILDS = replace(CONGA, ace_wild=True)
VARIED = [*RULE_SETS.values(), THREE_WILDS, replace(SPAIN, ace_wild=True, courts="8-9-10")]


def names(cards):
    return frozenset(map(card_name, each(cards)))


@pytest.mark.parametrize(("about", "name", "closer", "others", "expected"), SHOWDOWNS)
def test_showdown(about, name, closer, others, expected):
    rules, groups = RULE_SETS[name], list(map(parse_cards, closer.split("/")))
    melds = tuple(group for group in groups if is_meld(group, rules))
    layout = layout_of(sum(groups), melds, rules)
    assert (close_refusal(layout, rules) is None) == (expected is not None)
    if expected:
        showdown = score_showdown(rules, layout, list(map(parse_cards, others)))
        assert (showdown.kind, [hand.points for hand in showdown.hands]) == expected


@pytest.mark.parametrize(("about", "name", "hands", "expected"), SHEETS)
def test_sheet(about, name, hands, expected):
    sheet = Sheet.blank(RULE_SETS[name], hands[0].count(",") + 1)
    for hand in hands:
        sheet = sheet.add(Result(tuple(int(points or 0) for points in hand.split(","))))
    assert (sheet.winner, list(sheet.totals), list(sheet.out)) == expected
    assert sheet.history()[-1] == sheet


def test_those_tied_for_the_lowest_play_on_without_the_rest():
    sheet = Sheet.blank(CONGA, 3).add(Result((102, 102, 110)))
    assert (sheet.winner, sheet.out) == (None, (False, False, True))
    assert sheet.add(Result((3, 20, 0))).winner == 0


def crowded_deal(rules, chance, hands):
    """From few numbers or one suit, with the wilds, so that melds overlap."""
    low = chance.randrange(8)
    near = [c for c in each(rules.cards) if low <= rank_of(c) < low + 2 + 2 * hands or c < 16]
    pool = list({*near, *each(rules.wilds)})
    if len(pool) < 7 * hands or chance.random() < 0.2:
        pool = each(rules.cards)
    cards = chance.sample(sorted(pool), 7 * hands)
    return [to_set(cards[start::hands]) for start in range(hands)]


@pytest.mark.parametrize("rules", VARIED)
def test_the_solver_agrees_with_a_naive_one(rules):
    chance, with_wild_melds = Random(1), 0
    for _ in range(300):
        [cards] = crowded_deal(rules, chance, 1)
        layout = arrange(cards, rules)
        assert layout.deadwood == naive.least_points(names(cards), rules), format_cards(cards)
        may_close = any(
            sum(naive.cost(name, rules) for name in loose) <= rules.close_limit
            and (len(loose) <= 1 or rules.loose_cards == "several")
            for loose in naive.leftovers(names(cards), rules)
        )
        assert bool(closing_layouts(cards, rules)) == may_close
        with_wild_melds += bool(sum(layout.melds) & rules.wilds)
    assert (with_wild_melds > 30) == bool(rules.wilds)


@pytest.mark.parametrize("rules", VARIED)
def test_the_showdown_agrees_with_a_naive_one(rules):
    chance, layoffs = Random(2), 0
    for _ in range(25):
        closer, *others = crowded_deal(rules, chance, 3)
        while not any(layout.loose for layout in closing_layouts(closer, rules)[:1]):
            closer, *others = crowded_deal(rules, chance, 3)
        first, *rest = score_showdown(rules, closing_layouts(closer, rules)[0], others).hands
        laid = 0
        for place, (cards, shown) in enumerate(zip(others, rest, strict=True)):
            earlier = [first, *rest[:place]] if rules.layoffs == "any" else [first]
            groups = [
                names(meld | received & laid)
                for hand in earlier
                for meld, received in zip(hand.layout.melds, hand.received, strict=True)
            ]
            assert all(naive.is_meld(group, rules) for group in groups)
            assert shown.points == naive.least_after_layoffs(names(cards), groups, rules)
            assert shown.layout.cards | shown.laid_off == cards
            laid |= shown.laid_off
        assert sum(sum(hand.received) for hand in (first, *rest)) == laid
        layoffs += laid.bit_count()
    assert layoffs > 15


@pytest.mark.parametrize(
    ("cards", "options", "kind", "score"),
    [
        ("1o 2o 3o 4o 5o 6o 7o", {"ace_wild": True}, "chinchon", 0),
        ("1o 3o 4o 5o 6o 7o 8o", {"ace_wild": True}, "wild-chinchon", -25),
        ("1o 2o 3o 4o 5o 6o 7o", {"chinchon": "-50"}, "chinchon", -50),
        ("J1 2o 3o 4o 5o 6o 7o", {"wild_chinchon": "-50/-25"}, "wild-chinchon", -50),
        ("J1 2o 3o J2 5o 6o 7o", {"wild_chinchon": "-50/-25"}, "wild-chinchon", -25),
        ("J1 J2 1o 4c 5c 6c 7c", {"ace_wild": True}, "clean", -10),
    ],
)
def test_runs_of_seven_under_the_options(cards, options, kind, score):
    rules = replace(CONGA, **options)
    best = closing_layouts(parse_cards(cards), rules)[0]
    assert (kind_of(best, rules), closing_score(best, rules)) == (kind, score)


def test_a_chinchon_that_only_scores_leaves_the_others_their_own_points():
    rules = replace(SPAIN, chinchon="-50")
    closer = arrange(parse_cards("1c 2c 3c 4c 5c 6c 7c"), rules)
    showdown = score_showdown(rules, closer, [parse_cards("10c 1o 2o 3o 5e 6b 7b")])
    assert ([hand.points for hand in showdown.hands], showdown.wins_game) == ([-50, 28], False)


def test_the_closer_puts_a_wild_where_it_opens_least():
    best, *others = closing_layouts(parse_cards("1o 2o 3o J1 1c 1e 2b"), CONGA)
    assert list(map(format_cards, best.melds)) == ["1o 2o 3o", "1c 1e J1"]
    assert ["1o 1c 1e", "2o 3o J1"] not in [
        list(map(format_cards, other.melds)) for other in others
    ]


@pytest.mark.parametrize(
    ("meld", "rules", "lies"),
    [
        ("5e 7e J1", CONGA, "5e J1 7e"),
        ("11e 12e J1 J2", CONGA, "J1 J2 11e 12e"),
        ("7e 11e 1o", replace(SPAIN, ace_wild=True), "7e 1o 11e"),
        ("1o 3o J2", THREE_WILDS, "1o J2 3o"),
        ("4b 4c J1", CONGA, "4c 4b J1"),
    ],
)
def test_a_wild_lies_where_it_stands(meld, rules, lies):
    assert " ".join(map(card_name, in_order(parse_cards(meld), rules))) == lies


def test_outs_cross_the_gap_in_the_pack_of_40():
    assert format_cards(outs(parse_cards("7o 10o 2c 2e"), SPAIN)) == "2o 6o 11o 2b"
