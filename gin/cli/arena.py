"""`arena`: checks a match of any game, and then runs it."""

from argparse import Namespace
from collections.abc import Sequence

from gin.cli.arguments import keyword
from gin.core.options import Options
from gin.errors import CommandError
from gin.games.registry import AnyKind, kind_of
from gin.lab.arena import BOT_PREFIX, Contest, report, run
from gin.lab.even import rating_in

QUOTE_A_COMMAND = 'put a command in quotes, as in "cmd:python bot.py"'


def is_bot(text: str) -> bool:
    return text.lower().startswith(BOT_PREFIX)


def player_name(text: str, kind: AnyKind) -> str:
    if is_bot(text):
        return BOT_PREFIX + text[len(BOT_PREFIX) :]
    even = ("even-RATING",) if "even" in kind.opponents else ()
    if keyword(text) not in kind.players.NAMES and not (even and rating_in(keyword(text))):
        known = *kind.players.NAMES, *even
        raise CommandError(f"{text!r} is neither cmd:COMMAND nor one of {', '.join(known)}")
    return keyword(text)


def hold_match(players: Sequence[str], rules: Options, args: Namespace) -> None:
    if len(players) not in kind_of(rules).seat_counts:
        raise CommandError(f"arena takes two to four players, and got {len(players)}")
    known = kind_of(rules).players
    names = tuple(player_name(text, kind_of(rules)) for text in players)
    if args.weights:  # A bad file is refused before any worker starts.
        known.named_player("expert", False, args.weights)
    contest = Contest(names, rules, args.seed, args.compiled, args.weights, args.timeout)
    print(report(contest, run(contest, args.games)))
