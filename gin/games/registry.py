"""The one way from shared code to a game. A game, and each part of it, loads when first used."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Generic, Literal, Protocol, TypeAlias, TypeVar, get_args

from gin.core.cards import Card, Cards, Pack
from gin.core.deck import Deck, shuffled
from gin.core.game import BaseGame
from gin.core.moves import Move, Notation, Seat
from gin.core.options import GameName, Options
from gin.core.states import AnyHand, AnyLayout, AnySheet, AnyView, HandT, RulesT, SheetT, ViewT
from gin.core.thinking import Level, Thought
from gin.saves.documents import Opponent

if TYPE_CHECKING:
    from gin.app.games import contract
    from gin.cli.commands import GameCommands
    from gin.core.coach.frame import Coach
    from gin.lab import contract as lab

GAMES: tuple[GameName, ...] = get_args(GameName)

Study: TypeAlias = Literal["lessons", "reading", "puzzles", "daily", "rating", "duels", "analyse"]
ALL_STUDY: tuple[Study, ...] = get_args(Study)
_Rules = TypeVar("_Rules", bound=Options, contravariant=True)

# The packages of the parts that are not in `app.games`.
_HOMES = {"players": "lab", "playouts": "lab", "commands": "cli"}


class _Arrange(Protocol[_Rules]):
    def __call__(self, cards: Cards, rules: _Rules, laid: Sequence[Cards] = (), /) -> AnyLayout:
        """Of those that are not in the melds `laid` face up, and beside those melds."""


class _Parts(Generic[RulesT, SheetT, HandT, ViewT]):
    """Each is the module of that name, in the game's own folder."""

    turn: "contract.Turn[ViewT]"
    results: "contract.Results[RulesT, SheetT, HandT]"
    sheet: "contract.Sheet[RulesT, SheetT]"
    help: "contract.Help[RulesT]"
    links: "contract.Links[RulesT, HandT]"
    figures: "contract.Figures[SheetT, HandT]"
    pad: "contract.Pad[RulesT, SheetT]"
    lessons: "contract.Lessons"
    study: "contract.Study[ViewT]"
    analyse: "contract.Analyse[ViewT]"
    players: "lab.Players[SheetT, HandT, ViewT]"
    playouts: "lab.Playouts[HandT, ViewT]"
    commands: "GameCommands"

    if not TYPE_CHECKING:  # Or any misspelt part would pass.

        def __getattr__(self, part):
            if part not in _Parts.__annotations__:
                raise AttributeError(part)
            module = import_module(f"gin.{_HOMES.get(part, 'app.games')}.{self.name}.{part}")
            setattr(self, part, module)
            return module


@dataclass(eq=False, repr=False)
class GameKind(_Parts[RulesT, SheetT, HandT, ViewT]):
    """All that the app, the lab and the command line need of one game."""

    name: GameName
    notation: Notation
    suit_order: tuple[int, ...]  # In a sorted hand.
    hand_size: int
    seat_counts: tuple[int, ...]
    rule_sets: Mapping[str, RulesT]  # Those that the page offers. The first holds the defaults.
    local_rule_sets: Mapping[str, str]  # By country, where the first is not the usual one.
    levels: tuple[Level, ...]
    default_level: Level
    offers: tuple[Study, ...]
    start: Callable[[RulesT, int, Seat, Deck], BaseGame[RulesT, SheetT, HandT]]  # Seats, dealer.
    arrange: _Arrange[RulesT]
    is_run: Callable[[Cards, RulesT], bool]  # Of a meld.
    in_order: Callable[[Cards, RulesT], list[Card]]  # A meld, as it lies on the table.
    outs: Callable[[Cards, RulesT], Cards]  # What would meld with two of these.
    think: Callable[[Level, ViewT, Random], Thought[Move]]
    coach_module: str  # The one that holds its `COACH`.
    points_are_lost: bool = False  # The fewer, the better.
    knocks_before_drawing: bool = False  # Or else with the discard.

    @property
    def pack(self) -> Pack:
        return self.notation.pack

    @property
    def default_rules(self) -> RulesT:
        return next(iter(self.rule_sets.values()))

    @property
    def opponents(self) -> tuple[Opponent, ...]:
        return (*self.levels, "even") if "rating" in self.offers else self.levels

    @cached_property
    def coach(self) -> "Coach[SheetT, HandT, ViewT]":
        coach: Coach[SheetT, HandT, ViewT] = import_module(self.coach_module).COACH
        return coach

    def lead(self, mine: int, theirs: int) -> int:
        return theirs - mine if self.points_are_lost else mine - theirs

    def shuffle(self, seed: str, rules: RulesT) -> Deck:
        return shuffled(seed, self.pack, rules.cards)


# Shared code hands each state back to the game that it came from.
AnyKind: TypeAlias = GameKind[Options, AnySheet, AnyHand, AnyView]


@cache
def kind_named(name: GameName) -> AnyKind:
    kind: AnyKind = import_module(f"gin.games.{name}").KIND
    return kind


def kind_of(rules: Options) -> AnyKind:
    return kind_named(rules.game)
