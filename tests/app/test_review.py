"""The review's screen, and the report."""

from types import SimpleNamespace

import pytest

from gin.app.display.timeline import offers
from gin.app.intents import NewGame, Open
from gin.app.review.report import turning_hand
from gin.coach.advice import advise
from gin.core.moves import Action
from gin.core.thinking import conclude
from gin.games.registry import GAMES, kind_named
from gin.lab.arena import game_states
from tests.app.test_coaching import DECISIONS, GAME, WORST
from tests.app.test_text import assert_reads
from tests.scenes import WON, saved


@pytest.fixture
def player(visit):
    return visit(saved(GAME)).send(Open("review")).think()


def test_it_opens_on_the_costliest_decision_with_its_answer(player, visit):
    worst = DECISIONS[WORST]
    advice = conclude(advise(GAME.hand.positions()[WORST].view(0), played=worst.played))
    assert player.addresses[-1].endswith(f"/1/{WORST}")
    assert player.blocks_of("Because")[0].code == advice.reasons[0].code
    assert "Better: " in player.dialog_text
    hasty = visit(saved(GAME)).send(Open("review")).press("forward").think()
    assert hasty.addresses[-1].endswith(f"/1/{offers(GAME.hand, 0)[1].step}")


def test_the_bar_has_the_score_before_the_hand_its_result_and_its_errors(player):
    mine, theirs = GAME.hand.table.sheet.totals
    errors = sum(decision.cost >= 3 for decision in DECISIONS.values())
    assert f"{mine}–{theirs} · lost {GAME.hand.win.points} · {errors} errors" in player.dialog_text


def test_the_timeline_has_every_discard_and_take_in_its_players_row(player):
    [timeline], events = player.blocks_of("Timeline"), GAME.hand.table.events
    thrown = [(stop.card, stop.thrower) for stop in timeline.stops[1:-1]]
    assert thrown == [(e.card, 1 - e.seat) for e in events if e.action is Action.DISCARD]
    taken = [(stop.card, stop.taker) for stop in timeline.stops if stop.taker is not None]
    assert taken == [(e.card, 1 - e.seat) for e in events if e.action is Action.TAKE]
    assert [s.cost for s in timeline.stops if s.verdict] == [d.cost for d in DECISIONS.values()]


@pytest.mark.parametrize("game", GAMES)
def test_every_decision_has_one_place_on_the_timeline_under_any_rules(game):
    kind = kind_named(game)
    for name, rules in kind.rule_sets.items():
        for seats in kind.seat_counts:
            players = [kind.players.named_player("beginner")] * seats
            *_, last = game_states(players, rules, name)
            for hand, seat in ((h, s) for h in last.hands[:4] for s in range(seats) if h.held[s]):
                steps = [offer.step for offer in offers(hand, seat)]
                chosen = [step for step, *_ in kind.coach.choices(hand, seat)]
                assert [step for step in steps if step in chosen] == chosen, (name, seat)


def test_each_loose_card_has_its_cost_and_a_press_on_it_says_why(player):
    step = next(n for n, d in DECISIONS.items() if d.kind == "discards" and d.cost >= 3)
    view = GAME.hand.positions()[step].view(0)
    costs = {move.card: cost for move, cost in conclude(advise(view)).options}
    pictures = player.press("go", str(step)).think().blocks_of("Picture")
    prices = {card: price for picture in pictures for card, price in picture.prices.items()}
    loose = {spot.card for picture in pictures for spot in picture.spots if not spot.meld}
    assert {card: price.cost for card, price in prices.items()}.items() <= costs.items()
    assert loose & costs.keys() <= prices.keys()
    dearest = max(prices.values(), key=lambda price: price.cost).button
    reasons = conclude(advise(view, played=dearest.intent.move)).reasons
    player.press("compare", dearest.value).think()
    assert player.blocks_of("Because")[0].code == reasons[0].code


def test_every_place_reads_and_the_other_hand_is_hidden_until_asked_for(player):
    for offer in offers(GAME.hand, 0)[:-1]:
        assert_reads(player.press("go", str(offer.step)).think().screen)
        shown = {spot.card for picture in player.blocks_of("Picture") for spot in picture.spots}
        assert sum(1 << card for card in shown) == GAME.hand.positions()[offer.step].held[0]
    assert len(player.press("open-handed", "1").blocks_of("Picture")[0].spots) == 10
    assert "Luck" in player.press("forward").think().dialog_text


def test_only_a_wide_screen_has_the_chart_and_the_moves(player, visit):
    wide = visit(saved(GAME), is_wide=True).send(Open("review")).think()
    assert (len(wide.blocks_of("Chart")), len(wide.blocks_of("GradedMove"))) == (1, len(DECISIONS))
    assert not player.blocks_of("Chart")


def test_a_past_game_opens_on_its_sheet_and_report(visit):
    player = visit(saved(WON)).send(NewGame(), Open("progress"))
    [past] = player.blocks_of("PastGame")
    player.send(past.button.intent).think()
    assert "The hand that turned it" in player.reloaded().think().dialog_text
    assert "rematch" not in player.buttons
    assert "Hand 1" in player.press("review-hand", "0").dialog_text
    assert player.places == ["progress", "report", "review"]


@pytest.mark.parametrize(
    ("chances", "turning"),
    [
        ([0.5, 0.4, 0.65, 0.7, 1], 1),  # The last is the greatest swing, but it only settled it.
        ([0.5, 0.8, 0.45, 0.6, 0.62, 1], 2),  # The first was undone.
        ([0.5, 0.3, 0.2, 1], 2),
        ([0.5, 1], 0),
    ],
)
def test_the_hand_that_turned_it(chances, turning):
    for winner, seen in ((0, chances), (1, [1 - chance for chance in chances])):
        sheet = SimpleNamespace(winner=winner)
        review = SimpleNamespace(
            chances_between_hands=lambda seen=seen: seen,
            hands=seen[1:],
            seat=0,
            match=SimpleNamespace(game=SimpleNamespace(sheet=sheet)),
        )
        assert turning_hand(review).number == turning
