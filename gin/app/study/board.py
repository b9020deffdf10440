"""A small picture of a decision: the hand, and the card on offer."""

from collections.abc import Mapping

from gin.app.blocks import Block, Group, Light, Picture, Text
from gin.app.display.rows import arranged
from gin.app.table.status import pile_label
from gin.core.cards import Card
from gin.core.moves import Phase
from gin.core.states import AnyView
from gin.text.messages import Series, Wording, say


def board(view: AnyView, lights: Mapping[Card, Light]) -> Block:
    facts: list[Wording] = [say("table.stock", n=view.table.stock)]
    if view.table.phase is not Phase.DISCARD:
        facts.append(pile_label(view.table))
    if view.known:
        facts.append(say("analyse.known", cards=view.known))
    hand = Picture(arranged(view.cards, view.table.rules), lights=lights)
    return Group("board", [Text(Series(tuple(facts), " · "), "note"), hand])
