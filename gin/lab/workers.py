"""A process for each core, all of which stop at once when the work is done or abandoned.

The standard executor finishes every task that it has handed out, even after Ctrl+C, and the
standard pool waits for ever for a worker that died.
"""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, Self, TypeAlias, TypeVar

from gin.errors import CommandError

Item = TypeVar("Item")
Result = TypeVar("Result")
_PipeEnd: TypeAlias = Any  # Its class depends on the system.

_CORES = os.cpu_count() or 1
_MOST_WORKERS = min(_CORES, 60) if sys.platform == "win32" else _CORES  # Its limit on `wait`.


def _exit_when_told(stop: _PipeEnd, on_stop: Callable[[], None] | None) -> None:
    parent = parent_process()
    assert parent is not None
    wait([stop, parent.sentinel])
    try:
        if on_stop:
            on_stop()
    finally:
        os._exit(0)


def _work(tasks: _PipeEnd, stop: _PipeEnd, on_stop: Callable[[], None] | None) -> None:
    # Ctrl+C is the parent's to answer. SIG_IGN would be inherited by what a task starts.
    signal.signal(signal.SIGINT, lambda *_: None)
    Thread(target=_exit_when_told, args=(stop, on_stop)).start()
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            function, item = tasks.recv()
            try:
                reply = function(item)
            except Exception as error:
                error.add_note(traceback.format_exc())
                reply = error
            tasks.send(reply)


class Workers:
    """`on_stop` runs in each worker as it is stopped, on another thread than its task."""

    def __init__(self, on_stop: Callable[[], None] | None = None) -> None:
        self._on_stop = on_stop
        self._stop_heard, self._stop = Pipe(duplex=False)
        self._processes: dict[_PipeEnd, Process] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.send(None)  # No worker reads it, so all of them see it waiting.
        for process in self._processes.values():
            process.join()
        for pipe in (*self._processes, self._stop, self._stop_heard):
            pipe.close()

    def _start_one(self) -> None:
        pipe, far_end = Pipe()
        process = Process(
            target=_work, args=(far_end, self._stop_heard, self._on_stop), daemon=True
        )
        process.start()
        self._processes[pipe] = process
        far_end.close()

    def map(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """The results, in order. A task's exception is raised as soon as it happens."""
        while len(self._processes) < min(_MOST_WORKERS, len(items)):
            self._start_one()
        waiting = iter(enumerate(items))
        running: dict[_PipeEnd, int] = {}
        finished: dict[int, Result] = {}
        for wanted in range(len(items)):
            while wanted not in finished:
                idle = [pipe for pipe in self._processes if pipe not in running]
                try:
                    for pipe, (index, item) in zip(idle, waiting, strict=False):
                        pipe.send((function, item))
                        running[pipe] = index
                    ready: _PipeEnd = wait(list(running))[0]
                    reply = ready.recv()
                except (EOFError, OSError):
                    raise CommandError("a worker process died, perhaps out of memory") from None
                if isinstance(reply, Exception):
                    raise reply
                finished[running.pop(ready)] = reply
            yield finished.pop(wanted)
