"""One position, one decision, and then the reason."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Literal

from gin.app.blocks import Block, Button, Group, Text
from gin.app.display.rule_sets import rules_name
from gin.app.intents import GoOn, Intent, MoveCard, Open, SortBy
from gin.app.links import READER, level_in
from gin.app.navigation.places import Request
from gin.app.place import Job, Next
from gin.app.profile.study import study_of, today_on
from gin.app.screen import PracticeBar
from gin.app.study.mistakes import after_answer, day_number, in_order_due, puzzle_of
from gin.app.study.puzzles import Puzzle, shipped
from gin.app.study.solution import solution
from gin.app.table.hint import Hint
from gin.app.table.play import Play
from gin.app.table.practice import Unrecorded
from gin.app.table.status import confirmation, news, objection
from gin.core.coach.findings import Advice
from gin.core.moves import Move
from gin.core.options import Options
from gin.core.thinking import Thought
from gin.games.match import Match
from gin.games.registry import kind_named
from gin.games.seats import Computer, Person, Player
from gin.saves.documents import Sort
from gin.saves.store import Saved
from gin.saves.study import Study
from gin.text.messages import Series, Wording, say


class _Verdict(Hint):
    def __init__(self, play: Play, tried: Move, lure: str) -> None:
        super().__init__(play, tried)
        self._lure = lure

    @property
    def headline(self) -> Wording:
        is_right = self.decision and self.decision.grade == "good"
        return say("puzzle.right") if is_right else super().headline

    def _advise(self) -> Thought[Advice]:
        assert self.tried
        kind = self._play.match.kind
        judged = yield from kind.coach.judge(self.view)
        moves = {kind.notation.format(move.plain): move for move, _ in judged.options}
        return (yield from solution(judged, self.tried, moves.get(self._lure)))


class PuzzleTable(Unrecorded):
    offers_help = False
    shows_memory = True

    def __init__(
        self,
        rules: Options,
        study: Saved[Study],
        today: Callable[[], date],
        sort: Sort,
        idea: str,
        first: str,
    ) -> None:
        """It prefers those `rules`, and may keep to one `idea` or begin with a mistake's id."""
        self._game, self._rules, self._study = rules.game, rules, study
        self._today, self._idea, self._set = today, idea, 0
        own = map(puzzle_of, study.value.mistakes)
        super().__init__(self._next([puzzle for puzzle in own if puzzle.id == first]), sort)

    @property
    def address(self) -> str:
        return f"puzzles?{self._idea}:{self._puzzle.id if self.result == 'open' else ''}"

    @property
    def awaits_move(self) -> bool:
        return self.hint is None

    def coach(self) -> Sequence[Block]:
        said = self.hint.said() if self.hint else self._question()
        return [Group("says", said, id="puzzle", result=self.result)]

    def choices(self) -> Sequence[Button]:
        if not self.hint:
            return ()
        ready = self.result != "open"
        return [
            Button("more", say("hint.more"), Open("hint"), enabled=ready),
            Button("next-puzzle", say("puzzle.next"), GoOn(), "primary", enabled=ready),
        ]

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, GoOn) and self.result != "open":
            self.play = self._next([])
        elif self.awaits_move or isinstance(intent, MoveCard | SortBy):
            return super().handle(intent)
        return None

    def jobs(self) -> list[Job]:
        return [job._replace(work=partial(self._judge, job.work)) for job in super().jobs()]

    @property
    def _day(self) -> int:
        return day_number(self._today())

    def _next(self, asked: list[Puzzle]) -> Play:
        """Once every puzzle has been tried, they come round again."""
        due = in_order_due(self._study.value, self._rules, self._day, self._idea)
        again = [
            puzzle for puzzle in shipped(self._game) if self._idea in ("", puzzle.idea)
        ] or shipped(self._game)
        self._set += 1
        queue = *asked, *due, again[(31 * self._day + self._set) % len(again)]
        puzzle, game = next((puzzle, game) for puzzle in queue if (game := puzzle.game()))
        self._puzzle, self._hint = puzzle, None
        self.result: Literal["open", "right", "wrong"] = "open"
        theme = say("puzzle.theme", puzzle.idea)
        self._label(
            say(
                "puzzle.label", "set" if puzzle.answers else "own", theme=theme, n=puzzle.difficulty
            )
        )
        rivals = [Computer(level_in(puzzle.position))] * (len(game.hand.held) - 1)
        players: tuple[Player, ...] = (Person(), *rivals)
        return Play(Match(f"puzzle:{self._set}:{puzzle.id}", players, game))

    def _label(self, wording: Wording) -> None:
        run = self._study.value.run
        parts = [wording, say("puzzle.run", n=run)] if run > 1 else [wording]
        self.practice = PracticeBar("puzzle", "any", Series(tuple(parts), " · "))

    def _question(self) -> list[Block]:
        play, seating = self.play, self.seating
        if objected := objection(play):
            asked = confirmation(play)
            return [Text(objected, "warning"), *([Text(asked)] if asked else [])]
        table = play.game.hand.table
        points, _ = play.match.kind.results.standing(table.sheet)
        facts: list[Wording] = [news(table, play.game.hand.drawn, seating) or ""]
        if len(points) == 2:  # At a larger table, each seat shows its own.
            facts.append(say("puzzle.score", mine=points[READER], theirs=points[1 - READER]))
        if table.rules != self._rules:
            facts.append(say("help.in-force", rules=rules_name(table.rules)))
        return [Text(say("puzzle.ask", table.phase), "best"), Text(Series(tuple(facts)))]

    def _make(self, move: Move) -> None:
        self._hint = _Verdict(self.play, move.plain, self._puzzle.lure)

    def _judge(self, think: Callable[[], Thought[None]]) -> Thought[None]:
        yield from think()
        decision, puzzle = self.hint and self.hint.decision, self._puzzle
        assert decision
        played = self.play.match.kind.notation.format(decision.played)
        right = played in puzzle.answers if puzzle.answers else decision.grade == "good"
        self.result = "right" if right else "wrong"
        self._study.change(after_answer(self._study.value, self._game, puzzle, right, self._day))
        days = self._study.value.puzzles[puzzle.id].due - self._day
        if days > 0:
            self._label(say("puzzle.back", "tomorrow" if days == 1 else "later", n=days))
        else:
            self._label(say("puzzle.solved"))


def puzzles_at(request: Request) -> PuzzleTable:
    (idea, _, first), game, profile = request.details.partition(":"), request.game, request.profile
    idea = idea if idea in kind_named(game).study.IDEA_OF.values() else ""
    request.backlog.want()
    today = partial(today_on, request.device)
    rules = kind_named(game).rule_sets[request.rule_set]
    return PuzzleTable(rules, study_of(profile, game), today, profile.sort_in(game), idea, first)
