"""Gin's lessons. The words of a step are the case `LESSON-N` of `lesson.step`, counting from 1."""

from gin.app.study.scripts import Scene, Step
from gin.engine.rules import STANDARD, Rules

BASICS: tuple[str, ...] = ("melds", "deadwood", "knock")

_NEAR_GIN = (
    "4c 5c 6c 8h 9h Th 4s 5s 6s 2d", "Jc Jd 3d 7d Qc Qh Ah Kh Ks 9c", "Tc",
    "Js, Kc, Td, 8d, draw Kd",
)  # fmt: skip
LESSONS: dict[str, tuple[Scene, ...]] = {
    "melds": (
        Scene("4c 5c 6c 9d 9h Jh Qh 2s 7s Kd", "Ac 8c Tc 2d 5d 4h 6h 3s Js Ks", "9s", "", (
            Step(shows={"run": "4c 5c 6c"}),
            Step("take", shows={"card": "9s", "pair": "9d 9h"}),
            Step("discard Kd", "3d", {"card": "Kd"}),
            Step("draw Th", shows={"card": "3d"}),
            Step("discard 7s, discard 2s", "Qc", {"card": "Th", "pair": "Jh Qh"}, asks=True),
            Step(),
        )),
    ),
    "deadwood": (
        Scene("3h 4h 5h Jc Jd Js Ac 7d 9s Kh", "2c 6c Tc 2d 4d Qd 6h 9h 3s Qs", "8c", "", (
            Step(shows={"loose": "Ac 7d 9s Kh"}),
            Step("draw 5s", shows={"card": "8c"}, asks=True),
            Step("discard Kh", "draw Td, discard 6h", asks=True),
            Step("take", asks=True),
            Step("discard 9s", "Kc", asks=True),
            Step(),
        )),
    ),
    "knock": (
        Scene("5d 6d 7d Qc Qh Qs 9c 9h 2s Kd", "3c 4c 5c Jd Jh Js 8h 4h 6s Ah", "9s", "", (
            Step("take", asks=True),
            Step("knock Kd", shows={"card": "Kd"}),
            Step(),
        )),
        Scene("2h 3h 4h 7c 7d 7s Ts Js Qs 8d", "Ac 2c 3c 5c 5d 5s 9c 9h 4d Ad", "Kc", "", (
            Step("draw 5h", shows={"card": "8d"}),
            Step("knock 8d", asks=True),
            Step(),
        )),
    ),
    "layoffs": (
        Scene(
            "2c 3c 4c Kc Kh Ks Js 5h 6s Ad", "7d 8d 4d 4h 4s 8c 9c Jh 2h Qh", "Qs",
            "9d, take, discard Qh", (
                Step("draw Td", shows={"card": "9d"}),
                Step("discard Js", "draw Tc, knock Jh", {"card": "Td", "other": "Js"}),
                Step(shows={"card": "Td"}),
            ),
        ),
        Scene("5s 6s 7s Tc Td Th Ts Ac 2d Kc", "8s 9s Jc Jd Js 2c 3c 4c 6h 7h", "Qh", "draw 3h", (
            Step("knock Kc", asks=True),
            Step(shows={"card": "8s", "other": "9s"}),
        )),
    ),
    "undercut": (
        Scene(
            "3s 4s 5s Qc Qd Qh 9h 2d Ac Kd", "6h 7h Jc Jd Js 4c 5c 8d Ks Td", "Kc",
            "8h, take, discard Ks, draw 2h", (
                Step(),
                Step("discard Kd", "draw 6c, knock Td", {"card": "8h"}, asks=True),
                Step(shows={"card": "9h"}),
            ),
        ),
        Scene("4h 5h 6h Jc Jd Jh Js Ac As 7s", "9c Tc 8c 3c 3d 3s 5d 6d 7d 6c", "Kh", "draw 2d", (
            Step("knock 7s", asks=True),
            Step(shows={"card": "7s"}),
        )),
    ),
    "outs": (
        Scene(
            "2c 3c 4c Kc 2d 9h Th 5d 5s Ah", "7c 8c Jc 3d 7d Qd 2h 4h 8s Js", "Kh",
            "Qs, Ks, Ts, 6d, draw Kd", (
                Step(shows={"pair": "9h Th", "outs": "8h Jh"}),
                Step("discard Kc, discard Kd", "6s", asks=True),
                Step(shows={"dead": "Kh Ks"}),
            ),
        ),
        Scene("Ah 2h 3h 5c 5h 5s 8d 9d Jc Kc", "2c 7c 3d 6d Qd 7h Jh 2s 4s Js", "4d", "draw 9s", (
            Step("discard Kc, discard Jc", "6s", {"group": "8d 9d 9s", "pair": "Jc Kc"}, asks=True),
            Step(shows={"group": "8d 9d 9s", "outs": "9c 7d Td 9h", "card": "Qc"}),
        )),
    ),
    "safety": (
        Scene(
            "2c 3c 4c 6d 6h 6s Ah 2h 4s Kc", "Jc Jh 8c 9c 3d 7d 8h 5s 9s Ks", "Qs",
            "Jd, take, discard Ks, 9d, Kh, draw Js", (
                Step(shows={"card": "Jd"}),
                Step("discard Kc", "7c", asks=True),
                Step(shows={"card": "Js", "other": "Kc", "thrown": "Kh Ks"}),
            ),
        ),
        Scene(
            "Ad 2d 3d 5c 5h 5s 3h 4s 9c Qh", "Qc Qs 6c 2c 7d 8d 6h 7h 2s 8s", "Kd",
            "Ks, 9h, Kc, Tc, 8h, 9s, draw Ac", (
                Step("discard 9c", "Jd", asks=True),
                Step(shows={"card": "9c", "other": "Qh", "thrown": "Tc 9h 9s"}),
            ),
        ),
    ),
    "timing": (
        Scene("4c 5c 6c 8d 8h 8s Ad 2h 5s Kh", "Jc Qc 3d 6d Qd 9h Jh 2s 7s Ks", "Td", "draw 7c", (
            Step("knock Kh", asks=True),
            Step(),
        )),
        Scene(
            "4c 5c 6c 8h 9h Th 4s 5s 6s 9d", "Jc Jd 2d 3d 7d Qc Qh Ah Kh Ks", "Tc",
            "Js, take, discard Kh, Qs, take, discard Ks, Kc, 9c, 3h, Td, 8d, 2h, Ts, 5h, 9s, 6d, "
            "2s, 4h, 5d, Ac, draw Kd", (
                Step("discard Kd, discard 9d", "Ad", asks=True),
                Step(),
            ),
        ),
    ),
    "reading": (
        Scene(
            "2c 3c 4c Jd Jh Js 7s 8h 3s 5d", "5h 6h 7c 3d 4d 9c Ts Qs Kc Kh", "Qd",
            "7h, take, discard 7c, Kd, draw Ah, discard Kh, draw 4s", (
                Step(shows={"card": "7h", "other": "7c"}),
                Step("discard 7s", "Td", {"card": "7s", "other": "8h"}, asks=True),
                Step(shows={"card": "7s", "other": "8h"}),
            ),
        ),
        Scene(
            "2c 3c 4c 6d 6h 6s Qd Qh As 2h", "Kc Ts 5c 3d 7c 8c 9c Jd Jh Ad", "Kh",
            "Js, take, discard Kc, 9d, draw 7d, discard Ts, Kd, 8h, Th, draw 2d, discard 7d, 9s, "
            "draw Ah, discard 5c, Ks, draw Ac, discard 3d, draw 4s", (
                Step(shows={"card": "Kc", "other": "Ts", "thrown": "5c 3d"}),
                Step("discard Qh, discard Qd", "draw 2s, knock 2d", asks=True),
                Step(),
            ),
        ),
    ),
    "stock": (
        Scene(
            "2c 3c 4c 6d 6h 6s Jd Jh Js 9c", "6c 7c 8c Ad 2d 3d Qc Qh 5h 4s", "Kc",
            "Qs, take, discard 4s, Kd, Kh, Ks, Jc, Tc, Td, Th, Ts, 9d, 9h, 9s, 8d, 8h, 8s, 7d, 7h, "
            "7s, 5d, 5s, 4d, 4h, 3h, 3s, 2h, 2s, Ah, draw Qd", (
                Step(),
                Step(shows={"card": "Qs", "other": "Qd"}),
                Step("discard 2c, discard 3c", "As", {"thrown": "2h 3h 2s 3s"}, asks=True),
                Step(shows={"card": "Qd", "other": "9c"}),
            ),
        ),
    ),
    "score": (
        Scene(*_NEAR_GIN, (
            Step(shows={"outs": "3c 7c 7h Jh 3s 7s"}),
            Step("knock Kd", asks=True),
            Step(),
        ), before="0.98.0.6,1.60.1.6"),
        Scene(*_NEAR_GIN, (
            Step("discard Kd", "9s", asks=True),
            Step(),
        ), before="0.40.0.6,1.90.1.6"),
    ),
}  # fmt: skip


def taught(name: str, rule_set: str) -> tuple[Rules, tuple[Scene, ...]]:
    """Their words quote the standard rules."""
    return STANDARD, LESSONS[name]
