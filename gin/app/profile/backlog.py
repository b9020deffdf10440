"""The finished hands that have yet to be rated. They wait until nothing else does."""

from collections.abc import Callable

from gin.app.place import Job
from gin.app.profile.profile import Profile
from gin.core.options import GameName
from gin.core.thinking import Thought
from gin.games.registry import kind_named
from gin.saves.documents import Counted

_QUIET = 1.0  # Seconds without other work, so that the cards have come to rest.


class Backlog:
    def __init__(
        self, profile: Profile, game: GameName, rate: Callable[[Profile, GameName], Thought[None]]
    ) -> None:
        self._profile, self._rate, self._rated = profile, rate, Counted()
        self._thoughts: dict[GameName, Thought[None]] = {}
        self._at_start, self._is_wanted = self._last_finished(game), False

    def _last_finished(self, game: GameName) -> Counted | None:
        is_rated = "rating" in kind_named(game).offers
        return self._profile.ledger(game).statistics.counted if is_rated else None

    @property
    def is_clear(self) -> bool:
        """For the game being played. Another game's hands are left alone."""
        return self._last_finished(self._profile.settings.game) in (None, self._rated)

    def want(self) -> None:
        """What an earlier visit left waits for this or for a new hand, so a start loads nothing."""
        self._is_wanted = True

    def jobs(self) -> list[Job]:
        has_played = self._last_finished(self._profile.settings.game) != self._at_start
        is_due = not self.is_clear and (self._is_wanted or has_played)
        return [Job(self, self._go_on, wait=_QUIET, idle=True)] if is_due else []

    def _go_on(self) -> Thought[None]:
        game = self._profile.settings.game
        yield
        thought = self._thoughts.setdefault(game, self._rate(self._profile, game))
        for _ in thought:  # Not `yield from`, which would end it when this job is dropped.
            yield
        del self._thoughts[game]
        self._rated = self._profile.ledger(game).statistics.counted
