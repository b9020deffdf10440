"""A few short lessons for a newcomer. Each is given once, when its moment first comes."""

from collections.abc import Collection

from gin.app.status import best_ending
from gin.engine.table import Phase
from gin.engine.view import View
from gin.text.messages import Message, say

TIPS = ("goal", "discard", "deadwood", "knock")


def next_tip(view: View, told: Collection[str]) -> tuple[str, Message] | None:
    """For the person whose turn it is: the tip's name, and its words."""
    table, due = view.table, {}
    if table.phase is Phase.DISCARD:
        if ending := best_ending(view):
            kind, card = ending
            due["knock"] = say("tip", "knock", card=card, button=say("button.knock", kind))
        else:
            due["discard"] = say("tip", "discard")
    elif table.phase is Phase.OFFER:
        due["goal"] = say("tip", "offer")
    elif table.phase is Phase.DRAW and not table.both_passed:
        due["goal"] = say("tip", "goal")
        due["deadwood"] = say("tip", "deadwood", n=table.knock_limit)
    return next(((name, tip) for name, tip in due.items() if name not in told), None)
