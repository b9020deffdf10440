"""More of a hint: all its reasons, the other moves, and what the opponent may hold."""

from functools import partial

from gin.app.blocks import Block, Figure, Figures, Text
from gin.app.display.advice import cost_message, explanation, holdings_fold, move_message
from gin.app.navigation.places import Request
from gin.app.place import Dialog, SimpleDialog
from gin.core.coach.findings import Advice
from gin.core.states import AnyView
from gin.text.messages import say

_OTHERS_SHOWN = 3


def _details(advice: Advice, view: AnyView) -> list[Block]:
    best, *rest = advice.options
    # Knocking and playing on are always set side by side.
    unlike = [other for other in rest if other.move.action is not best.move.action][:1]
    others = dict.fromkeys([*rest[:_OTHERS_SHOWN], *unlike])
    costs = [Figure(move_message(m, view), cost_message(c)) for m, c in others]
    return [
        Text(move_message(best.move, view), "h3"),
        *explanation(advice.reasons),
        *([Text(say("hint.others"), "h3"), Figures("list", costs)] if costs else []),
        *([holdings_fold(advice, view)] if advice.holdings else []),
        Text(say("hint.live"), "note"),
    ]


def hint_at(request: Request) -> Dialog | None:
    if not ((hint := request.table.hint) and hint.advice):
        return None
    return SimpleDialog("hint", say("button.hint"), partial(_details, hint.advice, hint.view))
