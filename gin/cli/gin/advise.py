"""`advise`: the coach on a typed position."""

import re
from argparse import Namespace

from gin.cli.advice import advice_on
from gin.coach.setups import Setup
from gin.core.cards import to_set
from gin.engine.rules import HAND_SIZE, Rules
from gin.errors import CommandError
from gin.text.typed.french import notation_of, read_card, read_cards, read_hand
from gin.text.typed.scanning import DASHES


def _score(text: str) -> tuple[int, int]:
    if found := re.fullmatch(
        rf"\s*([0-9]{{1,4}})\s*(?:[{DASHES}:/, ]|to)\s*([0-9]{{1,4}})\s*", text
    ):
        return int(found[1]), int(found[2])
    raise CommandError(f"{text[:20]!r} is not a score: write yours and then theirs, as in 32-18")


def _setup(args: Namespace, rules: Rules) -> Setup:
    notation = notation_of(args.hand, args.pile, args.known, args.upcard or "")
    hand = read_hand(args.hand, notation, (HAND_SIZE, HAND_SIZE + 1)).cards
    pile, known = (read_cards(text, notation) for text in (args.pile, args.known))
    upcard = None if args.upcard is None else read_card(args.upcard, notation)
    return Setup(hand, tuple(pile), to_set(known), args.stock, _score(args.score), rules, upcard)


def advise(args: Namespace, rules: Rules) -> str:
    return advice_on(_setup(args, rules).view, args.json)
