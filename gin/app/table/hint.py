"""The coach's word on the position at a table, for as long as that position lasts."""

from gin.app.blocks import Block, Button, Group, Light, Text
from gin.app.display.advice import in_brief, lights, move_message, retry_message
from gin.app.intents import Open, PlayHint
from gin.app.place import Job
from gin.app.table.play import Play
from gin.core.cards import Card
from gin.core.coach.findings import Advice, Decision
from gin.core.moves import Move
from gin.core.thinking import Thought
from gin.text.messages import Series, Wording, say


class Hint:
    def __init__(self, play: Play, tried: Move | None = None) -> None:
        """With a move that was `tried`, it is a verdict on that move."""
        self._play, self.game, self.view, self.tried = play, play.game, play.view, tried
        self.advice: Advice | None = None

    def jobs(self) -> list[Job]:
        return [] if self.advice else [Job(self, self._think)]

    @property
    def best(self) -> Move | None:
        return self.advice.options[0].move if self.advice else None

    @property
    def decision(self) -> Decision | None:
        if not (self.advice and self.tried):
            return None
        options = self.advice.options
        cost = next(option.cost for option in options if option.move.plain == self.tried.plain)
        return Decision(self.tried, options[0].move, cost, chance=0)

    @property
    def advised(self) -> Move | None:
        """What its button plays: the move that was tried if that is good, and else the best."""
        decision = self.decision
        return self.tried if decision and decision.grade == "good" else self.best

    @property
    def lights(self) -> dict[Card, Light]:
        if not (self.advice and self.best):
            return {}
        return lights(self.best, self.advice.reasons[:2], self.tried)

    @property
    def headline(self) -> Wording:
        if self.decision:
            return retry_message(self.decision, self.view)
        return (
            Series((move_message(self.best, self.view), "."), "")
            if self.best
            else say("hint.thinking")
        )

    def said(self) -> list[Block]:
        reasons = in_brief(self.advice.reasons) if self.advice else []
        return [Text(self.headline, "best"), *reasons]

    def blocks(self) -> list[Block]:
        ready, whose = self.advice is not None, "own" if self.advised == self.tried else "best"
        label = say("retry.go-on", whose) if self.tried else say("hint.play")
        play = Button("play-hint", label, PlayHint(), "primary", enabled=ready)
        more = Button("more", say("hint.more"), Open("hint"), enabled=ready)
        return [Group("says", self.said()), Group("buttons", [play, more])]

    def _advise(self) -> Thought[Advice]:
        return self._play.match.kind.coach.advise(self.view, played=self.tried)

    def _think(self) -> Thought[None]:
        self.advice = yield from self._advise()
        if self._play.game is self.game and not self._play.level_to_move:
            self._play.select((self.tried or self.advice.options[0].move).card)
