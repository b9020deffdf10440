"""Cards being dealt into named places, by tapping them or by typing them."""

from collections.abc import Iterable, Mapping

from gin.app.blocks import Block, Choice, Entry, Option, Picker, Text
from gin.app.display.advice import in_order
from gin.app.intents import DialogIntent, Intent, TypeCards
from gin.core.cards import Card, to_set
from gin.core.options import Options
from gin.games.registry import kind_of
from gin.text.messages import Message, Wording, say
from gin.text.typed import french, spanish
from gin.text.typed.scanning import TypingError

_READERS = {"french": french.read_places, "spanish": spanish.read_places}
_LONGEST_TEXT = 2000  # Above the reader's own limit, so that a long paste is refused and not cut.


class ChoosePlace(DialogIntent):
    place: str


class Pick(DialogIntent):
    card: Card = 0


class CardForm:
    def __init__(self, cards: Mapping[str, Iterable[Card]], rules: Options) -> None:
        self._kind, self._pack = kind_of(rules), rules.cards
        self._placed = {place: list(held) for place, held in cards.items()}
        self._read_from_text: dict[str, list[Card]] = {}
        self.place = next(iter(cards))
        self._typed = dict.fromkeys(cards, "")
        self._language = "en"
        self.fault: Message | None = None  # In something typed, which may simply be unfinished.

    @property
    def cards(self) -> dict[str, list[Card]]:
        """What is typed joins the cards already there. A whole hand stands in for them."""
        found = {}
        for number, (place, placed) in enumerate(self._placed.items()):
            typed = self._read_from_text.get(place, [])
            is_whole_hand = number == 0 and len(typed) >= self._kind.hand_size
            found[place] = typed if is_whole_hand else [c for c in placed if c not in typed] + typed
        return found

    def handle(self, intent: Intent) -> None:
        match intent:
            case ChoosePlace(place):
                self.place = place
            case Pick(card):
                adding = card not in self.cards[self.place]
                for place, held in self.cards.items():
                    if card in held or place == self.place:
                        self._placed[place] = [other for other in held if other != card]
                        self._typed[place], self._read_from_text[place] = "", []
                if adding:
                    self._placed[self.place].append(card)
                if self.fault:
                    self._read()
            case TypeCards(text, language):
                self._typed[self.place] = text
                if not text.strip():  # A text that is unfinished keeps its last good reading.
                    self._read_from_text[self.place] = []
                self._language = language
                self._read()

    def picker(self, label: Wording, names: Mapping[str, Wording], about: Wording) -> list[Block]:
        places = [Option(f"place-{p}", names[p], ChoosePlace(p)) for p in self.cards]
        held = self.cards[self.place]
        elsewhere = to_set(card for cards in self.cards.values() for card in cards) & ~to_set(held)
        listed = say("analyse.count", n=len(held), cards=in_order(held)) if held else about
        return [
            Choice("place", label, places, f"place-{self.place}", "segments"),
            Picker(self._pack, to_set(held), elsewhere, names[self.place], Pick()),
            Text(listed, "note", id="picked"),
        ]

    def blocks(self, label: Wording, names: Mapping[str, Wording], about: Wording) -> list[Block]:
        """With a field to type in."""
        typed = Entry(
            "cards",
            say("analyse.paste"),
            self._typed[self.place],
            TypeCards(),
            placeholder=say("analyse.example"),
            longest=_LONGEST_TEXT,
        )
        return [*self.picker(label, names, about), typed]

    def _read(self) -> None:
        """All that is typed is in one notation, which a card in any place may settle."""
        typed = {place: text for place, text in self._typed.items() if text.strip()}
        self.fault = None
        size, hand = self._kind.hand_size, next(iter(self.cards))
        # Only the first place is a hand, in which `3d-5d` may stand for a run.
        sizes = [(size, size + 1) if place == hand else () for place in typed]
        try:
            read = _READERS[self._kind.pack.name](
                [*typed.values()], sizes, self._pack, self._language
            )
            self._read_from_text |= dict(zip(typed, read, strict=True))
        except TypingError as error:
            self.fault = say("analyse.fault", error.cause, word=error.word)
