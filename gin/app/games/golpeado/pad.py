"""A hand of Golpeado on the score pad: from its counts, or from its cards."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from gin.app.blocks import Block, Text
from gin.app.display.seating import Seating
from gin.app.games.golpeado.results import chips_won, title
from gin.app.pad.entries import Entered, Feature, ImpossibleError, points_given
from gin.core.cards import Cards, count, each
from gin.core.deck import Deck
from gin.core.moves import Phase, Seat
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.melds import melds_in
from gin.golpeado.engine.rules import HAND_SIZE, SEAT_COUNTS, Rules
from gin.golpeado.engine.sheet import Sheet
from gin.golpeado.engine.showdown import by_counts, may_knock, paid
from gin.golpeado.engine.table import Table
from gin.saves.pad import PadHand
from gin.text.messages import Wording, say

MOST_PLAYERS = max(SEAT_COUNTS)
FEATURES: tuple[Feature, ...] = ("face-up",)


def blank(rules: Rules, seats: int) -> Sheet:
    return Sheet.blank(rules, seats)


def with_latecomers(sheet: Sheet, seats: int) -> Sheet:
    return sheet


def kinds(rules: Rules) -> Mapping[str, Wording]:
    names = ("knock", "stock", *(("poker", "colour") if rules.instant_wins else ()))
    return {name: say("pad.kind", name) for name in names}


def begin(rules: Rules, entry: PadHand) -> PadHand:
    return entry


def questions(rules: Rules, entry: PadHand) -> list[Block]:
    return [Text(say("pad.stock"), "note")] if entry.kind == "stock" else []


def hand_size(entry: PadHand, seat: Seat) -> int:
    return HAND_SIZE


def asked(sheet: Sheet, entry: PadHand) -> list[Seat]:
    return sheet.in_turn_from(entry.ender or 0) if entry.kind in ("knock", "stock") else []


def enter(sheet: Sheet, entry: PadHand, seating: Seating) -> Entered:
    rules, seats = sheet.rules, sheet.in_turn_from(entry.ender or 0)
    most = sum(sorted(map(rules.cost, each(rules.cards)))[-HAND_SIZE:])
    if counts := [points_given(entry, seat, most, seating) for seat in asked(sheet, entry)]:
        ended = by_counts(counts, rules, knocked=entry.kind == "knock")
    else:
        ended = paid("poker" if entry.kind == "poker" else "colour", 0, len(seats), rules)
    working = Text(title(ended, seats, seating), "lead"), Text(chips_won(ended, seats, seating))
    return Entered(sheet.add(ended.chips, seats[0]), ended.kind, working)


def _ways_to_lay(cards: Cards, owed: Sequence[int]) -> Iterator[tuple[tuple[Cards, ...], ...]]:
    """As melds, by seat, so that each seat has so many of the cards."""
    if not cards:
        yield ((),) * len(owed)
        return
    for meld in (meld for meld in melds_in(cards) if meld & cards & -cards):
        for seat in (seat for seat, n in enumerate(owed) if n >= count(meld)):
            left = [n - count(meld) * (other == seat) for other, n in enumerate(owed)]
            for way in _ways_to_lay(cards ^ meld, left):
                yield (*way[:seat], (meld, *way[seat]), *way[seat + 1 :])


def showdowns(
    sheet: Sheet, entry: PadHand, held: Sequence[Cards], seating: Seating
) -> list[tuple[Hand, PadHand]]:
    """The face-up cards come last. Whose they are follows from the hands, and changes no count."""
    (*hidden, face_up), knocker, knocked = held, entry.ender or 0, entry.kind != "stock"
    owed = [HAND_SIZE - count(cards) for cards in hidden]
    if sum(owed) != count(face_up):
        raise ImpossibleError("face-up-count", n=count(face_up), size=sum(owed))
    found, ways = [], {frozenset(chain(*laid)): laid for laid in _ways_to_lay(face_up, owed)}
    for laid in ways.values():
        if entry.kind == "knock" and not may_knock(hidden[knocker], laid[knocker]):
            raise ImpossibleError("no-meld", name=seating.name(knocker))
        table = Table.dealt(sheet, knocker)._replace(turn=knocker, phase=Phase.OVER, laid=laid)
        cards = tuple(own + sum(melds) for own, melds in zip(hidden, laid, strict=True))
        hand = Hand(table, Deck("", ()), cards, ()).shown(knocked, at_once=False)
        counts = tuple(hand.view(seat).layout.deadwood for seat in range(len(cards)))
        found.append((hand, entry._replace(kind="knock" if knocked else "stock", points=counts)))
    if not found:
        raise ImpossibleError("face-up-melds")
    return found
