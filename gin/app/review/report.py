"""What stands out in a finished game, for one of its players."""

from typing import NamedTuple

from gin.app.profile.statistics import Selection, totals_for
from gin.app.review.walk import Review
from gin.core.coach.findings import Decision
from gin.games.match import Match
from gin.saves.documents import Errors, Statistics
from gin.text.messages import Message, Wording, say

_NOTICEABLE_LUCK = 10  # Points in a game. One lucky draw can be worth that much.
_FEWEST_TO_COMPARE = 4  # Games. With fewer, nearly anything would be a personal best.


class Swing(NamedTuple):
    number: int
    before: float
    after: float


class Slip(NamedTuple):
    number: int
    step: int
    decision: Decision


def turning_hand(review: Review) -> Swing:
    """The greatest swing towards the result, since the chances last stood against it.

    The last hand only settles a game that has already turned, unless it was a win from behind.
    """
    chances, last = review.chances_between_hands(), len(review.hands) - 1
    towards = 1 if review.match.game.sheet.winner == review.seat else -1
    behind = max((n for n in range(last + 1) if towards * (chances[n] - 0.5) <= 0), default=0)
    swings = [Swing(n, chances[n], chances[n + 1]) for n in range(behind, last) or [last]]
    return max(swings, key=lambda swing: towards * (swing.after - swing.before))


def costliest_decision(review: Review) -> Slip | None:
    """None if every one is graded good."""
    slips = (
        Slip(number, step, decision)
        for number, graded in review.grades.items()
        for step, decision in graded.items()
        if decision.grade != "good"
    )
    return max(slips, key=lambda slip: slip.decision.cost, default=None)


def luck_against_skill(luck: float, given: float, name: Wording | None = None) -> Message:
    """Without a name, it speaks to the player."""
    cards, play = round(abs(luck)), round(given)
    if cards < _NOTICEABLE_LUCK:
        case = "even"
    else:
        case = "good" if luck > 0 else "bad" if cards > play else "play"
    return say("report.luck-of" if name else "report.luck", case, luck=cards, given=play, name=name)


def _error_rate(errors: Errors) -> float:
    parts = errors.draws, errors.discards, errors.knocks
    return sum(part.cost for part in parts) / max(1, sum(part.decisions for part in parts))


def personal_bests(statistics: Statistics, match: Match) -> list[Message]:
    """Of the last game in the statistics. Any other has none."""
    if [game.id for game in statistics.recent[-1:]] != [match.id]:
        return []
    last, totals, bests = statistics.recent[-1], totals_for(statistics), []
    if last.outcome == "won" and totals_for(statistics, Selection(last.level)).games_won == 1:
        bests.append(say("report.best", "first", name=say("seat.name", last.level)))
    if totals.streak == totals.best_streak > 1:
        bests.append(say("report.best", "streak", n=totals.streak))
    points_for, [me] = match.kind.results.points_for, match.people
    best_hand = max(points_for(hand, me) for hand in match.game.hands)
    if len(statistics.recent) >= _FEWEST_TO_COMPARE and best_hand == totals.best_hand > 0:
        bests.append(say("report.best", "hand", n=best_hand))
    finished = (game for game in statistics.recent if game.outcome != "abandoned")
    rates = [_error_rate(game.errors) for game in finished if game.errors]
    unaided = last.errors is not None and not last.assisted
    if unaided and len(rates) >= _FEWEST_TO_COMPARE and rates[-1] < min(rates[:-1]):
        bests.append(say("report.best", "accuracy", n=len(rates)))
    return bests
