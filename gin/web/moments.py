"""The brief movement that marks a rare ending. Its sign stays, so nothing is lost without it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gin.app.screen import Moment, MomentKind
from gin.web.dom import Element, find_all, to_object

_AFTER_THE_CARDS, _DURATION = 750, 520  # In milliseconds, at the normal pace.


class _Flourish(NamedTuple):
    sign: list[str]  # Transforms, like those of the cards.
    cards: list[str] | None = None
    stagger: float = 0


_FLOURISHES: dict[MomentKind, _Flourish] = {
    "gin": _Flourish(
        ["scale(0) rotate(-90deg)", "scale(1.4)", "none"], ["none", "translateY(-14%)", "none"], 45
    ),
    "undercut": _Flourish(
        ["translateX(-150%)", "translateX(20%)", "none"],
        ["none", "translateX(-12%)", "translateX(6%)", "none"],
    ),
    "clean": _Flourish(["scale(0)", "none"], ["none", "translateY(-10%)", "none"]),
    "chinchon": _Flourish(
        ["translateY(-120%)", "scale(1.4)", "none"],
        ["none", "translateY(-22%) rotate(-5deg)", "none"],
        90,
    ),
    "won": _Flourish(["scale(0)", "scale(1.5) rotate(-8deg)", "scale(1.2) rotate(6deg)", "none"]),
    "lost": _Flourish(["translateY(-40%)", "none"]),
}


def _play(element: Any, frames: dict[str, object], delay: float, pace: float, fill: str) -> None:
    timing = {
        "duration": _DURATION * pace,
        "delay": delay * pace,
        "easing": "ease-out",
        "fill": fill,
    }
    element.animate(to_object(frames), to_object(timing))


def mark_moments(moments: Sequence[Moment], fans: Sequence[Element], pace: float) -> None:
    """`fans` are the near side's cards, and then the others'."""
    for order, moment in enumerate(moments):
        flourish, start = _FLOURISHES[moment.kind], _AFTER_THE_CARDS + order * _DURATION
        for sign in find_all(f"#result .emblem-{moment.kind}"):
            _play(
                sign, {"transform": flourish.sign, "opacity": [0, 1, 1]}, start, pace, "backwards"
            )
        if flourish.cards and moment.side is not None:
            fan: Any = fans[moment.side]
            # The card itself moves, since its face may still be on its way.
            for index, card in enumerate(fan.children):
                delay = start + index * flourish.stagger
                _play(card, {"transform": flourish.cards}, delay, pace, "none")
