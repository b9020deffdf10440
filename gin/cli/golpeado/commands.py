"""Golpeado's commands, and their arguments."""

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from gin.cli import commands as shared
from gin.cli.commands import Commands, add_rules, chosen_rules
from gin.errors import CommandError
from gin.golpeado.engine.rules import PERU, RULE_SETS

if TYPE_CHECKING:
    from gin.lab.train.course import Course

TRAINING_HANDS = 30_000  # What the shipped weights had.
_DEFAULT_RULES = "peru"


def _score(args: Namespace) -> None:
    from gin.cli.golpeado.score import score

    print(score(args.hands + args.extra, chosen_rules(args, RULE_SETS), args.json))


def _arena(args: Namespace) -> None:
    from gin.cli.arena import hold_match, is_bot

    players = args.players + args.extra
    if any(map(is_bot, players)):
        raise CommandError("the bot protocol does not cover Golpeado: name levels or yardsticks")
    hold_match(players, chosen_rules(args, RULE_SETS), args)


def _course(args: Namespace) -> "Course":
    from gin.lab.golpeado.selfplay import COURSE

    return COURSE


def _measure(args: Namespace) -> Iterator[str]:
    from gin.cli.bench import in_browser
    from gin.lab.stored import table_against

    tables = {
        "expert": table_against(PERU, "expert"),
        "three experts": table_against(PERU, "expert", "expert", "expert"),
    }
    yield from in_browser(args.parts, tables)


def add_commands(commands: Commands) -> None:
    commands = commands.add_group("golpeado", "the commands for Golpeado")
    showdown = commands.add("score", _score, "score a showdown", reads_extra=True)
    showdown.add_argument(
        "hands",
        nargs="*",
        metavar="HAND",
        help="in quotes, the hidden cards and then each face-up meld after a /: "
        "the knocker's, then the others' in turn",
    )
    add_rules(showdown, RULE_SETS, _DEFAULT_RULES)
    showdown.add_argument("--json", action="store_true")

    summary = "match two to four players, in every rotation of the seats"
    arena = commands.add("arena", _arena, summary, reads_extra=True)
    arena.add_argument("players", nargs="*", metavar="PLAYER", help="a level, or knocks-at-N")
    shared.add_arena_flags(arena, RULE_SETS, _DEFAULT_RULES)

    shared.add_training(commands, _course, TRAINING_HANDS, "training/golpeado")
    shared.add_bench(commands, _measure, "thinking", "review")
