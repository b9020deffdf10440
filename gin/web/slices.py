"""Long thinking on the page's only thread, without holding up a frame."""

import asyncio
from time import perf_counter

from gin.ai.player import Result, Thought

_SLICE = 0.008  # Seconds: half a frame. It decides when to pause, never what is decided.


async def in_slices(thought: Thought[Result]) -> Result:
    began = perf_counter()
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: Result = done.value
            return result
        if perf_counter() - began > _SLICE:
            await asyncio.sleep(0)
            began = perf_counter()
