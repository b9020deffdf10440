"""A small picture of a decision: the hand, and the card on offer."""

from collections.abc import Mapping

from gin.app.blocks import Block, Group, Light, Picture, Text
from gin.app.rows import spots_of
from gin.app.status import pile_label
from gin.engine.cards import Card
from gin.engine.melds import arrange
from gin.engine.table import Phase
from gin.games.states import AnyView
from gin.text.messages import Series, Wording, say


def board(view: AnyView, lights: Mapping[Card, Light]) -> Block:
    facts: list[Wording] = [say("table.stock", n=view.table.stock)]
    facts += [pile_label(view.table)] * (view.table.phase is not Phase.DISCARD)
    facts += [say("analyse.known", cards=view.known)] * bool(view.known)
    hand = Picture(spots_of(arrange(view.cards), view.table.rules), lights=lights)
    return Group("board", [Text(Series(tuple(facts), " · "), "note"), hand])
