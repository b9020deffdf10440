"""Counts each hand and each game exactly once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from gin.app import fortune
from gin.engine.hand import Hand
from gin.engine.rules import RULE_SETS, Rules
from gin.saves.documents import (
    RECENT_GAMES,
    Counted,
    GameSummary,
    Outcome,
    RuleGroup,
    RuleSet,
    Statistics,
    Totals,
)
from gin.saves.records import COMPUTER, HUMAN, Match

ALL = "all"
PAGE_RULE_SETS: tuple[RuleSet, ...] = get_args(RuleSet)


def rule_group(rules: Rules) -> RuleGroup:
    return next((name for name in PAGE_RULE_SETS if RULE_SETS[name] == rules), "custom")


def totals_for(statistics: Statistics, level: str = ALL, group: str = ALL) -> Totals:
    return statistics.totals.get(f"{level}/{group}", Totals())


def recent_for(statistics: Statistics, level: str = ALL, group: str = ALL) -> list[GameSummary]:
    return [
        game
        for game in statistics.recent
        if level in (ALL, game.level) and group in (ALL, game.rule_group)
    ]


def has_begun(match: Match) -> bool:
    """Whether leaving would abandon the game: it is open, and the player has moved."""
    moved = any(event.seat == HUMAN for hand in match.game.hands for event in hand.table.events)
    return (moved or match.assisted) and not match.game.over


def _add_hand(hand: Hand, totals: Totals) -> Totals:
    win, showdown = hand.win, hand.showdown
    if win is None or showdown is None:
        return replace(totals, hands_void=totals.hands_void + 1)
    won, knocked = win.seat == HUMAN, hand.table.turn == HUMAN
    gin = not showdown.knocker.loose
    return replace(
        totals,
        hands_won=totals.hands_won + won,
        hands_lost=totals.hands_lost + (not won),
        points_won=totals.points_won + win.points * won,
        points_lost=totals.points_lost + win.points * (not won),
        best_hand=max(totals.best_hand, win.points * won),
        gins=totals.gins + (knocked and gin),
        knocks=totals.knocks + (knocked and not gin),
        undercuts_made=totals.undercuts_made + (won and not knocked),
        undercuts_suffered=totals.undercuts_suffered + (knocked and not won),
    )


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
    changed = {
        f"{level}/{group}": add(totals_for(statistics, level, group))
        for level in (ALL, match.level)
        for group in (ALL, rule_group(match.game.rules))
    }
    return replace(statistics, totals=statistics.totals | changed)


def count(statistics: Statistics, match: Match, now: int, *, abandon: bool = False) -> Statistics:
    """Adds whatever of the match is finished and not yet counted. Calling it again is harmless."""
    counted = statistics.counted if statistics.counted.game == match.id else Counted(match.id)
    if counted.ended:
        return statistics
    game = match.game
    for hand in game.hands[counted.hands : len(game.sheet.hands)]:
        counted = replace(counted, hands=counted.hands + 1)
        positions = hand.positions()
        statistics = replace(
            _update(statistics, match, partial(_add_hand, hand)),
            counted=counted,
            my_fortune=fortune.add_hand(statistics.my_fortune, positions, HUMAN),
            their_fortune=fortune.add_hand(statistics.their_fortune, positions, COMPUTER),
        )
    if not game.over and not abandon:
        return statistics
    outcome: Outcome = "abandoned"
    if game.over:
        outcome = "won" if game.sheet.winner == HUMAN else "lost"
    totals = game.sheet.totals
    group = rule_group(game.rules)
    summary = GameSummary(
        match.id, now, match.level, group, outcome, totals[HUMAN], totals[COMPUTER], match.assisted
    )
    return replace(
        _update(statistics, match, partial(_add_game, outcome, match.assisted)),
        recent=(*statistics.recent, summary)[-RECENT_GAMES:],
        counted=replace(counted, ended=True),
    )
