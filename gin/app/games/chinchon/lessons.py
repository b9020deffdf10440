"""Chinchón's lessons. Each is right under every rule set, and is given under the player's own.

So no deal has an 8, a 9, a run from 7 to 10, or an ace of coins that is not meant as a wild.
"""

from gin.app.study.scripts import Scene, Step
from gin.chinchon.engine.rules import RULE_SETS, Rules
from gin.core.cards import lowest
from gin.core.spanish import card_name

BASICS: tuple[str, ...] = ("melds", "closing", "wilds")
_HEAVY = "2o 6o 12c 11o 1e 10e 12b"


def _wilds(wild: str) -> tuple[Scene, ...]:
    return (
        Scene("5e 7e 12o 12c 12b 2c 11b", "2o 6o 4c 11c 1e 10e 7b", "4o", "10c, 3b", (
            Step(f"draw {wild}", shows={"pair": "5e 7e"}),
            Step(shows={"card": wild, "pair": "5e 7e"}),
            Step("close 11b", asks=True),
            Step(shows={"card": wild}),
        )),
    )  # fmt: skip


LESSONS: dict[str, tuple[Scene, ...]] = {
    "melds": (
        Scene("4c 5c 6c 11o 11e 7b 12b", "2o 6o 1c 10c 1e 4e 3b", "11b", "", (
            Step(shows={"run": "4c 5c 6c"}),
            Step("take", shows={"card": "11b", "pair": "11o 11e"}),
            Step("discard 12b", "12e", {"card": "12b"}),
            Step("draw 10o", shows={"card": "12e"}),
            Step("discard 10o", "10e", asks=True),
            Step(),
        )),
    ),
    "closing": (
        Scene("1c 2c 3c 7o 7e 4b 12e", _HEAVY, "10c", "11b, 7b", (
            Step(),
            Step("take", asks=True),
            Step("close 12e", shows={"card": "12e", "other": "4b"}),
            Step(),
        )),
        Scene("3e 4e 5e 10o 10c 10b 7c", _HEAVY, "4b", "11b, 1c, draw 6e", (
            Step("close 7c", shows={"card": "6e"}, asks=True),
            Step(),
        )),
    ),
    "wilds": _wilds("1o"),
    "layoffs": (
        Scene(
            "1e 2e 3e 7o 4b 1b 5c", "4o 6o 11c 11e 2c 12b 12e", "10b",
            "5o, take, discard 12b, draw 10c", (
                Step(shows={"card": "5o"}),
                Step("discard 10c", "draw 11b, close 12e", {"card": "7o"}, asks=True),
                Step(shows={"card": "7o"}),
            ),
        ),
    ),
    "waiting": (
        Scene("2b 3b 4b 5c 6c 7c 5e", _HEAVY, "12o", "11e, 10o, draw 12e", (
            Step(shows={"card": "5e", "outs": "1b 5b 4c"}),
            Step("discard 12e", "11c", {"card": "12e"}),
            Step("draw 4c"),
            Step("close 5e", asks=True),
            Step(),
        )),
        Scene("2b 3b 4b 5b 6b 7b 4e", _HEAVY, "12o", "11e, 10o, draw 12e", (
            Step("discard 12e", "11c", asks=True),
            Step(shows={"card": "1b"}),
        )),
    ),
    "limit": (
        Scene("3b 4b 5b 3c 4c 5c 2e", _HEAVY, "12o", "11e, 10o, draw 12e", (
            Step(),
            Step("discard 12e", "11c", {"outs": "2b 6b 2c 6c"}, asks=True),
            Step(),
        ), before="95.20"),
        Scene("1b 2b 3b 7o 7c 7e 5e", _HEAVY, "12o", "11e, 10o, draw 12e", (
            Step("close 12e", asks=True),
            Step(),
        ), before="60.92"),
    ),
}  # fmt: skip


def taught(name: str, rule_set: str) -> tuple[Rules, tuple[Scene, ...]]:
    rules = RULE_SETS[rule_set]
    if name != "wilds":
        return rules, LESSONS[name]
    rules = rules if rules.wilds else RULE_SETS["comodin"]
    return rules, _wilds(card_name(lowest(rules.wilds)))
