"""The pieces that dialogs and panels are made of: plain data, in no language yet.

Two blocks that look the same are equal whatever their intents, so that a view can leave alone
what has not changed. It asks `intent_of` at the moment of a press.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from gin.app.intents import Intent
from gin.core.cards import Card, Cards
from gin.core.frozen import Frozen
from gin.core.options import GameName
from gin.saves.documents import LONGEST_NAME
from gin.text.messages import Wording

Tone: TypeAlias = Literal["plain", "note", "warning", "empty", "luck", "best", "lead", "h2", "h3"]
Arrangement: TypeAlias = Literal[
    "plain", "stack", "split", "buttons", "even", "wrap", "filters", "layout", "position", "board",
    "step", "hand-result", "game-result", "rival", "check", "summary", "folds", "says", "quartet",
    "calendar", "leak", "figures", "keypad", "enders", "rating", "turn", "turns",
    "bar", "cards", "paper", "doors", "duels",
]  # fmt: skip
ButtonLook: TypeAlias = Literal[
    "plain", "primary", "danger", "quiet", "item", "arrow", "small-arrow", "day", "tool", "price",
    "door",
]  # fmt: skip
# Why a card is lit: it is the move to make, the move that was made, or named in a reason.
Light: TypeAlias = Literal["best", "played", "named"]
Line: TypeAlias = Sequence[tuple[float, float]]


MeldKind: TypeAlias = Literal["run", "set", "plug", "loose"]


class Spot(NamedTuple):
    card: Card
    meld: Cards  # The meld that the card lies in, or 0.
    kind: MeldKind = "loose"
    laid_off: bool = False


class Block(Frozen):
    pass


class Text(Block):
    wording: Wording
    tone: Tone = "plain"
    role: Literal["alert", "status"] | None = None
    id: str | None = None
    icon: str | None = None  # One of the symbols in index.html.


class Because(Block):
    """A part of one of the coach's reasons."""

    code: str
    wording: Wording
    part: Literal["clue", "rule", "odds"] = "clue"


class Group(Block):
    arrangement: Arrangement
    blocks: Sequence[Block]
    id: str | None = None
    role: Literal["status"] | None = None
    result: Literal["open", "right", "wrong"] | None = None


class Fold(Block):
    name: str
    summary: Wording
    blocks: Sequence[Block]


class Button(Block):
    name: str  # With the value, unique on the screen.
    label: Wording
    intent: Intent | None = field(compare=False)
    look: ButtonLook = "plain"
    value: str = ""
    enabled: bool = True
    pressed: bool | None = None
    glyph: str | None = None  # Shown in place of the label, which is then only spoken.
    key: str | None = None
    icon: str | None = None
    mark: Literal["done", "shining"] | None = None
    about: Wording | None = None  # In small, beneath the label.
    shows: GameName | None = None  # Some cards of that game's pack.
    repeats: bool = False  # It may be pressed twice in a row, however quickly.


class Switch(Block):
    name: str
    label: Wording
    on: bool
    intent: Intent = field(compare=False)


class Option(Frozen):
    value: str
    label: Wording
    intent: Intent = field(compare=False)
    about: Wording | None = None


class Choice(Block):
    name: str
    label: Wording
    options: Sequence[Option]
    chosen: str
    look: Literal["field", "filter", "segments", "list"] = "field"
    invalid: bool = False
    about: Wording | None = None


class Entry(Block):
    name: str
    label: Wording
    text: str
    intent: Any = field(compare=False)  # An intent with a `text`, which takes what is typed.
    invalid: bool = False
    placeholder: Wording | None = None  # Text has one. Any other entry is a number.
    about: Wording | None = None
    longest: int = LONGEST_NAME


class Picker(Block):
    """The whole pack, to choose cards from."""

    pack: Cards
    chosen: Cards
    elsewhere: Cards  # Already placed: choosing one moves it.
    label: Wording
    intent: Any = field(compare=False)  # An intent with a `card`.


class Figure(NamedTuple):
    label: Wording
    value: Wording
    name: str | None = None
    detail: Wording | None = None
    series: int | None = None  # Its line in the chart above.


class Cell(NamedTuple):
    main: Wording = ""
    small: Wording | None = None
    span: int = 1
    mark: Literal["danger", "out"] | None = None
    button: Button | None = None  # For the heading of a row, which then leads somewhere.


class Term(NamedTuple):
    sign: str
    value: int
    label: Wording


class Bar(NamedTuple):
    label: Wording
    percents: Mapping[str, float]
    figure: Wording  # After it.


class MapCell(NamedTuple):
    kind: Literal["thrown", "held", "likely"]
    percent: int | None = None
    whose: int | None = None  # Who threw or took it: 0 is the viewer, and then the others in turn.


class Figures(Block):
    look: Literal["tiles", "columns", "list", "keys"]
    figures: Sequence[Figure]


class Grid(Block):
    """The first cell of a row is its heading."""

    look: Literal[
        "result", "sheet", "three-games", "many-seats", "crowd", "chance", "compare", "duel",
        "standings", "hands",
    ]  # fmt: skip
    head: Sequence[Sequence[Cell]]
    body: Sequence[Sequence[Cell]]
    foot: Sequence[Sequence[Cell]] = ()


class Equation(Block):
    terms: Sequence[Term]
    signed: bool = False  # Each figure has its own plus or minus.


class Price(NamedTuple):
    """What a move costs, on the button that asks why."""

    button: Button
    cost: float
    light: Light | None = None


class Picture(Block):
    """A row of cards that is not to be played from."""

    spots: Sequence[Spot] = ()
    caption: Wording | None = None
    face_down: int = 0
    lights: Mapping[Card, Light] = field(default_factory=dict)
    prices: Mapping[Card, Price] = field(default_factory=dict)


class Prices(Block):
    prices: Sequence[Price]


class Stop(NamedTuple):
    """A card that was thrown or turned up, and what became of it."""

    card: Card | None  # None is the showdown.
    thrower: int | None  # By row, as the taker is.
    taker: int | None
    button: Button | None = None  # It is pressed where the review stands.
    verdict: "Verdict | None" = None  # On the reader's decision about it.
    cost: float = 0
    mark: Wording = ""  # The cost, if it was an error.


class Timeline(Block):
    names: Sequence[Button | Text]  # Of the rows. The last is the reader's.
    stops: Sequence[Stop]


class Shares(Block):
    """Bars that are each divided between the same named parts, in percent."""

    legend: Mapping[str, Wording]
    bars: Sequence[Bar]
    spoken: Wording


class CardMap(Block):
    pack: Cards
    cells: Mapping[Card, MapCell]
    label: Wording
    legend: Sequence[tuple[MapCell, Wording]] = ()


class Chart(Block):
    """Time runs from 0. The ticks are labelled rules, and the outermost two set the scale."""

    lines: Sequence[Line]
    ticks: Mapping[float, Wording]
    caption: Wording  # The same facts in words.
    cursor: float | None = None
    band: Line = ()  # The outline of a shaded area.


class Progress(Block):
    label: Wording
    done: float | None


class Code(Block):
    """Characters to be checked or copied; or, with `cards`, the order of a deck."""

    name: Literal["fingerprint", "seed", "order", "link"]
    label: Wording
    text: str = ""
    cards: Sequence[Card] = ()


class Listing(Block):
    look: Literal["log", "decisions", "recent"]
    blocks: Sequence[Block]


class Verdict(Block):
    grade: str
    wording: Wording


class GradedMove(Block):
    button: Button
    verdict: Verdict
    cost: float


class PastGame(Block):
    outcome: str
    title: Wording
    score: str
    about: Wording
    button: Button | None


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Group | Fold | Listing):
            yield from walk(block.blocks)
        elif isinstance(block, GradedMove | PastGame) and block.button:
            yield block.button
        elif isinstance(block, Picture | Prices):
            prices = block.prices.values() if isinstance(block, Picture) else block.prices
            yield from (price.button for price in prices)
        elif isinstance(block, Timeline):
            yield from (*block.names, *(stop.button for stop in block.stops if stop.button))
        elif isinstance(block, Grid):
            yield from (row[0].button for row in block.body if row[0].button)


def intent_of(blocks: Iterable[Block], name: str, value: str = "") -> Intent | None:
    """What it means to press that button, or to give that field that value."""
    for block in walk(blocks):
        match block:
            case Button(enabled=True) if (block.name, block.value) == (name, value):
                return block.intent
            case Switch() if block.name == name:
                return block.intent
            case Choice() if block.name == name:
                return next((o.intent for o in block.options if o.value == value), None)
            case Entry() if block.name == name:
                typed: Intent = replace(block.intent, text=value)
                return typed
            case Picker() if name == "pick":
                picked: Intent = replace(block.intent, card=int(value))
                return picked
    return None
