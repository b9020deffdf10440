"""Draws the table. Each part is given its own piece of the screen, and only when that changes."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from gin.app.blocks import CardMap, Spot
from gin.app.screen import Control, Piles, PracticeBar, Score, Side, Status, TableScreen, Terms
from gin.core.cards import Card
from gin.core.moves import Action
from gin.games.registry import kind_named
from gin.text.catalogue import Catalogue
from gin.text.messages import Wording, say
from gin.web.block_view import blank_view
from gin.web.cards import card_map, face, phrase
from gin.web.dom import Element, el, find, set_attributes
from gin.web.hand_view import HandView
from gin.web.scores import in_bar
from gin.web.seats import SeatsView, deadwood, notes


class TableView:
    def __init__(self) -> None:
        self._hand, self._seats = HandView(find("#hand")), SeatsView()
        self._laid = HandView(find("#laid"))
        self._result, self._handover, self._coach, self._choices, self._margin = (
            blank_view(find(part))
            for part in ("#result", "#handover", "#hint", "#choices", "#margin")
        )
        self._upcard: Card | None = None
        self._drawn_from: dict[int, object] = {}

    def nodes(self) -> dict[Card, Element]:
        """Each card that shows, and the element whose child is its face."""
        pile = {} if self._upcard is None else {self._upcard: find("#upcard")}
        hands = *self._seats.laid, self._laid, *self.others, self._hand
        return {card: node for hand in hands for card, node in hand.nodes.items()} | pile

    @property
    def others(self) -> list[HandView]:
        return self._seats.hands

    def draw(self, screen: TableScreen, words: Catalogue) -> None:
        self._upcard = screen.piles.top[-1] if screen.piles.top and not screen.result else None
        mine, controls = screen.mine, screen.controls
        caption = Side(mine.name, mine.label, notes=mine.notes)
        parts: list[tuple[Callable[[Any, Catalogue], None], object]] = [
            (self._seats.show, screen.others),
            (self._hand.show, mine),
            (self._draw_laid, mine.laid),
            (_mark_laying, screen.lays_melds),
            (_draw_seat_count, 1 + len(screen.others)),
            (self._result.show, screen.result),
            (self._handover.show, screen.handover),
            (_draw_caption, caption),
            (_draw_deadwood, (mine.deadwood, mine.deadwood_after)),
            (_draw_scores, screen.scores),
            (_draw_practice, screen.practice),
            (_draw_piles, screen.piles),
            (_draw_discards, (screen.piles.top, screen.piles.label)),
            (_draw_memory, screen.memory),
            (_draw_status, screen.status),
            (_draw_tip, screen.status.tip),
            (self._coach.show, screen.coach),
            (_mark_coaching, bool(screen.coach)),
            (_draw_terms, screen.terms),
            (_mark_hand_over, bool(screen.result)),
            (_draw_turn, (controls.allowed, controls.draws, controls.knocks)),
            (partial(_label, "take"), controls.take_label),
            (partial(_label, "discard"), controls.discard_label),
            (partial(_label, "knock"), controls.knock_label),
            (_draw_tools, (controls.offers_help, controls.rematch)),
            (self._choices.show, screen.choices),
            (self._margin.show, screen.margin),
        ]
        for index, (draw, part) in enumerate(parts):
            if self._drawn_from.get(index) != (part, words):
                draw(part, words)
                self._drawn_from[index] = part, words
        set_attributes(find("body"), data_phase=screen.phase)

    def _draw_laid(self, spots: tuple[Spot, ...], words: Catalogue) -> None:
        self._laid.show_laid(spots, words.text(say("table.face-up")), words)


def fit_hint() -> None:
    """A long one sheds its odds, its rule and then its further clues. More has them all."""
    panel = find("#hint")
    for shed in ("", "odds", "odds rule", "odds rule clues"):
        set_attributes(panel, data_shed=shed)
        if panel.scrollHeight <= panel.clientHeight:
            break


def _mark_laying(lays_melds: bool, words: Catalogue) -> None:
    set_attributes(find("body"), data_laying=lays_melds)


def _draw_seat_count(count: int, words: Catalogue) -> None:
    set_attributes(find("body"), data_game=words.game, data_plates=count > 2 and count)


def _draw_caption(side: Side, words: Catalogue) -> None:
    find("#my-name").textContent = words.text(side.name)
    find("#my-side .notes").replaceChildren(*notes(side, words))
    set_attributes(find("#hand"), aria_label=words.text(side.label))


def _draw_deadwood(points: tuple[int | None, int | None], words: Catalogue) -> None:
    find("#deadwood").replaceChildren(*deadwood(*points, words))


def _draw_scores(scores: tuple[Score, ...], words: Catalogue) -> None:
    name = el("span.unseen", words.text(say("button.sheet")))
    goal = el("span.unseen", words.text(scores[-1].spoken_goal))
    find("#scores").replaceChildren(name, *(in_bar(score, words) for score in scores), goal)


def _draw_practice(practice: PracticeBar | None, words: Catalogue) -> None:
    set_attributes(find("body"), data_place=practice.mode if practice else None)
    if practice:
        find("#practice").textContent = words.text(practice.label)
        back = say("practice.back", practice.origin)
        find("#bar [data-action=leave]").textContent = words.text(back)


def _draw_piles(piles: Piles, words: Catalogue) -> None:
    find("#stock-count").textContent = words.text(say("table.stock", n=piles.stock))
    set_attributes(find("#stock"), aria_label=words.text(say("table.stock-label", n=piles.stock)))
    find("#deck").style.cssText = f"--depth:{piles.depth:.2f}"
    for pile, action in (("#stock", Action.DRAW), ("#upcard", Action.TAKE)):
        set_attributes(find(pile), data_light=piles.advised is action and "best")


def _draw_discards(discards: tuple[tuple[Card, ...], Wording], words: Catalogue) -> None:
    top, label = discards
    # Seen only while the card on top of it travels.
    find("#beneath").replaceChildren(*(face(card, words) for card in top[:-1]))
    pile, spoken = find("#upcard"), el("span.unseen", words.text(label))
    pile.replaceChildren(*(face(card, words) for card in top[-1:]), spoken)
    name = kind_named(words.game).pack.card_name
    set_attributes(pile, data_card=name(top[-1]) if top else None)


def _draw_memory(memory: CardMap | None, words: Catalogue) -> None:
    find("#memory").replaceChildren(*([card_map(memory, words)] if memory else []))


def _draw_status(status: Status, words: Catalogue) -> None:
    news = find("#news")
    news.replaceChildren(*phrase(status.news, words))
    set_attributes(news, data_refusal=status.refused)
    shown = status.prompt if status.shows_prompt else None
    find("#prompt").replaceChildren(*phrase(shown, words))


def _draw_tip(tip: Wording | None, words: Catalogue) -> None:
    find("#tip").hidden = tip is None
    set_attributes(find("body"), data_tip=tip is not None)
    find("#tip p").replaceChildren(*phrase(tip, words))


def _mark_coaching(coaching: bool, words: Catalogue) -> None:
    set_attributes(find("body"), data_coaching=coaching)
    set_attributes(find("[data-action=hint]"), aria_expanded=str(coaching).lower())


def _mark_hand_over(over: bool, words: Catalogue) -> None:
    set_attributes(find("body"), data_hand_over=over)


def _draw_terms(terms: Terms, words: Catalogue) -> None:
    find("#limit").textContent = words.text(terms.limit)
    find("#doubled").hidden = not terms.doubled


def _draw_turn(turn: tuple[frozenset[Control], bool, bool], words: Catalogue) -> None:
    allowed, draws, knocks = turn
    set_attributes(find("#stock"), data_ready="draw" in allowed)
    set_attributes(find("#upcard"), data_ready="take" in allowed)
    for action in get_args(Control):
        find(f"[data-action={action}]").disabled = action not in allowed
    step = "offer" if "pass" in allowed else "draw" if draws else "discard"
    set_attributes(find("#turn"), data_step=step, data_knocks=knocks)


def _label(action: str, label: Wording, words: Catalogue) -> None:
    find(f"[data-action={action}]").replaceChildren(*phrase(label, words))


def _draw_tools(tools: tuple[bool, bool], words: Catalogue) -> None:
    offers_help, rematch = tools
    set_attributes(find("body"), data_unaided=not offers_help)
    # One element answers to `new-game` at a time: a rematch when over, else the dialog.
    set_attributes(find("#setup"), data_action="setup" if rematch else "new-game")
