"""The finished hands of gin that have yet to be rated. They wait until nothing else does."""

from gin.ai.player import Thought
from gin.app.places import Job
from gin.app.profile import Profile
from gin.saves.documents import Counted

_QUIET = 1.0  # Seconds without other work, so that the cards have come to rest.


class Backlog:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._rated = profile, Counted()
        self._thought: Thought[None] | None = None
        self._at_start, self._is_wanted = self._last_finished, False

    @property
    def _last_finished(self) -> Counted | None:
        """While Chinchón is played, gin's hands are left alone."""
        profile = self._profile
        return profile.ledger("gin").statistics.counted if profile.settings.game == "gin" else None

    @property
    def is_clear(self) -> bool:
        return self._last_finished in (None, self._rated)

    def want(self) -> None:
        """What an earlier visit left waits for this or for a new hand, so a start loads nothing."""
        self._is_wanted = True

    def jobs(self) -> list[Job]:
        is_due = not self.is_clear and (self._is_wanted or self._last_finished != self._at_start)
        return [Job(self, self._go_on, wait=_QUIET, idle=True)] if is_due else []

    def _go_on(self) -> Thought[None]:
        from gin.app.study.grader import rate_hands
        from gin.app.study.kept import study_of

        yield
        ledger = self._profile.ledger("gin")
        self._thought = self._thought or rate_hands(ledger, study_of(self._profile))
        for _ in self._thought:  # Not `yield from`, which would end it when this job is dropped.
            yield
        self._thought, self._rated = None, ledger.statistics.counted
