"""What a perfect memory would know: the discards, who threw each, and what the others took."""

from gin.app.blocks import CardMap, MapCell
from gin.app.display.seating import Seating
from gin.core.cards import each, to_set
from gin.core.moves import Action
from gin.core.states import AnyView
from gin.text.messages import Series, Wording, say


def memory_map(view: AnyView, seating: Seating) -> CardMap:
    table, count = view.table, len(seating.players)
    in_turn = [(view.seat + step) % count for step in range(count)]
    # The first upcard was nobody's. Any other card in sight belongs to whoever last moved it.
    movers = {e.card: e.seat for e in table.events if e.action in (Action.TAKE, Action.DISCARD)}
    movers |= {card: seat for seat, melds in enumerate(table.laid) for card in each(sum(melds))}
    whose = {card: in_turn.index(seat) for card, seat in movers.items()}
    cells = {card: MapCell("thrown", whose=whose.get(card)) for card in table.pile}
    cells |= {card: MapCell("held", whose=whose[card]) for card in each(view.known)}

    spoken = [
        say("memory.pile", cards=to_set(table.pile)) if table.pile else say("table.pile-empty")
    ]
    legend: list[tuple[MapCell, Wording]] = []
    for place, seat in enumerate(in_turn):
        if thrown := to_set(card for card in table.pile if movers.get(card) == seat):
            spoken.append(seating.say("memory.threw", seat, cards=thrown))
        if cards := to_set(card for card in each(view.known) if movers[card] == seat):
            spoken.append(say("memory.known", name=seating.name(seat), cards=cards))
        if not table.sheet.out[seat]:
            legend.append((MapCell("thrown", whose=place), seating.label(seat)))
    legend.append((MapCell("held", whose=1), say("memory.taken")))
    return CardMap(table.rules.cards, cells, Series(tuple(spoken)), legend)
