"""The status line: what just happened, and what to do now."""

from gin.engine.cards import Card
from gin.engine.melds import best_discard, deadwood
from gin.engine.moves import BIG_GIN, Action, Refusal
from gin.engine.table import Phase, Table
from gin.engine.view import View
from gin.saves.records import HUMAN
from gin.text.catalogue import Message, say


def news(table: Table, my_draw: Card | None) -> Message | None:
    if table.phase is Phase.OVER:
        return None
    if not table.events:
        return say("news.you-dealt" if table.dealer == HUMAN else "news.they-dealt")
    seat, action, card = table.events[-1]
    if seat == HUMAN:
        return say(f"news.you-{action}", card=card if my_draw is None else my_draw)
    if action is Action.DISCARD and len(table.events) > 1:
        before = table.events[-2]
        return say(f"news.they-{before.action}-discard", taken=before.card, card=card)
    return say(f"news.they-{action}", card=card)


def prompt(view: View) -> Message | None:
    table = view.table
    if table.phase is Phase.OVER:
        return None
    if table.turn != view.seat:
        return say("prompt.waiting")
    if table.both_passed:
        return say("prompt.stock")
    if table.phase is not Phase.DISCARD:
        return say(f"prompt.{table.phase}", card=table.upcard)
    if view.refusal(BIG_GIN) is None:
        return say("prompt.big-gin")
    least = deadwood(view.cards ^ 1 << best_discard(view.cards, ~view.discardable))
    if least <= table.knock_limit:
        return say("prompt.knock" if least else "prompt.gin")
    return say("prompt.last-turn" if table.last_turn else "prompt.discard")


def refusal_message(reason: Refusal, view: View, selected: Card | None) -> Message:
    limit = view.table.knock_limit
    if reason is Refusal.OVER_LIMIT and selected is not None:
        points = deadwood(view.cards ^ 1 << selected)
        return say("refusal.over-limit" if limit else "refusal.gin-only", n=points, limit=limit)
    return say(f"refusal.{reason}")
