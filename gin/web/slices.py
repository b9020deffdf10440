"""Long thinking on the page's only thread, without holding up a frame."""

import asyncio
from collections.abc import Callable
from time import perf_counter

from gin.ai.player import Result, Thought

_SLICE = 0.008  # Seconds: half a frame. It decides when to pause, never what is decided.


async def in_slices(
    thought: Thought[Result], on_pause: Callable[[], None] = lambda: None
) -> Result:
    began = perf_counter()
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: Result = done.value
            return result
        if perf_counter() - began > _SLICE:
            on_pause()
            await asyncio.sleep(0)
            began = perf_counter()
