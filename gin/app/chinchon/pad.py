"""A hand of Chinchón on the score pad: from its figures, or from its cards."""

from collections.abc import Mapping, Sequence

from gin.app.blocks import Block, Equation, Term
from gin.app.cast import Cast
from gin.app.pad.entries import Entered, ImpossibleError, points_given
from gin.chinchon.engine import closing
from gin.chinchon.engine.closing import CloseRefusal, Kind
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.melds import naturals_of
from gin.chinchon.engine.rules import HAND_SIZE as HAND_SIZE
from gin.chinchon.engine.rules import Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.chinchon.engine.showdown import score_showdown
from gin.chinchon.engine.table import Table
from gin.engine.cards import Cards, each
from gin.engine.deck import Deck
from gin.engine.sheet import Seat
from gin.engine.table import Phase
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


def blank(rules: Rules, seats: int) -> Sheet:
    return Sheet.blank(rules, seats)


def kinds(rules: Rules) -> Mapping[str, Wording]:
    offered = [name for name, (_, wilds) in _ENDINGS.items() if wilds <= rules.wilds.bit_count()]
    if rules.wild_chinchon_score(1) == rules.wild_chinchon_score(2):
        offered = offered[: len(_ENDINGS) - 1]
    return {name: say("pad.kind", name) for name in offered}


def asked(sheet: Sheet, entry: PadHand) -> list[Seat]:
    if entry.ender is None or closing.wins_game(_ENDINGS[entry.kind][0], sheet.rules):
        return []
    return [s for s in sheet.in_turn_from(entry.ender) if s != entry.ender or entry.kind == "close"]


def _refuse(reason: CloseRefusal | None, points: int, sheet: Sheet, seat: Seat, cast: Cast) -> None:
    if reason:
        limit, total = sheet.rules.close_limit, sheet.totals[seat] + points
        raise ImpossibleError(reason, name=cast.name(seat), n=points, limit=limit, total=total)


def enter(sheet: Sheet, entry: PadHand, cast: Cast) -> Entered:
    rules, closer = sheet.rules, entry.ender
    if closer is None:
        return Entered(sheet.add(None), "void")
    if sheet.out[closer]:
        raise ImpossibleError("out", name=cast.name(closer))
    kind, wilds = _ENDINGS[entry.kind]
    most = sum(sorted(map(rules.cost, each(rules.cards)))[-HAND_SIZE:])
    points = [0] * len(sheet.out)
    for seat in asked(sheet, entry):
        points[seat] = points_given(entry, seat, most, cast)
        if seat == closer:
            reason = closing.points_refusal(points[seat], rules, sheet.totals[seat])
            _refuse(reason, points[seat], sheet, seat, cast)
    kind = "clean" if kind == "close" and not points[closer] else kind
    points[closer] = closing.score_of(kind, points[closer], wilds, rules)
    if closing.wins_game(kind, rules):
        return Entered(sheet.add(Result(tuple(points), closer)), kind)
    terms = [Term("", points[seat], cast.label(seat)) for seat in sheet.in_turn_from(closer)]
    working: list[Block] = [Equation(terms, signed=True)]
    return Entered(sheet.add(Result(tuple(points))), kind, working)


def showdown(
    sheet: Sheet, entry: PadHand, held: Sequence[Cards], cast: Cast
) -> tuple[Hand, PadHand]:
    rules, closer = sheet.rules, entry.ender
    assert closer is not None
    cards, total = held[closer], sheet.totals[closer]
    legal = closing.closing_layouts(cards, rules, total)
    layout = legal[0] if legal else closing.nearest_to_closing(cards, rules)
    _refuse(closing.close_refusal(layout, rules, total), layout.deadwood, sheet, closer, cast)
    shown = score_showdown(rules, layout, [held[seat] for seat in sheet.in_turn_from(closer)[1:]])
    table = Table.dealt(sheet, closer, 0)._replace(turn=closer, phase=Phase.OVER)
    hand = Hand(table, Deck("", ()), tuple(held), (), showdown=shown)
    wilds = (cards ^ naturals_of(cards, rules)).bit_count()
    fitting = (name for name in kinds(rules) if _ENDINGS[name][0] == shown.kind)
    kind = max(fitting, key=lambda name: _ENDINGS[name][1] == wilds)
    points = (hand.shown[s].layout.deadwood if s in hand.shown else None for s in range(len(held)))
    return hand, entry._replace(kind=kind, points=tuple(points))
