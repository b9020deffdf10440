import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from gin.app.links import fragment
from gin.app.practice import Practice, fresh_deal
from gin.app.review import Review
from gin.app.session import Session
from gin.saves.records import Match
from gin.text.catalogue import Catalogue
from gin.web.dialogs import review_parts as parts
from gin.web.dialogs.deal import proof
from gin.web.dialogs.frame import Dialog, Redraw, Sequel
from gin.web.dom import Element, button, document, el, find, to_object
from gin.web.slices import in_slices

_STEPS = {"hand-before": (-1, 0), "hand-after": (1, 0), "back": (0, -1), "forward": (0, 1)}


async def _copy(text: str) -> None:
    with suppress(JsException, AttributeError):  # The link is on show too, to be copied by hand.
        await js.navigator.clipboard.writeText(text)


class ReviewDialog(Dialog):
    name = "review"
    title = "review.title"

    def __init__(self, session: Session, match: Match | None = None) -> None:
        super().__init__(session)
        self._review = Review(match or session.match)
        self._open_handed = False
        self._link = ""
        self._copying: asyncio.Future[None] | None = None
        self._moved = asyncio.Event()

    async def run(self, redraw: Redraw) -> None:
        while True:
            self._moved.clear()
            if task := self._review.next_task():
                await in_slices(task, self._show_progress)
                await redraw()
            else:
                await self._moved.wait()

    def _show_progress(self) -> None:
        review = self._review
        if review.number not in review.grades and (
            bar := document.querySelector("#review progress")
        ):
            bar.value = review.progress

    def body(self, words: Catalogue) -> list[Element]:
        review = self._review
        number, hands = review.number, len(review.hands)

        def arrow(action: str, glyph: str, enabled: bool) -> Element:
            label = words(f"review.{action}")
            return button(
                ".icon.arrow", action, glyph, id=action, aria_label=label, disabled=not enabled
            )

        which = el("b", words("review.hand", n=number + 1, total=hands))
        arrows = arrow("hand-before", "‹", number > 0), arrow("hand-after", "›", number < hands - 1)
        switch = el(
            "input", type="checkbox", name="open", id="open-handed", checked=self._open_handed
        )
        again = (
            button(".button", mode, words(f"review.{mode}")) for mode in ("replay", "swap", "watch")
        )
        links = (
            button(".button", kind, words(f"review.{kind}"), id=kind)
            for kind in ("link-deal", "link-hand")
        )
        link = el(
            "input.link",
            value=self._link,
            readonly=True,
            aria_label=words("review.link"),
            id="link",
        )
        return [
            el(
                "div.stack",
                el("div.split", arrows[0], which, arrows[1]),
                *parts.summary(review, words),
                el(
                    "div.stack.position",
                    parts.board(review, words, self._open_handed),
                    parts.step(review, words),
                    el("label.field", words("review.open-handed"), switch),
                ),
                *parts.graph(review, words),
                *parts.decisions(review, words),
                el("h3", words("deal.title")),
                el("div.buttons.even.wrap", *again, *links),
                *(
                    [link, el("p.note", words("review.copied"), role="status")]
                    if self._link
                    else []
                ),
                *proof(review.hand, words),
                id="review",
            )
        ]

    def footer(self, words: Catalogue) -> list[Element]:
        steps = [
            button(
                ".button.arrow",
                action,
                glyph,
                id=action,
                aria_label=words(f"review.{action}"),
                data_key=key,
            )
            for action, glyph, key in (("back", "‹", "ArrowLeft"), ("forward", "›", "ArrowRight"))
        ]
        none = self._review.next_mistake() is None
        return [
            *steps,
            button(
                ".button.primary", "mistake", words("review.mistake"), id="mistake", disabled=none
            ),
        ]

    def spoken(self) -> str:
        return " ".join(
            node.innerText for node in document.querySelectorAll(".step :is(h2, h3, p)")
        )

    def on_change(self, field: Element, words: Catalogue) -> bool:
        self._open_handed = field.checked
        return True

    def on_action(self, action: str, source: Element) -> Sequel:
        review, match = self._review, self._review.match
        if action == "retry":
            return Practice(self.session, match._replace(game=review.game_here()), "retry")
        for mode in ("replay", "swap", "watch"):
            if action == mode:
                game = fresh_deal(review.hand, swap=mode == "swap")
                return Practice(self.session, match._replace(game=game), mode)
        self._link = ""
        if action.startswith("link-"):
            address = js.location.href.split("#")[0].split("?")[0]
            self._link = f"{address}#{fragment(review.hand, with_moves=action == 'link-hand')}"
            self._copying = asyncio.ensure_future(_copy(self._link))
            return False
        if action == "answer":
            review.answer_shown = True
        elif action == "go":
            review.go_to(review.number, int(source.value))
        elif action == "mistake":
            review.go_to(*review.next_mistake() or (review.number, review.step))
        elif action in _STEPS:
            hands, steps = _STEPS[action]
            review.go_to(review.number + hands, 0 if hands else review.step + steps)
        for part in (".step", ".board"):
            find(part).scrollIntoView(to_object({"block": "nearest"}))
        self._moved.set()
        return False
