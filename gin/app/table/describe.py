"""Describes a table for the screen. No card that its viewer may not see goes in."""

from dataclasses import replace

from gin.app.blocks import Block, Text
from gin.app.display.memory_aid import memory_map
from gin.app.display.moments import moments
from gin.app.display.rows import LONGEST_ROW, in_rows, meld_spots
from gin.app.display.rule_sets import dialect_of
from gin.app.display.seating import Seating
from gin.app.screen import (
    Control,
    Controls,
    Phase,
    Piles,
    Position,
    Score,
    Side,
    Status,
    TableScreen,
    Terms,
)
from gin.app.table.base import TablePlace
from gin.app.table.margin import margin
from gin.app.table.status import confirmation, last_turn, news, objection, pile_label, prompt
from gin.core.moves import DRAW, PASS, TAKE, Move, Seat
from gin.core.moves import Phase as HandPhase
from gin.core.states import open_melds
from gin.games.registry import kind_of
from gin.text.messages import Wording, say

_PLATE_ROW = 4, 5  # Cards, usually and at most, in a third of a phone's width.
_THICKEST_STOCK = 35  # Two players, and a pack of fifty.


def _phase(table: TablePlace, seating: Seating) -> Phase:
    game = table.play.game
    if game.over:
        return "over" if table.ends_games else "showdown"
    if table.play.level_to_move:
        return "waiting"
    if seating.viewer is None:
        return "handover"
    return "showdown" if game.hand.over else game.hand.table.phase.value


def _allowed(table: TablePlace) -> frozenset[Control]:
    play, allowed = table.play, set[Control]()
    if table.awaits_move:
        moves: dict[Control, Move] = {
            "pass": PASS,
            "take": next(iter(play.takes), TAKE),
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


def _plate(table: TablePlace, seating: Seating, seat: Seat, side: Side) -> Side:
    """What a seat says of itself at a table of three or four."""
    game, public = table.play.game, table.play.game.hand.table
    side = side._replace(score=kind_of(game.rules).results.score(game, seat, side.name))
    if public.sheet.out[seat]:
        return side._replace(state="out", notes=(say("seat.out"),))
    if game.hand.over:
        return side
    if seat != table.seat and (turn := last_turn(public, seat)):
        drew, threw = turn
        notes = say("seat.turn", drew.action, taken=drew.card), say("seat.threw", card=threw.card)
        side = side._replace(notes=notes)
    return side._replace(state="turn" if seat == public.turn else None)


def _shown(table: TablePlace, seating: Seating, seat: Seat, side: Side) -> Side:
    hand = table.play.game.hand
    side = kind_of(hand.table.rules).results.face_up(hand, seat, side)
    is_narrow = len(hand.held) > 2 and seat != table.seat
    last = hand.table.events[-1]
    if seat == last.seat != seating.you and last.card is not None:
        side = side._replace(notes=(*side.notes, say("seat.threw", card=last.card)))
    usual, longest = _PLATE_ROW if is_narrow else (LONGEST_ROW, LONGEST_ROW)
    return side._replace(rows=in_rows(side.spots, usual, longest))


def _side(table: TablePlace, seating: Seating, seat: Seat, allowed: frozenset[Control]) -> Side:
    hand, selected, rules = table.play.game.hand, table.play.selected, table.play.game.rules
    cards, arrange = hand.held[seat], table.play.match.kind.arrange
    laid = open_melds(hand.table)
    side = Side(
        seating.label(seat, "caption"), seating.say("table.hand", seat), emblem=seating.emblem(seat)
    )
    if len(hand.held) > 2:
        side = _plate(table, seating, seat, side)
    elif seat != table.seat and table.record and not hand.over:
        side = side._replace(notes=(table.record,))
    if not cards:
        return side
    if hand.over:
        return _shown(table, seating, seat, side)
    if own := [meld for meld in laid if meld & cards]:
        side, cards = side._replace(laid=meld_spots(own, rules)), cards ^ sum(own)
    if seat != seating.viewer:
        hidden = seating.viewer is None and not table.play.level_to_move
        return side._replace(face_down=0 if hidden else cards.bit_count())
    throws, kept = selected is not None and "discard" in allowed, cards ^ 1 << (selected or 0)
    return side._replace(
        spots=table.spots,
        rows=table.holding.rows(table.order),
        deadwood=arrange(cards, rules, laid).deadwood,
        deadwood_after=arrange(kept, rules, laid).deadwood if throws else None,
        selected=selected,
        lights=tuple(table.lights.items()),
        drawn=hand.drawn if hand.table.turn == seat else None,
    )


def _prompt(table: TablePlace, seating: Seating) -> Wording | None:
    play = table.play
    if asked := confirmation(play):
        return asked
    if table.awaits_move:
        return prompt(play.view, play.selected)
    if play.game.hand.over or (seating.viewer is not None and not play.level_to_move):
        return None
    if table.skipping:
        return say("prompt.skipping")
    name = seating.name(play.game.hand.table.turn)
    return say("prompt.waiting" if play.level_to_move else "handover.title", name=name)


def _status(table: TablePlace, seating: Seating) -> Status:
    hand, objected = table.play.game.hand, objection(table.play)
    latest = None if table.skipping else objected or news(hand.table, hand.drawn, seating)
    tip = None if table.hint else table.tip
    is_discarding = table.awaits_move and hand.table.phase is HandPhase.DISCARD
    shows_prompt = not latest or (is_discarding and not table.play.refused)
    return Status(latest, objected is not None, _prompt(table, seating), shows_prompt, tip)


def _others(table: TablePlace) -> list[Seat]:
    count = len(table.play.match.players)
    return [(table.seat + step) % count for step in range(1, count)]


def _position(table: TablePlace, seating: Seating) -> Position:
    match = table.play.match
    events = match.game.hand.table.events
    seat, action, card = events[-1] if events else (table.seat, None, None)
    mover = None if seat == table.seat else _others(table).index(seat)
    return Position(match.hand_id, seating.viewer, len(events), action, card, mover)


def _scores(table: TablePlace, seating: Seating) -> tuple[Score, ...]:
    game = table.play.game
    seats = seating.seats if len(seating.players) == 2 else [table.seat]
    return tuple(kind_of(game.rules).results.score(game, s, seating.label(s)) for s in seats)


def _result(table: TablePlace, seating: Seating) -> list[Block]:
    game, results = table.play.game, kind_of(table.play.game.rules).results
    panel = results.hand_panel(game.hand, seating)
    heading, *rest = panel.blocks
    if remarks := table.remarks():
        working = [b for b in rest if not (isinstance(b, Text) and b.tone == "note")]
        return [replace(panel, blocks=[heading, *working, *remarks])]
    if not (game.over and table.ends_games):
        return [panel]
    assert isinstance(heading, Text)
    last_hand = replace(panel, blocks=[replace(heading, tone="lead"), *rest])
    return [last_hand, results.game_panel(game.sheet, seating, table.tally)]


def _controls(table: TablePlace, allowed: frozenset[Control]) -> Controls:
    game, selected = table.play.game, table.play.selected
    public, turn = game.hand.table, kind_of(game.rules).turn
    take = say("button.take-card", card=public.upcard)
    discard = say("button.discard-card", card=selected)
    draws = not (table.awaits_move and public.phase is HandPhase.DISCARD)
    return Controls(
        allowed,
        draws=draws,
        knocks="knock" in allowed or draws == kind_of(game.rules).knocks_before_drawing,
        take_label=take if "take" in allowed else say("button.take"),
        discard_label=discard if "discard" in allowed else say("button.discard"),
        knock_label=turn.knock_label(game.hand.view(table.seat), selected, table.awaits_move),
        offers_help=table.offers_help,
        rematch=game.over and not table.practice,
    )


def describe(table: TablePlace, memory_aid: bool, is_wide: bool) -> TableScreen:
    game, seating, allowed = table.play.game, table.seating, _allowed(table)
    hand, public, kind = game.hand, game.hand.table, kind_of(game.rules)
    view, depth = hand.view(table.seat), public.stock / _THICKEST_STOCK
    remembers = (memory_aid or table.shows_memory) and not hand.over and seating.viewer is not None
    return TableScreen(
        dialect=dialect_of(game.rules),
        phase=_phase(table, seating),
        position=_position(table, seating),
        practice=table.practice,
        scores=_scores(table, seating),
        piles=Piles(public.stock, depth, public.pile[-2:], pile_label(public), table.lit_pile),
        mine=_side(table, seating, table.seat, allowed),
        others=tuple(_side(table, seating, seat, allowed) for seat in _others(table)),
        status=_status(table, seating),
        coach=table.coach(),
        terms=kind.turn.terms(view) if view.cards else Terms(""),
        lays_melds=bool(public.laid),
        controls=_controls(table, allowed),
        choices=table.choices(),
        memory=memory_map(view, seating) if remembers else None,
        result=[*_result(table, seating), *table.postscript()] if hand.over else [],
        moments=moments(game, kind.results.feat(hand), seating, table.seat),
        handover=table.handover(),
        margin=margin(table) if is_wide else (),
    )
