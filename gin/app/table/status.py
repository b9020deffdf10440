"""What the table says: what just happened, and what to do now."""

from typing import TYPE_CHECKING

from gin.app.display.seating import Seating
from gin.app.table.play import Play
from gin.core.cards import Card, Cards
from gin.core.moves import BIG_GIN, DRAW, Action, Event, Phase, Seat
from gin.core.states import AnyTable, AnyView, open_melds
from gin.games.registry import kind_of
from gin.text.messages import Message, Series, Wording, say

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


def _meld_with(card: Card | None, table: AnyTable) -> Cards:
    return next((meld for meld in open_melds(table) if meld >> (card or 0) & 1), 0)


def event_message(event: Event, drawn: Card | None, table: AnyTable, seating: Seating) -> Message:
    """`drawn` is what a draw from the stock brought. Only its own player is told."""
    seat, action, card = event
    if action is not Action.DRAW:
        return seating.say(_NEWS[action], seat, card=card, meld=_meld_with(card, table))
    if seat == seating.viewer:
        return seating.say("news.draw", seat, card=drawn)
    return say("news.draw-unseen", name=seating.name(seat))


def turn_message(first: Event, last: Event, seating: Seating) -> Message:
    return say(
        "news.turn", first.action, name=seating.name(last.seat), taken=first.card, card=last.card
    )


def just_reshuffled(table: AnyTable) -> bool:
    """For one lap, so that each player is told on their own turn."""
    lap = 2 * table.sheet.out.count(False)
    return any(len(table.events) - moves < lap for moves in table.reshuffles[-1:])


def news(table: AnyTable, drawn: Card | None, seating: Seating) -> Wording | None:
    if table.phase is Phase.OVER:
        return None
    if not table.events:
        if seating.you not in (table.dealer, table.turn):
            return seating.say("news.deal", table.dealer)
        return seating.say("news.dealt", table.dealer, other=seating.name(table.turn))
    *earlier, last = table.events[-2:]
    if earlier and last.action is Action.DISCARD and last.seat != seating.you:
        latest = turn_message(earlier[0], last, seating)
    else:
        latest = event_message(last, drawn, table, seating)
    is_my_discard = table.phase is Phase.DISCARD and table.turn == seating.viewer
    if is_my_discard or not just_reshuffled(table):
        return latest
    # At a larger table, each seat shows its own last turn.
    return say("news.reshuffle") if seating.players[2:] else Series((latest, say("news.reshuffle")))


def last_turn(table: AnyTable, seat: Seat) -> tuple[Event, Event] | None:
    """The seat's draw and its discard, unless it has yet to finish a turn or has begun another."""
    own = [event for event in table.events[-8:] if event.seat == seat]
    return (own[-2], own[-1]) if own[1:] and own[-1].action is Action.DISCARD else None


def prompt(view: AnyView, selected: Card | None) -> Wording:
    """For the person whose turn it is. Following it never gives up an ending unawares."""
    table, turn = view.table, kind_of(view.table.rules).turn
    if table.phase is Phase.OFFER:
        return say("prompt.offer", card=table.upcard)
    if table.phase is Phase.DRAW and DRAW in (moves := view.legal_moves()):
        actions = {move.action for move in moves}
        pile = say("prompt.draw" if Action.TAKE in actions else "prompt.stock", card=table.upcard)
        return Series((pile, say("prompt.or-knock"))) if Action.KNOCK in actions else pile
    if view.refusal(BIG_GIN) is None:
        return say("prompt.can-end", "big-gin")
    best = turn.ending(view, turn.best_discard(view))
    if best is None:
        return say("prompt.last-turn" if table.last_turn else "prompt.discard")
    if table.last_turn:
        return say("prompt.last-chance", best.kind, n=best.score)
    # A card that can end the hand is not enough while another would end it in a better way.
    ready = selected is not None and turn.ending(view, selected) == best
    return say("prompt.end-now" if ready else "prompt.can-end", best.kind, n=best.score)


def objection(play: Play) -> Message | None:
    """Why the last attempt did nothing."""
    if play.refused:
        turn = kind_of(play.game.rules).turn
        return turn.refusal_message(play.refused, play.view, play.selected)
    ending = play.giving_up
    return say("news.gives-up", ending.kind, n=ending.score) if ending else None


def confirmation(play: Play) -> Message | None:
    return say("prompt.sure", play.queried.action) if play.queried and play.giving_up else None


def pile_label(table: AnyTable) -> Message:
    return say(
        "table.pile-empty" if table.upcard is None else "table.pile-label", card=table.upcard
    )
