"""Draws the table from a description of the screen."""

from gin.app.results import standing
from gin.app.screen import Screen, Side
from gin.app.status import pile_label
from gin.engine.cards import Card, card_name
from gin.saves.records import COMPUTER, HUMAN
from gin.text.catalogue import Catalogue
from gin.web.card_map import memory_map
from gin.web.cards import face, phrase
from gin.web.dom import Child, Element, el, find, find_all, set_attributes
from gin.web.fans import Fan
from gin.web.result import result_panel


def translate_page(words: Catalogue) -> None:
    set_attributes(find("html"), lang=words.language)
    for element in find_all("[data-text]"):
        element.textContent = words(element.getAttribute("data-text"))
    for element in find_all("[data-label]"):
        label = words(element.getAttribute("data-label"))
        is_button = element.closest("button")
        set_attributes(element, aria_label=label, title=label if is_button else None)


class TableView:
    def __init__(self) -> None:
        self._hand = Fan("#hand")
        self._opponent = Fan("#opponent")
        self._upcard: Card | None = None
        self._drawn_from: dict[str, object] = {}

    def nodes(self) -> dict[Card, Element]:
        """Each card that shows, and the element whose child is its face."""
        pile = {} if self._upcard is None else {self._upcard: find("#upcard")}
        return self._opponent.nodes | self._hand.nodes | pile

    def draw(self, screen: Screen, words: Catalogue) -> None:
        self._opponent.show(screen.theirs, words)
        self._hand.show(screen.mine, words, screen.selected, screen.drawn)
        self._upcard = None if screen.result else screen.table.upcard
        # Each part, with what it shows. One that has not changed is left alone.
        parts = {
            _draw_options: screen.settings,
            _draw_scores: screen.sheet,
            _draw_deal: (screen.fingerprint, screen.practice),
            _draw_piles: (screen.table.stock, screen.table.pile),
            _draw_memory: screen.tracked,
            _draw_status: (screen.refusal, screen.news, screen.prompt, screen.tip),
            _draw_captions: (screen.mine, screen.theirs, screen.deadwood_after, screen.hand_id),
            _draw_buttons: (screen.allowed, screen.knock_kind, screen.phase),
            _draw_result: (screen.result, screen.sheet),
        }
        for part, shown in parts.items():
            if self._drawn_from.get(part.__name__) != (shown, words.language):
                part(screen, words)
                self._drawn_from[part.__name__] = shown, words.language
        set_attributes(find("body"), data_phase=screen.phase)


def _draw_options(screen: Screen, words: Catalogue) -> None:
    set_attributes(
        find("body"),
        data_four_colours=screen.settings.four_colours,
        data_large_indices=screen.settings.large_indices,
    )


def _draw_deal(screen: Screen, words: Catalogue) -> None:
    digits = screen.fingerprint
    find("#fingerprint").textContent = f"{digits[:8]} {digits[8:]}"
    set_attributes(find("body"), data_practice=screen.practice)
    find("#practice").textContent = words(f"practice.{screen.practice}") if screen.practice else ""
    origin = "game" if screen.practice == "link" else "review"
    find("#bar [data-action=leave]").textContent = words(f"practice.back-{origin}")
    find("#actions [data-action=leave]").textContent = words(f"practice.leave-{origin}")


def _draw_memory(screen: Screen, words: Catalogue) -> None:
    find("#memory").replaceChildren(
        *([memory_map(*screen.tracked, words)] if screen.tracked else [])
    )


def _draw_result(screen: Screen, words: Catalogue) -> None:
    find("#result").replaceChildren(*result_panel(screen, words))


def _draw_scores(screen: Screen, words: Catalogue) -> None:
    totals, target = standing(screen.sheet)
    find("#my-score").textContent = str(totals[HUMAN])
    find("#their-score").textContent = str(totals[COMPUTER])
    find("#target").textContent = words.text(target)


def _draw_piles(screen: Screen, words: Catalogue) -> None:
    stock, upcard = screen.table.stock, screen.table.upcard
    find("#stock-count").textContent = words("table.stock", n=stock)
    set_attributes(find("#stock"), aria_label=words("table.stock-label", n=stock))
    # Seen only while the card on top of it travels.
    find("#beneath").replaceChildren(*(face(card, words) for card in screen.table.pile[-2:-1]))
    pile = find("#upcard")
    name = words.text(pile_label(screen.table))
    pile.replaceChildren(
        *([] if upcard is None else [face(upcard, words)]), el("span.unseen", name)
    )
    set_attributes(pile, data_card=None if upcard is None else card_name(upcard))


def _draw_status(screen: Screen, words: Catalogue) -> None:
    news = find("#news")
    news.replaceChildren(*phrase(screen.refusal or screen.news, words))
    set_attributes(news, data_refusal=screen.refusal is not None)
    find("#prompt").replaceChildren(*phrase(screen.prompt, words))
    find("#tip").hidden = screen.tip is None
    find("#tip p").replaceChildren(*phrase(screen.tip, words))


def _deadwood(side: Side, words: Catalogue) -> list[Child]:
    if side.deadwood is None:
        return []
    return [words("table.deadwood"), " ", el("b", str(side.deadwood))]


def _draw_captions(screen: Screen, words: Catalogue) -> None:
    after: list[Child] = []
    if screen.deadwood_after is not None:
        after = [" → ", el("b", str(screen.deadwood_after))]
    find("#deadwood").replaceChildren(*_deadwood(screen.mine, words), *after)
    find("#their-deadwood").replaceChildren(*_deadwood(screen.theirs, words))
    limit = screen.table.knock_limit
    find("#limit").textContent = words("table.limit" if limit else "table.gin-only", n=limit)
    find("#doubled").hidden = screen.table.multiplier == 1


def _draw_buttons(screen: Screen, words: Catalogue) -> None:
    set_attributes(find("#stock"), data_ready="draw" in screen.allowed)
    set_attributes(find("#upcard"), data_ready="take" in screen.allowed)
    for action in ("pass", "discard", "knock", "layouts", "undo", "hint"):
        find(f"[data-action={action}]").disabled = action not in screen.allowed
    find("[data-action=knock]").textContent = words(f"button.{screen.knock_kind}")
    # One element answers to `new-game` at a time: a rematch when over, else the dialog.
    over = screen.phase == "over"
    set_attributes(find("#rematch"), data_action="new-game" if over else None)
    set_attributes(find("#setup"), data_action="setup" if over else "new-game")
