"""What is stored after many games, at every level and under every rule set, and years of study."""

from datetime import date, timedelta

from gin.ai.levels import LEVELS
from gin.ai.simple import simple
from gin.app.rule_sets import page_rule_sets
from gin.app.statistics import count
from gin.app.study import daily
from gin.app.study.mistakes import MISTAKES_KEPT, puzzle_of
from gin.app.study.puzzles import shipped
from gin.app.study.standing import LEAK_GAMES
from gin.coach.ideas import IDEAS
from gin.engine.rules import RULE_SETS
from gin.games.match import Match, record_of
from gin.games.seats import Computer, Person
from gin.lab.arena import game_states
from gin.saves.codec import encode
from gin.saves.documents import RECENT_GAMES, RawText, Statistics
from gin.saves.study import Daily, DayResult, Mistake, RatedGame, Schedule, Study

_DAYS = 3653


def _study(matches: list[Match]) -> Study:
    """Every list is full."""
    leaks = dict.fromkeys(IDEAS, 1234)
    games = (
        RatedGame(match.id, 10, True, 110, 4567, leaks if match in matches[-LEAK_GAMES:] else {})
        for match in matches
    )
    mistakes = [
        Mistake(RawText(f"{puzzle.position}&"), puzzle.answers[0], puzzle.idea, 1234)
        for puzzle in shipped()[-MISTAKES_KEPT:]
    ]
    tried = (puzzle.id for puzzle in (*shipped(), *map(puzzle_of, mistakes)))
    return Study(tuple(games), tuple(mistakes), dict.fromkeys(tried, Schedule(20_000, 1)))


def _daily(moves: tuple[str, ...]) -> Daily:
    kept = Daily()
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(_DAYS)):
        kept = daily.with_moves(
            daily.with_result(kept, day, DayResult(day.day, -25, 12, 2)), day, moves
        )
    return kept


def veteran(games: int) -> dict[str, str]:
    rule_sets = list(page_rule_sets("gin"))
    played = [
        list(game_states([simple, simple], RULE_SETS[rule_sets[n % 6]], str(n)))[-1]
        for n in range(RECENT_GAMES)
    ]
    statistics = Statistics()
    matches = [
        Match(f"{n:016x}", (Person(), Computer(LEVELS[n // 7 % 4])), played[n % len(played)])
        for n in range(games)
    ]
    for match in matches:
        statistics = count(statistics, match, 1_800_000_000)
    recent = matches[-RECENT_GAMES:]
    documents = {
        "statistics": statistics,
        "study": _study(recent),
        "daily": _daily(record_of(recent[0]).hands[0].moves),
    }
    records = {f"record:{match.id}": encode(record_of(match)) for match in recent}
    return records | {
        copy + name: encode(d) for name, d in documents.items() for copy in ("", "copy:")
    }
