"""Turns a wording into the words of one language.

| In a template       | Gives                                                     |
|---------------------|-----------------------------------------------------------|
| `{n}`, `{n:.1f}`    | A number, a name, or another wording                      |
| `{n:point|points}`  | The form that agrees with the number                      |
| `{card:card}`       | A card; `{card:the}` puts the language's article first    |
| `{meld:cards}`      | A set of cards; `{meld:each}` lists them with articles    |
| `{Name}`            | `name` with a capital, unless a player typed it           |
"""

from string import Formatter
from time import localtime
from typing import Any, TypeAlias

from gin.engine.cards import Card, each, rank_of, suit_of
from gin.text.locales import load_locale
from gin.text.messages import Day, Message, Number, Series, Wording, say

Parts: TypeAlias = list[str | Card]

_BETWEEN_CARDS = "\u2009"


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = locale = load_locale(language)
        self._indices, self._ranks = locale.indices.split(), locale.ranks.split()

    def text(self, wording: Wording) -> str:
        """The words, with their cards spelled out."""
        return "".join(
            self.spoken(part) if isinstance(part, int) else ", " if part == _BETWEEN_CARDS else part
            for part in self.parts(wording)
        )

    def parts(self, wording: Wording) -> Parts:
        """Pieces of text, and the cards that stand between them."""
        match wording:
            case Message():
                return self._fill(wording)
            case Number(value, form):
                digits = format(value, form).replace("-", "−")
                return [digits.replace(".", self._locale.decimal_mark)]
            case Day(seconds):
                year, month, day, *_ = localtime(seconds)
                return [self._locale.date(day, self._locale.months.split()[month - 1], year)]
            case Series(parts, between):
                return [piece for part in parts for piece in (between, *self.parts(part))][1:]
        return [wording]

    def index(self, card: Card) -> str:
        """What is printed in the card's corner."""
        return self._indices[rank_of(card)]

    def spoken(self, card: Card) -> str:
        suit = self._locale.suits.split()[suit_of(card)]
        return self._locale.card_name.format(rank=self._ranks[rank_of(card)], suit=suit)

    def _fill(self, message: Message) -> Parts:
        entry = self._locale.text[message.key]
        template = entry if isinstance(entry, str) else entry[str(message.case)]
        parts: Parts = []
        for literal, name, form, _ in Formatter().parse(self._locale.typeset(template)):
            parts.append(literal)
            if name:
                value = message.values[name.lower()]
                filled = [part for part in self._field(value, form or "") if part != ""]
                if name.istitle() and not isinstance(value, str) and isinstance(filled[0], str):
                    filled[0] = filled[0][0].upper() + filled[0][1:]
                parts += filled
        return parts

    def _field(self, value: Any, form: str) -> Parts:
        if form == "card":
            return [value]
        if form == "the":
            return [self._locale.article(rank_of(value)), value]
        if form == "cards":
            return [part for card in each(value) for part in (_BETWEEN_CARDS, card)][1:]
        if form == "each":
            *first, last = (self._field(card, "the") for card in each(value))
            listed = [part for card in first for part in (", ", *card)][1:]
            return [*listed, f" {self.text(say('and'))} ", *last] if first else last
        if "|" in form:
            return [form.split("|")[not self._locale.is_singular(abs(value))]]
        return self.parts(Number(value, form) if isinstance(value, int | float) else value)
