"""A plain description of the table, made only of what the player may see."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gin.app.fan import Spot, spots_of
from gin.app.narration import tracked
from gin.app.results import HandResult, hand_result
from gin.app.session import Session
from gin.app.status import news, prompt, refusal_message
from gin.engine.cards import Card, Cards
from gin.engine.deck import fingerprint
from gin.engine.hand import Hand
from gin.engine.melds import arrange, deadwood
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE
from gin.engine.rules import HAND_SIZE
from gin.engine.sheet import Seat, Sheet
from gin.engine.table import Phase, Table
from gin.saves.documents import Settings
from gin.saves.records import COMPUTER, HUMAN
from gin.text.catalogue import Message, say

ScreenPhase: TypeAlias = Literal["offer", "draw", "discard", "waiting", "showdown", "over"]
_PHASES: dict[Phase, ScreenPhase] = {
    Phase.OFFER: "offer",
    Phase.DRAW: "draw",
    Phase.DISCARD: "discard",
    Phase.OVER: "showdown",
}


@dataclass(frozen=True)
class Side:
    """One player's cards."""

    spots: tuple[Spot, ...] = ()
    face_down: int = 0
    deadwood: int | None = None


@dataclass(frozen=True)
class Screen:
    phase: ScreenPhase
    hand_id: tuple[str, int]
    fingerprint: str
    practice: str | None
    settings: Settings
    sheet: Sheet
    table: Table
    mine: Side
    theirs: Side
    drawn: Card | None
    selected: Card | None
    deadwood_after: int | None  # What discarding the selected card would leave.
    allowed: frozenset[str]
    knock_kind: Literal["knock", "gin", "big-gin"]
    news: Message | None
    refusal: Message | None
    prompt: Message | None
    tip: Message | None
    tracked: tuple[Cards, Cards] | None  # For the memory aid.
    result: HandResult | None


def open_side(hand: Hand, seat: Seat) -> Side:
    showdown = hand.showdown
    if showdown is None:
        layout = arrange(hand.held[seat])
        return Side(spots_of(layout), 0, layout.deadwood)
    if seat == hand.table.turn:
        return Side(spots_of(showdown.knocker, showdown.layoffs), 0, showdown.knocker.deadwood)
    return Side(spots_of(showdown.defender), 0, showdown.defender.deadwood)


def phase_of(session: Session) -> ScreenPhase:
    if session.game.over:
        return "over"
    return "waiting" if session.computer_to_move else _PHASES[session.view.table.phase]


def describe(session: Session) -> Screen:
    hand, view, selected = session.game.hand, session.view, session.selected
    table = view.table
    moves = {
        "pass": PASS,
        "take": TAKE,
        "draw": DRAW,
        "discard": session.discard_move,
        "knock": session.knock_move,
    }
    allowed = {name for name, move in moves.items() if session.refusal(move) is None}
    if len(session.knock_layouts) > 1:
        allowed.add("layouts")
    if session.undo_point is not None:
        allowed.add("undo")
    if not hand.over and not session.computer_to_move:
        allowed.add("hint")
    after = None
    if selected is not None and "discard" in allowed:
        after = deadwood(view.cards ^ 1 << selected)
    gin = after == 0 or table.knock_limit == 0
    holds_eleven = table.turn == COMPUTER and table.phase is Phase.DISCARD
    return Screen(
        phase=phase_of(session),
        hand_id=(session.match.id, len(session.game.earlier)),
        fingerprint=fingerprint(hand.deck),
        practice=session.mode,
        settings=session.settings,
        sheet=session.game.sheet,
        table=table,
        mine=open_side(hand, HUMAN) if hand.over else Side(session.spots, 0, deadwood(view.cards)),
        theirs=open_side(hand, COMPUTER) if hand.over else Side((), HAND_SIZE + holds_eleven),
        drawn=hand.drawn if table.turn == HUMAN else None,
        selected=selected,
        deadwood_after=after,
        allowed=frozenset(allowed),
        knock_kind="big-gin" if session.knock_move == BIG_GIN else "gin" if gin else "knock",
        news=news(table, hand.drawn if table.turn == HUMAN else None),
        refusal=refusal_message(session.refused, view, selected) if session.refused else None,
        prompt=say("prompt.watching") if session.mode == "watch" else prompt(view),
        tip=session.tip,
        tracked=tracked(hand) if session.settings.memory_aid and not hand.over else None,
        result=hand_result(hand) if hand.over else None,
    )
