"""Chinchón's commands, and their arguments."""

import re
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gin.chinchon.ai.levels import LEVELS
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.cli import commands as shared
from gin.cli.arguments import whole_number
from gin.cli.commands import Commands, add_rules, chosen_rules
from gin.errors import CommandError

if TYPE_CHECKING:
    from gin.cli.protocol import Bot
    from gin.lab.train.course import Course

TRAINING_HANDS = 450_000
_DEFAULT_RULES = "spain"
# The players that the rating is fitted to, and those that it is checked on.
_FITTED = (*LEVELS, *(f"misjudges-by-{points}" for points in (3, 6, 10)))
_LEFT_OUT = ("closes-at-once", "waits-for-clean", "overlooks-upcards", "throws-high")


def _score(args: Namespace) -> None:
    from gin.cli.chinchon.score import score

    print(score(args.hands + args.extra, chosen_rules(args, RULE_SETS), args.json))


def _tally(args: Namespace) -> None:
    from gin.cli.chinchon.tally import tally

    print(tally(args.extra, chosen_rules(args, RULE_SETS), args.json))


def _advise(args: Namespace) -> None:
    from gin.cli.chinchon.advise import advise

    if args.totals is None:  # argparse has taken -10,20 for a flag.
        given = [word for word in args.extra if re.match(r"-\d", word)]
        if len(given) != 1:
            raise CommandError("--totals needs the totals, as in 60,92")
        args.totals = given[0]
        args.extra.remove(args.totals)
    args.hand = " ".join([*args.hand, *args.extra])
    print(advise(args, chosen_rules(args, RULE_SETS)))


def _bot(args: Namespace) -> "Bot[Any]":
    from gin.cli.chinchon.bot import ChinchonBot

    return ChinchonBot(args.level, chosen_rules(args, RULE_SETS))


def _arena(args: Namespace) -> None:
    from gin.cli.arena import QUOTE_A_COMMAND, hold_match, is_bot

    players = args.players + args.extra
    if len(players) > 2 and any(map(is_bot, players)):
        raise CommandError(
            f"a cmd: bot plays two-handed only, and arena got {len(players)} arguments: "
            f"name two players, and {QUOTE_A_COMMAND}"
        )
    hold_match(players, chosen_rules(args, RULE_SETS), args)


def _course(args: Namespace) -> "Course":
    from gin.lab.chinchon.selfplay import COURSE

    return COURSE


def _measure(args: Namespace) -> Iterator[str]:
    from gin.cli.bench import in_browser
    from gin.lab import bench_coach, bench_rating
    from gin.lab.chinchon import bench_race
    from gin.lab.stored import table_against

    parts, compiled = args.parts, args.compiled
    tables = {
        "club, spain": table_against(SPAIN, "club"),
        "expert, spain": table_against(SPAIN, "expert"),
        "expert, argentina": table_against(RULE_SETS["argentina"], "expert"),
        "three experts, spain": table_against(SPAIN, "expert", "expert", "expert"),
    }
    yield from in_browser(parts, tables)
    if "race" in parts:
        yield from bench_race.report(compiled)
    if "coach" in parts:
        yield from bench_coach.report("chinchon", compiled, games=300)
    if "rating" in parts:
        yield from bench_rating.report(SPAIN, _FITTED, _LEFT_OUT, 300, compiled)


def add_commands(commands: Commands) -> None:
    commands = commands.add_group("chinchon", "the commands for Chinchón")
    showdown = commands.add("score", _score, "score a showdown", reads_extra=True)
    showdown.add_argument(
        "hands",
        nargs="*",
        metavar="HAND",
        help="seven cards, in quotes: the closer's, then the others' in turn; "
        "/ between groups fixes the closer's layout",
    )

    # The hands are no declared argument: argparse would take -10,31 for a flag, and reorder them.
    sheet = commands.add("tally", _tally, "keep the score sheet", reads_extra=True)
    sheet.usage = "%(prog)s [-h] [--rules NAME] [--option NAME=VALUE] [--json] [HAND ...]"
    sheet.epilog = (
        "A HAND is each player's points, as in 5,23,40 or -10,8,31. Leave a place empty once its "
        "player is out or declines to re-enter, as in ,4,30. A new place is a latecomer. "
        "Write chinchon for a natural run of seven."
    )

    position = commands.add("advise", _advise, "ask the coach about a position", reads_extra=True)
    position.add_argument(
        "hand", nargs="+", help="seven cards to draw to, or eight to discard from"
    )
    position.add_argument("--pile", default="", metavar="CARDS", help="every discard, bottom first")
    position.add_argument("--seats", type=whole_number(2, 4), metavar="N", help="two by default")
    position.add_argument(
        "--known",
        action="append",
        default=[],
        metavar="CARDS",
        help="what a rival took: once for each, in turn",
    )
    position.add_argument(
        "--totals", nargs="?", default="", metavar="A,B", help="yours, then the others' in turn"
    )

    bot = shared.add_bot(commands, LEVELS, _bot)

    for parser in (showdown, sheet, position, bot):
        add_rules(parser, RULE_SETS, _DEFAULT_RULES)
    for scorer in (showdown, sheet, position):
        scorer.add_argument("--json", action="store_true")

    summary = "match two to four players, in every rotation of the seats"
    arena = commands.add("arena", _arena, summary, reads_extra=True)
    arena.add_argument(
        "players", nargs="*", metavar="PLAYER", help="a level, greedy, or cmd:COMMAND"
    )
    shared.add_arena_flags(arena, RULE_SETS, _DEFAULT_RULES)

    shared.add_training(commands, _course, TRAINING_HANDS, "training/chinchon")
    shared.add_bench(commands, _measure, "thinking coach", "review race rating")
    shared.add_mining(commands, "chinchon", 300)
