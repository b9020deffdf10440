"""The frame of any game's help: a summary, and folded beneath it the rules and the questions."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gin.app.blocks import Block, Fold, Group, Picture, Text
from gin.engine.rules import MOST_TAKES_IN_A_ROW
from gin.text.messages import Wording, say

Section: TypeAlias = list[Wording | Picture]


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
