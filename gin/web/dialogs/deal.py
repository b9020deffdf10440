"""A hand's fingerprint and, once it is over, its seed and its order."""

from gin.engine.deck import fingerprint
from gin.engine.hand import Hand
from gin.text.catalogue import Catalogue
from gin.web.cards import chip
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, el


def proof(hand: Hand, words: Catalogue) -> list[Element]:
    content = [
        el("p", words("deal.fingerprint"), " ", el("code.fingerprint", fingerprint(hand.deck)))
    ]
    if hand.over:
        content += [
            el("p", words("deal.seed"), " ", el("code", hand.deck.seed, id="seed")),
            el("p.deck", words("deal.order"), *(chip(card, words) for card in hand.deck.order)),
        ]
    return [*content, el("p.note", words("deal.proves")), el("p.note", words("deal.limits"))]


class DealDialog(Dialog):
    name = "deal"
    title = "deal.title"

    def body(self, words: Catalogue) -> list[Element]:
        return proof(self.session.game.hand, words)
