"""The frame of any game's help: a summary, and folded beneath it the rules and the questions."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gin.app.blocks import Block, Fold, Group, Picture, Text
from gin.app.display.rows import spots_of
from gin.core.moves import MOST_TAKES_IN_A_ROW
from gin.core.options import Options
from gin.games.registry import kind_of
from gin.text.keys import Key
from gin.text.messages import Wording, say

Section: TypeAlias = list[Wording | Picture]


def picture(cards: str, caption: Key, rules: Options) -> Picture:
    kind = kind_of(rules)
    layout = kind.arrange(kind.pack.parse_cards(cards), rules)
    return Picture(spots_of(layout, rules), say(caption, n=layout.deadwood))


def _blocks(section: Section) -> list[Block]:
    return [part if isinstance(part, Picture) else Text(part) for part in section]


def help_blocks(
    summary: Section, sections: Mapping[str, Section], questions: Sequence[str]
) -> list[Block]:
    rules = [
        Fold(f"rule-{name}", say("help.title", name), _blocks(section))
        for name, section in sections.items()
    ]
    answers = [
        Fold(
            f"ask-{name}",
            say("help.ask", name),
            [Text(say("help.answer", name, n=MOST_TAKES_IN_A_ROW))],
        )
        for name in questions
    ]
    return [
        Group("summary", _blocks(summary)),
        Text(say("help.part", "rules"), "h3"),
        Group("folds", rules),
        Text(say("help.part", "questions"), "h3"),
        Group("folds", answers),
    ]
