"""What each game shows in its own way: a module for each of these parts, in its own folder.

Only the type checker reads this. The registry loads a part when it is first needed.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Protocol, TypeVar

from gin.app.blocks import Block, Button, Figure, Group
from gin.app.display.seating import Seating
from gin.app.pad.entries import Entered, Feature
from gin.app.screen import MomentKind, Score, Side, Terms
from gin.app.study.analyse import PositionForm
from gin.app.study.scripts import Scene
from gin.app.table.play import Ending
from gin.core.cards import Card, Cards
from gin.core.coach.rating import Scale
from gin.core.deck import Deck
from gin.core.game import AnyGame, BaseGame
from gin.core.moves import Move, Seat
from gin.core.options import Options
from gin.core.states import AnyHand, AnyLayout, AnySheet, AnyView, SheetT, ViewT
from gin.core.thinking import Thought
from gin.saves.documents import Totals
from gin.saves.pad import PadHand
from gin.text.messages import Message, Wording

_Rules = TypeVar("_Rules", bound=Options, contravariant=True)
_Sheet = TypeVar("_Sheet", bound=AnySheet, contravariant=True)
_Hand = TypeVar("_Hand", bound=AnyHand, contravariant=True)
_View = TypeVar("_View", bound=AnyView, contravariant=True)


class Turn(Protocol[_View]):
    def ending(self, view: _View, discard: Card) -> Ending | None: ...
    def best_discard(self, view: _View) -> Card:
        """The one with the best ending, if any has one."""

    def knock_move(self, view: _View, selected: Card | None) -> Move: ...
    def knock_label(self, view: _View, selected: Card | None, seen: bool = True) -> Message:
        """Unless the cards are `seen`, it must not give them away."""

    def terms(self, view: _View) -> Terms: ...
    def refusal_message(self, reason: StrEnum, view: _View, selected: Card | None) -> Message: ...
    def open_to(self, view: _View, layout: AnyLayout) -> Cards:
        """What could be laid off on it."""


class Results(Protocol[_Rules, _Sheet, _Hand]):
    def standing(self, sheet: _Sheet) -> tuple[Sequence[int], Message]: ...
    def score(self, game: BaseGame[_Rules, _Sheet, _Hand], seat: Seat, name: Wording) -> Score: ...
    def face_up(self, hand: _Hand, seat: Seat, side: Side) -> Side: ...
    def feat(self, hand: _Hand) -> tuple[MomentKind, Seat] | None: ...
    def outcome(self, hand: _Hand, seat: Seat) -> tuple[str, int]:
        """For comparing two plays of a deal: a case of `compare.ending`, and its points."""

    def points_for(self, hand: _Hand, seat: Seat) -> int: ...
    def hand_panel(self, hand: _Hand, seating: Seating) -> Group: ...
    def game_panel(self, sheet: _Sheet, seating: Seating, tally: Sequence[int] | None) -> Block: ...
    def spoken(self, hand: _Hand, seating: Seating) -> list[Message]: ...
    def verdict(self, sheet: _Sheet, seating: Seating) -> tuple[Message, Message]: ...


class Sheet(Protocol[_Rules, _Sheet]):
    def goal(self, rules: _Rules) -> Message: ...
    def sheet_blocks(
        self,
        sheet: _Sheet,
        kinds: Sequence[str],
        seating: Seating,
        buttons: Sequence[Button | None],
    ) -> list[Block]:
        """With how each hand ended, and where its row leads."""


class Help(Protocol[_Rules]):
    def how_to_play(self, rules: _Rules) -> list[Block]: ...


class Links(Protocol[_Rules, _Hand]):
    def write_setting(self, hand: _Hand, seat: Seat, with_score: bool) -> dict[str, str]: ...
    def read_setting(self, fields: dict[str, str], rules: _Rules, deck: Deck) -> AnyGame: ...


class Figures(Protocol[_Sheet, _Hand]):
    COUNTS: tuple[str, ...]  # The figures to list: its own counts, and any fields of `Totals`.
    DEALT: tuple[float, float] | None  # The mean and deviation of `dealt`, if chance fixes them.

    def add_hand(self, hand: _Hand, me: Seat, totals: Totals) -> Totals: ...
    def dealt(self, hand: _Hand, seat: Seat) -> int: ...
    def final_score(self, sheet: _Sheet, me: Seat) -> tuple[int, int]: ...
    def points_tile(self, totals: Totals, hands: int) -> Figure: ...


class Pad(Protocol[_Rules, SheetT]):
    """What the score pad asks. A fault is raised as `ImpossibleError`."""

    MOST_PLAYERS: int  # With real cards. Above the game's `seat_counts`, they use a second pack.
    FEATURES: tuple[Feature, ...]

    def blank(self, rules: _Rules, seats: int) -> SheetT: ...
    def with_latecomers(self, sheet: SheetT, seats: int) -> SheetT: ...
    def kinds(self, rules: _Rules) -> Mapping[str, Wording]:
        """The endings to choose among. Only the first leaves its player any points."""

    def begin(self, rules: _Rules, entry: PadHand) -> PadHand: ...
    def questions(self, rules: _Rules, entry: PadHand) -> list[Block]:
        """Any that are the game's own. `begin` leaves them unanswered."""

    def hand_size(self, entry: PadHand, seat: Seat) -> int: ...
    def asked(self, sheet: SheetT, entry: PadHand) -> list[Seat]:
        """Whose points the entry needs, in order."""

    def enter(self, sheet: SheetT, entry: PadHand, seating: Seating) -> Entered: ...
    def showdowns(
        self, sheet: SheetT, entry: PadHand, held: Sequence[Cards], seating: Seating
    ) -> Sequence[tuple[AnyHand, PadHand]]:
        """Each way that a hand with these cards may end, and the entry with its figures.

        Any cards that lie face up come after the hands.
        """


# A game needs the rest only for the kinds of study that it `offers`.


class Lessons(Protocol):
    LESSONS: dict[str, tuple[Scene, ...]]
    BASICS: tuple[str, ...]  # Enough to play a game.

    def taught(self, name: str, rule_set: str) -> tuple[Options, tuple[Scene, ...]]:
        """A lesson as it is given to someone who plays by that rule set."""


class Study(Protocol[_View]):
    """For the rating and the puzzles, which are in the `puzzles.txt` beside it."""

    IDEA_OF: dict[str, str]  # By reason code.
    SCALE: Scale
    PUZZLE_RULES: tuple[str, ...]  # The rule sets that `mine` plays.

    def load_coach(self) -> Thought[None]:
        """A slice at a time, since hands are rated while the next is played."""

    def play_at(self, rating: int, view: _View, chance: Random) -> Thought[Move]:
        """As an even match for a player of that rating."""


class Analyse(Protocol[ViewT]):
    def form_from(self, link: str, usual: Options) -> PositionForm[ViewT]:
        """With no link, it is blank under the `usual` rules. Raises `LinkError`."""

    def form_of(self, view: ViewT) -> PositionForm[ViewT]: ...
