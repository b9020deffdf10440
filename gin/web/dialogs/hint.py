from gin.app.advice import move_message, reason_messages
from gin.coach.advice import Advice, advise
from gin.engine.cards import Card
from gin.text.catalogue import Catalogue
from gin.web.card_map import card_map
from gin.web.cards import phrase
from gin.web.dialogs.frame import Dialog, Redraw
from gin.web.dom import Child, Element, el
from gin.web.slices import in_slices

_SHOWN = 3
_LIKELIEST = 5


def explanation(advice: Advice, words: Catalogue) -> Element:
    parts: list[Child] = []
    for message in reason_messages(advice):
        parts += [*phrase(message, words), " "]
    return el("p.reason", *parts)


class HintDialog(Dialog):
    name = "hint"
    title = "button.hint"
    _advice: Advice | None = None

    async def run(self, redraw: Redraw) -> None:
        self.session.note_assistance()
        self._advice = await in_slices(advise(self.session.view))
        self.session.select(self._advice.options[0].move.card)
        await redraw()

    def body(self, words: Catalogue) -> list[Element]:
        advice, table = self._advice, self.session.view.table
        if advice is None:
            return [el("p.note", words("hint.thinking"))]
        best, *others = advice.options[:_SHOWN]
        rows = (
            el(
                "div",
                el("dt", *phrase(move_message(move, table), words)),
                el("dd", words("cost", n=cost)),
            )
            for move, cost in others
        )
        return [
            el(
                "div",
                el("h3", *phrase(move_message(best.move, table), words)),
                explanation(advice, words),
                role="status",
            ),
            *([el("dl.counts.single", *rows)] if others else []),
            el("details", el("summary", words("hint.map")), *self._map(advice, words)),
        ]

    def _map(self, advice: Advice, words: Catalogue) -> list[Element]:
        known, holdings = self.session.view.known, advice.holdings

        def cell(card: Card) -> Element:
            if known >> card & 1:
                return el("span.held", words.index(card))
            if card not in holdings:
                return el("span")
            percent = round(100 * holdings[card])
            node = el("span.likely", words.index(card), el("small", str(percent)))
            node.style.cssText = f"--chance:{percent}%"
            return node

        likeliest = sorted(holdings, key=lambda card: -holdings[card])[:_LIKELIEST]
        named = (
            f"{words.spoken(c)} {words('stats.percent', n=100 * holdings[c])}" for c in likeliest
        )
        label = words("hint.likeliest", cards=", ".join(named))
        return [card_map(cell, label), el("p.note", words("hint.legend"))]
