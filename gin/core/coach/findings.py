"""What the coach of any game finds: advice, grades and luck, as numbers and reason codes."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from gin.core.cards import Card, Cards, to_set
from gin.core.moves import Action, Move

Grade: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]
Kind: TypeAlias = Literal["draws", "discards", "knocks"]

# The least cost of each grade. The lowest is above the evaluator's noise: see docs/coach.md.
THRESHOLDS: dict[Grade, float] = {"blunder": 10.0, "mistake": 6.0, "inaccuracy": 3.0, "good": 0.0}

# A reason's facts are numbers. These are a card, and these a set of cards.
CARD_FACTS = frozenset({"card", "other", "taken", "thrown", "out"})
CARDS_FACTS = frozenset({"outs", "rival", "dead", "partners", "shown"})


class Decision(NamedTuple):
    played: Move
    best: Move
    cost: float
    chance: float  # Of winning the game, once the move is played.

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in THRESHOLDS.items() if self.cost >= least)

    @property
    def costs_anything(self) -> bool:
        """To the tenth of a point that is shown."""
        return self.cost >= 0.05

    @property
    def kind(self) -> Kind:
        if self.played.ends_hand or self.best.ends_hand:
            return "knocks"
        return "discards" if self.best.action is Action.DISCARD else "draws"


class Reason(NamedTuple):
    """Its code names a clue: something that the player could see."""

    code: str
    values: dict[str, float]
    signs: tuple["Reason", ...] = ()  # More clues, in the opponent's play, that come before it.
    rule: str = ""  # The rule of thumb that it is a case of.
    figure: str = ""  # Which sentence gives its odds.
    merit: "Reason | None" = None  # In a close call, what the other move has for it.

    @property
    def cards(self) -> Cards:
        """Every card that it names."""
        named = to_set(int(self.values[fact]) for fact in CARD_FACTS if fact in self.values)
        for fact in self.values.keys() & CARDS_FACTS:
            named |= int(self.values[fact])
        return named


class Priced(NamedTuple):
    move: Move
    cost: float


class Advice(NamedTuple):
    options: list[Priced]  # The best first, at no cost.
    reasons: list[Reason]
    holdings: dict[Card, float]  # The chance that another player holds each unseen card.


class Luck(NamedTuple):
    """All from one seat's side: the others' good cards count against it."""

    deal: float
    own_draws: float
    other_draws: float

    @property
    def total(self) -> float:
        return self.deal + self.own_draws + self.other_draws


def idea_in(reasons: Iterable[Reason], idea_of: Mapping[str, str]) -> str | None:
    """Of the first reason that has one. The rest only give figures, or name cards."""
    return next((idea_of[reason.code] for reason in reasons if reason.code in idea_of), None)
