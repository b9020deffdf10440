from gin.app.narration import log, tracked
from gin.text.catalogue import Catalogue
from gin.web.card_map import memory_map
from gin.web.cards import phrase
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, button, el


class LogDialog(Dialog):
    name = "log"
    title = "log.title"

    def body(self, words: Catalogue) -> list[Element]:
        hand = self.session.game.hand
        lines = (el("li", *phrase(line, words)) for line in reversed(log(hand)))
        moves = el("ol.log", *lines, reversed=True)
        deal = button(".button", "deal", words("deal.title"))
        if not self.session.settings.memory_aid:
            return [moves, deal]
        return [
            memory_map(*tracked(hand), words),
            el("p.note", words("memory.legend")),
            moves,
            deal,
        ]
