"""What the table says: what just happened, what to do now, and why something was refused."""

from typing import TYPE_CHECKING

from gin.app.cast import Cast
from gin.engine.cards import Card
from gin.engine.melds import best_discard, deadwood
from gin.engine.moves import BIG_GIN, Action, Move, Refusal
from gin.engine.table import Event, Phase, Table
from gin.engine.view import View
from gin.games.gin import opponent_of
from gin.text.messages import Message, say

if TYPE_CHECKING:
    from gin.text.keys import Key

_NEWS: "dict[Action, Key]" = {
    Action.PASS: "news.pass",
    Action.TAKE: "news.take",
    Action.DRAW: "news.draw",
    Action.DISCARD: "news.discard",
    Action.KNOCK: "news.knock",
    Action.BIG_GIN: "news.big-gin",
}


def event_message(event: Event, drawn: Card | None, cast: Cast) -> Message:
    """`drawn` is what a draw from the stock brought. Only its own player is told."""
    seat, action, card = event
    if action is not Action.DRAW:
        return cast.say(_NEWS[action], seat, card=card)
    if seat == cast.viewer:
        return cast.say("news.draw", seat, card=drawn)
    return say("news.draw-unseen", name=cast.name(seat))


def news(table: Table, drawn: Card | None, cast: Cast) -> Message | None:
    if table.phase is Phase.OVER:
        return None
    if not table.events:
        if cast.you is None:
            return cast.say("news.deal", table.dealer)
        return cast.say("news.dealt", table.dealer, other=cast.name(opponent_of(table.dealer)))
    *earlier, last = table.events[-2:]
    if earlier and last.action is Action.DISCARD and last.seat != cast.you:
        [first] = earlier
        name = cast.name(last.seat)
        return say("news.turn", first.action, name=name, taken=first.card, card=last.card)
    return event_message(last, drawn, cast)


def best_ending(view: View) -> tuple[str, Card] | None:
    """Whether a seat that must discard could "knock" or go "gin", and with which card."""
    card = best_discard(view.cards, ~view.discardable)
    least = deadwood(view.cards ^ 1 << card)
    return ("knock" if least else "gin", card) if least <= view.table.knock_limit else None


def prompt(view: View, selected: Card | None) -> Message:
    """For the person whose turn it is. Following it never gives up a knock unawares."""
    table = view.table
    if table.both_passed:
        return say("prompt.stock")
    if table.phase is not Phase.DISCARD:
        return say(
            "prompt.offer" if table.phase is Phase.OFFER else "prompt.draw", card=table.upcard
        )
    if view.refusal(BIG_GIN) is None:
        return say("prompt.can-end", "big-gin")
    ending = best_ending(view)
    if ending is None:
        return say("prompt.last-turn" if table.last_turn else "prompt.discard")
    kind = ending[0]
    if table.last_turn:
        return say("prompt.last-chance", kind)
    knocks = selected is not None and view.refusal(Move(Action.KNOCK, selected)) is None
    # A card that can knock is not enough while another would make gin.
    ready = knocks and (kind == "knock" or not deadwood(view.cards ^ 1 << (selected or 0)))
    return say("prompt.end-now" if ready else "prompt.can-end", kind)


def refusal_message(reason: Refusal, view: View, selected: Card | None) -> Message:
    limit = view.table.knock_limit
    if reason is Refusal.OVER_LIMIT and selected is not None:
        points = deadwood(view.cards ^ 1 << selected)
        return say("refusal", "over-limit" if limit else "gin-only", n=points, limit=limit)
    return say("refusal", reason)


def limit_message(table: Table) -> Message:
    return say("table.limit" if table.knock_limit else "table.gin-only", n=table.knock_limit)


def pile_label(table: Table) -> Message:
    return say(
        "table.pile-empty" if table.upcard is None else "table.pile-label", card=table.upcard
    )
