"""Gin rummy's commands."""

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gin.ai.levels import LEVELS
from gin.cli import commands as shared
from gin.cli.arguments import keyword, whole_number
from gin.cli.commands import Commands, add_rules, chosen_rules
from gin.cli.gin.score import score
from gin.cli.gin.tally import tally
from gin.engine.rules import RULE_SETS, STANDARD
from gin.errors import CommandError
from gin.games.registry import kind_of

if TYPE_CHECKING:
    from gin.cli.protocol import Bot
    from gin.lab.train.course import Course

TRAINING_HANDS = 560_000
# The players that the rating is fitted to, and those that it is checked on.
_FITTED = (*LEVELS, "simple", "heuristic", *(f"misjudges-by-{n}" for n in (5, 10, 16)))
_LEFT_OUT = (
    "knocks-at-once", "waits-for-gin", "overlooks-upcards", "throws-high", "slips", "king-taker",
)  # fmt: skip


def _score(args: Namespace) -> None:
    if args.extra:
        raise CommandError(
            f"score takes two hands, and got {2 + len(args.extra)} arguments: "
            'put each hand in quotes, as in "3d 4d 5d ..." "6d 6h 6s ..."'
        )
    print(score(args.knocker, args.defender, chosen_rules(args, RULE_SETS), args.upcard, args.json))


def _tally(args: Namespace) -> None:
    # The next hand is often added to the last command, after its flags.
    print(tally(args.hands + args.extra, chosen_rules(args, RULE_SETS), args.json))


def _advise(args: Namespace) -> None:
    from gin.cli.gin.advise import advise

    args.hand = " ".join([*args.hand, *args.extra])
    print(advise(args, chosen_rules(args, RULE_SETS)))


def _bot(args: Namespace) -> "Bot[Any]":
    from gin.cli.gin.bot import GinBot

    return GinBot("gin", args.level)


def _arena(args: Namespace) -> None:
    from gin.cli.arena import QUOTE_A_COMMAND, hold_match, is_bot

    if args.extra:
        count = 2 + len(args.extra)
        raise CommandError(f"arena takes two players, and got {count} arguments: {QUOTE_A_COMMAND}")
    players, rules = (args.a, args.b), chosen_rules(args, RULE_SETS)
    if any(map(is_bot, players)) and rules != RULE_SETS["eaai"]:
        raise CommandError("the bot protocol knows only the eaai rules")
    hold_match(players, rules, args)


def _course(args: Namespace) -> "Course":
    from gin.lab.gin.players import NAMES
    from gin.lab.gin.selfplay import COURSE, course_against

    if args.against not in (None, *NAMES):
        raise CommandError(f"{args.against!r} is not one of {', '.join(NAMES)}")
    return course_against(args.against) if args.against else COURSE


def _measure(args: Namespace) -> Iterator[str]:
    from gin.cli.arena import player_name
    from gin.cli.bench import in_browser
    from gin.lab import bench_coach, bench_rating
    from gin.lab.gin import audit, bench_piles, calibration
    from gin.lab.stored import table_against

    parts, compiled = args.parts, args.compiled
    others = [player_name(name, kind_of(STANDARD)) for name in args.also]
    if "solver" in parts:
        from gin.lab.gin import bench_solver

        yield from bench_solver.report()
    yield from in_browser(parts, {n: table_against(STANDARD, n) for n in (LEVELS[1], LEVELS[-1])})
    if "forecasts" in parts:
        yield from calibration.report(2000 if compiled else 100, compiled)
    if "errors" in parts:
        yield from audit.report(3000 if compiled else 100, compiled)
    if "coach" in parts:
        yield from bench_coach.report("gin", compiled)
    if "piles" in parts:
        yield from bench_piles.report(1200 if compiled else 100, compiled)
    if "rating" in parts:
        yield from bench_rating.report(
            RULE_SETS["eaai"], _FITTED, [*_LEFT_OUT, *others], 400, compiled
        )


def add_commands(commands: Commands) -> None:
    showdown = commands.add("score", _score, "score a showdown", reads_extra=True)
    showdown.add_argument("knocker", help="ten cards, in quotes; / between groups fixes the layout")
    showdown.add_argument("defender", help="ten cards, in quotes")
    showdown.add_argument("--upcard", metavar="CARD", help="the hand's first upcard")

    sheet = commands.add("tally", _tally, "keep the score sheet", reads_extra=True)
    sheet.add_argument(
        "hands", nargs="*", metavar="a:25", help="each hand's winner (a, b or a name) and points"
    )
    position = commands.add("advise", _advise, "ask the coach about a position", reads_extra=True)
    position.add_argument("hand", nargs="+", help="ten cards to draw to, or eleven to discard from")
    position.add_argument("--pile", default="", metavar="CARDS", help="the discards, bottom first")
    position.add_argument("--known", default="", metavar="CARDS", help="what the opponent took")
    position.add_argument(
        "--stock", type=whole_number(0, 52), metavar="N", help="if --pile is partial"
    )
    position.add_argument("--upcard", metavar="CARD", help="the first, if it has left the pile")
    position.add_argument("--score", default="0-0", metavar="A-B", help="yours, then theirs")
    for scorer in (showdown, sheet, position):
        add_rules(scorer, RULE_SETS, "standard")
        scorer.add_argument("--json", action="store_true")

    shared.add_bot(commands, LEVELS, _bot)

    arena = commands.add("arena", _arena, "match two players, in mirrored games", reads_extra=True)
    for side in ("a", "b"):
        arena.add_argument(side, metavar=side.upper(), help="a level, simple, or cmd:COMMAND")
    shared.add_arena_flags(arena, RULE_SETS, "eaai")

    training = shared.add_training(commands, _course, TRAINING_HANDS, "training")
    training.add_argument("--against", type=keyword, metavar="PLAYER", help="learn only to beat it")
    more = "review memory forecasts errors coach piles rating"
    bench = shared.add_bench(commands, _measure, "solver page thinking", more)
    bench.add_argument(
        "--also", action="append", default=[], metavar="PLAYER", help="to check the rating on"
    )

    shared.add_mining(commands, "gin", 400)
