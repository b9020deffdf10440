"""Looks for kinds of position where Expert is wrong, by playing its second choice too.

Both moves are played to the end of the hand with the cards that were really hidden. Those are an
exact sample of the cards that fit the view, so one play-out proves nothing and their mean is fair.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from gin.ai.expert.options import Option
from gin.ai.expert.player import Analysis
from gin.ai.expert.reading import WANTED
from gin.core.moves import PASS, TAKE, Action
from gin.core.thinking import conclude
from gin.engine.cards import value_of
from gin.engine.melds import deadwood, outs
from gin.engine.rules import RULE_SETS
from gin.games.gin import KIND
from gin.lab.arena import states_of
from gin.lab.figures import mean_and_margin
from gin.lab.gin.players import evaluator_for, named_player
from gin.lab.playouts import played_out
from gin.lab.workers import Workers

_CLOSE = 3.0  # Points. Where the gap is wider, a small bias would not change the move.
_DISCARDS_SAMPLED = 0.3
_EARLY_STOCK = 20
_SAFER = 0.05


class _Case(NamedTuple):
    kind: str
    said: float
    found: float


def _discard_kind(analysis: Analysis, best: Option, second: Option) -> str:
    view, wanted = analysis.view, partial(analysis.position.belief, WANTED)
    kept = [view.cards ^ 1 << option.card for option in (best, second)]
    live, rival_live = ((outs(cards) & view.unseen).bit_count() for cards in kept)
    if deadwood(kept[0]) > deadwood(view.cards) >= deadwood(kept[1]):
        return "Breaks a meld"
    if abs(risk := wanted(best.card) - wanted(second.card)) > _SAFER:
        return "Throws the riskier card" if risk > 0 else "Throws the safer card"
    if live != rival_live:
        return "Keeps more outs" if live > rival_live else "Keeps fewer outs"
    lower = value_of(best.card) < value_of(second.card)
    return "Throws the lower card" if lower else "Throws the higher card, or its equal"


def _kind(analysis: Analysis, best: Option, second: Option) -> str:
    table, moves = analysis.view.table, (best.move, second.move)
    when = "early" if table.stock >= _EARLY_STOCK else "late"
    if PASS in moves:
        return "Takes the offer" if best.move == TAKE else "Passes the offer"
    if TAKE in moves:
        card = "a melding" if outs(analysis.view.cards) >> table.pile[-1] & 1 else "another"
        return f"{'Takes' if best.move == TAKE else 'Leaves'} {card} upcard"
    if best.layout or second.layout:
        return f"{'Knocks' if best.layout else 'Plays on'}, {when}"
    return _discard_kind(analysis, best, second)


def _cases(compiled: bool, seed: int) -> list[_Case]:
    evaluator, chance, cases = evaluator_for(compiled), Random(seed), []
    players = [named_player("expert", compiled)] * 2
    games = list(states_of(KIND, players, RULE_SETS["eaai"], f"audit:{seed}"))
    for game in games:
        hand, seat = game.hand, game.hand.table.turn
        if hand.over or hand.table.both_passed:
            continue
        analysis = Analysis(hand.view(seat), evaluator)
        best, *others = conclude(analysis.options(thorough=False))
        # Whether to knock is the question, before which card to throw.
        others.sort(key=lambda option: option.move.action is best.move.action)
        if not others or (best.layout and others[0].layout):
            continue
        second, payoffs = others[0], analysis.position.payoffs
        said = (best.worth - second.worth) * payoffs.points_per_worth
        usual = best.move.action is second.move.action is Action.DISCARD
        if said < _CLOSE and not (usual and chance.random() > _DISCARDS_SAMPLED):
            real = payoffs.of_win(games[-1].sheet.hands[len(game.earlier)]).worth
            other = played_out(hand, second.as_played, named_player("expert", compiled))
            found = real * payoffs.points_per_worth - other
            cases.append(_Case(_kind(analysis, best, second), said, found))
    return cases


def report(games: int, compiled: bool) -> Iterator[str]:
    by_kind = defaultdict(list)
    with Workers() as workers:
        for cases in workers.map(partial(_cases, compiled), range(games)):
            for case in cases:
                by_kind[case.kind].append(case)
    yield f"Close decisions in {games:,} games of Expert against itself: the points gained over"
    yield f"{'its second choice':<40}{'said':>6}{'found':>14}{'cases':>8}"
    for kind, cases in sorted(by_kind.items()):
        said, found = [case.said for case in cases], [case.found for case in cases]
        if len(cases) > 1:
            yield f"{kind:<40}{fmean(said):>6.2f}{mean_and_margin(found):>14}{len(cases):>8}"
