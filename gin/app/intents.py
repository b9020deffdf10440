"""What a player can ask for. Those that only one dialog understands are beside that dialog."""

from typing import Literal, TypeAlias

from gin.core.cards import Card
from gin.core.frozen import frozen
from gin.core.moves import Move, Seat
from gin.core.options import Options
from gin.games.seats import Player
from gin.saves.documents import Settings, Slot, Sort
from gin.text.messages import Wording

Topic: TypeAlias = Literal["hand", "upcard", "deadwood", "score"]


class Intent:
    """One that is neither of the next two kinds is for the app itself."""


class TableIntent(Intent):
    """For the table in sight, even under a dialog."""


class DialogIntent(Intent):
    """For the open dialog."""


@frozen
class PlayMove(TableIntent):
    move: Move


@frozen
class Select(TableIntent):
    card: Card | None


@frozen
class Discard(TableIntent):
    """The selected card, or else the one that the keyboard is on."""

    focused: Card | None = None


@frozen
class Knock(TableIntent):
    focused: Card | None = None


@frozen
class Undo(TableIntent):
    pass


@frozen
class AskHint(TableIntent):
    """Or put it away, if it is showing."""


@frozen
class PlayHint(TableIntent):
    pass


@frozen
class NextHand(TableIntent):
    pass


@frozen
class NewGame(TableIntent):
    """A rematch if the game is over, and otherwise the dialog."""


@frozen
class GoOn(TableIntent):
    """Whatever the table is waiting for: the next hand, game or player."""


@frozen
class SkipToResult(TableIntent):
    """Once every person is out."""


@frozen
class MoveCard(TableIntent):
    card: Card
    index: int
    row: int | None = None


@frozen
class SortBy(TableIntent):
    sort: Sort | None  # None is the one after the present.


@frozen
class CloseTip(TableIntent):
    pass


@frozen
class Rename(TableIntent):
    seat: Seat
    text: str = ""


@frozen
class ReadOut(Intent):
    topic: Topic


@frozen
class Open(Intent):
    place: str  # One of `navigation.places.PLACES`.
    details: str = ""  # As they follow the `?` of its address.


@frozen
class Back(Intent):
    """Closes the dialog or leaves the table, and may go on to something else."""

    then: Intent | None = None


@frozen
class Follow(Intent):
    """A link: what comes after its `#`."""

    fragment: str


@frozen
class Return(Intent):
    """To an entry of the browser's history, by the addresses that it was given."""

    addresses: tuple[str, ...]


@frozen
class StartGame(Intent):
    players: tuple[Player, ...]
    rule_set: str
    rules: Options


@frozen
class GoToGame(Intent):
    """The one in progress in that slot, or else a new one."""

    slot: Slot


@frozen
class ChangeSettings(Intent):
    settings: Settings


@frozen
class SetLanguage(Intent):
    language: str


@frozen
class Export(Intent):
    pass


@frozen
class Copy(Intent):
    wording: Wording


@frozen
class Share(Intent):
    wording: Wording
    link: str


@frozen
class ChooseFile(Intent):
    pass


@frozen
class ImportFile(Intent):
    data: bytes | None  # None if the browser could not read it.


@frozen
class TypeCards(DialogIntent):
    text: str = ""
    language: str = "en"  # The app fills it in, since `7c` is a heart in French and in Spanish.


@frozen
class LinkCopied(DialogIntent):
    success: bool


@frozen
class DismissNotice(Intent):
    pass


@frozen
class Update(Intent):
    """To the release that is waiting."""


@frozen
class CheckSaves(Intent):
    """They may have been changed from outside this tab."""


@frozen
class Resume(Intent):
    """From what is saved, after a pause or an error."""

    abandon: bool = False
