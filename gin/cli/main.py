"""The command line."""

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from gin.ai.levels import LEVELS
from gin.cli import scoring
from gin.engine.cards import NotationError
from gin.engine.rules import OPTIONS, RULE_SETS, Rules, RulesError, parse_option
from gin.errors import CommandError

DEFAULT_PORT = 8152  # Fixed, because a browser keeps saves by origin.
TRAINING_HANDS = 560_000  # What the shipped weights had.
_BENCHMARKS = ("solver", "page", "thinking", "review", "memory", "forecasts", "coach")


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
    from gin.cli.site.single_file import single_file

    site = site_files()
    write_site({"gin-rummy.html": single_file(site)} if args.single_file else site, args.out)
    print(f"Wrote {args.out / 'gin-rummy.html' if args.single_file else args.out}")


def _score(args: argparse.Namespace) -> None:
    print(scoring.score(args.knocker, args.defender, _rules(args), args.upcard, args.json))


def _tally(args: argparse.Namespace) -> None:
    print(scoring.tally(args.hands, _rules(args), args.json))


def _bot(args: argparse.Namespace) -> None:
    from gin.cli.bot import answers

    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for answer in answers(args.level, lines):
            print(answer, flush=True)


def _arena(args: argparse.Namespace) -> None:
    from gin.ai.expert.weights import WeightsError, read_weights
    from gin.lab import arena
    from gin.lab.players import NAMES

    names, rules = (args.a, args.b), _rules(args)
    for name in names:
        if name.startswith(arena.BOT_PREFIX) and rules != RULE_SETS["eaai"]:
            raise CommandError("the bot protocol knows only the eaai rules")
        if name not in NAMES and not name.startswith(arena.BOT_PREFIX):
            raise CommandError(f"{name!r} is neither cmd:COMMAND nor one of {', '.join(NAMES)}")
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
    _require("bench", "pyspiel", "playwright")
    if args.compiled:
        _require("train", "numba")
    from gin.cli.bench import report

    for line in report(args.parts or list(_BENCHMARKS[:3]), args.compiled):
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
    build.add_argument("--single-file", action="store_true", help="write DIR/gin-rummy.html alone")

    score = command("score", _score, "score a showdown")
    score.add_argument("knocker", help="ten cards; / between groups fixes the layout")
    score.add_argument("defender", help="ten cards")
    score.add_argument("--upcard", metavar="CARD", help="the hand's first upcard")

    tally = command("tally", _tally, "keep the score sheet")
    tally.add_argument("hands", nargs="*", metavar="a:25", help="each hand's winner and points")
    for scorer in (score, tally):
        _add_rules(scorer)
        scorer.add_argument("--json", action="store_true")

    bot = command("bot", _bot, "play over the bot protocol, on standard input and output")
    bot.add_argument("--level", type=str.lower, choices=LEVELS, default="expert")

    arena = command("arena", _arena, "match two players, in mirrored games")
    for side in ("a", "b"):
        arena.add_argument(side, metavar=side.upper(), help="a level, simple, or cmd:COMMAND")
    arena.add_argument("--games", type=_whole_number(1, 10**7), default=200)
    _add_rules(arena, "eaai")
    arena.add_argument("--weights", type=Path, metavar="FILE", help="for Expert, from train")
    arena.add_argument(
        "--timeout", type=_whole_number(1, 3600), default=10, help="seconds for a bot's answer"
    )

    train = command("train", _train, "train Expert from nothing")
    train.add_argument("--out", type=Path, default=Path("training"), metavar="DIR")
    train.add_argument("--hands", type=_whole_number(1, 10**9), default=TRAINING_HANDS)
    for seeded in (arena, train):
        seeded.add_argument("--seed", type=_whole_number(0, 10**9 - 1), default=0)

    bench = command("bench", _bench, "measure speed, memory, forecasts and the coach")
    parts = f"any of {', '.join(_BENCHMARKS)}; by default the first three"
    bench.add_argument("parts", nargs="*", metavar="PART", help=parts)
    for heavy in (arena, bench):
        heavy.add_argument("--compiled", action="store_true", help="the same moves, by Numba")
    return parser


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["play", *words]
    try:
        args, extra = _parser().parse_known_args(words)
        if args.run is _tally:  # The next hand is often added to the last command, after its flags.
            args.hands += extra
        elif extra:
            raise CommandError(f"unrecognized arguments: {' '.join(extra)}")
        args.run(args)
    except (CommandError, NotationError, RulesError, OSError) as error:
        print("gin-rummy:", *str(error).split(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
