"""The frame of any game's help: titled sections, and then questions."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gin.app.blocks import Block, Picture, Text
from gin.engine.rules import MOST_TAKES_IN_A_ROW
from gin.text.messages import Message, say

Section: TypeAlias = list[Message | Picture]


def help_blocks(sections: Mapping[str, Section], questions: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    for name, parts in sections.items():
        blocks.append(Text(say("help.title", name), "h3"))
        blocks += [part if isinstance(part, Picture) else Text(part) for part in parts]
    for name in questions:
        answer = say("help.answer", name, n=MOST_TAKES_IN_A_ROW)
        blocks += [Text(say("help.ask", name), "h3"), Text(answer)]
    return blocks
