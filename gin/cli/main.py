"""The command line."""

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from gin.cli import scoring
from gin.engine.cards import NotationError
from gin.engine.rules import OPTIONS, RULE_SETS, Rules, RulesError, parse_option
from gin.errors import CommandError

DEFAULT_PORT = 8152  # Fixed, because a browser keeps saves by origin.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        value = parse_option(text)
        if type(value) is not int or not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return value

    return read


def _rules(args: argparse.Namespace) -> Rules:
    pairs = (text.partition("=") for text in args.option)
    options = {name.strip().lower().replace("-", "_"): parse_option(v) for name, _, v in pairs}
    return RULE_SETS[args.rules].changed(options)


def _require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise CommandError(f"{module} is missing: in a checkout, pip install '.[{extra}]'")


# Commands import what they need as they run, so that the light ones start at once and without it.


def _play(args: argparse.Namespace) -> None:
    from gin.cli.serve import play

    play(args.port, open_browser=not args.no_browser)


def _build(args: argparse.Namespace) -> None:
    from gin.cli.site.build import site_files, write_site

    write_site(site_files(), args.out)
    print(f"Wrote the site to {args.out}")


def _score(args: argparse.Namespace) -> None:
    print(scoring.score(args.knocker, args.defender, _rules(args), args.upcard, args.json))


def _tally(args: argparse.Namespace) -> None:
    print(scoring.tally(args.hands, _rules(args), args.json))


def _bench(args: argparse.Namespace) -> None:
    _require("bench", "pyspiel")
    from gin.lab import bench_solver

    for line in bench_solver.report():
        print(line, flush=True)


def _add_rules(parser: argparse.ArgumentParser, default: str = "standard") -> None:
    parser.add_argument("--rules", type=str.lower, choices=RULE_SETS, default=default)
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"change one rule: {', '.join(OPTIONS)}",
    )


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="gin-rummy", description="Gin rummy against the computer.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command("play", _play, "serve the game on this computer and open it (the default)")
    play.add_argument("--port", type=_whole_number(0, 65535), default=DEFAULT_PORT)
    play.add_argument("--no-browser", action="store_true")

    build = command("build", _build, "write the static site")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR")

    score = command("score", _score, "score a showdown")
    score.add_argument("knocker", help="ten cards; / between groups fixes the layout")
    score.add_argument("defender", help="ten cards")
    score.add_argument("--upcard", metavar="CARD", help="the hand's first upcard")

    tally = command("tally", _tally, "keep the score sheet")
    tally.add_argument("hands", nargs="*", metavar="a:25", help="each hand's winner and points")
    for scorer in (score, tally):
        _add_rules(scorer)
        scorer.add_argument("--json", action="store_true")

    command("bench", _bench, "measure speed")
    return parser


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["play", *words]
    try:
        args = _parser().parse_args(words)
        args.run(args)
    except (CommandError, NotationError, RulesError, OSError) as error:
        print("gin-rummy:", *str(error).split(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
