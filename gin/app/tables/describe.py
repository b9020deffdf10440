"""Describes a table for the screen. No card that its viewer may not see goes in."""

from gin.app.blocks import Block
from gin.app.cast import Cast
from gin.app.memory_aid import memory_map
from gin.app.results import game_panel, hand_panel, standing
from gin.app.rows import Spot, spots_of
from gin.app.screen import (
    Control,
    Controls,
    Phase,
    Piles,
    Position,
    Scores,
    Side,
    Status,
    TableScreen,
    Terms,
)
from gin.app.status import limit_message, news, pile_label, prompt, refusal_message
from gin.app.tables.base import TablePlace
from gin.engine.deck import fingerprint
from gin.engine.hand import Hand
from gin.engine.melds import arrange, deadwood
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from gin.engine.sheet import Seat
from gin.engine.table import Phase as HandPhase
from gin.games.gin import SEATS, opponent_of
from gin.text.messages import Message, say

_PHASES: dict[HandPhase, Phase] = {
    HandPhase.OFFER: "offer",
    HandPhase.DRAW: "draw",
    HandPhase.DISCARD: "discard",
    HandPhase.OVER: "showdown",
}


def open_hand(hand: Hand, seat: Seat) -> tuple[tuple[Spot, ...], int]:
    """A seat's cards as they would lie face up, and their deadwood."""
    showdown = hand.showdown
    if showdown and seat == hand.table.turn:
        return spots_of(showdown.knocker, showdown.layoffs), showdown.knocker.deadwood
    layout = showdown.defender if showdown else arrange(hand.held[seat])
    return spots_of(layout), layout.deadwood


def _phase(table: TablePlace, cast: Cast) -> Phase:
    game = table.play.game
    if game.over:
        return "over"
    if cast.viewer is None:
        return "handover"
    return "waiting" if table.play.level_to_move else _PHASES[game.hand.table.phase]


def _allowed(table: TablePlace) -> frozenset[Control]:
    play, allowed = table.play, set[Control]()
    if table.awaits_move:
        moves: dict[Control, Move] = {
            "pass": PASS,
            "take": TAKE,
            "draw": DRAW,
            "discard": play.discard_move,
            "knock": play.knock_move,
        }
        allowed |= {name for name, move in moves.items() if play.refusal(move) is None}
        if len(play.knock_layouts) > 1:
            allowed.add("layouts")
        if table.offers_help:
            allowed.add("hint")
    if table.undo_point is not None:
        allowed.add("undo")
    return frozenset(allowed)


def _side(table: TablePlace, cast: Cast, seat: Seat, allowed: frozenset[Control]) -> Side:
    hand, selected = table.play.game.hand, table.play.selected
    cards = hand.held[seat]
    side = Side(cast.label(seat, "seat.caption"), cast.say("table.hand", seat))
    if hand.over:
        spots, points = open_hand(hand, seat)
        return side._replace(spots=spots, deadwood=points)
    if seat != cast.viewer:
        return side._replace(face_down=0 if cast.viewer is None else cards.bit_count())
    throws = selected is not None and "discard" in allowed
    return side._replace(
        spots=table.spots,
        deadwood=deadwood(cards),
        deadwood_after=deadwood(cards ^ 1 << (selected or 0)) if throws else None,
        selected=selected,
        drawn=hand.drawn if hand.table.turn == seat else None,
    )


def _prompt(table: TablePlace, cast: Cast) -> Message | None:
    play = table.play
    if table.awaits_move:
        return prompt(play.view, play.selected)
    if play.game.hand.over:
        return None
    name = cast.name(play.game.hand.table.turn)
    return say("prompt.waiting" if play.level_to_move else "handover.title", name=name)


def _status(table: TablePlace, cast: Cast) -> Status:
    play = table.play
    latest = news(play.game.hand.table, play.game.hand.drawn, cast)
    if play.refused:
        latest = refusal_message(play.refused, play.view, play.selected)
    refused = play.refused is not None
    return Status(latest, refused, _prompt(table, cast), table.tip, table.tips_to_come)


def _position(table: TablePlace, cast: Cast) -> Position:
    match = table.play.match
    events = match.game.hand.table.events
    seat, action, card = events[-1] if events else (table.seat, None, None)
    return Position(match.hand_id, cast.viewer, len(events), action, card, seat != table.seat)


def _result(table: TablePlace, cast: Cast) -> list[Block]:
    game = table.play.game
    panels = [hand_panel(game.hand, cast)] if game.hand.over else []
    return [*panels, game_panel(game.sheet, cast, table.tally)] if game.over else panels


def describe(table: TablePlace, memory_aid: bool) -> TableScreen:
    game, cast, allowed = table.play.game, table.cast, _allowed(table)
    hand, public = game.hand, game.hand.table
    mine = _side(table, cast, table.seat, allowed)
    gin = mine.deadwood_after == 0 or public.knock_limit == 0
    big_gin = table.awaits_move and table.play.knock_move == BIG_GIN
    knock_label = say("button.knock", "big-gin" if big_gin else "gin" if gin else "knock")
    points, target = standing(game.sheet)
    remembers = memory_aid and not hand.over and cast.viewer is not None
    return TableScreen(
        phase=_phase(table, cast),
        position=_position(table, cast),
        fingerprint=fingerprint(hand.deck),
        practice=table.practice,
        scores=Scores(tuple(map(cast.label, SEATS)), points, target),
        piles=Piles(public.stock, public.pile[-2:], pile_label(public)),
        mine=mine,
        theirs=_side(table, cast, opponent_of(table.seat), allowed),
        status=_status(table, cast),
        terms=Terms(limit_message(public), public.multiplier > 1),
        controls=Controls(
            allowed, knock_label, table.offers_help, game.over and not table.practice
        ),
        memory=memory_map(hand.view(table.seat), cast) if remembers else None,
        result=_result(table, cast),
        handover=table.handover(),
    )
