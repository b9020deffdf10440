"""Who the player is up against."""

from gin.app.blocks import Block, Button, Group, Text
from gin.app.intents import Open
from gin.app.navigation.places import Request
from gin.app.place import Dialog
from gin.app.profile.rivals import about, record
from gin.app.screen import DialogScreen
from gin.games.seats import Computer, strongest
from gin.text.messages import Series, say


class RivalDialog(Dialog):
    name = "rival"

    def __init__(self, request: Request) -> None:
        self._table = request.table
        self._statistics = request.profile.ledger(request.game).statistics

    def screen(self) -> DialogScreen:
        seating, body, described = self._table.seating, list[Block](), set[Computer]()
        others = {seat: seating.players[seat] for seat in seating.seats if seat != self._table.seat}
        for seat, player in others.items():
            name, emblem = seating.label(seat, "caption"), seating.emblem(seat)
            if isinstance(player, Computer) and emblem != player.name:
                name = Series((name, say("level", player.name)), " · ")
            blocks = [Text(name, "h3", icon=emblem)]
            if isinstance(player, Computer) and player not in described:
                described.add(player)
                blocks.append(Text(about(player)))
                if player == strongest(seating.players):
                    blocks.append(Text(record(self._statistics, player.name), "note"))
            body.append(Group("rival", blocks))
        check = Button("deal", say("deal.title"), Open("deal"), icon="fair")
        title = say("rival.title", "several" if body[1:] else "one")
        return DialogScreen(self.name, title, body, [check])
