"""Draws cards: large, small within a sentence, in a row, and the whole pack in a map."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import floor

from gin.app.blocks import CardMap, MapCell, Picture, Price, Spot
from gin.app.display.rows import Offset, row
from gin.core.cards import Card, each, rank_of, suit_of
from gin.games.registry import GAMES, kind_named
from gin.text.catalogue import Catalogue
from gin.text.messages import TypedName, Wording
from gin.web.dom import Child, Element, el, set_attributes, svg
from gin.web.packs import pack_of, sign

# Smaller than the near one, so that the next card in a fan hides it whole.
_FAR_CORNER = "rotate(180) translate(-18 -26) scale(.6)"
_STOP = re.compile("\u00a0?[.,;:)»]+")


def _corner(suit: str, index: str, turned: bool) -> Element:
    """A card with no index, which is a joker, has its sign alone."""
    rank = svg("text", index, x=-35, y=-40)
    if len(index) > 1:
        set_attributes(rank, textLength=26, lengthAdjust="spacingAndGlyphs")
    mark = sign(suit, -35, -25, 22) if index else sign(suit, -34, -50, 28)
    return svg("g.corner", rank, mark, transform=_FAR_CORNER if turned else None)


_faces: dict[tuple[Card, str, str], Element] = {}


def face(card: Card, words: Catalogue) -> Element:
    pack, index = pack_of(words.game), words.index(card)
    key = card, index, words.game
    if key not in _faces:
        suit = pack.suit(card)
        drawing = svg(
            "svg",
            _corner(suit, index, turned=False),
            _corner(suit, index, turned=True),
            svg("g.pips", *pack.picture(card)),
            svg("circle.dot", cx=-35, cy=0, r=6),  # Shown on the card just drawn.
            viewBox="-50 -70 100 140",
            aria_hidden="true",
        )
        # The span carries the shadow, which WebKit fails to repaint around an <svg>.
        _faces[key] = el(f"span.face.{suit}{pack.classes(card)}", drawing)
    return _faces[key].cloneNode(True)


def _symbol(suit: str) -> Element:
    return svg("svg", svg("use", href=f"#{suit}"))


def chip(card: Card, words: Catalogue) -> Element:
    """A card's name within a sentence. Drawn, since phones turn the suit characters into emoji."""
    suit, label = pack_of(words.game).suit(card), words.spoken(card)
    return el(f"span.chip.{suit}", words.index(card), _symbol(suit), role="img", aria_label=label)


def _piece(part: str | Card, words: Catalogue) -> Child:
    if isinstance(part, TypedName):  # In an element of its own, to be cut short if it is long.
        return el("bdi", str(part))
    return part if isinstance(part, str) else chip(part, words)


def phrase(wording: Wording | None, words: Catalogue) -> list[Child]:
    parts = [] if wording is None else words.parts(wording)
    pieces: list[Child] = []
    for before, part in pairwise([None, *(part for part in parts if part != "")]):
        stop = _STOP.match(part) if isinstance(before, int) and type(part) is str else None
        if stop:  # A line could otherwise begin with it.
            pieces[-1:] = el("span.unbroken", pieces[-1], stop[0]), stop.string[stop.end() :]
        elif isinstance(part, int) and type(before) is str and before.endswith("("):
            pieces[-1:] = str(pieces[-1])[:-1], el("span.unbroken", "(", chip(part, words))
        elif part is not None:
            pieces.append(_piece(part, words))
    return pieces


def mark(node: Element, spots: Sequence[Spot], offsets: Sequence[Offset], index: int) -> None:
    """Says whether the card is in a meld, and whether it ends one, for the line above."""
    spot = spots[index]
    last = index + 1 == len(spots) or spots[index + 1].meld != spot.meld
    meld = ("last" if last else "inner") if spot.meld else None
    gap = any(after.gaps > offsets[index].gaps for after in offsets[index + 1 :][:1])
    set_attributes(node, data_meld=meld, data_before_gap=gap, data_laid_off=spot.laid_off)


def placing(offset: Offset, suffix: str = "") -> str:
    """The custom properties by which cards.css finds a card's place in its row."""
    names = ("at", "gap", "span", "gaps")
    return "".join(f"--{name}{suffix}:{n};" for name, n in zip(names, offset, strict=True))


def backs(count: int) -> Element:
    fan = el("div.fan.picture")
    for index in range(count):
        node = el("span.card.back")
        node.style.cssText = f"--at:{index};--span:{count - 1}"
        fan.append(node)
    return fan


def exactly(cost: float) -> str:
    return f"{floor(100 * cost) / 100:.2f}"  # Rounded up, it could pass into the next grade.


def _priced(card: Card, price: Price, words: Catalogue) -> Element:
    asks, cost = price.button, words.text(price.button.about or "")
    return el(
        "button.card",
        face(card, words),
        el("span.price", cost, data_light=price.light, aria_hidden="true"),
        el("span.unseen", f"{words.text(asks.label)}, {cost}"),
        type="button",
        data_action=asks.name,
        value=asks.value,
        aria_current=asks.pressed and "true",
        data_card=kind_named(words.game).pack.card_name(card),
        data_cost=exactly(price.cost),
    )


def picture(block: Picture, words: Catalogue) -> Element:
    spots = block.spots
    label = ", ".join(words.spoken(spot.card) for spot in spots)
    role = "group" if block.prices else "img"
    fan = el("div.fan.picture", role=role, aria_label=label, data_priced=bool(block.prices))
    offsets = row(spots)
    for index, place in enumerate(offsets):
        card = spots[index].card
        price = block.prices.get(card)
        node = _priced(card, price, words) if price else el("span.card", face(card, words))
        set_attributes(node, data_light=block.lights.get(card))
        node.style.cssText = placing(place)
        mark(node, spots, offsets, index)
        fan.append(node)
    return fan


def sample(words: Catalogue) -> Element:
    """A low card and two courts, which show whose pack it is. No two games show the same."""
    turn = GAMES.index(words.game)
    cards = [16 * ((turn + at) % 4) + rank for at, rank in enumerate((6 - 3 * turn % 7, 10, 11))]
    fan = picture(Picture([Spot(card, 0) for card in cards]), words)
    set_attributes(fan, aria_hidden="true")
    return fan


def _cell(cell: MapCell, *children: Child) -> Element:
    return el(f"span.{cell.kind}", *children, data_whose=cell.whose)


def card_map(block: CardMap, words: Catalogue) -> Element:
    """A row to a suit."""
    grid = el("div.card-map", role="img", aria_label=words.text(block.label))
    cards, pack = each(block.pack), pack_of(words.game)
    ranks = sum(suit_of(card) == suit_of(cards[-1]) for card in cards)
    grid.style.cssText = f"--columns:{1 + max(ranks, sum(not suit_of(card) for card in cards))}"
    blank = el("span")
    for card in cards:
        if not rank_of(card):
            grid.append(el(f"span.suit.{pack.suit(card)}", _symbol(pack.suit(card))))
        if (cell := block.cells.get(card)) is None:
            grid.append(blank.cloneNode(False))
            continue
        node = _cell(cell, words.index(card) or _symbol(pack.suit(card)))
        if cell.percent is None:
            node.classList.add(pack.suit(card))
        else:
            node.append(el("small", str(cell.percent)))
            node.style.cssText = f"--chance:{cell.percent}%"
        grid.append(node)
    if block.legend:
        keys = (
            el("span", _cell(cell), el("span", words.text(name))) for cell, name in block.legend
        )
        grid.append(el("p", *keys))
    return grid
