from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from gin.ai.expert.outcomes import OUTCOMES, as_chances
from gin.ai.expert.player import Analysis, expert
from gin.ai.expert.race import race_for
from gin.ai.expert.reading import LOOSE
from gin.ai.expert.weights import WEIGHTS_FILE
from gin.ai.heuristic import heuristic
from gin.ai.simple import simple
from gin.core.cards import each
from gin.core.french import parse_card, parse_cards
from gin.core.moves import DRAW, Action, Phase
from gin.core.network import ONE, WEIGHT_BITS, begin, feed, finish, pack_layer
from gin.core.thinking import conclude
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.rules import RULE_SETS, STANDARD, Rules
from gin.engine.sheet import Sheet, Win
from gin.engine.table import Ending
from tests.helpers import JUNK, NEAR_GIN, mover, play, position, stacked, states
from tests.scenes import knocks


def choice(game):
    return conclude(expert(mover(game)))


def at_score(mine, theirs, first=NEAR_GIN, second=JUNK, then="9d"):
    sheet = Sheet.blank(STANDARD).add(Win(0, mine)).add(Win(1, theirs))
    endings = Ending(0, 3), Ending(1, 3)
    return Game(sheet, (), Hand.deal(sheet, endings, 1, stacked(first, second, then)))


def test_the_weights_fit_in_400_kilobytes():
    assert 0 < WEIGHTS_FILE.stat().st_size <= 400_000


def test_packed_layers_give_the_plain_matrix_product():
    chance, sizes = Random(0), [(6, 5), (5, 4), (4, 3)]
    matrices = [
        [[chance.randint(-9000, 9000) for _ in range(w)] for _ in range(n + 1)] for n, w in sizes
    ]
    network = tuple(pack_layer([w for row in m for w in row], len(m[0])) for m in matrices)
    for _ in range(50):
        inputs = [chance.choice([0, chance.uniform(-2, 2)]) for _ in range(6)]
        signals = [int(value * ONE) for value in inputs]
        for matrix in matrices:
            columns = zip(*matrix, strict=True)
            sums = [sum(a * b for a, b in zip([*signals, ONE], c, strict=True)) for c in columns]
            signals = [max(0, total) >> WEIGHT_BITS for total in sums]
        halves = feed(network, feed(network, begin(network), inputs[:2], 0), inputs[2:], 2)
        assert finish(network, halves) == [total >> WEIGHT_BITS for total in sums]


def test_an_outcome_keeps_the_points_of_the_showdown():
    rules = RULE_SETS["classic"]
    hands = [game.hand for game in states(rules, [simple, simple], Random(1)) if game.hand.win]
    assert len(hands) > 3
    for hand in hands:
        chances = as_chances(rules, hand.showdown, hand.table.turn == 0)
        points = sum(p * o.sign * o.points(rules) for p, o in zip(chances, OUTCOMES, strict=True))
        assert points == pytest.approx(hand.win.points * (-1 if hand.win.seat else 1))


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), Rules(target=1000), Rules(target=2)])
def test_the_race_is_even_at_the_start_and_favours_the_leader(rules):
    sheet, chance = Sheet.blank(rules), race_for(rules).chance
    ahead, behind = (chance(sheet.add(Win(seat, rules.target // 2))) for seat in (0, 1))
    assert chance(sheet) == pytest.approx(0.5)
    assert ahead + 1e-9 >= 0.5
    assert ahead + behind == pytest.approx(1)
    assert chance(sheet.add(Win(0, rules.target))) > ahead


def test_the_race_counts_the_bonus_for_hands_won():
    sheet = Sheet.blank(RULE_SETS["traditional"]).add(Win(0, 90))
    for _ in range(9):
        sheet = sheet.add(Win(1, 10))
    assert race_for(sheet.rules).chance(sheet) < 0.25


def test_it_takes_a_knock_that_is_sure_to_win_the_game():
    # The opponent took the king of diamonds, and I hold or have seen all that could meld it.
    mine, theirs = "Js Qs Ks Jh Qh Kh 7c 8c Qd Ah", "5h 6s Th 9s 9h 4d 2s Jc 8d 6d"
    game = at_score(95, 99, mine, theirs, "5s Kd 9c")
    game = play(game, "draw", "discard Kd", "take", "discard Jc", "draw")
    best = conclude(Analysis(mover(game)).options())[0]
    assert (str(best.move), best.chance) == ("knock Qd", 1.0)


def test_it_takes_gin_and_the_better_of_gin_and_big_gin():
    hand, rules = "2c 3c 4c 5c 7d 8d 9d Jh Js Jc", Rules(big_gin=True)
    assert choice(play(position(hand, then="6c", rules=rules), "take")).action is Action.BIG_GIN
    for poorer in (STANDARD, replace(rules, big_gin_bonus=10)):
        game = play(position(hand, then="6c", rules=poorer), "take")
        assert game.apply(choice(game)).hand.showdown.kind == "gin"


def test_the_score_changes_its_knocks():
    games = (game for seed in range(8) for game in states(STANDARD, [simple, simple], Random(seed)))
    views = [game.hand.view(0) for game in games if knocks(game)]

    def knocks_at(mine, theirs):
        sheet, endings, *_ = at_score(mine, theirs).hand.table
        moved = (v._replace(table=v.table._replace(sheet=sheet, endings=endings)) for v in views)
        return sum(conclude(expert(view)).action is Action.KNOCK for view in moved)

    assert knocks_at(98, 80) > knocks_at(5, 98)


@pytest.mark.parametrize(("loose", "meld"), [("Ts", "8c 9c Tc"), ("Jc", "8c 8d 8h")])
def test_it_lays_out_a_knock_against_the_likely_layoffs(loose, meld):
    game = position("8c 8d 8h 9c 9d 9h Tc Td Ks 2s", "Kc Kd Qh Qs 5h 6s 3d 4h 2h 4d", "Th")
    analysis = Analysis(mover(play(game, "take")))
    for card in each(analysis.view.unseen):
        analysis.position.beliefs[LOOSE + card] = 0.9 if card == parse_card(loose) else 0.05
    [knock] = (o for o in conclude(analysis.options()) if str(o.move) == "knock Ks")
    assert parse_cards(meld) in knock.as_played.melds


def test_it_suspects_the_neighbours_of_a_card_taken_and_not_of_one_thrown():
    game = play(position(then="Ac 7h"), "draw", "discard 7h", "take", "discard Qs")
    holdings = Analysis(mover(game)).position.holdings()
    assert list(holdings) == each(mover(game).unseen)
    assert sum(holdings.values()) == pytest.approx(9, abs=0.3)
    assert holdings[parse_card("8h")] > 2 * holdings[parse_card("Qd")]


def test_it_prices_every_legal_option_and_plays_the_best():
    for game in states(RULE_SETS["oklahoma"], [simple, simple], Random(3)):
        if not game.hand.over and not game.earlier:
            options = conclude(Analysis(mover(game)).options())
            assert sorted(str(o.move) for o in options) == sorted(
                map(str, mover(game).legal_moves())
            )
            assert all(0 <= o.chance <= 1 and o.worth <= options[0].worth for o in options)
            assert options[0].move == choice(game).plain


def test_an_imagined_draw_is_worth_what_the_same_draw_is_once_made():
    gaps = []
    for game in islice(states(STANDARD, [heuristic] * 2, Random(4)), 300):
        if game.hand.table.phase is Phase.DRAW and not game.earlier[3:]:
            drawn, before = game.apply(DRAW), Analysis(mover(game))
            [imagined] = conclude(before.after_each_draw(1 << drawn.hand.drawn)).values()
            gaps.append(conclude(Analysis(mover(drawn)).options())[0].points - imagined.points)
    assert abs(fmean(gaps)) < 0.3
