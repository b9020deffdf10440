"""A turn of gin: how it could end the hand, and why a move was refused."""

from enum import StrEnum

from gin.app.screen import Terms
from gin.app.table.play import Ending
from gin.core.cards import Card, Cards
from gin.core.moves import BIG_GIN, Action, Move
from gin.core.states import AnyLayout
from gin.engine import melds
from gin.engine.melds import deadwood, outs
from gin.engine.moves import GinRefusal
from gin.engine.showdown import fitting
from gin.engine.view import View
from gin.text.messages import Message, say


def ending(view: View, discard: Card) -> Ending | None:
    if view.refusal(Move(Action.KNOCK, discard)):
        return None
    return Ending("knock" if deadwood(view.cards ^ 1 << discard) else "gin")


def best_discard(view: View) -> Card:
    return melds.best_discard(view.cards, ~view.discardable)


def knock_move(view: View, selected: Card | None) -> Move:
    """What the knock button does: big gin, unless a chosen discard would score more."""
    rules = view.table.rules
    plain_gin = selected is not None and rules.gin_bonus > rules.big_gin_bonus
    if not plain_gin and view.refusal(BIG_GIN) is None:
        return BIG_GIN
    return Move(Action.KNOCK, selected)


def knock_label(view: View, selected: Card | None, seen: bool = True) -> Message:
    if seen and knock_move(view, selected) == BIG_GIN:
        return say("button.knock", "big-gin")
    gin = selected is not None and ending(view, selected) == Ending("gin")
    return say("button.knock", "gin" if gin or not view.table.knock_limit else "knock")


def terms(view: View) -> Terms:
    limit = view.table.knock_limit
    return Terms(
        say("table.limit" if limit else "table.gin-only", n=limit), view.table.multiplier > 1
    )


def refusal_message(reason: StrEnum, view: View, selected: Card | None) -> Message:
    limit = view.table.knock_limit
    if reason is GinRefusal.OVER_LIMIT and selected is not None:
        points = deadwood(view.cards ^ 1 << selected)
        return say("refusal", "over-limit" if limit else "gin-only", n=points, limit=limit)
    return say("refusal", reason)


def open_to(view: View, layout: AnyLayout) -> Cards:
    return fitting(layout.melds, outs(sum(layout.melds)) & (view.unseen | view.known))
