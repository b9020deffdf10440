"""One player's visit: takes their intents, moves the computer, and saves after every move."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from gin.ai.levels import think
from gin.ai.player import Thought
from gin.app.fan import Spot
from gin.app.ordering import has_own_order, ordered, own_order
from gin.app.statistics import count, has_begun
from gin.app.status import tip
from gin.engine.cards import Card
from gin.engine.deck import SEED_BYTES, Deck, shuffle
from gin.engine.game import Game
from gin.engine.melds import Layout, arrange
from gin.engine.moves import BIG_GIN, Action, Move, Refusal
from gin.engine.table import Phase
from gin.engine.view import View
from gin.saves.codec import encode
from gin.saves.documents import SORTS, Backup, Errors, OwnOrder, Settings, Sort, Statistics
from gin.saves.records import COMPUTER, HUMAN, Match
from gin.saves.store import Store
from gin.text.catalogue import Language, Message


class Session:
    mode: str | None = None  # The kind of practice, in a session that is one.

    def __init__(
        self, store: Store, random_bytes: Callable[[int], bytes], clock: Callable[[], float]
    ) -> None:
        self.store = store
        self._random_bytes = random_bytes
        self._clock = clock
        self.selected: Card | None = None
        self.refused: Refusal | None = None  # Why the last attempt did nothing.
        self.attempts = 0  # Counts intents, so that the same refusal twice is told twice.
        self._load()

    def _load(self) -> None:
        self.settings = self.store.load_settings()
        self.statistics = self.store.load_statistics()
        match = self.store.load_match()
        if match is None or self._was_abandoned(match):
            match = self._new_match()
        self._commit(match)

    @property
    def real(self) -> "Session":
        """The session that holds the game in progress."""
        return self

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def view(self) -> View:
        return self.game.hand.view(HUMAN)

    @property
    def computer_to_move(self) -> bool:
        return not self.game.hand.over and self.game.hand.table.turn == COMPUTER

    @property
    def discard_move(self) -> Move:
        return Move(Action.DISCARD, self.selected)

    @property
    def knock_move(self) -> Move:
        """What the knock button does: big gin, unless a chosen discard would score more."""
        rules = self.game.rules
        plain_gin = self.selected is not None and rules.gin_bonus > rules.big_gin_bonus
        if not plain_gin and self.view.refusal(BIG_GIN) is None:
            return BIG_GIN
        return Move(Action.KNOCK, self.selected)

    @property
    def knock_layouts(self) -> list[Layout]:
        move = self.knock_move
        if move.card is None or self.view.refusal(move):
            return []
        return self.view.knock_layouts(move.card)

    @property
    def must_discard(self) -> bool:
        table = self.game.hand.table
        return table.phase is Phase.DISCARD and table.turn == HUMAN

    @property
    def spots(self) -> tuple[Spot, ...]:
        return ordered(arrange(self.view.cards), self.settings, self.match)

    @property
    def order(self) -> list[Card]:
        return [spot.card for spot in self.spots]

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the player's last turn. A showdown cannot be unseen."""
        events = self.game.hand.table.events
        mine = [index for index, event in enumerate(events) if event.seat == HUMAN]
        if not mine or self.game.hand.over:
            return None
        return mine[-1] - 1 if mine[-1] - 1 in mine else mine[-1]

    @property
    def tip(self) -> Message | None:
        return tip(self.view) if self.settings.tips else None

    def dismiss_tip(self) -> None:
        self.change_settings(replace(self.settings, tips=False))

    def refusal(self, move: Move) -> Refusal | None:
        return Refusal.NOT_YOUR_TURN if self.computer_to_move else self.view.refusal(move)

    def select(self, card: Card | None) -> None:
        self.attempts += 1
        self.refused = None if card is None else self.refusal(Move(Action.DISCARD, card))
        # The card just taken can be picked up, to be told why it cannot be thrown.
        self.selected = card if self.refused in (None, Refusal.JUST_TAKEN) else None

    def play(self, move: Move) -> None:
        self.attempts += 1
        self.refused = self.refusal(move)
        if self.refused is None:
            self._advance(self.game.apply(move))

    def throw(self, card: Card) -> None:
        self.play(Move(Action.DISCARD, card))

    def undo(self) -> None:
        if (moves := self.undo_point) is not None:
            self._commit(self.match._replace(game=self.game.rewound(moves), assisted=True))

    def place(self, card: Card, index: int) -> None:
        order = [other for other in self.order if other != card]
        if len(order) < len(self.order):
            order.insert(max(0, index), card)
            self.change_settings(replace(self.settings, own_order=own_order(self.match, order)))

    def sort_by(self, sort: Sort) -> None:
        self.change_settings(replace(self.settings, sort=sort, own_order=OwnOrder()))

    def next_sort(self) -> None:
        self.sort_by(SORTS[(SORTS.index(self.settings.sort) + 1) % len(SORTS)])

    def judging(self) -> Thought[None] | None:
        """Work that the coach owes the player. Only practice has any."""
        return None

    def move_computer(self) -> Thought[None]:
        match, hand = self.match, self.game.hand
        # Seeded by the position in the game, so a reload repeats the move; never by the deck.
        chance = Random(f"{self.match.id}:{len(self.game.earlier)}:{len(hand.moves)}")
        move = yield from think(match.level, hand.view(COMPUTER), chance)
        if self.match is match:  # A new game may have begun meanwhile.
            self._advance(match.game.apply(move))

    def next_hand(self) -> None:
        if self.game.hand.over and not self.game.over:
            self._advance(self.game.deal(self._shuffle()))
            if self.settings.tips:  # They last for one hand.
                self.dismiss_tip()

    def new_game(self) -> None:
        """Starts a game with the current settings. One under way counts as abandoned."""
        if has_begun(self.match):
            self._set_statistics(count(self.statistics, self.match, self._now(), abandon=True))
        self._commit(self._new_match())

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.store.save_settings(settings)

    def set_language(self, language: Language) -> None:
        self.change_settings(replace(self.settings, language=language))

    def reset_statistics(self) -> None:
        self._set_statistics(Statistics(counted=self.statistics.counted))

    def note_assistance(self) -> None:
        if not self.match.assisted:
            self._commit(self.match._replace(assisted=True))

    def note_errors(self, game_id: str, errors: Errors) -> None:
        recent = (
            replace(g, errors=errors) if g.id == game_id else g for g in self.statistics.recent
        )
        self._set_statistics(replace(self.statistics, recent=tuple(recent)))

    def export(self) -> str:
        return encode(self.store.backup(self.settings, self.statistics, self.match))

    def restore(self, backup: Backup) -> None:
        self.store.restore(backup)
        self._load()

    def _now(self) -> int:
        return int(self._clock())

    def _shuffle(self) -> Deck:
        return shuffle(self._random_bytes(SEED_BYTES).hex())

    def _new_match(self) -> Match:
        game = Game.start(self.settings.rules, self._random_bytes(1)[0] % 2, self._shuffle())
        return Match(self._random_bytes(8).hex(), self.settings.level, game)

    def _was_abandoned(self, match: Match) -> bool:
        """True if the tab closed after the game was counted and before the next was saved."""
        counted = self.statistics.counted
        return counted.game == match.id and counted.ended and not match.game.over

    def _advance(self, game: Game) -> None:
        self._commit(self.match._replace(game=game))
        if has_own_order(self.settings, self.match):  # Fixes the place of a card just drawn.
            self.change_settings(
                replace(self.settings, own_order=own_order(self.match, self.order))
            )

    def _commit(self, match: Match) -> None:
        # The game is saved first: the statistics can always catch up with it.
        self.match, self.selected, self.refused = match, None, None
        self.store.save_match(match)
        self._set_statistics(count(self.statistics, match, self._now()))

    def _set_statistics(self, statistics: Statistics) -> None:
        before, self.statistics = self.statistics, statistics
        if statistics is before:
            return
        if statistics.counted.ended and statistics.counted != before.counted:
            self.store.save_record(self.match)
        self.store.save_statistics(statistics)
        if statistics.recent != before.recent:
            self.store.prune_records(statistics)
