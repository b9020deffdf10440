"""Counts each hand and each game against the computer exactly once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from gin.ai.levels import Level
from gin.app import chance
from gin.engine.hand import Hand
from gin.engine.rules import RULE_SETS, Rules
from gin.engine.sheet import Seat
from gin.games.gin import opponent_of
from gin.games.match import Match
from gin.games.seats import Computer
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


def level_of(match: Match) -> Level:
    return next(player.level for player in match.players if isinstance(player, Computer))


def _add_hand(hand: Hand, me: Seat, totals: Totals) -> Totals:
    win, showdown = hand.win, hand.showdown
    if win is None or showdown is None:
        return replace(totals, hands_void=totals.hands_void + 1)
    won, knocked = win.seat == me, hand.table.turn == me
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
        for level in (ALL, level_of(match))
        for group in (ALL, rule_group(match.game.rules))
    }
    return replace(statistics, totals=statistics.totals | changed)


def count(statistics: Statistics, match: Match, now: int, *, abandon: bool = False) -> Statistics:
    """Adds whatever of the match is finished and not yet counted. Calling it again is harmless."""
    counted = statistics.counted if statistics.counted.game == match.id else Counted(match.id)
    if counted.ended:
        return statistics
    game, [me] = match.game, match.people
    them = opponent_of(me)
    for hand in game.hands[counted.hands : len(game.sheet.hands)]:
        counted = replace(counted, hands=counted.hands + 1)
        positions = hand.positions()
        statistics = replace(
            _update(statistics, match, partial(_add_hand, hand, me)),
            counted=counted,
            my_cards=chance.add_hand(statistics.my_cards, positions, me),
            their_cards=chance.add_hand(statistics.their_cards, positions, them),
        )
    if not game.over and not abandon:
        return statistics
    outcome: Outcome = "abandoned"
    if game.over:
        outcome = "won" if game.sheet.winner == me else "lost"
    totals = game.sheet.totals
    group = rule_group(game.rules)
    summary = GameSummary(
        match.id, now, level_of(match), group, outcome, totals[me], totals[them], match.assisted
    )
    return replace(
        _update(statistics, match, partial(_add_game, outcome, match.assisted)),
        recent=(*statistics.recent, summary)[-RECENT_GAMES:],
        counted=replace(counted, ended=True),
    )
