"""Runs the app's jobs on the page's only thread, without holding up a frame."""

import asyncio
from collections.abc import Callable, Hashable
from time import perf_counter

from gin.app.place import Job
from gin.web.guard import Guard

_SLICE = 0.008  # Seconds: half a frame. It decides when to pause, never what is decided.
# Pyodide posts a message for each pause, and one message resumes every task that is waiting. With
# two tasks the spare messages pile up, and the browser stops drawing until it has seen to them.
# So jobs take turns, and each begins on a real timer, which lets the spare ones through.
_TIMER = 0.004


class Worker:
    def __init__(self, guard: Guard, on_done: Callable[[], None]) -> None:
        self._guard, self._on_done = guard, on_done
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._turn = asyncio.Lock()

    def work_on(self, jobs: list[Job], pace: float = 0) -> None:
        """Starts those that are new, and drops those that are no longer wanted."""
        for key in self._tasks.keys() - {job.key for job in jobs}:
            self._tasks.pop(key).cancel()
        for job in jobs:
            if job.key not in self._tasks:
                self._tasks[job.key] = self._guard.spawn(
                    self._run(job, max(pace, job.wait) if job.paced else job.wait)
                )

    async def _run(self, job: Job, delay: float) -> None:
        await asyncio.sleep(max(delay, _TIMER))
        async with self._turn:
            began = perf_counter()
            for _ in job.work():
                if perf_counter() - began > _SLICE:
                    await asyncio.sleep(0)
                    began = perf_counter()
        await asyncio.sleep(0)  # Saving a move and drawing it need not share a frame.
        del self._tasks[job.key]
        self._on_done()
