"""What a player with a perfect memory would know: the discards, and what the others took."""

from gin.app.blocks import CardMap, MapCell
from gin.app.cast import Cast
from gin.engine.cards import each, to_set
from gin.engine.moves import Action
from gin.games.states import AnyView
from gin.text.messages import Series, say


def memory_map(view: AnyView, cast: Cast) -> CardMap:
    pile, known = view.table.pile, each(view.known)
    cells = dict.fromkeys(pile, MapCell("thrown")) | dict.fromkeys(known, MapCell("held"))
    spoken = [say("memory.pile", cards=to_set(pile)) if pile else say("table.pile-empty")]
    takers = {event.card: event.seat for event in view.table.events if event.action is Action.TAKE}
    for seat in cast.seats:
        if cards := to_set(card for card in known if takers[card] == seat):
            spoken.append(say("memory.known", name=cast.name(seat), cards=cards))
    return CardMap(view.table.rules.cards, cells, Series(tuple(spoken)))
