"""Draws the table. Each part is given its own piece of the screen, and only when that changes."""

from collections.abc import Callable
from typing import Any

from gin.app.blocks import CardMap
from gin.app.screen import Controls, Piles, PracticeBar, Scores, Side, Status, TableScreen, Terms
from gin.engine.cards import Card
from gin.engine.moves import Action
from gin.games.kinds import kind_named
from gin.text.catalogue import Catalogue
from gin.text.messages import Number, Wording, say
from gin.web.block_view import blank_view
from gin.web.cards import card_map, face, phrase
from gin.web.dom import Child, Element, el, find, set_attributes
from gin.web.hand_view import HandView
from gin.web.seats import SeatsView, nameplate, show_plate

_NOBODY = Side("", "")


class TableView:
    def __init__(self) -> None:
        self._hand, self._opponent = HandView(find("#hand")), HandView(find("#opponent"))
        self._seats = SeatsView()
        self._result, self._handover = blank_view(find("#result")), blank_view(find("#handover"))
        self._coach = blank_view(find("#hint"))
        self._upcard: Card | None = None
        self._drawn_from: dict[int, object] = {}

    def nodes(self) -> dict[Card, Element]:
        """Each card that shows, and the element whose child is its face."""
        pile = {} if self._upcard is None else {self._upcard: find("#upcard")}
        hands = *self.others, self._hand
        return {card: node for hand in hands for card, node in hand.nodes.items()} | pile

    @property
    def others(self) -> list[HandView]:
        return self._seats.hands or [self._opponent]

    def draw(self, screen: TableScreen, words: Catalogue) -> None:
        self._upcard = screen.piles.top[-1] if screen.piles.top and not screen.result else None
        mine, plates = screen.mine, screen.others if len(screen.others) > 1 else ()
        theirs = _NOBODY if plates else screen.others[0]
        parts: list[tuple[Callable[[Any, Catalogue], None], object]] = [
            (self._opponent.show, theirs),
            (self._seats.show, plates),
            (self._hand.show, mine),
            (_draw_my_plate, mine if plates else _NOBODY),
            (_draw_seat_count, 1 + len(screen.others)),
            (self._result.show, screen.result),
            (self._handover.show, screen.handover),
            (_draw_captions, (_caption_of(mine), _caption_of(theirs))),
            (_draw_my_deadwood, (mine.deadwood, mine.deadwood_after)),
            (_draw_their_deadwood, theirs.deadwood),
            (_draw_scores, screen.scores),
            (_draw_record, screen.record),
            (_draw_practice, screen.practice),
            (_draw_piles, screen.piles),
            (_draw_memory, screen.memory),
            (_draw_status, screen.status),
            (self._coach.show, screen.coach),
            (_mark_coaching, bool(screen.coach)),
            (_draw_terms, screen.terms),
            (_mark_hand_over, bool(screen.result)),
            (_draw_controls, screen.controls),
        ]
        for index, (draw, part) in enumerate(parts):
            if self._drawn_from.get(index) != (part, words):
                draw(part, words)
                self._drawn_from[index] = part, words
        set_attributes(find("body"), data_phase=screen.phase)


def _draw_my_plate(side: Side, words: Catalogue) -> None:
    show_plate(find("#my-side"), side, words)


def _draw_seat_count(count: int, words: Catalogue) -> None:
    set_attributes(find("body"), data_game=words.game, data_plates=count > 2 and count)


def _caption_of(side: Side) -> Side:
    """Without what changes at every move."""
    return Side(side.name, side.label, level=side.level)


def _draw_captions(sides: tuple[Side, Side], words: Catalogue) -> None:
    for side, whose, cards in zip(sides, ("my", "their"), ("#hand", "#opponent"), strict=True):
        find(f"#{whose}-name").replaceChildren(*nameplate(side, words))
        set_attributes(find(cards), aria_label=words.text(side.label))
    find("#rival-name").replaceChildren(*nameplate(sides[1], words))


def _deadwood(points: int | None, after: int | None, words: Catalogue) -> list[Child]:
    if points is None:
        return []
    change: list[Child] = [] if after is None else [" → ", el("b", str(after))]
    unit = words.text(say("table.deadwood-unit", n=points if after is None else after))
    return [
        words.text(say("table.deadwood")),
        " ",
        el("b", str(points)),
        *change,
        f" {unit}".rstrip(),
    ]


def _draw_my_deadwood(points: tuple[int | None, int | None], words: Catalogue) -> None:
    find("#deadwood").replaceChildren(*_deadwood(*points, words))


def _draw_their_deadwood(points: int | None, words: Catalogue) -> None:
    find("#their-deadwood").replaceChildren(*_deadwood(points, None, words))


def _draw_scores(scores: Scores, words: Catalogue) -> None:
    for place, name, points, in_danger in zip(("my", "their"), *scores[:3], strict=False):
        find(f"#{place}-score-name").textContent = words.text(name)
        find(f"#{place}-score").textContent = words.text(Number(points))
        set_attributes(find(f"#{place}-score"), data_danger=in_danger)
    find("#target").textContent = words.text(scores.target)


def _draw_record(record: Wording | None, words: Catalogue) -> None:
    find("#record").textContent = words.text(record or "")


def _draw_practice(practice: PracticeBar | None, words: Catalogue) -> None:
    mode, onward = (practice.mode, practice.onward) if practice else (None, None)
    set_attributes(find("body"), data_practice=mode, data_onward=onward is not None)
    find("[data-action=onward]").textContent = words.text(onward or "")
    if practice:
        origin = practice.origin
        find("#practice").textContent = words.text(practice.label)
        find("#bar [data-action=leave]").textContent = words.text(say("practice.back", origin))
        find("#actions [data-action=leave]").textContent = words.text(say("practice.leave", origin))


def _draw_piles(piles: Piles, words: Catalogue) -> None:
    find("#stock-count").textContent = words.text(say("table.stock", n=piles.stock))
    set_attributes(find("#stock"), aria_label=words.text(say("table.stock-label", n=piles.stock)))
    # Seen only while the card on top of it travels.
    find("#beneath").replaceChildren(*(face(card, words) for card in piles.top[:-1]))
    pile, label = find("#upcard"), el("span.unseen", words.text(piles.label))
    pile.replaceChildren(*(face(card, words) for card in piles.top[-1:]), label)
    for node, action in ((find("#stock"), Action.DRAW), (pile, Action.TAKE)):
        set_attributes(node, data_light=piles.advised is action and "best")
    name = kind_named(words.game).card_name
    set_attributes(pile, data_card=name(piles.top[-1]) if piles.top else None)


def _draw_memory(memory: CardMap | None, words: Catalogue) -> None:
    find("#memory").replaceChildren(*([card_map(memory, words)] if memory else []))


def _draw_status(status: Status, words: Catalogue) -> None:
    news = find("#news")
    news.replaceChildren(*phrase(status.news, words))
    set_attributes(news, data_refusal=status.refused)
    find("#prompt").replaceChildren(*phrase(status.prompt, words))
    find("#tip").hidden = status.tip is None
    find("#tip p").replaceChildren(*phrase(status.tip, words))
    set_attributes(find("body"), data_tips=status.tips_to_come)


def _mark_coaching(coaching: bool, words: Catalogue) -> None:
    set_attributes(find("body"), data_coaching=coaching)
    set_attributes(find("[data-action=hint]"), aria_expanded=str(coaching).lower())


def _mark_hand_over(over: bool, words: Catalogue) -> None:
    set_attributes(find("body"), data_hand_over=over)


def _draw_terms(terms: Terms, words: Catalogue) -> None:
    find("#limit").textContent = words.text(terms.limit)
    find("#doubled").hidden = not terms.doubled


def _draw_controls(controls: Controls, words: Catalogue) -> None:
    set_attributes(find("#stock"), data_ready="draw" in controls.allowed)
    set_attributes(find("#upcard"), data_ready="take" in controls.allowed)
    for action in ("pass", "discard", "knock", "layouts", "undo", "hint"):
        find(f"[data-action={action}]").disabled = action not in controls.allowed
    find("[data-action=take-offer]").disabled = "pass" not in controls.allowed
    find("[data-action=knock]").textContent = words.text(controls.knock_label)
    set_attributes(
        find("body"), data_unaided=not controls.offers_help, data_onlooking=controls.onlooking
    )
    onward = say("button.watch" if controls.onlooking else "button.next-hand")
    find("[data-action=next-hand]").textContent = words.text(onward)
    find("[data-action=skip]").textContent = words.text(
        say("button.skip") if controls.onlooking else ""
    )
    # One element answers to `new-game` at a time: a rematch when over, else the dialog.
    set_attributes(find("#rematch"), data_action="new-game" if controls.rematch else None)
    set_attributes(find("#setup"), data_action="setup" if controls.rematch else "new-game")
