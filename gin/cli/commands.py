"""The parts of a command that the games share.

Commands import what they need as they run, so that the light ones start at once and without it.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from gin.cli.arguments import keyword, path, whole_number
from gin.core.options import GameName, Options, parse_option
from gin.core.states import RulesT
from gin.errors import CommandError

if TYPE_CHECKING:
    from gin.cli.protocol import Bot
    from gin.lab.train.course import Course


IN_BROWSER = ("page", "thinking", "review", "memory")  # Of the benchmarks.
_NO_WHEELS = {
    "numba": "Intel Macs, and needs Python 3.12 to 3.14 on Windows on ARM",
    "pyspiel": "Python 3.15, Intel Macs or Windows on ARM",
}


class Commands:
    """The commands that may follow one parser's own words."""

    def __init__(self, parser: ArgumentParser) -> None:
        self._subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
        self.groups: dict[str, Commands] = {}

    @property
    def names(self) -> list[str]:
        return list(self._subparsers.choices)

    def _parser(self, name: str, summary: str) -> ArgumentParser:
        return self._subparsers.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        )

    def add(
        self, name: str, run: Callable[[Namespace], None], summary: str, reads_extra: bool = False
    ) -> ArgumentParser:
        """With `reads_extra`, words that fit no argument are left to `run`, as `extra`."""
        parser = self._parser(name, summary)
        parser.set_defaults(run=run, reads_extra=reads_extra)
        return parser

    def add_group(self, name: str, summary: str) -> "Commands":
        self.groups[name] = Commands(self._parser(name, summary))
        return self.groups[name]


class GameCommands(Protocol):
    """The module `commands`, in a game's own folder."""

    def add_commands(self, commands: Commands) -> None: ...


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            advice = f"{module} is missing: in a checkout, pip install '.[{extra}]'"
            if module in _NO_WHEELS:
                advice += f". It is not available for {_NO_WHEELS[module]}"
            raise CommandError(advice)


def add_rules(parser: ArgumentParser, rule_sets: Mapping[str, Options], default: str) -> None:
    parser.add_argument("--rules", type=keyword, choices=rule_sets, default=default)
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"change one rule: {', '.join(rule_sets[default].options())}",
    )


def chosen_rules(args: Namespace, rule_sets: Mapping[str, RulesT]) -> RulesT:
    pairs = (text.partition("=") for text in args.option)
    options = {keyword(name).replace("-", "_"): parse_option(value) for name, _, value in pairs}
    return rule_sets[args.rules].changed(options)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number(0, 10**9 - 1), default=0)


def add_compiled(parser: ArgumentParser) -> None:
    parser.add_argument("--compiled", action="store_true", help="the same moves, by Numba")


def add_bot(
    commands: Commands, levels: Sequence[str], bot: Callable[[Namespace], "Bot[Any]"]
) -> ArgumentParser:
    def run(args: Namespace) -> None:
        with open(
            sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False
        ) as lines:
            _print_each(bot(args).answers(lines))

    parser = commands.add("bot", run, "play over the bot protocol, on standard input and output")
    parser.add_argument("--level", type=keyword, choices=levels, default="expert")
    return parser


def add_arena_flags(parser: ArgumentParser, rule_sets: Mapping[str, Options], default: str) -> None:
    parser.add_argument("--games", type=whole_number(1, 10**7), default=200)
    add_rules(parser, rule_sets, default)
    parser.add_argument("--weights", type=path, metavar="FILE", help="for Expert, from train")
    parser.add_argument(
        "--timeout", type=whole_number(1, 3600), default=10, help="seconds for a bot's answer"
    )
    add_seed(parser)
    add_compiled(parser)


def add_training(
    commands: Commands, course: Callable[[Namespace], "Course"], hands: int, out: str
) -> ArgumentParser:
    def run(args: Namespace) -> None:
        require("train", "numba", "threadpoolctl", "tqdm")
        from gin.lab.train.run import train

        print(f"Wrote {train(args.out, args.hands, args.seed, course(args), args.start)}")

    parser = commands.add("train", run, "train Expert")
    parser.add_argument(
        "--from", dest="start", type=path, metavar="FILE", help="weights to improve"
    )
    parser.add_argument("--out", type=path, default=Path(out), metavar="DIR")
    parser.add_argument("--hands", type=whole_number(1, 10**9), default=hands)
    add_seed(parser)
    return parser


def add_bench(
    commands: Commands, measure: Callable[[Namespace], Iterable[str]], usual: str, more: str
) -> ArgumentParser:
    """The parts that are run by default, and the others."""
    known = f"{usual} {more}".split()

    def run(args: Namespace) -> None:
        args.parts = args.parts or usual.split()
        for part in args.parts:
            if part not in known:
                raise CommandError(f"{part!r} is not one of {', '.join(known)}")
        if "solver" in args.parts:
            require("bench", "pyspiel")
        if {*args.parts} & {*IN_BROWSER}:
            require("bench", "playwright")
        _print_each(measure(args))

    parser = commands.add("bench", run, "measure speed, memory, Expert and the coach")
    about = f"any of {', '.join(known)}; by default {usual}"
    parser.add_argument("parts", nargs="*", type=keyword, metavar="PART", help=about)
    add_compiled(parser)
    return parser


def _print_each(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)


def _mine(game: GameName, args: Namespace) -> None:
    from gin.app.study.puzzles import shipped
    from gin.lab.mining import mine

    args.out.touch()  # A path that cannot be written is refused before the work.
    earlier = shipped(game) if args.keep else []
    for puzzles in mine(game, args.count, args.seed, args.compiled, earlier):
        args.out.write_text("".join(f"{puzzle.line}\n" for puzzle in puzzles), newline="\n")
        ideas = Counter(puzzle.idea for puzzle in puzzles).most_common()
        print(f"{len(puzzles)} puzzles:", ", ".join(f"{i} {n}" for i, n in ideas), flush=True)


def add_mining(commands: Commands, game: GameName, count: int) -> None:
    about = "find puzzles in play, and confirm their answers"
    mining = commands.add("mine", partial(_mine, game), about)
    mining.add_argument("--out", type=path, default=Path("puzzles.txt"), metavar="FILE")
    mining.add_argument("--count", type=whole_number(1, 5000), default=count, help="at least")
    mining.add_argument("--keep", action="store_true", help="the shipped ones that still hold")
    add_seed(mining)
    add_compiled(mining)
