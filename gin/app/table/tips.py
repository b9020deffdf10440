"""A few words for a newcomer. Each is given once, when its moment first comes."""

from collections.abc import Collection

from gin.core.moves import TAKE, Phase
from gin.core.states import AnyView
from gin.games.registry import kind_of
from gin.text.messages import Message, say

FIRST_STEPS = ("goal", "discard", "deadwood", "knock")
TIPS = (*FIRST_STEPS, "drag")
_SETTLED_IN = 8  # Moves into a hand.


def next_tip(view: AnyView, told: Collection[str]) -> tuple[str, Message] | None:
    """For the person whose turn it is: the tip's name, and its words."""
    if all(name in told for name in TIPS):
        return None
    table, turn, due = view.table, kind_of(view.table.rules).turn, {}
    if table.phase is Phase.DISCARD:
        if turn.ending(view, card := turn.best_discard(view)):
            due["knock"] = say("tip", "knock", card=card, button=turn.knock_label(view, card))
        else:
            due["discard"] = say("tip", "discard")
            if len(table.events) > _SETTLED_IN:
                due["drag"] = say("tip", "drag")
    elif view.refusal(TAKE) is None:
        due["goal"] = say("tip", "goal")
        due["deadwood"] = say("tip", turn.condition(view), n=turn.knock_limit(view))
    return next(((name, tip) for name, tip in due.items() if name not in told), None)
