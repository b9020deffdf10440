"""What a player with a perfect memory would know: the discards, and what the opponent took."""

from gin.app.blocks import CardMap, MapCell
from gin.app.cast import Cast
from gin.engine.cards import each, to_set
from gin.engine.view import View
from gin.games.gin import opponent_of
from gin.text.messages import Series, say


def memory_map(view: View, cast: Cast) -> CardMap:
    pile, known = view.table.pile, view.known
    cells = dict.fromkeys(pile, MapCell("thrown")) | dict.fromkeys(each(known), MapCell("held"))
    spoken = [say("memory.pile", cards=to_set(pile)) if pile else say("table.pile-empty")]
    if known:
        spoken.append(say("memory.known", name=cast.name(opponent_of(view.seat)), cards=known))
    return CardMap(cells, Series(tuple(spoken)))
