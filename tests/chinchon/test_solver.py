"""The players' fast solver against the engine."""

from random import Random

import pytest

from gin.chinchon.ai import solver
from gin.chinchon.engine.closing import closing_layouts, closing_score, kind_of
from gin.chinchon.engine.melds import deadwood, melds_in
from gin.chinchon.engine.rules import RULE_SETS, Rules
from gin.core.cards import each, to_set

RULES = {
    **RULE_SETS,
    "three wilds": Rules(pack=50, ace_wild=True, wild_chinchon="-50/-25", chinchon="-50"),
    "wild ace": Rules(ace_wild=True, courts="8-9-10", close_limit=9, loose_cards="several"),
}


def engine_score(cards, rules, total):
    scores = [
        solver.WINS
        if kind_of(layout, rules) == "chinchon" and rules.chinchon == "win"
        else closing_score(layout, rules)
        for layout in closing_layouts(cards, rules, total)
    ]
    return min(scores, default=solver.NO_CLOSE)


@pytest.mark.parametrize("name", RULES)
def test_melds_and_every_draw_agree_with_the_engine(name):
    rules, chance, scores = RULES[name], Random(name), set()
    for _ in range(25):
        # Few cards to choose from, so that melds overlap and chinchones come up.
        pool = each(
            rules.cards & chance.choice([0x7FF, 0x0E70_0E70_0E70, 0xF_000F_001F]) | rules.wilds
        )
        hand, total = to_set(chance.sample(pool, 7)), chance.choice([0, 98])
        terms = solver.terms_for(rules, total)
        groups = solver.groups_in(hand, terms)
        melds = solver.melds_in(hand, groups)
        assert sorted(set(melds[1:])) == melds_in(hand, rules)
        draws = solver.after_each_draw(hand, groups, melds, terms)
        for card in chance.sample(each((to_set(pool) | 1 << 48 | 1 << 59) & ~hand), 2):
            kept = [(hand | 1 << card) ^ 1 << thrown for thrown in (*each(hand), card)]
            assert draws.points[card] == min(deadwood(seven, rules) for seven in kept)
            assert draws.closing[card] == min(engine_score(seven, rules, total) for seven in kept)
            scores.add(draws.closing[card])
    assert len(scores) >= 4
