"""The coach's advice on the move in hand."""

from gin.ai.player import Thought
from gin.app.advice import explanation, move_message
from gin.app.blocks import Block, CardMap, Figure, Figures, Fold, Group, MapCell, Text
from gin.app.places import Dialog, Job
from gin.app.play import Play
from gin.app.screen import DialogScreen
from gin.coach.findings import Advice
from gin.engine.cards import each
from gin.games.states import AnyView
from gin.text.messages import Series, say

_SHOWN = 3
_LIKELIEST = 5


def _holdings_map(advice: Advice, view: AnyView) -> CardMap:
    holdings = advice.holdings
    cells = {card: MapCell("likely", round(100 * chance)) for card, chance in holdings.items()}
    likeliest = tuple(
        say("hint.chance", card=card, percent=say("percent", n=100 * holdings[card]))
        for card in sorted(holdings, key=lambda card: -holdings[card])[:_LIKELIEST]
    )
    label = say("hint.likeliest", cards=Series(likeliest, ", "))
    return CardMap(
        view.table.rules.cards, cells | dict.fromkeys(each(view.known), MapCell("held")), label
    )


class Hint(Dialog):
    name = "hint"

    def __init__(self, play: Play) -> None:
        self._play, self._view = play, play.view
        self._advice: Advice | None = None
        play.note_assistance()

    def jobs(self) -> list[Job]:
        return [] if self._advice else [Job(self, self._think)]

    def screen(self) -> DialogScreen:
        return DialogScreen(self.name, say("button.hint"), self._body())

    def _think(self) -> Thought[None]:
        self._advice = yield from self._play.match.kind.coach().advise(self._view)
        self._play.select(self._advice.options[0].move.card)

    def _body(self) -> list[Block]:
        advice, view = self._advice, self._view
        if advice is None:
            return [Group("plain", [Text(say("hint.thinking"), "note")], role="status")]
        best, *others = advice.options[:_SHOWN]
        headline = [Text(move_message(best.move, view), "h3"), explanation(advice)]
        costs = [Figure(move_message(m, view), say("cost", n=round(c, 1))) for m, c in others]
        holdings = [_holdings_map(advice, self._view), Text(say("hint.legend"), "note")]
        return [
            Group("plain", headline, role="status"),
            *([Figures("list", costs)] if costs else []),
            Fold("holdings", say("hint.map"), holdings),
        ]
