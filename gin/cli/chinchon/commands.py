"""Chinchón's commands, and their arguments."""

from argparse import Namespace

from gin.chinchon.engine.rules import RULE_SETS, SEAT_COUNTS
from gin.cli.commands import Commands, add_arena_flags, chosen_rules
from gin.errors import CommandError

_DEFAULT_RULES = "spain"


def _arena(args: Namespace) -> None:
    from gin.cli.arena import QUOTE_A_COMMAND, hold_match, is_bot

    players = args.players + args.extra
    if len(players) > 2 and any(map(is_bot, players)):
        raise CommandError(
            f"a cmd: bot plays two-handed only, and arena got {len(players)} arguments: "
            f"name two players, and {QUOTE_A_COMMAND}"
        )
    if len(players) not in SEAT_COUNTS:
        raise CommandError(f"arena takes two to four players, and got {len(players)}")
    hold_match(players, chosen_rules(args, RULE_SETS), args)


def add_commands(commands: Commands) -> None:
    summary = "match two to four players, in every rotation of the seats"
    arena = commands.add("arena", _arena, summary, reads_extra=True)
    arena.add_argument(
        "players", nargs="*", metavar="PLAYER", help="a level, greedy, or cmd:COMMAND"
    )
    add_arena_flags(arena, RULE_SETS, _DEFAULT_RULES)
