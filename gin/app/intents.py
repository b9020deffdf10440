"""What a player can ask for. Those that only one dialog understands are beside that dialog."""

from typing import Literal, TypeAlias

from gin.core.cards import Card
from gin.core.frozen import Frozen
from gin.core.moves import Move, Seat
from gin.core.options import Options
from gin.games.seats import Player
from gin.saves.documents import Settings, Slot, Sort
from gin.text.messages import Wording

Topic: TypeAlias = Literal["hand", "upcard", "deadwood", "score"]


class Intent(Frozen):
    """One that is neither of the next two kinds is for the app itself."""


class TableIntent(Intent):
    """For the table in sight, even under a dialog."""


class DialogIntent(Intent):
    """For the open dialog."""


class PlayMove(TableIntent):
    move: Move


class Select(TableIntent):
    card: Card | None


class Discard(TableIntent):
    """The selected card, or else the one that the keyboard is on."""

    focused: Card | None = None


class Knock(TableIntent):
    focused: Card | None = None


class Undo(TableIntent):
    pass


class AskHint(TableIntent):
    """Or put it away, if it is showing."""


class PlayHint(TableIntent):
    pass


class NextHand(TableIntent):
    pass


class NewGame(TableIntent):
    """A rematch if the game is over, and otherwise the dialog."""


class GoOn(TableIntent):
    """Whatever the table is waiting for: the next hand, game or player."""


class StayOut(TableIntent):
    """In place of re-entering."""

    seat: Seat


class SkipToResult(TableIntent):
    """Once every person is out."""


class MoveCard(TableIntent):
    card: Card
    index: int
    row: int | None = None


class SortBy(TableIntent):
    sort: Sort | None  # None is the one after the present.


class CloseTip(TableIntent):
    pass


class Rename(TableIntent):
    seat: Seat
    text: str = ""


class ReadOut(Intent):
    topic: Topic


class Open(Intent):
    place: str  # One of `navigation.places.PLACES`.
    details: str = ""  # As they follow the `?` of its address.


class Back(Intent):
    """Closes the dialog or leaves the table, and may go on to something else."""

    then: Intent | None = None


class Follow(Intent):
    """A link: what comes after its `#`."""

    fragment: str


class Return(Intent):
    """To an entry of the browser's history, by the addresses that it was given."""

    addresses: tuple[str, ...]


class StartGame(Intent):
    players: tuple[Player, ...]
    rule_set: str
    rules: Options


class GoToGame(Intent):
    """The one in progress in that slot, or else a new one."""

    slot: Slot


class ChangeSettings(Intent):
    settings: Settings


class SetLanguage(Intent):
    language: str


class Export(Intent):
    pass


class Copy(Intent):
    wording: Wording


class Share(Intent):
    wording: Wording
    link: str


class ChooseFile(Intent):
    pass


class ImportFile(Intent):
    data: bytes | None  # None if the browser could not read it.


class Press(DialogIntent):
    """A button that needs to say nothing but its name."""

    button: str


class TypeCards(DialogIntent):
    text: str = ""
    language: str = "en"  # The app fills it in, since `7c` is a heart in French and in Spanish.


class LinkCopied(DialogIntent):
    success: bool


class DismissNotice(Intent):
    pass


class Update(Intent):
    """To the release that is waiting."""


class CheckSaves(Intent):
    """They may have been changed from outside this tab."""


class Resume(Intent):
    """From what is saved, after a pause or an error."""

    abandon: bool = False
