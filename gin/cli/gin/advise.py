"""`advise`: the coach on a typed position."""

import json
import re
from argparse import Namespace
from textwrap import fill, indent

from gin.app.display.advice import in_brief, move_message, told
from gin.coach.advice import COACH
from gin.coach.setups import Setup, SetupError
from gin.core.cards import each, to_set
from gin.core.coach.findings import CARD_FACTS, CARDS_FACTS, Reason
from gin.core.french import card_name
from gin.core.thinking import conclude
from gin.engine.rules import HAND_SIZE, Rules
from gin.errors import CommandError
from gin.text.catalogue import Catalogue
from gin.text.messages import Wording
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


def _facts(reason: Reason) -> dict[str, object]:
    facts: dict[str, object] = {"code": reason.code, **reason.values}
    for name, value in reason.values.items():
        if name in CARD_FACTS:
            facts[name] = card_name(int(value))
        elif name in CARDS_FACTS:
            facts[name] = list(map(card_name, each(int(value))))
    if reason.signs:
        facts["signs"] = list(map(_facts, reason.signs))
    if reason.merit:
        facts["merit"] = _facts(reason.merit)
    return facts | ({"rule": reason.rule} if reason.rule else {})


def _written(message: Wording) -> str:
    parts = Catalogue("en").parts(message)
    return " ".join("".join(p if isinstance(p, str) else card_name(p) for p in parts).split())


def advise(args: Namespace, rules: Rules) -> str:
    try:
        view = _setup(args, rules).view()
    except SetupError as error:
        raise CommandError(error) from None
    moves = conclude(COACH.every_move(view))
    if args.json:
        listed = [
            {"move": str(move), "cost": round(cost, 2), "reasons": list(map(_facts, reasons))}
            for (move, cost), reasons in moves
        ]
        return json.dumps({"moves": listed})
    lines, last = [], ""
    for index, ((move, cost), reasons) in enumerate(moves):
        price = f"{-cost:z.1f}" if index else "Best"
        lines.append(f"{price:>6}  {_written(move_message(move, view))}")
        said = " ".join(_written(part.wording) for part in (in_brief if index else told)(reasons))
        if said != last:
            lines.append(indent(fill(said), " " * 8))
        last = said
    return "\n".join(lines)
