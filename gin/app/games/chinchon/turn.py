"""A turn of Chinchón: how it could close, and why a move was refused."""

from enum import StrEnum

from gin.app.screen import Terms
from gin.app.table.play import Ending
from gin.chinchon.engine.closing import (
    CloseRefusal,
    closing_layouts,
    closing_score,
    kind_of,
    nearest_to_closing,
    needs_wild_ace,
)
from gin.chinchon.engine.melds import Layout, fitting
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, each, lowest
from gin.core.moves import Action, Move, Refusal
from gin.core.spanish import ACE_OF_COINS
from gin.core.states import AnyLayout
from gin.text.messages import Message, say

_WINS = Ending("chinchon")


def _best_layout(view: View, discard: Card) -> Layout | None:
    if view.refusal(Move(Action.KNOCK, discard)):
        return None
    return closing_layouts(view.cards ^ 1 << discard, view.table.rules, view.total, live=0)[0]


def ending(view: View, discard: Card) -> Ending | None:
    layout, rules = _best_layout(view, discard), view.table.rules
    if layout is None:
        return None
    if kind_of(layout, rules) == "chinchon" and rules.chinchon == "win":
        return _WINS
    return Ending("knock") if layout.loose else Ending("clean", closing_score(layout, rules))


def best_discard(view: View) -> Card:
    def rank(card: Card) -> tuple[bool, bool, int]:
        layout = _best_layout(view, card)
        if layout is None:
            return True, True, 0
        return False, ending(view, card) != _WINS, closing_score(layout, view.table.rules)

    return min(each(view.discardable), key=rank)


def knock_move(view: View, selected: Card | None) -> Move:
    return Move(Action.KNOCK, selected)


def knock_label(view: View, selected: Card | None, seen: bool = True) -> Message:
    kind, score = (selected is not None and ending(view, selected)) or Ending("knock")
    return say("button.knock", kind, n=score)


def _limit(view: View) -> int:
    """For this player, who may have too little room left for the full limit."""
    rules = view.table.rules
    room = rules.close_limit if rules.closing_out else rules.out_over - view.total
    return max(0, min(rules.close_limit, room))


def _condition(view: View) -> str:
    return view.table.rules.loose_cards if _limit(view) else "clean"


def terms(view: View) -> Terms:
    case = "first-lap" if view.table.too_soon_to_close else _condition(view)
    return Terms(say("table.close", case, n=_limit(view)))


def refusal_message(reason: StrEnum, view: View, selected: Card | None) -> Message:
    if isinstance(reason, Refusal) or selected is None:
        return say("refusal", reason)
    rules = view.table.rules
    is_about_cards = reason in (CloseRefusal.TOO_MANY_LOOSE, CloseRefusal.OVER_LIMIT)
    if is_about_cards and needs_wild_ace(view.cards ^ 1 << selected, rules, view.total):
        return say("refusal", "ace", card=lowest(ACE_OF_COINS))
    layout = nearest_to_closing(view.cards ^ 1 << selected, rules)
    limits = {"limit": rules.close_limit, "most": rules.out_over}
    points, loose = layout.deadwood, layout.loose.bit_count()
    return say("refusal", reason, n=points, loose=loose, total=view.total + points, **limits)


def open_to(view: View, layout: AnyLayout) -> Cards:
    rules = view.table.rules
    closed = rules.layoffs == "none" or not layout.loose
    return 0 if closed else fitting(layout.melds, view.unseen | view.known, rules)
