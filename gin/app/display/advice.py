"""The coach's moves, grades and reason codes, in words and pictures."""

from collections.abc import Iterable, Sequence

from gin.app.blocks import (
    Bar,
    Because,
    Block,
    CardMap,
    Fold,
    Group,
    Light,
    MapCell,
    Shares,
    Text,
    Verdict,
)
from gin.core.cards import Card, each
from gin.core.coach.findings import THRESHOLDS, Advice, Decision, Reason
from gin.core.moves import Move
from gin.core.states import AnyView
from gin.games.registry import kind_of
from gin.text.messages import Message, Number, Series, Wording, say

_LIKELIEST = 5
_DRAWN_AS_BARS = ("ends-knock", "ends-play")
_DETAILS = (
    *_DRAWN_AS_BARS, "melders", "knockers", "namely", "numbers", "race", "close-despite",
    "close-no-cleaners", "close-unbeatable",
)  # fmt: skip


def move_message(move: Move, view: AnyView) -> Message:
    if move.card is None:
        return say("move", move.action, card=view.table.upcard, meld=sum(move.melds or ()))
    ending = kind_of(view.table.rules).turn.ending(view, move.card) if move.ends_hand else None
    return say("move", ending.kind if ending else move.action, card=move.card)


def in_order(cards: Iterable[Card]) -> Series:
    return Series(tuple(say("card", card=card) for card in cards))


def _clue(reason: Reason) -> Message:
    return Message("reason", reason.code, reason.values)


def told(reasons: Sequence[Reason]) -> list[Because]:
    """What could be seen, then the rule of thumb, and last the odds.

    A close call has neither rule nor odds, but says what each move has for it.
    """
    clues, rules, figures = [], [], []
    for reason in reasons:
        signs = (Message("reason.sign", sign.code, sign.values) for sign in reason.signs)
        merit = [say("reason.merit", clue=_clue(reason.merit))] if reason.merit else []
        clues.append(Because(reason.code, Series((*signs, _clue(reason), *merit))))
        if reason.rule:
            rules.append(Because(reason.code, say("reason.rule", reason.rule), "rule"))
        if reason.figure:
            odds = Message("reason.figure", reason.figure, reason.values)
            figures.append(Because(reason.code, odds, "odds"))
    is_close = any(reason.code.startswith("near-") for reason in reasons)
    return clues if is_close else [*clues, *rules, *figures]


def in_brief(reasons: Sequence[Reason]) -> list[Because]:
    """Where there is little room."""
    return told([reason for reason in reasons if reason.code not in _DETAILS])


def explanation(reasons: Sequence[Reason]) -> list[Block]:
    in_words = told([reason for reason in reasons if reason.code not in _DRAWN_AS_BARS])
    blocks: list[Block] = [Group("says", in_words)]
    if drawn := [reason for reason in reasons if reason.code in _DRAWN_AS_BARS]:
        ways = [w for w in drawn[0].values if w != "points" and any(b.values[w] for b in drawn)]
        bars = [
            Bar(
                say("endings.if", ending.code),
                {way: ending.values[way] for way in ways},
                Number(ending.values["points"], "+d"),
            )
            for ending in drawn
        ]
        legend = {way: say("endings.way", way) for way in ways}
        spoken = Series(tuple(map(_clue, drawn)))
        blocks += [Text(say("endings.title"), "note"), Shares(legend, bars, spoken)]
    return blocks


def lights(best: Move, reasons: Iterable[Reason], played: Move | None = None) -> dict[Card, Light]:
    named: dict[Card, Light] = {card: "named" for r in reasons for card in each(r.cards)}
    if played and played.card is not None:
        named[played.card] = "played"
    return named if best.card is None else named | {best.card: "best"}


def holdings_fold(advice: Advice, view: AnyView) -> Fold:
    holdings = advice.holdings
    cells = {card: MapCell("likely", round(100 * chance)) for card, chance in holdings.items()}
    cells |= dict.fromkeys(each(view.known), MapCell("held"))
    likeliest = tuple(
        say("hint.chance", card=card, percent=say("percent", n=100 * holdings[card]))
        for card in sorted(holdings, key=lambda card: -holdings[card])[:_LIKELIEST]
    )
    label = say("hint.likeliest", cards=Series(likeliest, ", "))
    blocks = [CardMap(view.table.rules.cards, cells, label), Text(say("hint.legend"), "note")]
    return Fold("holdings", say("hint.map"), blocks)


def shown_cost(cost: float) -> float:
    """To a tenth, but never rounded up into a worse grade than its own."""
    shown = round(cost, 1)
    crosses = any(cost < least <= shown for least in THRESHOLDS.values())
    return shown - 0.1 if crosses else shown


def short_cost(cost: float) -> Wording:
    shown = shown_cost(cost)
    return Number(-shown, ".1f" if cost < 10 else ".0f") if shown else "="


def cost_message(cost: float) -> Message:
    return say("cost", n=shown_cost(cost))


def verdict_of(decision: Decision) -> Verdict:
    """A good move's cost is within the coach's own error, so it is not shown."""
    cost = [] if decision.grade == "good" else [cost_message(decision.cost)]
    return Verdict(decision.grade, Series((say("grade", decision.grade), *cost), " · "))


def retry_message(decision: Decision, view: AnyView) -> Message:
    grade, best = say("grade", decision.grade), move_message(decision.best, view)
    if decision.played.plain == decision.best.plain:
        return say("retry.best")
    if decision.grade == "good":
        return say("retry.good" if decision.costs_anything else "retry.equal", best=best)
    return say("retry.other", grade=grade, n=shown_cost(decision.cost), best=best)
