"""The Spanish pack. Every picture is in `spanish.svg`, which joins the page once."""

from pkgutil import get_data

import js

from gin.core.cards import Card, suit_of
from gin.core.spanish import SUITS, card_name, is_joker
from gin.web.dom import Element, el, find, svg
from gin.web.packs import PackArt


def _suit(card: Card) -> str:
    return "es-j" if is_joker(card) else f"es-{SUITS[suit_of(card)]}"


def _picture(card: Card) -> list[Element]:
    return [svg("use", href=f"#es-{card_name(card)}")]


def _add_drawings() -> None:
    source = (get_data(__package__, "spanish.svg") or b"").decode()
    drawings = js.DOMParser.new().parseFromString(source, "image/svg+xml").documentElement
    find("body").append(el("div.symbols", drawings))


_add_drawings()
PACK = PackArt(_suit, _picture, lambda card: ".spanish")
