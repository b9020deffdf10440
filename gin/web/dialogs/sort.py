from gin.app.ordering import has_own_order
from gin.saves.documents import SORTS
from gin.text.catalogue import Catalogue, say
from gin.web.cards import phrase
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, button, el

_STEPS = {"left": -1, "right": 1}


class SortDialog(Dialog):
    name = "sort"
    title = "sort.title"

    def body(self, words: Catalogue) -> list[Element]:
        session = self.session
        current = None if has_own_order(session.settings, session.match) else session.settings.sort
        sorts = (
            button(
                ".button", name, words(f"sort.{name}"), aria_pressed=str(name == current).lower()
            )
            for name in SORTS
        )
        content = [el("div.buttons.even", *sorts), el("p.note", words("sort.about"))]
        if session.selected is not None:  # The way to place a card without dragging it.
            for side in _STEPS:
                label = phrase(say(f"sort.{side}", card=session.selected), words)
                content.append(button(".button", side, *label, id=f"move-{side}"))
            content[2:] = [el("div.buttons.even", *content[2:])]
        return content

    def on_action(self, action: str, source: Element) -> bool:
        session, card = self.session, self.session.selected
        if action in _STEPS and card is not None:
            session.place(card, session.order.index(card) + _STEPS[action])
            return False
        session.sort_by(next(name for name in SORTS if name == action))
        return True
