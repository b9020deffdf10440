"""The end of a hand of Golpeado, and of a game: the counts, and then the chips."""

from collections.abc import Sequence

from gin.app.blocks import Block, Equation, Group, Term, Text
from gin.app.display.moments import feat_heading, verdict_heading
from gin.app.display.rows import spots_of
from gin.app.display.seating import Seating
from gin.app.profile.tallies import tally_message
from gin.app.screen import MomentKind, Score, Side
from gin.core.game import BaseGame
from gin.core.moves import Seat
from gin.core.states import open_melds
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.melds import Layout, plugged_into
from gin.golpeado.engine.rules import Rules
from gin.golpeado.engine.sheet import Sheet
from gin.golpeado.engine.showdown import Outcome, Showdown
from gin.text.messages import Message, Wording, say

_BY_COUNT = ("knock", "beaten", "stock")


def standing(sheet: Sheet) -> tuple[Sequence[int], Message]:
    played = len(sheet.hands)
    return sheet.totals, say("table.played", n=played, total=max(played, sheet.length))


def score(game: BaseGame[Rules, Sheet, Hand], seat: Seat, name: Wording) -> Score:
    """The meter is the way through the game's hands."""
    after, before = game.sheet, game.hand.table.sheet
    number, total = len(before.hands) + 1, max(after.length, len(before.hands) + 1)
    shares = len(after.hands) / total, len(before.hands) / total
    points = after.totals[seat], before.totals[seat]
    return Score(name, *points, *shares, f"{number}/{total}", standing(after)[1])


def face_up(hand: Hand, seat: Seat, side: Side) -> Side:
    """At the showdown, each plug lies on its meld."""
    table, layout, laid = hand.table, hand.view(seat).layout, open_melds(hand.table)
    if hand.showdown is None:
        whole = layout._replace(melds=(*table.laid[seat], *layout.melds))
        return side._replace(spots=spots_of(whole, table.rules), deadwood=layout.deadwood)
    plugs = [plug for each in hand.showdown.layouts for plug in each.plugs]
    melds = (*table.laid[seat], *(meld for meld in layout.melds if meld not in plugs))
    received = [sum(p for p in plugs if plugged_into(p, laid) == meld) for meld in melds]
    spots = spots_of(Layout(melds, *layout[1:]), table.rules, received)
    return side._replace(spots=spots, deadwood=layout.deadwood, place=hand.in_turn.index(seat))


def points_for(hand: Hand, seat: Seat) -> int:
    return hand.showdown.chips[hand.in_turn.index(seat)] if hand.showdown else 0


def outcome(hand: Hand, seat: Seat) -> tuple[str, int]:
    assert hand.showdown
    return hand.showdown.kind, points_for(hand, seat)


def feat(hand: Hand) -> tuple[MomentKind, Seat] | None:
    if hand.showdown is None or hand.showdown.kind in ("knock", "stock"):
        return None
    return "undercut" if hand.showdown.kind == "beaten" else "gin", hand.in_turn[
        hand.showdown.winner
    ]


def title(ended: Outcome | Showdown, seats: Sequence[Seat], seating: Seating) -> Message:
    knocker, winner = seats[0], seats[ended.winner]
    if ended.kind == "beaten":
        case = "you" if winner == seating.you else "by" if knocker == seating.you else "other"
        return say("result.beaten", case, name=seating.name(winner), other=seating.name(knocker))
    if ended.kind in _BY_COUNT:
        return seating.say("result.knock" if ended.kind == "knock" else "result.stock", winner)
    return seating.say("result.instant", winner, kind=say("button.knock", ended.kind))


def chips_won(ended: Outcome | Showdown, seats: Sequence[Seat], seating: Seating) -> Message:
    winner, won = seats[ended.winner], ended.chips[ended.winner]
    return seating.say("result.chips", winner, n=won)


def _notes(hand: Hand, showdown: Showdown, seating: Seating) -> list[Message]:
    if showdown.kind not in _BY_COUNT:
        return []
    counts = [layout.deadwood for layout in showdown.layouts]
    plugs = zip(hand.in_turn, (sum(layout.plugs) for layout in showdown.layouts), strict=True)
    notes = [seating.say("result.lays-off", seat, cards=cards) for seat, cards in plugs if cards]
    if counts.count(min(counts)) > 1:
        notes.append(say("result.tie", "knocker" if showdown.kind == "knock" else "first"))
    return notes


def hand_panel(hand: Hand, seating: Seating) -> Group:
    showdown, seats = hand.showdown, hand.in_turn
    assert showdown
    blocks: list[Block] = [feat_heading(title(showdown, seats, seating), feat(hand))]
    blocks += [Text(note, "note") for note in _notes(hand, showdown, seating)]
    if showdown.kind in _BY_COUNT:
        counts = zip(seats, showdown.layouts, strict=True)
        blocks.append(Equation([Term("", c.deadwood, seating.label(seat)) for seat, c in counts]))
    return Group("hand-result", [*blocks, Text(chips_won(showdown, seats, seating), "best")])


def spoken(hand: Hand, seating: Seating) -> list[Message]:
    showdown, seats = hand.showdown, hand.in_turn
    assert showdown
    counts = zip(seats, (layout.deadwood for layout in showdown.layouts), strict=True)
    return [
        title(showdown, seats, seating),
        *_notes(hand, showdown, seating),
        say("spoken.deadwoods", scores=seating.figures(counts)),
        chips_won(showdown, seats, seating),
    ]


def verdict(sheet: Sheet, seating: Seating) -> tuple[Message, Message]:
    assert sheet.winner is not None
    return seating.say("over.winner", sheet.winner), say("over.why", "chips", n=len(sheet.hands))


def game_panel(sheet: Sheet, seating: Seating, tally: Sequence[int] | None) -> Block:
    heading, why = verdict(sheet, seating)
    note = tally_message(tally, seating) if tally else why
    return Group("game-result", [verdict_heading(heading, sheet, seating), Text(note, "note")])
