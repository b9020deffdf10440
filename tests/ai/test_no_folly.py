"""Expert never plays or advises a move that another beats whatever the hidden cards are."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from gin.ai.expert.payoffs import chance_after
from gin.ai.expert.player import Analysis, expert
from gin.ai.simple import simple
from gin.app.display.advice import retry_message
from gin.coach.advice import advise
from gin.coach.grading import grade
from gin.core.cards import each, to_set
from gin.core.french import ALL_CARDS, parse_card, parse_cards
from gin.core.moves import DRAW, MOST_TAKES_IN_A_ROW, TAKE, Action, Move, Phase
from gin.core.thinking import conclude
from gin.engine.deck import shuffle
from gin.engine.game import Game
from gin.engine.melds import Layout, arrange, deadwood
from gin.engine.moves import parse_move
from gin.engine.rules import RULE_SETS, STANDARD, Rules
from gin.engine.sheet import Sheet, Win
from gin.engine.showdown import score_showdown
from gin.engine.table import Ending, Table
from gin.engine.view import View
from tests.helpers import JUNK, mover, states


def holding(cards, rules=STANDARD, mine=(), theirs=(), upcard=None):
    """Early in a hand, after those wins. Ten cards are to draw, and eleven to discard."""
    sheet, cards = Sheet.blank(rules), parse_cards(cards) if isinstance(cards, str) else cards
    for seat, wins in enumerate((mine, theirs)):
        for points in wins:
            sheet = sheet.add(Win(seat, points))
    endings = tuple(Ending(win.seat, 5) for win in sheet.hands)
    top = parse_card(upcard) if upcard else max(set(ALL_CARDS) - set(each(cards)))
    table = Table.dealt(sheet, endings, 1, top)._replace(phase=Phase.DRAW)
    return View(table.after(Action.DRAW) if cards.bit_count() == 11 else table, 0, cards)


def costs(view):
    return {str(move.plain): cost for move, cost in conclude(advise(view)).options}


def test_it_knocks_with_the_card_that_leaves_least():
    view = holding("8c 8h 8s 9h Th Jh Qh Ac 3c 3s 4s", RULE_SETS["traditional"], [32])
    assert costs(view)["knock 4s"] < costs(view)["knock 3c"]
    assert str(conclude(expert(view))).startswith("knock 4s")


def test_less_deadwood_is_no_blunder_under_a_huge_bonus_for_hands():
    view = holding("9c 9d 9s Jd Jh Js Kc Kd Kh 8d Ts", Rules(hand_bonus=500), [88], [83])
    assert costs(view)["knock Ts"] == 0 < costs(view)["knock 8d"]


def near_a_knock(chance):
    while True:
        ranks = chance.sample(range(13), 3)
        melds = [[suit * 16 + rank for suit in chance.sample(range(4), 3)] for rank in ranks]
        first = chance.randrange(4) * 16 + chance.randrange(10)
        melds[0] = range(first, first + chance.randint(3, 4))
        cards = to_set(card for meld in melds[: chance.randint(2, 3)] for card in meld)
        while cards.bit_count() < 11:
            cards |= 1 << chance.randrange(4) * 16 + chance.randrange(5)
        if sum(deadwood(cards ^ 1 << card) <= 10 for card in each(cards)) > 1:
            return cards


@pytest.mark.parametrize("name", ["standard", "traditional", "classic", "hollywood"])
def test_with_the_same_melds_less_deadwood_always_comes_first(name):
    chance, compared = Random(name), 0
    for _ in range(60):
        score = [[chance.randint(1, 99)] for _ in range(2)]
        options = conclude(
            Analysis(holding(near_a_knock(chance), RULE_SETS[name], *score)).options()
        )
        for first, second in combinations([o.layout for o in options if o.layout], 2):
            if first.melds == second.melds:
                assert first.deadwood <= second.deadwood
                compared += 1
    assert compared > 50


def test_it_does_not_go_gin_to_lose_the_game_on_bonuses():
    hand, rules = "2c 3c 4c 5c 7d 8d 9d Jh Js Jc Ks", Rules(hand_bonus=25)
    doomed, fine = holding(hand, rules, [80], [8] * 12), holding(hand, rules, [80], [96])
    assert conclude(expert(fine))[:2] == parse_move("knock Ks")[:2]
    assert conclude(expert(doomed))[:2] != parse_move("knock Ks")[:2]
    assert costs(doomed)["knock Ks"] >= 3


@pytest.mark.parametrize("rules", [STANDARD, Rules(undercut_bonus=500), Rules(gin_bonus=0)])
@pytest.mark.parametrize("score", [([], []), ([5], [95]), ([95], [5])])
def test_it_takes_the_card_that_gives_gin_and_goes_gin(rules, score):
    view = holding("2c 3c 4c 7d 8d 9d Jh Js Jc As", rules, *score, upcard="5c")
    assert conclude(expert(view)) == TAKE
    assert costs(view)["draw"] >= 3
    taken = View(view.table.after(Action.TAKE), 0, view.cards | parse_cards("5c"))
    assert conclude(expert(taken))[:2] == parse_move("knock As")[:2]


def test_breaking_the_only_meld_is_never_good_nor_called_best():
    chance, broken = Random(0), 0
    while broken < 40:
        cards = to_set(chance.sample(ALL_CARDS, 11))
        if [meld.bit_count() for meld in arrange(cards).melds] == [3]:
            view = holding(cards, RULE_SETS["straight"])
            for card in each(arrange(cards).melds[0]):
                if not arrange(cards ^ 1 << card).melds:
                    decision = conclude(grade(view, Move(Action.DISCARD, card)))
                    assert decision.grade != "good"
                    assert retry_message(decision, view).key == "retry.other"
                    broken += 1


def last_turns():
    """Hands in which nobody knocks, at the turn when the stock has run out."""
    for seed in range(40):
        game = Game.start(STANDARD, 1, shuffle(str(seed)))
        while not game.hand.table.last_turn:
            move = simple(mover(game), Random(0))
            game = game.apply(
                move._replace(action=Action.DISCARD) if move.card is not None else move
            )
        yield mover(game)


def test_on_the_last_turn_every_possible_hand_is_counted():
    seen = set()
    for view in last_turns():
        table, seat = view.table, view.seat
        hands = [view.known | view.unseen ^ to_set(s) for s in combinations(each(view.unseen), 2)]

        def results(move, view=view, hands=hands):
            if move.action is Action.DISCARD:
                return [0] * len(hands)
            melds = move.melds or view.knock_layouts(move.card)[0].melds
            layout = Layout(melds, view.cards ^ 1 << move.card ^ sum(melds))
            ends = (score_showdown(STANDARD, layout, hand) for hand in hands)
            return [end.points if end.knocker_wins else -end.points for end in ends]

        played = conclude(expert(view))
        mine = results(played)
        for other in map(results, view.legal_moves()):
            assert other == mine or any(a > b for a, b in zip(mine, other, strict=True))
        for option in conclude(Analysis(view).options()):
            possible = results(option.as_played)
            assert min(possible) - 1e-9 <= option.points <= max(possible) + 1e-9
            if option.move.action is Action.DISCARD:
                assert option.chance == chance_after(table.sheet, None, seat)
        code = conclude(advise(view)).reasons[0].code
        can_knock = any(move.action is Action.KNOCK for move in view.legal_moves())
        expected = {"last-knock", "gin"} if played.action is Action.KNOCK else {"last-let-go"}
        assert code in (expected if can_knock else {"last-void"})
        seen.add(code)
    assert {"last-knock", "last-let-go"} <= seen


def test_too_many_takes_in_a_row_make_a_last_turn_too():
    view = holding("Kc Kd Qh Qs 5h 6s Th 9s 9c 4d 2c")
    view = view._replace(table=view.table._replace(takes_in_a_row=MOST_TAKES_IN_A_ROW))
    advice = conclude(advise(view))
    assert [reason.code for reason in advice.reasons] == ["last-void"]
    assert {cost for _, cost in advice.options} == {0}
    assert retry_message(conclude(grade(view, advice.options[-1].move)), view).key == "retry.equal"


def test_the_last_draw_is_worth_nothing_to_a_hand_that_cannot_knock():
    games = states(
        replace(STANDARD, knock_limit=0), [lambda view, _: view.legal_moves()[-1]] * 2, Random(0)
    )
    view = next(mover(g) for g in games if g.hand.table.stock == 3 and g.hand.table.phase == "draw")
    [draw] = (o for o in conclude(Analysis(view).options(thorough=False)) if o.move == DRAW)
    assert (draw.points, conclude(advise(view)).reasons[0].code) == (0, "last-draw")


def test_a_knock_against_ten_known_cards_is_scored_exactly():
    view, theirs = holding("2c 3c 4c 7d 8d 9d Jh Js Jc Ah Kh"), parse_cards(JUNK)
    view = view._replace(table=view.table._replace(shown=theirs, stock=30))
    [knock] = (o for o in conclude(Analysis(view).options()) if str(o.move) == "knock Kh")
    assert knock.points == pytest.approx(score_showdown(STANDARD, knock.layout, theirs).points)


def test_it_keeps_no_deadwood_against_layoffs_that_could_not_repay_it():
    options = conclude(Analysis(holding("Ac 2c 3c 4c Ad 6d Ah 3h 6h 4s 6s")).options())
    [knock] = (option for option in options if str(option.move) == "knock 4s")
    assert knock.layout.deadwood == deadwood(knock.layout.cards)


def test_with_gin_in_hand_it_draws_and_says_why():
    rules = Rules(big_gin=True, big_gin_bonus=100)
    assert conclude(expert(holding("5c 6c 7c 5d 6d 7d 5h 6h 7h 8h", rules, upcard="Ks"))) == DRAW
    view = holding("2c 3c 4c 5c 7d 8d 9d Jh Js Jc", rules, upcard="Kd")
    assert conclude(advise(view)).reasons[0].code == "have-gin"
