"""All that is on the screen, as plain data, and only what the player may see."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from gin.app.blocks import Block, CardMap
from gin.app.intents import Intent
from gin.app.rows import Spot
from gin.engine.cards import Card
from gin.engine.moves import Action
from gin.engine.sheet import Seat
from gin.saves.documents import Settings
from gin.text.messages import Wording

Phase: TypeAlias = Literal["offer", "draw", "discard", "waiting", "handover", "showdown", "over"]
Control: TypeAlias = Literal["pass", "take", "draw", "discard", "knock", "layouts", "undo", "hint"]


class Side(NamedTuple):
    """One player's cards."""

    name: Wording
    label: Wording  # For a screen reader.
    spots: tuple[Spot, ...] = ()
    face_down: int = 0
    deadwood: int | None = None
    deadwood_after: int | None = None  # What discarding the selected card would leave.
    selected: Card | None = None
    drawn: Card | None = None


class Scores(NamedTuple):
    names: tuple[Wording, ...]  # This and the points are by seat.
    points: tuple[int, ...]
    target: Wording


class Piles(NamedTuple):
    stock: int
    top: tuple[Card, ...]  # The last two discards, the uppermost last.
    label: Wording


class Status(NamedTuple):
    news: Wording | None
    refused: bool  # The news is why the last attempt did nothing.
    prompt: Wording | None
    tip: Wording | None
    tips_to_come: bool


class Terms(NamedTuple):
    limit: Wording
    doubled: bool


class Controls(NamedTuple):
    allowed: frozenset[Control]
    knock_label: Wording
    offers_help: bool  # Whether this table has Hint and Undo at all.
    rematch: bool


class PracticeBar(NamedTuple):
    mode: str
    origin: Literal["game", "review"]  # What leaving goes back to.


class Position(NamedTuple):
    """Enough for a view to tell what has moved since it last looked."""

    hand_id: str
    viewer: Seat | None  # None while the device changes hands.
    moves: int
    last_action: Action | None
    last_card: Card | None
    last_was_theirs: bool


class TableScreen(NamedTuple):
    phase: Phase
    position: Position
    fingerprint: str
    practice: PracticeBar | None
    scores: Scores
    piles: Piles
    mine: Side
    theirs: Side
    status: Status
    terms: Terms
    controls: Controls
    memory: CardMap | None
    result: Sequence[Block]
    handover: Sequence[Block]


class DialogScreen(NamedTuple):
    name: str
    title: Wording
    body: Sequence[Block]
    footer: Sequence[Block] = ()
    submit: Intent | None = None  # What Enter does in a field.
    spoken: Wording | None = None  # For a screen reader, when the focus does not tell it.
    spotlight: object = None  # When this changes, the position under review is brought into sight.


class Notice(NamedTuple):
    wording: Wording
    buttons: Sequence[Block]


class HistoryEntry(NamedTuple):
    address: str  # What brings the place back, after a reload.
    fragment: str  # What the address bar shows.


class Screen(NamedTuple):
    language: str
    settings: Settings
    table: TableScreen
    dialog: DialogScreen | None
    notice: Notice | None
    paused: Sequence[Block]  # If there are any, they replace all the rest.
    history: tuple[HistoryEntry, ...]

    @property
    def blocks(self) -> Sequence[Block]:
        """Those that can be reached now."""
        if self.paused:
            return self.paused
        if self.dialog:
            return [*self.dialog.body, *self.dialog.footer]
        return [*self.table.handover, *(self.notice.buttons if self.notice else ())]
