"""Turns a wording into the words of one language, as one game has them.

| In a template       | Gives                                                     |
|---------------------|-----------------------------------------------------------|
| `{n}`, `{n:.1f}`    | A number, a name, or another wording                      |
| `{n:point|points}`  | The form that agrees with the number                      |
| `{card:card}`       | A card; `{card:the}` puts the language's article first    |
| `{meld:cards}`      | A set of cards; `{meld:each}` lists them with articles    |
| `{Name}`            | `name` with a capital, unless a player typed it           |
"""

from functools import cache
from string import Formatter
from time import localtime
from typing import TYPE_CHECKING, Any, TypeAlias

from gin.core.cards import Card, each, rank_of, suit_of
from gin.core.options import PACK_OF
from gin.text.locales import OVERLAYS, chapter_of, load_locale, load_text
from gin.text.messages import Day, Dialect, Message, Number, Series, Wording, say

if TYPE_CHECKING:
    from gin.text.keys import Key

Parts: TypeAlias = list[str | Card]

_BETWEEN_CARDS = "\u2009"


class Catalogue:
    def __init__(self, language: str, dialect: Dialect | None = None) -> None:
        self.language, (self.game, rule_set) = language, dialect or Dialect()
        self._locale = locale = load_locale(language)
        overlays = (
            *locale.regional.get(rule_set, ()),
            *([self.game] if self.game in OVERLAYS else []),
        )
        self._overlays = [load_text(language, name) for name in overlays]  # The first wins.
        self._pack = pack = locale.packs[PACK_OF[self.game]]
        self._indices, self._ranks = pack.indices.split(), pack.ranks.split()
        self._parsed: dict[tuple[Key, str], list[tuple[str, str | None, str | None, object]]] = {}

    def text(self, wording: Wording) -> str:
        """The words, with their cards spelled out."""
        return "".join(
            self.spoken(part) if isinstance(part, int) else ", " if part == _BETWEEN_CARDS else part
            for part in self.parts(wording, aloud=True)
        )

    def parts(self, wording: Wording, aloud: bool = False) -> Parts:
        """Pieces of text, and the cards that stand between them."""
        match wording:
            case Message():
                return self._fill(wording, aloud)
            case Number(value, form):
                digits = format(value, form).replace("-", "−")
                return [digits.replace(".", self._locale.decimal_mark)]
            case Day(seconds):
                year, month, day, *_ = localtime(seconds)
                return [self._locale.date(day, self._locale.months.split()[month - 1], year)]
            case Series(parts, between):
                pieces = [piece for part in parts for piece in (between, *self.parts(part, aloud))]
                return pieces[1:]
        return [wording]

    def index(self, card: Card) -> str:
        """What is printed in the card's corner. A joker has nothing."""
        return "".join(self._indices[rank_of(card) :][:1])

    def spoken(self, card: Card) -> str:
        rank, suit = rank_of(card), self._pack.suits.split()[suit_of(card)]
        return self._pack.name(self._ranks[rank], suit, rank)

    def _template(self, key: "Key", case: str) -> str:
        for overlay in self._overlays:
            own = overlay.get(key, {})
            if template := own if isinstance(own, str) else own.get(case):
                return template
        entry = load_text(self.language, chapter_of(key))[key]
        return entry if isinstance(entry, str) else entry[case]

    def _fill(self, message: Message, aloud: bool) -> Parts:
        which = message.key, str(message.case)
        if which not in self._parsed:
            template = self._locale.typeset(self._template(*which))
            self._parsed[which] = list(Formatter().parse(template))
        parts: Parts = []
        for literal, name, form, _ in self._parsed[which]:
            parts.append(literal)
            if name:
                value = message.values[name.lower()]
                filled = [part for part in self._field(value, form or "", aloud) if part != ""]
                if filled and not isinstance(value, str) and isinstance(first := filled[0], str):
                    first = first[0].upper() + first[1:] if name.istitle() else first
                    parts[-1], filled[0] = self._contracted(literal, first)
                parts += filled
        return parts

    def _contracted(self, before: str, after: str) -> tuple[str, str]:
        for (word, article), both in self._locale.contractions.items():
            # A card's article ends in a no-break space.
            if before.endswith(word) and after.replace("\u00a0", " ").startswith(article):
                return before.removesuffix(word) + both[:-1], after[len(article) - 1 :]
        return before, after

    def _field(self, value: Any, form: str, aloud: bool) -> Parts:
        if form == "card":
            return [value]
        if form == "the":
            written = "" if aloud else self._pack.written_article
            return [written or self._pack.article(rank_of(value)), value]
        if form == "cards":
            return [part for card in each(value) for part in (_BETWEEN_CARDS, card)][1:]
        if form == "each":
            *first, last = (self._field(card, "the", aloud) for card in each(value))
            listed = [part for card in first for part in (", ", *card)][1:]
            return [*listed, f" {self.text(say('and'))} ", *last] if first else last
        if "|" in form:
            return [form.split("|")[not self._locale.is_singular(abs(value))]]
        return self.parts(Number(value, form) if isinstance(value, int | float) else value, aloud)


@cache
def catalogue(language: str, dialect: Dialect) -> Catalogue:
    """The same object each time, so that a view can tell by it whether its words have changed."""
    return Catalogue(language, dialect)
