"""All that is on the screen, as plain data, and only what the player may see."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from gin.app.blocks import Block, Button, CardMap, Light, Spot
from gin.app.intents import Intent
from gin.core.cards import Card
from gin.core.moves import Action, Seat
from gin.saves.documents import CardBack, Felt, Speed, TextSize, Theme
from gin.text.messages import Dialect, Wording

Phase: TypeAlias = Literal["offer", "draw", "discard", "waiting", "handover", "showdown", "over"]
Control: TypeAlias = Literal["pass", "take", "draw", "discard", "knock", "layouts", "undo", "hint"]
MomentKind: TypeAlias = Literal["gin", "undercut", "clean", "chinchon", "won", "lost"]


class Moment(NamedTuple):
    """Something rare enough to be marked, at the end of a hand."""

    kind: MomentKind
    side: int | None = None  # Whose cards made it: 0 is the near side, and then the others.
    by_rival: bool = False


class Score(NamedTuple):
    """With its way to the target or the limit, as a share of it: now, and before this hand."""

    name: Wording
    points: int
    was: int
    share: float
    share_before: float
    goal: Wording  # At the end of its meter.
    spoken_goal: Wording
    in_danger: bool = False


class Side(NamedTuple):
    """One player's cards."""

    name: Wording
    label: Wording  # For a screen reader.
    spots: tuple[Spot, ...] = ()
    rows: tuple[int, ...] = ()  # How many are in each, where one row would be too tight.
    face_down: int = 0
    laid: tuple[Spot, ...] = ()  # Its melds that lie face up during play.
    deadwood: int | None = None
    deadwood_after: int | None = None  # What discarding the selected card would leave.
    selected: Card | None = None
    drawn: Card | None = None
    emblem: str | None = None
    lights: tuple[tuple[Card, Light], ...] = ()
    score: Score | None = None  # At a table of more than two, where the bar has no room for it.
    state: Literal["turn", "out"] | None = None
    notes: tuple[Wording, ...] = ()  # Its last turn, or the record against it.
    place: int = 0  # In the order of the showdown.


class Piles(NamedTuple):
    stock: int
    depth: float  # Of the stock, from 1 for the thickest.
    top: tuple[Card, ...]  # The last two discards, the uppermost last.
    label: Wording
    advised: Action | None = None  # To draw, or to take.


class Status(NamedTuple):
    news: Wording | None
    refused: bool  # The news is why the last attempt did nothing, or what it would give up.
    prompt: Wording | None
    shows_prompt: bool  # Or else it is only spoken, since the buttons say as much.
    tip: Wording | None


class Terms(NamedTuple):
    limit: Wording
    doubled: bool = False


class Controls(NamedTuple):
    allowed: frozenset[Control]
    draws: bool  # The buttons are those that begin a turn, and not those that end it.
    knocks: bool  # Knock is among them.
    take_label: Wording
    discard_label: Wording
    knock_label: Wording
    offers_help: bool  # Whether this table has Hint and Undo at all.
    rematch: bool


class PracticeBar(NamedTuple):
    mode: str
    origin: Literal["game", "review", "any"]  # What leaving goes back to.
    label: Wording
    onward: Wording | None = None  # After the hand, a way on that replaces the way back.


class Position(NamedTuple):
    """Enough for a view to tell what has moved since it last looked."""

    hand_id: str
    viewer: Seat | None  # None while the device changes hands.
    moves: int
    last_action: Action | None
    last_card: Card | None
    last_mover: int | None  # Among the others.


class TableScreen(NamedTuple):
    dialect: Dialect
    phase: Phase
    position: Position
    practice: PracticeBar | None
    scores: tuple[Score, ...]  # Of both seats; or of the near one, at a larger table.
    piles: Piles
    mine: Side
    others: tuple[Side, ...]  # In turn, from the right.
    status: Status
    coach: Sequence[Block]
    terms: Terms
    lays_melds: bool  # Room is kept for face-up melds.
    controls: Controls
    choices: Sequence[Block]  # If there are any, they take the place of a turn's buttons.
    memory: CardMap | None
    result: Sequence[Block]
    moments: tuple[Moment, ...]
    handover: Sequence[Block]
    margin: Sequence[Block]  # On a wide screen.


class DialogScreen(NamedTuple):
    name: str
    title: Wording
    body: Sequence[Block]
    footer: Sequence[Block] = ()
    submit: Intent | None = None  # What Enter does in a field.
    spoken: Wording | None = None  # For a screen reader, when the focus does not tell it.
    spotlight: object = None  # When this changes, the position under review is brought into sight.
    dialect: Dialect | None = None  # Where it is not that of the table.
    page: str = ""  # When this changes, the dialog begins again from its top.
    from_end: bool = False  # It opens at its end, where the latest is.

    @property
    def on_enter(self) -> Intent | None:
        """Nothing, while it is asking about something that cannot be undone."""
        asks = any(isinstance(block, Button) and block.look == "danger" for block in self.footer)
        return None if asks else self.submit


class Notice(NamedTuple):
    wording: Wording
    buttons: Sequence[Block]
    fleeting: bool = False  # Good news, which goes by itself.
    pressing: bool = False  # It is about the saves, and shows in a dialog too.


class HistoryEntry(NamedTuple):
    address: str  # What brings the place back, after a reload.
    fragment: str  # What the address bar shows.
    game: str


class Display(NamedTuple):
    """The settings that a view needs. The rest would show it how hidden hands are ordered."""

    speed: Speed
    text_size: TextSize
    theme: Theme
    felt: Felt
    card_back: CardBack
    left_handed: bool
    four_colours: bool
    large_indices: bool
    sounds: bool
    shortcuts: bool
    tap_discards: bool


class Screen(NamedTuple):
    language: str
    settings: Display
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
        notice = self.notice.buttons if self.notice else ()
        if self.dialog:
            pressing = notice if self.notice and self.notice.pressing else ()
            return [*self.dialog.body, *self.dialog.footer, *pressing]
        table = self.table
        return [
            *table.handover,
            *table.result,
            *table.coach,
            *table.choices,
            *table.margin,
            *notice,
        ]
