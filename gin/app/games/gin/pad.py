"""A hand of gin on the score pad: from its figures, or from its cards."""

from collections.abc import Mapping, Sequence

from gin.app.blocks import Block, Choice, Equation, Group, Option, Switch, Text
from gin.app.display.seating import Seating
from gin.app.games.gin.results import reckoned
from gin.app.pad.entries import Change, Entered, Feature, ImpossibleError, points_given
from gin.core.cards import Card, Cards
from gin.core.deck import Deck
from gin.core.french import FULL_DECK, RANKS, parse_card
from gin.core.moves import Phase, Seat
from gin.engine.hand import Hand
from gin.engine.knocks import knock_layouts
from gin.engine.melds import Layout, deadwood
from gin.engine.rules import HAND_SIZE, Rules
from gin.engine.sheet import Sheet
from gin.engine.showdown import Reckoning, score_showdown, verdict
from gin.engine.table import Table
from gin.games.gin import opponent_of
from gin.saves.pad import UNSAID, PadHand
from gin.text.messages import Wording, say

_MOST_DEADWOOD = 98  # Two each of kings, queens, jacks, tens and nines, in suits that do not run.


MOST_PLAYERS = 2
FEATURES: tuple[Feature, ...] = ("voids",)


def blank(rules: Rules, seats: int) -> Sheet:
    return Sheet.blank(rules)


def with_latecomers(sheet: Sheet, seats: int) -> Sheet:
    return sheet


def kinds(rules: Rules) -> Mapping[str, Wording]:
    offered = ("knock", "gin", "big-gin") if rules.big_gin else ("knock", "gin")
    return {kind: say("button.knock", kind) for kind in offered}


def begin(rules: Rules, entry: PadHand) -> PadHand:
    """Where the upcard sets the limit, it must be given."""
    must_say = entry.ender is not None and rules.knock_limit == "upcard"
    return entry._replace(upcard=UNSAID + entry.upcard[1]) if must_say else entry


def questions(rules: Rules, entry: PadHand) -> list[Block]:
    """As much of the first upcard as the rules read."""
    rank, suit, blocks = entry.upcard[0], entry.upcard[1], list[Block]()
    if rules.knock_limit == "upcard":
        values = [Option(rank, "–", Change(entry))] if rank == UNSAID else []
        for value in RANKS[:10]:
            label = say("pad.upcard-value", {"A": "ace", "T": "ten"}.get(value, "number"), n=value)
            values.append(Option(value, label, Change(entry._replace(upcard=value + suit))))
        blocks.append(Choice("upcard", say("analyse.field", "upcard"), values, rank))
    if rules.spade_doubles:
        flipped = Change(entry._replace(upcard=rank + ("h" if suit == "s" else "s")))
        blocks.append(Switch("spade", say("pad.spade"), suit == "s", flipped))
    return [Group("plain", blocks)] if blocks and entry.ender is not None else []


def hand_size(entry: PadHand, seat: Seat) -> int:
    return HAND_SIZE + (seat == entry.ender and entry.kind == "big-gin")


def asked(sheet: Sheet, entry: PadHand) -> list[Seat]:
    if entry.ender is None:
        return []
    return [*([entry.ender] if entry.kind == "knock" else []), opponent_of(entry.ender)]


def _upcard_of(entry: PadHand) -> Card:
    if entry.upcard[0] == UNSAID:
        raise ImpossibleError("upcard")
    return parse_card(entry.upcard)


def _check_knock(points: int, limit: int, name: Wording) -> None:
    if points > limit:
        raise ImpossibleError(
            "over-limit" if limit else "gin-only", name=name, n=points, limit=limit
        )


def enter(sheet: Sheet, entry: PadHand, seating: Seating) -> Entered:
    rules, knocker = sheet.rules, entry.ender
    if knocker is None:
        return Entered(sheet.add(None), "void")
    upcard = _upcard_of(entry)
    own = points_given(entry, knocker, _MOST_DEADWOOD, seating) if entry.kind == "knock" else 0
    _check_knock(own, rules.limit_for(upcard), seating.name(knocker))
    other = points_given(entry, opponent_of(knocker), _MOST_DEADWOOD, seating)
    kind, bonus = verdict(rules, own, other, entry.kind == "big-gin")
    reckoning = Reckoning(kind, own, other, bonus, rules.multiplier_for(upcard))
    win = reckoning.win(knocker)
    title, _, terms, _ = reckoned(reckoning, win.seat, seating)
    return Entered(sheet.add(win), kind, [Text(title, "h3"), Equation(terms)])


def showdowns(
    sheet: Sheet, entry: PadHand, held: Sequence[Cards], seating: Seating
) -> list[tuple[Hand, PadHand]]:
    """One for each way to lay out the knock, the table's default first: it has no hindsight."""
    rules, knocker = sheet.rules, entry.ender
    assert knocker is not None
    upcard, cards, theirs = _upcard_of(entry), held[knocker], held[opponent_of(knocker)]
    limit = 0 if cards.bit_count() > HAND_SIZE else rules.limit_for(upcard)
    _check_knock(deadwood(cards), limit, seating.name(knocker))
    table = Table.dealt(sheet, (), 0, upcard)._replace(turn=knocker, phase=Phase.OVER)

    def laid_out(layout: Layout) -> tuple[Hand, PadHand]:
        shown = score_showdown(rules, layout, theirs, rules.multiplier_for(upcard))
        points = layout.deadwood, shown.defender.deadwood
        kind = "knock" if layout.loose else shown.kind
        hand = Hand(table, Deck("", ()), (held[0], held[1]), showdown=shown)
        return hand, entry._replace(kind=kind, points=points[::-1] if knocker else points)

    return list(map(laid_out, knock_layouts(cards, limit, FULL_DECK ^ cards)))
