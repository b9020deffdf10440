"""Turns a message into words.

In a template, `{card:card}` is a card, `{meld:cards}` is a set of cards, and `{n:point|points}`
picks the form that agrees with the number.
"""

import re
from collections.abc import Mapping
from string import Formatter
from typing import Any, Literal, NamedTuple, TypeAlias

from gin.engine.cards import Card, each, rank_of, suit_of
from gin.text import en, en_help, fr, fr_help

Language: TypeAlias = Literal["en", "fr"]

TEMPLATES: dict[Language, dict[str, str]] = {
    "en": en.TEXT | en_help.TEXT,
    "fr": fr.TEXT | fr_help.TEXT,
}
_BETWEEN_CARDS = "\u2009"


class Message(NamedTuple):
    key: str
    values: Mapping[str, Any]


def say(key: str, **values: object) -> Message:
    return Message(key, values)


class Catalogue:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._templates = TEMPLATES[language]

    def __call__(self, key: str, **values: object) -> str:
        return self.text(Message(key, values))

    def text(self, message: Message) -> str:
        """The message with its cards spelled out."""
        parts = self.parts(message)
        spoken = {_BETWEEN_CARDS: ", "}
        return "".join(spoken.get(p, p) if isinstance(p, str) else self.spoken(p) for p in parts)

    def parts(self, message: Message) -> list[str | Card]:
        """The message as pieces of text, and the cards that stand between them."""
        template = self._templates[message.key]
        if self.language == "fr":
            template = re.sub(" (?=[:;?!%»])|(?<=«) ", "\u00a0", template)
        parts: list[str | Card] = []
        for literal, name, form, _ in Formatter().parse(template):
            parts.append(literal)
            if name:
                parts += self._fill(message.values[name], form or "")
        return parts

    def _fill(self, value: Any, form: str) -> list[str | Card]:
        if form == "card":
            return [value]
        if form == "cards":
            return [part for card in each(value) for part in (_BETWEEN_CARDS, card)][1:]
        if "|" in form:
            singular = abs(value) < 2 if self.language == "fr" else abs(value) == 1
            return [form.split("|")[not singular]]
        if isinstance(value, Message):
            return self.parts(value)
        return [value if isinstance(value, str) else self.number(value, form)]

    def number(self, value: float, form: str = "") -> str:
        digits = format(value, form).replace("-", "−")
        return digits.replace(".", ",") if self.language == "fr" else digits

    def index(self, card: Card) -> str:
        """What is printed in the card's corner."""
        return self._templates["card.indices"].split()[rank_of(card)]

    def spoken(self, card: Card) -> str:
        rank = self._templates["card.ranks"].split()[rank_of(card)]
        return self(
            "card.name", rank=rank, suit=self._templates["card.suits"].split()[suit_of(card)]
        )
