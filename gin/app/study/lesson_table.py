"""A lesson, on the real table. A move that is not the one being taught is held back."""

from collections.abc import Sequence
from dataclasses import replace

from gin.app.blocks import Block, Button, Group, Light, Text
from gin.app.display.advice import move_message
from gin.app.intents import Back, GoOn, Intent
from gin.app.links import READER
from gin.app.navigation.places import Request
from gin.app.place import Next
from gin.app.profile.study import study_of
from gin.app.screen import PracticeBar
from gin.app.study.scripts import Step, moves_in
from gin.app.table.play import Play
from gin.app.table.practice import Unrecorded
from gin.app.table.status import news, objection
from gin.core.cards import Card, each, lowest, to_set
from gin.core.moves import Action, Move
from gin.core.states import open_melds
from gin.core.thinking import Thought, conclude
from gin.games.match import Match, written_moves
from gin.games.registry import kind_named
from gin.games.seats import Computer, Person
from gin.text.messages import Message, say


class LessonTable(Unrecorded):
    offers_help = False
    is_stacked = True

    def __init__(self, request: Request, name: str, number: int, moves: Sequence[str]) -> None:
        """It goes on to the step of that number, as far as the `moves` of its deal lead."""
        self._kind, self._name = kind_named(request.game), name
        self._study = study_of(request.profile, request.game)
        self._rules, scenes = self._kind.lessons.taught(name, request.rule_set)
        self._steps = [(scene, step) for scene in scenes for step in scene.steps]
        self._number = [scene for scene, _ in self._steps].index(self._steps[number][0])
        self._replies: list[Move] = []
        super().__init__(self._deal(), "melds")
        self._begin_step()
        self._catch_up(number, moves)

    @property
    def address(self) -> str:
        return "|".join(
            [f"lesson?{self._name}:{self._number}", *written_moves(self.play.game.hand)]
        )

    @property
    def step(self) -> Step:
        return self._steps[self._number][1]

    @property
    def awaits_move(self) -> bool:
        return bool(self.step.answers) and super().awaits_move

    @property
    def lights(self) -> dict[Card, Light]:
        shows = map(self._kind.pack.parse_cards, self.step.shows.values())
        named = (card for cards in shows for card in each(cards))
        lit: dict[Card, Light] = {} if self._replies else dict.fromkeys(named, "named")
        shown = self._shown_answer
        return lit | {shown.card: "best"} if shown and shown.card is not None else lit

    @property
    def lit_pile(self) -> Action | None:
        return self._shown_answer.action if self._shown_answer else None

    def coach(self) -> Sequence[Block]:
        play, hand = self.play, self.play.game.hand
        if hand.over:
            return ()
        if self._replies:
            return [Group("says", [Text(news(hand.table, hand.drawn, self.seating) or "")])]
        said: list[Block] = [Text(self._sentence())]
        if objected := objection(play) if not play.giving_up else None:
            said.append(Text(objected, "warning"))
        elif self._missed or play.giving_up:
            answer = move_message(self._answers[0], play.view)
            said.append(Text(say("lesson.instead", move=answer), "warning"))
        return [Group("says", said)]

    def choices(self) -> Sequence[Button]:
        if self.step.answers or self._replies:
            return ()
        return super().choices() or [Button("next-step", self._onward, GoOn(), "primary")]

    def remarks(self) -> Sequence[Block]:
        return [Text(self._sentence(), id="lesson")]

    def handle(self, intent: Intent) -> Next:
        if self.step.answers or self._replies:
            return super().handle(intent)
        if not isinstance(intent, GoOn):
            return None
        if not self._is_last:
            self._advance()
            return None
        done = tuple(dict.fromkeys([*self._study.value.lessons, self._name]))
        self._study.change(replace(self._study.value, lessons=done))
        return Back()

    @property
    def _answers(self) -> list[Move]:
        return moves_in(self.step.answers, self._kind.notation)

    @property
    def _is_last(self) -> bool:
        return self._number + 1 == len(self._steps)

    @property
    def _onward(self) -> Message:
        return say("lesson.onward", "finish" if self._is_last else "next")

    @property
    def _shown_answer(self) -> Move | None:
        is_shown = self.awaits_move and (self._missed or not self.step.asks)
        return self._answers[0] if is_shown else None

    def _sentence(self) -> Message:
        hand, facts = self.play.game.hand, dict[str, int]()
        for name, text in self.step.shows.items():
            cards = self._kind.pack.parse_cards(text)
            facts[name] = cards if " " in text else lowest(cards)
        thrown = [move.card for move in self._answers if move.card is not None]
        kept = hand.held[READER] & ~to_set(thrown[:1])
        facts["n"] = self._kind.arrange(kept, hand.table.rules, open_melds(hand.table)).deadwood
        return say("lesson.step", f"{self._name}-{self._number + 1}", **facts)

    def _deal(self) -> Play:
        game = self._steps[self._number][0].game(self._rules)
        players = Person(), Computer(self._kind.default_level)
        return Play(Match(f"lesson:{self._name}:{self._number}", players, game))

    def _catch_up(self, number: int, moves: Sequence[str]) -> None:
        while not self._missed:
            left = moves[len(self.play.game.hand.moves) :]
            if self._replies and left:
                conclude(self._move_computer())
            elif self.step.answers and left:
                self._make(self._kind.notation.parse(left[0]))
            elif not self.step.answers and self._number < number:
                self._advance()
            else:
                break

    def _begin_step(self) -> None:
        self._missed = False
        title = say("lesson.title", self._name)
        label = say("lesson.label", title=title, n=self._number + 1, total=len(self._steps))
        self.practice = PracticeBar("lesson", "any", label, self._onward)

    def _advance(self) -> None:
        self._number += 1
        if self._steps[self._number][0] is not self._steps[self._number - 1][0]:
            self.play = self._deal()
        self._begin_step()

    def _make(self, move: Move) -> None:
        if move.plain not in self._answers:
            self._missed = True
            self.play.select(None)
            return
        self.play.make(move)
        self._replies = moves_in(self.step.reply, self._kind.notation)
        if not self._replies:
            self._advance()

    def _move_computer(self) -> Thought[None]:
        yield
        self.play.make(self._replies.pop(0))
        if not self._replies:
            self._advance()


def lesson_at(request: Request) -> LessonTable | None:
    (where, *moves), kind = request.details.split("|"), kind_named(request.game)
    name, _, step = where.partition(":")
    if int(step or 0) not in range(sum(len(s.steps) for s in kind.lessons.LESSONS.get(name, ()))):
        return None
    return LessonTable(request, name, int(step or 0), moves)
