"""Golpeado's lessons. A scene's `upcard` is the eighth card, with which the player begins."""

from gin.app.study.scripts import Scene, Step
from gin.golpeado.engine.rules import PERU, Rules

BASICS: tuple[str, ...] = ("melds", "knock", "layoffs")

LESSONS: dict[str, tuple[Scene, ...]] = {
    "melds": (
        Scene("Qs Ks As 8c 8d 4d 2c", "3s 6c 9d Jd Th 5h 7s", "Jh", "", (
            Step(shows={"run": "Qs Ks As"}),
            Step("discard Jh", "8h", {"card": "Jh"}),
            Step("take / 8c 8d 8h", shows={"card": "8h", "pair": "8c 8d"}),
            Step("discard 4d", "Kc", asks=True),
            Step(shows={"card": "Kc"}),
        )),
    ),
    "knock": (
        Scene("4c 5c 6c 2h 3d 4h 5s", "2s 6d Tc Jd Qh 5h 7s", "Kh", "discard Kh, Kd", (
            Step(),
            Step("knock", asks=True),
            Step(),
        )),
        Scene(
            "4c 5c 6c 9d 7h 8s 3d", "Jd Jh 2s 2d 2h 3s Qc", "Kh",
            "discard Kh, Kd, Js, take / Jd Jh Js, discard Qc", (
                Step("draw 2c", shows={"set": "Jd Jh Js"}, asks=True),
                Step("discard 9d", "knock", asks=True),
                Step(),
            ),
        ),
    ),
    "layoffs": (
        Scene(
            "Tc Td Ts 8h 9h 4s 2c", "5h 6h Kc Kd Ks 3c Qd", "7h",
            "discard 7h, take / 5h 6h 7h, discard Qd", (
                Step(shows={"run": "8h 9h", "laid": "5h 6h 7h"}),
                Step("draw 4h"),
                Step("discard 4s", "knock", {"card": "4h"}, asks=True),
                Step(),
            ),
        ),
    ),
}  # fmt: skip


def taught(name: str, rule_set: str) -> tuple[Rules, tuple[Scene, ...]]:
    return PERU, LESSONS[name]
