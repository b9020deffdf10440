"""Every duel that is kept, those under way first, and the tally with each friend."""

from gin.app.blocks import Block, Button, Figure, Figures, Fold, Group, Text
from gin.app.duels.book import challenges_of, finished, tallies, total
from gin.app.duels.links import HANDS, Deals
from gin.app.duels.results_dialog import tally_words, terms_of
from gin.app.intents import Back, Follow, Open
from gin.app.navigation.places import Request
from gin.app.place import Dialog
from gin.app.screen import DialogScreen
from gin.app.study.comparison import signed
from gin.app.table.recorded import RecordedTable
from gin.saves.study import Duel
from gin.text.messages import Day, Message, Series, TypedName, Wording, say

_UNFOLDED = 6
_FRESH = 14 * 86_400  # Seconds. The menu does not go on about a duel that was let drop.


def _result(duel: Duel, deals: Deals) -> Wording:
    """The player's place among their friends, or their points while nobody has replied."""
    mine, others = total(duel.mine), [*map(total, duel.friends.values())]
    ahead = sum(deals.kind.lead(mine, theirs) < 0 for theirs in others)
    case = "alone" if not others else "behind" if ahead else "level" if mine in others else "won"
    said = say("duel.result", case, points=signed(mine), n=ahead)
    return Series((Day(duel.begun), said), " · ")


def _item(number: int, duel: Duel) -> Block:
    deals, seen = Deals.read(duel.link), finished(duel.mine)
    friends = Series(tuple(map(TypedName, duel.friends)), ", ")
    state = say("duel.played", n=seen, total=HANDS) if seen < HANDS else _result(duel, deals)
    return Button(
        "duel",
        friends if duel.friends else say("duel.no-reply"),
        Follow(f"duel&{deals.link(show='1')}"),
        "item",
        str(number),
        icon="resume" if seen < HANDS else "fair",
        about=Series((*terms_of(deals), state), " · "),
    )


class DuelsDialog(Dialog):
    name = "duels"

    def __init__(self, request: Request) -> None:
        book = challenges_of(request.profile).value
        in_order = sorted(
            enumerate(book.duels), key=lambda e: (finished(e[1].mine) == HANDS, -e[0])
        )
        self._items = [_item(*each) for each in in_order]
        self._tallies = tallies(book.earlier, book.duels)
        self._can_start, self._dialect = isinstance(request.table, RecordedTable), request.dialect

    def screen(self) -> DialogScreen:
        latest, earlier = self._items[:_UNFOLDED], self._items[_UNFOLDED:]
        about = [Text(say("duel.about", n=HANDS)), Text(say("duel.how"))]
        body: list[Block] = [Group("duels", latest)] if latest else [*about]
        if earlier:
            body.append(Fold("earlier", say("duel.earlier"), [Group("duels", earlier)]))
        if self._tallies:
            rows = [Figure(TypedName(name), tally_words(t)) for name, t in self._tallies.items()]
            body += [Text(say("duel.tallies"), "h3"), Figures("list", rows[::-1])]
        new = Button("new-duel", say("duel.new"), Back(Open("new-game", "duel")), "primary")
        title, footer = say("menu.place", "duels"), [new] if self._can_start else []
        return DialogScreen(self.name, title, body, footer, dialect=self._dialect)


def tile_state(request: Request) -> Message | None:
    since, kept = request.profile.now() - _FRESH, challenges_of(request.profile).value.duels
    duels = [duel for duel in kept if finished(duel.mine) < HANDS and duel.begun > since]
    if replies := sum(len(duel.friends) for duel in duels):
        return say("menu.state", "reply" if replies == 1 else "replies", n=replies)
    begun = sum(bool(duel.mine) for duel in duels)
    return say("menu.state", "open", n=begun) if begun else None
