"""What a browser must have stored, for a benchmark to open on a given table or history."""

from datetime import date, timedelta
from random import Random

from gin.app.profile.standing import LEAK_GAMES
from gin.app.profile.statistics import count
from gin.app.study import daily
from gin.app.study.mistakes import MISTAKES_KEPT, puzzle_of
from gin.app.study.puzzles import shipped
from gin.core.options import Options
from gin.core.thinking import Level
from gin.games.match import Match, new_match, record_of
from gin.games.registry import GAMES, kind_named
from gin.games.seats import Computer, Person
from gin.lab.arena import game_states
from gin.saves.codec import encode
from gin.saves.documents import RECENT_GAMES, RawText, Settings, Statistics
from gin.saves.names import NAMES, SLOT_NAMES
from gin.saves.study import Daily, DayResult, Mistake, RatedGame, Schedule, Study

_DAYS = 3653
_KIND = kind_named(GAMES[0])


def _study(matches: list[Match]) -> Study:
    """Every list is full."""
    leaks = dict.fromkeys(_KIND.study.IDEA_OF.values(), 1234)
    games = (
        RatedGame(match.id, 10, True, 110, 4567, leaks if match in matches[-LEAK_GAMES:] else {})
        for match in matches
    )
    mistakes = [
        Mistake(RawText(f"{puzzle.position}&"), puzzle.answers[0], puzzle.idea, 1234)
        for puzzle in shipped(_KIND.name)[-MISTAKES_KEPT:]
    ]
    tried = (puzzle.id for puzzle in (*shipped(_KIND.name), *map(puzzle_of, mistakes)))
    return Study(tuple(games), tuple(mistakes), dict.fromkeys(tried, Schedule(20_000, 1)))


def _daily(moves: tuple[str, ...]) -> Daily:
    kept = Daily()
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(_DAYS)):
        kept = daily.with_moves(
            daily.with_result(kept, day, DayResult(day.day, -25, 12, 2)), day, moves
        )
    return kept


def table_against(rules: Options, *levels: Level) -> dict[str, str]:
    match = new_match((Person(), *map(Computer, levels)), rules, Random(0).randbytes)
    slot = SLOT_NAMES[NAMES[rules.game].solo]
    return {"settings": encode(Settings(game=rules.game)), slot: encode(record_of(match))}


def after_games(games: int) -> dict[str, str]:
    """Of the first game, at every level and under every rule set, and years of study."""
    players, rule_sets = [_KIND.players.named_player("simple")] * 2, [*_KIND.rule_sets.values()]
    played = [list(game_states(players, rule_sets[n % 6], str(n)))[-1] for n in range(RECENT_GAMES)]
    statistics = Statistics()
    matches = [
        Match(f"{n:016x}", (Person(), Computer(_KIND.levels[n // 7 % 4])), played[n % len(played)])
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
