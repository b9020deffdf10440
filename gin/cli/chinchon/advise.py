"""`chinchon advise`: the coach on a typed position."""

import re
from argparse import Namespace

from gin.chinchon.coach.setups import Setup
from gin.chinchon.engine.rules import HAND_SIZE, Rules
from gin.cli.advice import advice_on
from gin.core.cards import to_set
from gin.errors import CommandError
from gin.text.typed.scanning import DASHES
from gin.text.typed.spanish import read_places


def _totals(text: str) -> tuple[int, ...]:
    words = re.sub(f"[{DASHES}]", "-", text).replace(",", " ").split()
    if not all(re.fullmatch("[-+]?[0-9]{1,4}", word) for word in words):
        raise CommandError(
            f"{text[:20]!r} are not totals: write yours and then theirs, as in 32,-10"
        )
    return tuple(map(int, words))


def _setup(args: Namespace, rules: Rules) -> Setup:
    totals, texts = _totals(args.totals), [args.hand, args.pile, *args.known]
    seats = args.seats or len(totals) or max(2, len(args.known) + 1)
    if totals and len(totals) != seats:
        raise CommandError(f"there are {seats} seats, and {len(totals)} totals")
    if len(args.known) >= max(seats, 2):
        raise CommandError(
            f"there are {seats} seats, and --known is given for {len(args.known)} rivals"
        )
    sizes = [(HAND_SIZE, HAND_SIZE + 1), *[()] * (len(texts) - 1)]
    hand, pile, *taken = read_places(texts, sizes, rules.cards, "en")
    known = (*map(to_set, taken), *[0] * seats)[: seats - 1]
    return Setup(to_set(hand), tuple(pile), known, totals or (0,) * seats, rules)


def advise(args: Namespace, rules: Rules) -> str:
    return advice_on(_setup(args, rules).view, args.json)
