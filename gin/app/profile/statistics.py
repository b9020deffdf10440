"""Counts each hand and each game against the computer exactly once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gin.app.display.rule_sets import rule_group
from gin.app.profile import chance
from gin.core.states import AnyHand
from gin.games.match import Match
from gin.games.seats import strongest
from gin.saves.documents import RECENT_GAMES, Counted, GameSummary, Outcome, Statistics, Totals

ALL = "all"


class Selection(NamedTuple):
    """Which games are being looked at."""

    level: str = ALL
    group: str = ALL
    seats: str = ALL

    @property
    def key(self) -> str:
        return "/".join(self if self.seats != ALL else self[:2])

    def includes(self, game: GameSummary) -> bool:
        facts = game.level, game.rule_group, str(game.seats)
        return all(wanted in (ALL, fact) for wanted, fact in zip(self, facts, strict=True))


EVERYTHING = Selection()


def totals_for(statistics: Statistics, selection: Selection = EVERYTHING) -> Totals:
    return statistics.totals.get(selection.key, Totals())


def with_counts(totals: Totals, **more: int) -> Totals:
    counts = {name: totals.counts.get(name, 0) + n for name, n in more.items() if n}
    return replace(totals, counts=totals.counts | counts)


def _add_game(outcome: Outcome, assisted: bool, totals: Totals) -> Totals:
    streak = totals.streak + 1 if outcome == "won" else 0
    return replace(
        totals,
        games_won=totals.games_won + (outcome == "won"),
        games_lost=totals.games_lost + (outcome == "lost"),
        games_abandoned=totals.games_abandoned + (outcome == "abandoned"),
        games_assisted=totals.games_assisted + assisted,
        streak=streak,
        best_streak=max(totals.best_streak, streak),
    )


def _update(statistics: Statistics, match: Match, add: Callable[[Totals], Totals]) -> Statistics:
    # Streaks cannot be summed afterwards, so each way of filtering keeps its own totals.
    rival = strongest(match.players)
    assert rival
    selections = [
        Selection(level, group, seats)
        for level in (ALL, rival.name)
        for group in (ALL, rule_group(match.game.rules))
        for seats in (ALL, str(len(match.players)))[: len(match.kind.seat_counts)]
    ]
    changed = {each.key: add(totals_for(statistics, each)) for each in selections}
    return replace(statistics, totals=statistics.totals | changed)


def _count_hand(statistics: Statistics, match: Match, hand: AnyHand) -> Statistics:
    figures, [me], positions = match.kind.figures, match.people, hand.positions()
    mine, theirs = statistics.my_cards, statistics.their_cards
    for seat in (seat for seat, cards in enumerate(hand.held) if cards):
        cards = chance.add_draws(mine if seat == me else theirs, positions, seat)
        dealt = figures.dealt(hand, seat)
        cards = replace(cards, deals=cards.deals + 1, deadwood=cards.deadwood + dealt)
        mine, theirs = (cards, theirs) if seat == me else (mine, cards)
    counted = replace(statistics.counted, hands=statistics.counted.hands + 1)
    statistics = _update(statistics, match, partial(figures.add_hand, hand, me))
    return replace(statistics, counted=counted, my_cards=mine, their_cards=theirs)


def count(statistics: Statistics, match: Match, now: int, *, abandon: bool = False) -> Statistics:
    """Adds whatever of the match is finished and not yet counted. Calling it again is harmless."""
    counted = statistics.counted if statistics.counted.game == match.id else Counted(match.id)
    game, [me], rival = match.game, match.people, strongest(match.players)
    hands = [h for h in game.hands[counted.hands : len(game.sheet.hands)] if h.held[me]]
    if counted.ended or not (hands or abandon or match.is_decided):
        return statistics
    statistics = replace(statistics, counted=counted)
    for hand in hands:
        statistics = _count_hand(statistics, match, hand)
    if not match.is_decided and not abandon:
        return statistics
    outcome: Outcome = "abandoned"
    if match.is_decided:
        outcome = "won" if game.sheet.winner == me else "lost"
    assert rival
    score = match.kind.figures.final_score(game.sheet, me)
    group, seats = rule_group(game.rules), len(match.players)
    summary = GameSummary(
        match.id, now, rival.name, group, outcome, *score, match.assisted, seats=seats
    )
    return replace(
        _update(statistics, match, partial(_add_game, outcome, match.assisted)),
        recent=(*statistics.recent, summary)[-RECENT_GAMES:],
        counted=replace(statistics.counted, ended=True),
    )
