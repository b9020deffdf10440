"""What a browser must have stored, for the page to open on Chinchón against given opponents."""

from dataclasses import replace

from gin.ai.levels import Level
from gin.chinchon.engine.deck import shuffle
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.rules import RULE_SETS
from gin.games.match import Match, record_of
from gin.games.seats import Computer, Person
from gin.saves.codec import encode
from gin.saves.documents import Settings
from gin.saves.names import SLOT_NAMES


def _stored(level: Level, rule_set: str, rivals: int) -> dict[str, str]:
    rules = RULE_SETS[rule_set]
    if rivals > 1:  # So that the person is not left watching.
        rules = replace(rules, reentries="unlimited")
    game = Game.start(rules, 1 + rivals, rivals, shuffle("0" * 64, rules))
    match = Match("bench", (Person(), *[Computer(level)] * rivals), game)
    settings = replace(Settings(), game="chinchon")
    return {"settings": encode(settings), SLOT_NAMES["chinchon"]: encode(record_of(match))}


def stored_tables() -> dict[str, dict[str, str]]:
    return {
        "club, spain": _stored("club", "spain", 1),
        "expert, spain": _stored("expert", "spain", 1),
        "expert, argentina": _stored("expert", "argentina", 1),
        "three experts, spain": _stored("expert", "spain", 3),
    }
