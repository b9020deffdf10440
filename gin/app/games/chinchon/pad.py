"""A hand of Chinchón on the score pad: from its figures, or from its cards."""

from collections.abc import Mapping, Sequence

from gin.app.blocks import Block, Switch, Text
from gin.app.display.seating import Seating
from gin.app.pad.entries import Change, Entered, Feature, ImpossibleError, points_given
from gin.chinchon.engine import closing
from gin.chinchon.engine import rules as options
from gin.chinchon.engine.closing import CloseRefusal, Kind
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.melds import naturals_of
from gin.chinchon.engine.rules import HAND_SIZE, Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.chinchon.engine.showdown import Showdown, score_showdown
from gin.chinchon.engine.table import Table
from gin.core.cards import Cards, each
from gin.core.deck import Deck
from gin.core.moves import Phase, Seat
from gin.saves.pad import PadHand
from gin.text.messages import Wording, say

# Each ending that the pad offers: the engine's kind, and the wilds in its run of seven.
_ENDINGS: dict[str, tuple[Kind, int]] = {
    "close": ("close", 0),
    "clean": ("clean", 0),
    "chinchon": ("chinchon", 0),
    "one-wild": ("wild-chinchon", 1),
    "two-wilds": ("wild-chinchon", 2),
}


MOST_PLAYERS = options.MOST_PLAYERS
FEATURES: tuple[Feature, ...] = ("voids", "latecomers")


def blank(rules: Rules, seats: int) -> Sheet:
    return Sheet.blank(rules, seats)


def with_latecomers(sheet: Sheet, seats: int) -> Sheet:
    return sheet.seating(seats)


def kinds(rules: Rules) -> Mapping[str, Wording]:
    alike = rules.wild_chinchon_score(1) == rules.wild_chinchon_score(2)
    most_wilds = min(rules.wilds.bit_count(), 1 if alike else rules.wilds_to_close)
    offered = [name for name, (_, wilds) in _ENDINGS.items() if wilds <= most_wilds]
    return {name: say("pad.kind", name) for name in offered}


def begin(rules: Rules, entry: PadHand) -> PadHand:
    return entry


def questions(rules: Rules, entry: PadHand) -> list[Block]:
    return []


def hand_size(entry: PadHand, seat: Seat) -> int:
    return HAND_SIZE


def asked(sheet: Sheet, entry: PadHand) -> list[Seat]:
    if entry.ender is None or closing.wins_game(_ENDINGS[entry.kind][0], sheet.rules):
        return []
    return [s for s in sheet.in_turn_from(entry.ender) if s != entry.ender or entry.kind == "close"]


def _refuse(
    reason: CloseRefusal | None, points: int, sheet: Sheet, seat: Seat, seating: Seating
) -> None:
    if reason:
        limit, total = sheet.rules.close_limit, sheet.totals[seat] + points
        raise ImpossibleError(reason, name=seating.name(seat), n=points, limit=limit, total=total)


def enter(sheet: Sheet, entry: PadHand, seating: Seating) -> Entered:
    rules, closer = sheet.rules, entry.ender
    if closer is None:
        return Entered(sheet.add(None), "void")
    if sheet.out[closer]:
        raise ImpossibleError("out", name=seating.name(closer))
    kind, wilds = _ENDINGS[entry.kind]
    packs = 1 if len(sheet.out) <= max(options.SEAT_COUNTS) else 2
    most = sum(sorted(map(rules.cost, each(rules.cards) * packs))[-HAND_SIZE:])
    points = [0] * len(sheet.out)
    for seat in asked(sheet, entry):
        points[seat] = points_given(entry, seat, most, seating)
        if seat == closer:
            reason = closing.points_refusal(points[seat], rules, sheet.totals[seat])
            _refuse(reason, points[seat], sheet, seat, seating)
    kind = "clean" if kind == "close" and not points[closer] else kind
    points[closer] = closing.score_of(kind, points[closer], wilds, rules)
    if closing.wins_game(kind, rules):
        return Entered(sheet.add(Result(tuple(points), closer)), kind)
    totals = ((seat, sheet.totals[seat] + points[seat]) for seat in sheet.in_turn_from(closer))
    working = [Text(say("pad.totals", scores=seating.figures(totals)), "note")]
    offered = sheet.add(Result(tuple(points)))
    choices = [
        Switch(
            f"re-enters-{seat}",
            say("reentry.switch", name=seating.name(seat), n=offered.totals[seat]),
            seat not in entry.declined,
            Change(entry._replace(declined=tuple(sorted({*entry.declined} ^ {seat})))),
        )
        for seat in offered.returning(sheet)
    ]
    return Entered(sheet.add(Result(tuple(points), None, entry.declined)), kind, working, choices)


def showdowns(
    sheet: Sheet, entry: PadHand, held: Sequence[Cards], seating: Seating
) -> list[tuple[Hand, PadHand]]:
    """One for each way to lay out the close, the closer's lowest score first."""
    rules, closer = sheet.rules, entry.ender
    assert closer is not None
    if sheet.out[closer]:
        raise ImpossibleError("out", name=seating.name(closer))
    cards, total = held[closer], sheet.totals[closer]
    legal = closing.closing_layouts(cards, rules, total)
    if not legal and closing.needs_wild_ace(cards, rules, total):
        raise ImpossibleError("ace", name=seating.name(closer))
    if not legal:
        nearest = closing.nearest_to_closing(cards, rules)
        _refuse(
            closing.close_refusal(nearest, rules, total), nearest.deadwood, sheet, closer, seating
        )
    others = [held[seat] for seat in sheet.in_turn_from(closer)[1:]]
    table = Table.dealt(sheet, closer, 0)._replace(turn=closer, phase=Phase.OVER)
    wilds = (cards ^ naturals_of(cards, rules)).bit_count()

    def laid_out(shown: Showdown) -> tuple[Hand, PadHand]:
        hand = Hand(table, Deck("", ()), tuple(held), (), showdown=shown)
        fitting = (name for name in kinds(rules) if _ENDINGS[name][0] == shown.kind)
        kind = max(fitting, key=lambda name: _ENDINGS[name][1] == wilds)
        points = {seat: each.layout.deadwood for seat, each in hand.shown.items()}
        return hand, entry._replace(kind=kind, points=tuple(map(points.get, range(len(held)))))

    return [laid_out(score_showdown(rules, layout, others)) for layout in legal]
