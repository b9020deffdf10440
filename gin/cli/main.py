"""The command line."""

import argparse
import sys
from io import TextIOWrapper
from pathlib import Path

from gin import __version__
from gin.cli.arguments import CommandParser, keyword, path, whole_number
from gin.cli.commands import Commands, require
from gin.core.cards import NotationError
from gin.core.options import RulesError
from gin.core.weights import WeightsError
from gin.errors import CommandError
from gin.games.registry import GAMES, kind_named

DEFAULT_PORT = 8152  # Fixed, because a browser keeps saves by origin.
_HELP = ("-h", "--help")


def _play(args: argparse.Namespace) -> None:
    from gin.cli.serve import play

    play(args.port, open_browser=not args.no_browser)


def _build(args: argparse.Namespace) -> None:
    from gin.cli.site.build import site_files, write_site
    from gin.cli.site.single_file import single_file

    site = site_files()
    write_site({"gin-rummy.html": single_file(site)} if args.single_file else site, args.out)
    print(f"Wrote {args.out / 'gin-rummy.html' if args.single_file else args.out}")


def _parser() -> tuple[argparse.ArgumentParser, Commands]:
    parser = CommandParser(prog="gin-rummy", description="Gin rummy against the computer.")
    commands = Commands(parser)

    play = commands.add("play", _play, "serve the game on this computer and open it (the default)")
    play.add_argument("--port", type=whole_number(0, 65535), default=DEFAULT_PORT)
    play.add_argument("--no-browser", action="store_true")
    for first in (parser, play):  # A flag with no command goes to play.
        first.add_argument("--version", action="version", version=f"gin-rummy {__version__}")

    build = commands.add("build", _build, "write the static site")
    build.add_argument("--out", type=path, default=Path("site"), metavar="DIR")
    build.add_argument("--single-file", action="store_true", help="write DIR/gin-rummy.html alone")

    for game in GAMES:
        kind_named(game).commands.add_commands(commands)
    return parser, commands


def _command_in(words: list[str], commands: Commands) -> list[str]:
    """The first command that these words name, after its group if it has one."""
    for at, name in enumerate(map(keyword, words)):
        if name in commands.groups:
            return [name, *_command_in(words[at + 1 :], commands.groups[name])]
        if name in commands.names:
            return [name]
    return []


def _command_first(words: list[str], commands: Commands, group: str | None = None) -> list[str]:
    """The words, beginning with a command as the parser spells it."""
    if not words or (words[0].startswith("-") and words[0] not in _HELP):
        if misplaced := _command_in(words, commands):
            raise CommandError(f"put {words[0]} after the command, {' '.join(misplaced)}")
        if group:
            raise CommandError(f"{group} needs a command: one of {', '.join(commands.names)}")
        return ["play", *words]
    name, rest = keyword(words[0]), words[1:]
    if name in commands.groups:
        return [name, *_command_first(rest, commands.groups[name], name)]
    return [name, *rest] if name in commands.names else words


def _parse(words: list[str]) -> argparse.Namespace:
    parser, commands = _parser()
    args, extra = parser.parse_known_args(_command_first(words, commands))
    if extra and not args.reads_extra:
        raise CommandError(f"unrecognized arguments: {' '.join(extra)}")
    args.extra = [word for word in extra if word != "--"]
    return args


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # A player's name may not fit a pipe's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        if getattr(args, "compiled", False):
            require("train", "numba")
        args.run(args)
    except (CommandError, NotationError, RulesError, WeightsError, OSError) as error:
        print("gin-rummy:", *str(error).split(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
