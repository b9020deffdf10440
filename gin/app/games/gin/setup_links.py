"""A position to analyse, as what follows `#analyse` in an address."""

from urllib.parse import urlencode

from gin.app.links import LinkError, fields_of, option_fields, rules_in
from gin.coach.setups import Setup
from gin.core.cards import NotationError
from gin.core.french import card_name, format_cards, parse_card, parse_cards
from gin.core.options import parse_option
from gin.engine.rules import STANDARD, Rules

FIELDS = ("hand", "pile", "known", "stock", "score", "upcard")


def write_setup(setup: Setup) -> str:
    fields = {
        "hand": format_cards(setup.hand),
        "pile": " ".join(map(card_name, setup.pile)),
        "known": format_cards(setup.known),
        "stock": "" if setup.stock is None or setup.stock < 0 else str(setup.stock),
        "score": "-".join(str(max(0, n)) for n in setup.score) if any(setup.score) else "",
        "upcard": "" if setup.first_upcard is None else card_name(setup.first_upcard),
    }
    given = {name: value for name, value in fields.items() if value} | option_fields(setup.rules)
    return f"&{urlencode(given | {'end': 1})}" if given else ""


def _number(text: str, cause: str) -> int:
    if type(value := parse_option(text)) is not int:
        raise LinkError(cause)
    return value


def read_setup(text: str) -> Setup:
    """The position need not be possible: the form then says why."""
    _, options = fields_of(text, FIELDS)
    hand, pile, known, stock, score, upcard = (options.pop(name, "") for name in FIELDS)
    try:
        setup = Setup(parse_cards(hand), tuple(map(parse_card, pile.split())), parse_cards(known))
        first_upcard = parse_card(upcard) if upcard else None
    except NotationError:
        raise LinkError("cards") from None
    mine, _, theirs = (score or "0-0").partition("-")
    rules = rules_in(options, STANDARD)
    assert isinstance(rules, Rules)
    return setup._replace(
        stock=_number(stock, "cards") if stock else None,
        score=(_number(mine, "before"), _number(theirs, "before")),
        rules=rules,
        first_upcard=first_upcard,
    )
