"""The end of a hand of Chinchón, and of a game: who scored what, who is out, who is back."""

from collections.abc import Sequence

from gin.app.blocks import Block, Equation, Group, Term, Text
from gin.app.display.moments import feat_heading, verdict_heading
from gin.app.display.rows import spots_of
from gin.app.display.seating import Seating
from gin.app.profile.tallies import tally_message
from gin.app.screen import MomentKind, Score, Side
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.melds import arrange
from gin.chinchon.engine.rules import Rules
from gin.chinchon.engine.sheet import Sheet
from gin.core.game import BaseGame
from gin.core.moves import MOST_TAKES_IN_A_ROW, Seat
from gin.text.messages import Message, Number, Wording, say

_CHINCHON_WORTH = 50  # In a comparison, since one that wins the game scores nothing.
_AVERAGE_LOSS = 25  # A player with less room than this is near the limit.


def standing(sheet: Sheet) -> tuple[Sequence[int], Message]:
    return sheet.totals, say(
        "table.final" if sheet.over else "table.target", n=sheet.rules.out_over
    )


def is_in_danger(sheet: Sheet, seat: Seat) -> bool:
    room = sheet.rules.out_over - sheet.totals[seat]
    return room < min(_AVERAGE_LOSS, sheet.rules.out_over // 2) and not sheet.over


def score(game: BaseGame[Rules, Sheet, Hand], seat: Seat, name: Wording) -> Score:
    sheet, limit = game.sheet, game.rules.out_over
    points, was = sheet.totals[seat], game.hand.table.sheet.totals[seat]
    _, spoken = standing(sheet)
    goal = spoken if len(sheet.totals) > 2 else Number(limit)
    in_danger = is_in_danger(sheet, seat) and not sheet.out[seat]
    return Score(name, points, was, points / limit, was / limit, goal, spoken, in_danger)


def _fates(hand: Hand) -> dict[Seat, tuple[str, int]]:
    """Who went "out" or came "back" with this hand, and their total."""
    before, after = hand.table.sheet, hand.sheet_after
    return {
        seat: ("out" if after.out[seat] else "back", after.totals[seat])
        for seat in hand.shown
        if after.out[seat] or seat in after.returning(before)
    }


def face_up(hand: Hand, seat: Seat, side: Side) -> Side:
    rules, shown = hand.table.rules, hand.shown.get(seat)
    if shown is None or hand.showdown is None:
        layout = arrange(hand.held[seat], rules)
        return side._replace(spots=spots_of(layout, rules), deadwood=layout.deadwood)
    return side._replace(
        spots=spots_of(shown.layout, rules, shown.received),
        deadwood=shown.layout.deadwood,
        place=list(hand.shown).index(seat),
    )


def points_for(hand: Hand, seat: Seat) -> int:
    return hand.shown[seat].points if seat in hand.shown else 0


def outcome(hand: Hand, seat: Seat) -> tuple[str, int]:
    if hand.showdown is None:
        return "void", 0
    is_mine, kind = hand.table.turn == seat, hand.showdown.kind
    worth = -_CHINCHON_WORTH if is_mine else _CHINCHON_WORTH
    return kind if is_mine else "caught", worth if hand.showdown.wins_game else points_for(
        hand, seat
    )


def feat(hand: Hand) -> tuple[MomentKind, Seat] | None:
    if hand.showdown is None or hand.showdown.kind == "close":
        return None
    return "clean" if hand.showdown.kind == "clean" else "chinchon", hand.table.turn


def _title(hand: Hand, seating: Seating) -> Message:
    if hand.showdown is None:
        return say("result.void")
    closer, showdown = hand.table.turn, hand.showdown
    if showdown.wins_game:
        return seating.say("result.chinchon", closer)
    if showdown.kind in ("chinchon", "wild-chinchon"):
        return seating.say("result.run-of-seven", closer)
    return seating.say("result.clean" if showdown.kind == "clean" else "result.knock", closer)


def _layoffs(hand: Hand, seating: Seating) -> list[Message]:
    """Or why nobody scores."""
    if hand.showdown:
        laid = ((seat, shown.laid_off) for seat, shown in hand.shown.items() if shown.laid_off)
        return [seating.say("result.lays-off", seat, cards=cards) for seat, cards in laid]
    if hand.table.takes_in_a_row >= MOST_TAKES_IN_A_ROW:
        return [say("result.void-why", "takes", n=MOST_TAKES_IN_A_ROW)]
    return [say("result.void-why", "stock", n=len(hand.table.reshuffles))]


def _consequences(hand: Hand, seating: Seating) -> list[Message]:
    """Who goes out or comes back. At a game's end, its verdict says it."""
    after = hand.sheet_after
    if after.over or not hand.showdown:
        return []
    notes = [
        seating.say("result.out" if fate == "out" else "result.back", seat, n=total)
        for seat, (fate, total) in _fates(hand).items()
    ]
    lowest = min(after.totals[seat] for seat in after.in_turn_from(0))
    return [*notes, say("result.tied", n=lowest)] if lowest > after.rules.out_over else notes


def hand_panel(hand: Hand, seating: Seating) -> Group:
    """Who closed, then what was laid off, then everyone's points."""
    blocks: list[Block] = [feat_heading(_title(hand, seating), feat(hand))]
    blocks += [Text(note, "note") for note in _layoffs(hand, seating)]
    if hand.showdown and not hand.showdown.wins_game:
        terms = [Term("", shown.points, seating.label(seat)) for seat, shown in hand.shown.items()]
        blocks.append(Equation(terms, signed=True))
    return Group("hand-result", [*blocks, *(Text(n, "best") for n in _consequences(hand, seating))])


def spoken(hand: Hand, seating: Seating) -> list[Message]:
    scores = hand.showdown and not hand.showdown.wins_game
    points = (seating.say("spoken.points", seat, n=s.points) for seat, s in hand.shown.items())
    notes = *_layoffs(hand, seating), *_consequences(hand, seating)
    return [_title(hand, seating), *(points if scores else ()), *notes]


def verdict(sheet: Sheet, seating: Seating) -> tuple[Message, Message]:
    """Who won a finished game, and why."""
    assert sheet.winner is not None
    last, limit = sheet.hands[-1], sheet.rules.out_over
    why = "lowest" if sheet.totals[sheet.winner] > limit else "last-in"
    why = "chinchon" if last and last.chinchon is not None else why
    return seating.say("over.winner", sheet.winner), say("over.why", why, n=limit)


def game_panel(sheet: Sheet, seating: Seating, tally: Sequence[int] | None) -> Block:
    title, why = verdict(sheet, seating)
    note = tally_message(tally, seating) if tally else why
    return Group("game-result", [verdict_heading(title, sheet, seating), Text(note, "note")])
