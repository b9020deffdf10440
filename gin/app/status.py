"""What the table says: what just happened, what to do now, and the answer when asked."""

from gin.app.narration import score, spoken_layout
from gin.engine.cards import Card
from gin.engine.game import Game
from gin.engine.melds import arrange, best_discard, deadwood
from gin.engine.moves import BIG_GIN, Action, Refusal
from gin.engine.table import Phase, Table
from gin.engine.view import View
from gin.saves.records import HUMAN
from gin.text.catalogue import Message, say

READINGS = ("hand", "upcard", "deadwood", "score")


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
        if table.last_turn:
            return say("prompt.last-knock")
        return say("prompt.knock" if least else "prompt.gin")
    return say("prompt.last-turn" if table.last_turn else "prompt.discard")


def refusal_message(reason: Refusal, view: View, selected: Card | None) -> Message:
    limit = view.table.knock_limit
    if reason is Refusal.OVER_LIMIT and selected is not None:
        points = deadwood(view.cards ^ 1 << selected)
        return say("refusal.over-limit" if limit else "refusal.gin-only", n=points, limit=limit)
    return say(f"refusal.{reason}")


def tip(view: View) -> Message | None:
    """One short lesson for each of a newcomer's first few decisions, and for the first knock."""
    table = view.table
    if table.turn != view.seat or table.phase is Phase.OVER:
        return None
    discarding = table.phase is Phase.DISCARD
    if discarding and any(move.action is Action.KNOCK for move in view.legal_moves()):
        return say("tip.knock", card=best_discard(view.cards, ~view.discardable))
    if table.phase is Phase.OFFER:
        return say("tip.offer")
    if table.both_passed:
        return None
    turns = sum(e.seat == view.seat and e.action is Action.DISCARD for e in table.events)
    lessons = ["tip.discard"] if discarding else ["tip.goal", "tip.deadwood"]
    return say(lessons[turns], n=table.knock_limit) if turns < len(lessons) else None


def pile_label(table: Table) -> Message:
    return say(
        "table.pile-empty" if table.upcard is None else "table.pile-label", card=table.upcard
    )


def reading(topic: str, game: Game) -> list[Message]:
    view = game.hand.view(HUMAN)
    if topic == "hand":
        return spoken_layout(arrange(view.cards))
    if topic == "upcard":
        return [pile_label(view.table), say("table.stock-label", n=view.table.stock)]
    if topic == "deadwood":
        limit = view.table.knock_limit
        terms = say("table.limit" if limit else "table.gin-only", n=limit)
        return [say("spoken.deadwood", n=deadwood(view.cards)), terms]
    return [score(game)]
