"""The command line."""

import argparse
import sys
from collections.abc import Callable, Collection
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

from gin import __version__
from gin.ai.levels import LEVELS
from gin.cli.arguments import CommandParser, keyword, path, whole_number
from gin.cli.score import score
from gin.cli.tally import tally
from gin.engine.cards import NotationError
from gin.engine.rules import OPTIONS, RULE_SETS, Rules, RulesError, parse_option
from gin.errors import CommandError

DEFAULT_PORT = 8152  # Fixed, because a browser keeps saves by origin.
TRAINING_HANDS = 560_000  # What the shipped weights had.
_BENCHMARKS = ("solver", "page", "thinking", "review", "memory", "forecasts", "coach")
_NO_WHEELS = {
    "numba": "Intel Macs, and needs Python 3.12 to 3.14 on Windows on ARM",
    "pyspiel": "Python 3.15, Intel Macs or Windows on ARM",
}


def _rules(args: argparse.Namespace) -> Rules:
    pairs = (text.partition("=") for text in args.option)
    options = {name.strip().lower().replace("-", "_"): parse_option(v) for name, _, v in pairs}
    return RULE_SETS[args.rules].changed(options)


def _require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            advice = f"{module} is missing: in a checkout, pip install '.[{extra}]'"
            if module in _NO_WHEELS:
                advice += f". It is not available for {_NO_WHEELS[module]}"
            raise CommandError(advice)


# Commands import what they need as they run, so that the light ones start at once and without it.


def _play(args: argparse.Namespace) -> None:
    from gin.cli.serve import play

    play(args.port, open_browser=not args.no_browser)


def _build(args: argparse.Namespace) -> None:
    from gin.cli.site.build import site_files, write_site
    from gin.cli.site.single_file import single_file

    site = site_files()
    write_site({"gin-rummy.html": single_file(site)} if args.single_file else site, args.out)
    print(f"Wrote {args.out / 'gin-rummy.html' if args.single_file else args.out}")


def _score(args: argparse.Namespace) -> None:
    print(score(args.knocker, args.defender, _rules(args), args.upcard, args.json))


def _tally(args: argparse.Namespace) -> None:
    print(tally(args.hands, _rules(args), args.json))


def _bot(args: argparse.Namespace) -> None:
    from gin.cli.bot import answers

    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for answer in answers(args.level, lines):
            print(answer, flush=True)


def _player_name(text: str) -> str:
    from gin.lab.arena import BOT_PREFIX
    from gin.lab.players import NAMES

    if text.lower().startswith(BOT_PREFIX):
        return BOT_PREFIX + text[len(BOT_PREFIX) :]
    if keyword(text) not in NAMES:
        raise CommandError(f"{text!r} is neither cmd:COMMAND nor one of {', '.join(NAMES)}")
    return keyword(text)


def _arena(args: argparse.Namespace) -> None:
    from gin.ai.expert.weights import WeightsError, read_weights
    from gin.lab import arena

    names, rules = (_player_name(args.a), _player_name(args.b)), _rules(args)
    if any(name.startswith(arena.BOT_PREFIX) for name in names) and rules != RULE_SETS["eaai"]:
        raise CommandError("the bot protocol knows only the eaai rules")
    if args.compiled:
        _require("train", "numba")
    contest = arena.Contest(names, rules, args.seed, args.compiled, timeout=args.timeout)
    if args.weights:
        try:
            read_weights(args.weights)
        except WeightsError as error:
            raise CommandError(error) from None
        contest = contest._replace(weights=args.weights)
    print(arena.report(contest, arena.run(contest, args.games)))


def _train(args: argparse.Namespace) -> None:
    _require("train", "numba", "threadpoolctl", "tqdm")
    from gin.lab.train.run import train

    print(f"Wrote {train(args.out, args.hands, args.seed)}")


def _bench(args: argparse.Namespace) -> None:
    for part in args.parts:
        if part not in _BENCHMARKS:
            raise CommandError(f"{part!r} is not one of {', '.join(_BENCHMARKS)}")
    parts = args.parts or list(_BENCHMARKS[:3])
    if "solver" in parts:
        _require("bench", "pyspiel")
    if {"page", "thinking", "review", "memory"} & {*parts}:
        _require("bench", "playwright")
    if args.compiled:
        _require("train", "numba")
    from gin.cli.bench import report

    for line in report(parts, args.compiled):
        print(line, flush=True)


def _add_rules(parser: argparse.ArgumentParser, default: str = "standard") -> None:
    parser.add_argument("--rules", type=keyword, choices=RULE_SETS, default=default)
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"change one rule: {', '.join(OPTIONS)}",
    )


def _parser() -> tuple[argparse.ArgumentParser, Collection[str]]:
    """The parser, and the names of its commands."""
    parser = CommandParser(prog="gin-rummy", description="Gin rummy against the computer.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command("play", _play, "serve the game on this computer and open it (the default)")
    play.add_argument("--port", type=whole_number(0, 65535), default=DEFAULT_PORT)
    play.add_argument("--no-browser", action="store_true")
    for first in (parser, play):  # A flag with no command goes to play.
        first.add_argument("--version", action="version", version=f"gin-rummy {__version__}")

    build = command("build", _build, "write the static site")
    build.add_argument("--out", type=path, default=Path("site"), metavar="DIR")
    build.add_argument("--single-file", action="store_true", help="write DIR/gin-rummy.html alone")

    showdown = command("score", _score, "score a showdown")
    showdown.add_argument("knocker", help="ten cards, in quotes; / between groups fixes the layout")
    showdown.add_argument("defender", help="ten cards, in quotes")
    showdown.add_argument("--upcard", metavar="CARD", help="the hand's first upcard")

    sheet = command("tally", _tally, "keep the score sheet")
    sheet.add_argument(
        "hands", nargs="*", metavar="a:25", help="each hand's winner (a, b or a name) and points"
    )
    for scorer in (showdown, sheet):
        _add_rules(scorer)
        scorer.add_argument("--json", action="store_true")

    bot = command("bot", _bot, "play over the bot protocol, on standard input and output")
    bot.add_argument("--level", type=keyword, choices=LEVELS, default="expert")

    arena = command("arena", _arena, "match two players, in mirrored games")
    for side in ("a", "b"):
        arena.add_argument(side, metavar=side.upper(), help="a level, simple, or cmd:COMMAND")
    arena.add_argument("--games", type=whole_number(1, 10**7), default=200)
    _add_rules(arena, "eaai")
    arena.add_argument("--weights", type=path, metavar="FILE", help="for Expert, from train")
    arena.add_argument(
        "--timeout", type=whole_number(1, 3600), default=10, help="seconds for a bot's answer"
    )

    train = command("train", _train, "train Expert from nothing")
    train.add_argument("--out", type=path, default=Path("training"), metavar="DIR")
    train.add_argument("--hands", type=whole_number(1, 10**9), default=TRAINING_HANDS)
    for seeded in (arena, train):
        seeded.add_argument("--seed", type=whole_number(0, 10**9 - 1), default=0)

    bench = command("bench", _bench, "measure speed, memory, forecasts and the coach")
    parts = f"any of {', '.join(_BENCHMARKS)}; by default the first three"
    bench.add_argument("parts", nargs="*", type=keyword, metavar="PART", help=parts)
    for heavy in (arena, bench):
        heavy.add_argument("--compiled", action="store_true", help="the same moves, by Numba")
    return parser, commands.choices


def _parse(words: list[str]) -> argparse.Namespace:
    parser, commands = _parser()
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        if misplaced := next((word for word in words if word in commands), None):
            raise CommandError(f"put {words[0]} after the command, {misplaced}")
        words = ["play", *words]
    args, extra = parser.parse_known_args(words)
    if args.run is _tally:  # The next hand is often added to the last command, after its flags.
        args.hands += extra
    elif extra and args.run is _score:
        raise CommandError(
            f"score takes two hands, and got {2 + len(extra)} arguments: "
            'put each hand in quotes, as in "3d 4d 5d ..." "6d 6h 6s ..."'
        )
    elif extra and args.run is _arena:
        raise CommandError(
            f"arena takes two players, and got {2 + len(extra)} arguments: "
            'put a command in quotes, as in "cmd:python bot.py"'
        )
    elif extra:
        raise CommandError(f"unrecognized arguments: {' '.join(extra)}")
    return args


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # A player's name may not fit a pipe's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        args.run(args)
    except (CommandError, NotationError, RulesError, OSError) as error:
        print("gin-rummy:", *str(error).split(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
