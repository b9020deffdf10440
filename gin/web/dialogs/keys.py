from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, el
from gin.web.keyboard import SHORTCUTS


class KeysDialog(Dialog):
    name = "keys"
    title = "keys.title"

    def body(self, words: Catalogue) -> list[Element]:
        keys = {"← →": "arrows", words("keys.shift"): "place"} | {
            key.upper(): action for key, action in SHORTCUTS.items()
        }
        rows = (
            el("div", el("dt", words(f"keys.{action}")), el("dd", el("kbd", key)))
            for key, action in keys.items()
        )
        return [el("dl.counts", *rows), el("p.note", words("keys.about"))]
