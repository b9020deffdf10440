"""What a player can ask for. Those that only one dialog understands are beside that dialog."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gin.engine.cards import Card
from gin.engine.moves import Move
from gin.engine.rules import Rules
from gin.engine.sheet import Seat
from gin.games.seats import Player
from gin.saves.documents import RuleSet, Settings, Slot, Sort

DialogName: TypeAlias = Literal[
    "deal",
    "help",
    "hint",
    "keys",
    "layouts",
    "log",
    "new-game",
    "review",
    "settings",
    "sheet",
    "sort",
    "statistics",
]
Topic: TypeAlias = Literal["hand", "upcard", "deadwood", "score"]


class Intent:
    """One that is neither of the next two kinds is for the app itself."""


class TableIntent(Intent):
    """For the table in sight, even under a dialog."""


class DialogIntent(Intent):
    """For the open dialog."""


@dataclass(frozen=True)
class PlayMove(TableIntent):
    move: Move


@dataclass(frozen=True)
class Select(TableIntent):
    card: Card | None


@dataclass(frozen=True)
class Discard(TableIntent):
    """The selected card, or else the one that the keyboard is on."""

    focused: Card | None = None


@dataclass(frozen=True)
class Knock(TableIntent):
    focused: Card | None = None


@dataclass(frozen=True)
class Undo(TableIntent):
    pass


@dataclass(frozen=True)
class NextHand(TableIntent):
    pass


@dataclass(frozen=True)
class NewGame(TableIntent):
    """A rematch if the game is over, and otherwise the dialog."""


@dataclass(frozen=True)
class GoOn(TableIntent):
    """Whatever the table is waiting for: the next hand, game or player."""


@dataclass(frozen=True)
class MoveCard(TableIntent):
    card: Card
    index: int


@dataclass(frozen=True)
class SortBy(TableIntent):
    sort: Sort | None  # None is the one after the present.


@dataclass(frozen=True)
class CloseTip(TableIntent):
    pass


@dataclass(frozen=True)
class Rename(TableIntent):
    seat: Seat
    text: str = ""


@dataclass(frozen=True)
class ReadOut(Intent):
    topic: Topic


@dataclass(frozen=True)
class Open(Intent):
    dialog: DialogName
    details: str = ""  # As they follow the `?` of its address.


@dataclass(frozen=True)
class Back(Intent):
    """Closes the dialog or leaves the table, and may go on to something else."""

    then: Intent | None = None


@dataclass(frozen=True)
class Follow(Intent):
    """A link: what comes after its `#`."""

    fragment: str


@dataclass(frozen=True)
class Return(Intent):
    """To an entry of the browser's history, by the addresses that it was given."""

    addresses: tuple[str, ...]


@dataclass(frozen=True)
class StartGame(Intent):
    slot: Slot
    players: tuple[Player, ...]
    rule_set: RuleSet
    rules: Rules


@dataclass(frozen=True)
class ChangeSettings(Intent):
    settings: Settings


@dataclass(frozen=True)
class SetLanguage(Intent):
    language: str


@dataclass(frozen=True)
class Export(Intent):
    pass


@dataclass(frozen=True)
class ChooseFile(Intent):
    pass


@dataclass(frozen=True)
class ImportFile(Intent):
    data: bytes | None  # None if the browser could not read it.


@dataclass(frozen=True)
class LinkCopied(DialogIntent):
    success: bool


@dataclass(frozen=True)
class DismissNotice(Intent):
    pass


@dataclass(frozen=True)
class Update(Intent):
    """To the release that is waiting."""


@dataclass(frozen=True)
class CheckSaves(Intent):
    """They may have been changed from outside this tab."""


@dataclass(frozen=True)
class Resume(Intent):
    """From what is saved, after a pause or an error."""

    abandon: bool = False
