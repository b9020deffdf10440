"""The drill's screen: the hand is replayed, five cards are marked, and the truth is shown."""

from gin.app.blocks import Block, Button, Group, Light, Picker, Picture, Progress, Text, Timeline
from gin.app.display.rows import arranged
from gin.app.display.rule_sets import dialect_of
from gin.app.display.timeline import offers, stop_for
from gin.app.intents import DialogIntent, Intent, Press
from gin.app.links import READER
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next
from gin.app.screen import DialogScreen
from gin.app.study import reading
from gin.app.study.reading import GUESSES, RIVAL
from gin.core.cards import Card, Cards, count, each
from gin.core.states import AnyHand
from gin.core.thinking import Thought
from gin.games.registry import kind_named
from gin.text.messages import Series, Wording, say

_PACE = 0.45  # Seconds for each card of the replay.


class Mark(DialogIntent):
    card: Card = 0


class ReadingDialog(Dialog):
    name = "reading"

    def __init__(self, request: Request) -> None:
        self._kind, self._device = kind_named(request.game), request.device
        self._rules = self._kind.rule_sets[request.rule_set]
        self._scores: list[tuple[int, int]] = []  # The player's and Expert's, in each hand.
        self._is_answered = False
        self._begin(request.details)

    @property
    def address(self) -> str:
        return f"reading?{'' if self._is_answered else self._seed}"

    def handle(self, intent: Intent) -> Next:
        hand, marked = self._hand, self._marked
        match intent:
            case Mark(card) if hand and reading.candidates(hand) >> card & 1:
                if count(marked ^ 1 << card) <= GUESSES and not self._is_answered:
                    self._marked ^= 1 << card
            case Press("check") if hand and self._can_check:
                mine, experts = (count(c & reading.truth(hand)) for c in (marked, self._experts))
                self._scores.append((mine, experts))
                self._is_answered = True
            case Press("next-hand"):
                self._begin("")
        return None

    def jobs(self) -> list[Job]:
        if self._hand is None:
            return [Job((self, self._seed), self._deal)]
        if self._replayed < len(offers(self._hand, READER)):
            return [Job((self, self._seed, self._replayed), self._replay, wait=_PACE)]
        return [] if self._experts else [Job((self, self._seed, "guess"), self._guess)]

    def screen(self) -> DialogScreen:
        hand, body = self._hand, list[Block]([Progress(say("review.working"), None)])
        if hand:
            shown = self._truth(hand) if self._is_answered else self._question(hand)
            body = [self._timeline(hand), *shown]
        label = say("reading.check", n=count(self._marked), total=GUESSES)
        button = Button("check", label, Press("check"), "primary", enabled=self._can_check)
        if self._is_answered:
            button = Button("another", say("reading.next"), Press("next-hand"), "primary")
        outcome = self._outcome if self._is_answered else None
        return DialogScreen(
            self.name,
            say("reading.title"),
            body,
            [button],
            spoken=outcome,
            dialect=dialect_of(self._rules),
        )

    @property
    def _can_check(self) -> bool:
        return count(self._marked) == GUESSES and bool(self._experts) and not self._is_answered

    @property
    def _outcome(self) -> Wording:
        mine, experts = self._scores[-1]
        return say("reading.outcome", mine=mine, experts=experts, total=GUESSES)

    def _begin(self, seed: str) -> None:
        self._seed = seed[:16] or self._device.random_bytes(8).hex()
        self._hand: AnyHand | None = None
        self._replayed, self._marked, self._experts, self._is_answered = 1, 0, 0, False

    def _deal(self) -> Thought[None]:
        self._hand = yield from reading.deal(self._rules, self._seed)

    def _replay(self) -> Thought[None]:
        yield
        self._replayed += 1

    def _guess(self) -> Thought[None]:
        assert self._hand
        self._experts = yield from reading.experts_guess(self._hand)

    def _timeline(self, hand: AnyHand) -> Block:
        names = [Text(say("reading.row", name)) for name in ("rival", "you")]
        stops = [stop_for(offer, [RIVAL, READER]) for offer in offers(hand, READER)]
        return Timeline(names, stops[: self._replayed])

    def _question(self, hand: AnyHand) -> list[Block]:
        rules = hand.table.rules
        ask = say("reading.ask", n=GUESSES, cards=hand.view(READER).known)
        settled = rules.cards & ~reading.candidates(hand)
        return [
            Picture(arranged(hand.held[READER], rules), say("reading.yours")),
            Text(ask, "best"),
            Picker(rules.cards, self._marked, settled, ask, Mark()),
        ]

    def _truth(self, hand: AnyHand) -> list[Block]:
        truth, wanted = reading.truth(hand), reading.wanted(hand)
        lit: dict[Card, Light] = dict.fromkeys(each(self._marked), "best")
        by_luck = GUESSES * count(truth) / count(reading.candidates(hand))

        def guesses(key: str, marked: Cards) -> Block:
            right, wrong = marked & truth, marked & ~truth
            parts = (
                say("reading.cards", c, cards=n)
                for c, n in (("right", right), ("wrong", wrong))
                if n
            )
            return Text(Series((say("reading.whose", key), *parts)))

        mine, experts = map(sum, zip(*self._scores, strict=True))
        so_far = say("reading.so-far", n=len(self._scores), mine=mine, experts=experts)
        wants = say("reading.cards", "wanted", cards=wanted) if wanted else say("reading.none")
        notes = [say("reading.luck", n=by_luck), *([so_far] if self._scores[1:] else [])]
        return [
            Picture(
                arranged(hand.held[RIVAL], hand.table.rules), say("reading.theirs"), lights=lit
            ),
            Text(wants),
            Text(self._outcome, "h3"),
            Group("says", [guesses("you", self._marked), guesses("expert", self._experts)]),
            Text(Series(tuple(notes)), "note"),
        ]
