"""A turn of Golpeado: its knock, and why a move was refused."""

from enum import StrEnum

from gin.app.screen import Terms
from gin.app.table.play import Ending
from gin.core.cards import Card, Cards, lowest
from gin.core.moves import Move
from gin.core.states import AnyLayout
from gin.golpeado.engine.melds import fitting
from gin.golpeado.engine.moves import KNOCK
from gin.golpeado.engine.view import View
from gin.text.messages import Message, say


def ending(view: View, discard: Card) -> Ending | None:
    """No discard ends a hand. Only one that has won already ends after a draw."""
    return Ending(view.instant_win) if view.instant_win else None


def best_discard(view: View) -> Card:
    return lowest(view.cards)


def knock_move(view: View, selected: Card | None) -> Move:
    return KNOCK


def knock_label(view: View, selected: Card | None, seen: bool = True) -> Message:
    return say("button.knock", (seen and view.instant_win) or "knock")


def terms(view: View) -> Terms:
    return Terms(say("table.beaten-pays", n=view.table.rules.beaten_pays))


def refusal_message(reason: StrEnum, view: View, selected: Card | None) -> Message:
    return say("refusal", reason, card=view.table.upcard)


def open_to(view: View, layout: AnyLayout) -> Cards:
    return fitting(layout.melds) & view.unseen
