"""All 52 cards in a grid, a row to a suit."""

from collections.abc import Callable

from gin.engine.cards import ALL_CARDS, SUITS, Card, Cards, rank_of, suit_of
from gin.text.catalogue import Catalogue
from gin.web.dom import Element, el, svg


def card_map(cell: Callable[[Card], Element], label: str) -> Element:
    grid = el("div.card-map", role="img", aria_label=label)
    for card in ALL_CARDS:
        if not rank_of(card):
            suit = SUITS[suit_of(card)]
            grid.append(el(f"span.suit.suit-{suit}", svg("svg", svg("use", href=f"#suit-{suit}"))))
        grid.append(cell(card))
    return grid


def memory_map(pile: Cards, known: Cards, words: Catalogue) -> Element:
    def cell(card: Card) -> Element:
        kind = ".thrown" if pile >> card & 1 else ".held" if known >> card & 1 else ""
        return el(f"span{kind}", words.index(card) if kind else "")

    parts = (("memory.pile", pile), ("memory.known", known))
    label = " ".join(words(key, cards=cards) for key, cards in parts if cards)
    return card_map(cell, label or words("table.pile-empty"))
