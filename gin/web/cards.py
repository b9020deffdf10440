"""Draws cards: large, small within a sentence, in a row, and all 52 in a map."""

from collections.abc import Sequence

from gin.app.blocks import CardMap
from gin.app.rows import Spot, row
from gin.engine.cards import ALL_CARDS, SUITS, Card, card_name, rank_of, suit_of
from gin.text.catalogue import Catalogue
from gin.text.messages import TypedName, Wording
from gin.web.dom import Child, Element, el, set_attributes, svg

# A face is 100 by 140. Each pip is a column (-1, 0, 1) and a height from the middle.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-39, 39)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y) for x in (-1, 1) for y in (-13, 13))]
_PIPS = [
    [(0, 0)],
    [(0, -39), (0, 39)],
    [(0, -39), (0, 0), (0, 39)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    _SIX,
    [*_SIX, (0, -20)],
    [*_SIX, (0, -20), (0, 20)],
    [*_EIGHT, (0, 0)],
    [*_EIGHT, (0, -26), (0, 26)],
]
# Smaller than the near one, so that the next card in a fan hides it whole.
_FAR_CORNER = "rotate(180) translate(-18 -26) scale(.6)"


def _pip(card: Card, x: float, y: float, size: float) -> Element:
    return svg(
        "use",
        href=f"#suit-{SUITS[suit_of(card)]}",
        x=x - size / 2,
        y=y - size / 2,
        width=size,
        height=size,
        transform=f"rotate(180 {x} {y})" if y > 0 else None,
    )


def _corner(card: Card, index: str, turned: bool) -> Element:
    rank = svg("text", index, x=-35, y=-40)
    if len(index) > 1:
        set_attributes(rank, textLength=26, lengthAdjust="spacingAndGlyphs")
    pip = _pip(card, -35, -25, 22)
    return svg("g.corner", rank, pip, transform=_FAR_CORNER if turned else None)


_faces: dict[tuple[Card, str], Element] = {}


def face(card: Card, words: Catalogue) -> Element:
    index, rank = words.index(card), rank_of(card)
    if (card, index) not in _faces:
        size = 17.5 if rank else 42
        pips = [_pip(card, x * 12, y, size) for x, y in _PIPS[rank]] if rank < len(_PIPS) else []
        court = "" if pips else f".court.court-{card_name(card)}"
        drawing = svg(
            "svg",
            _corner(card, index, turned=False),
            _corner(card, index, turned=True),
            svg("g.pips", *pips),
            svg("circle.dot", cx=-35, cy=55, r=5),  # Shown on the card just drawn.
            viewBox="-50 -70 100 140",
            aria_hidden="true",
        )
        # The span carries the shadow, which WebKit fails to repaint around an <svg>.
        _faces[card, index] = el(f"span.face.suit-{SUITS[suit_of(card)]}{court}", drawing)
    return _faces[card, index].cloneNode(True)


def chip(card: Card, words: Catalogue) -> Element:
    """A card's name within a sentence. Drawn, since phones turn the suit characters into emoji."""
    suit = SUITS[suit_of(card)]
    symbol = svg("svg", svg("use", href=f"#suit-{suit}"))
    label = words.spoken(card)
    return el(f"span.chip.suit-{suit}", words.index(card), symbol, role="img", aria_label=label)


def _piece(part: str | Card, words: Catalogue) -> Child:
    if isinstance(part, TypedName):  # In an element of its own, to be cut short if it is long.
        return el("bdi", str(part))
    return part if isinstance(part, str) else chip(part, words)


def phrase(wording: Wording | None, words: Catalogue) -> list[Child]:
    parts = [] if wording is None else words.parts(wording)
    return [_piece(part, words) for part in parts if part != ""]


def mark(node: Element, spots: Sequence[Spot], index: int) -> None:
    """Says whether the card is in a meld, and whether it ends one, for the line beneath."""
    spot = spots[index]
    last = index + 1 == len(spots) or spots[index + 1].meld != spot.meld
    meld = ("last" if last else "inner") if spot.meld else None
    set_attributes(node, data_meld=meld, data_laid_off=spot.laid_off)


def backs(count: int) -> Element:
    fan = el("div.fan.picture")
    for index in range(count):
        node = el("span.card.back")
        node.style.cssText = f"--at:{index};--span:{count - 1}"
        fan.append(node)
    return fan


def picture(spots: Sequence[Spot], words: Catalogue) -> Element:
    """A row of cards that is only to be looked at."""
    label = ", ".join(words.spoken(spot.card) for spot in spots)
    fan = el("div.fan.picture", role="img", aria_label=label)
    for index, place in enumerate(row(spots)):
        node = el("span.card", face(spots[index].card, words))
        node.style.cssText = f"--at:{place.at};--span:{place.span}"
        mark(node, spots, index)
        fan.append(node)
    return fan


def card_map(block: CardMap, words: Catalogue) -> Element:
    """A row to a suit."""
    grid = el("div.card-map", role="img", aria_label=words.text(block.label))
    for card in ALL_CARDS:
        if not rank_of(card):
            suit = SUITS[suit_of(card)]
            grid.append(el(f"span.suit.suit-{suit}", svg("svg", svg("use", href=f"#suit-{suit}"))))
        cell = block.cells.get(card)
        node = el(f"span.{cell.kind}", words.index(card)) if cell else el("span")
        if cell and cell.percent is not None:
            node.append(el("small", str(cell.percent)))
            node.style.cssText = f"--chance:{cell.percent}%"
        grid.append(node)
    return grid
