"""The rule sets that the page offers, and what a given set of rules is called."""

from functools import cache
from typing import get_args

from gin.engine.options import GameName, Options
from gin.games.kinds import kind_named
from gin.saves.documents import RuleGroup, RuleSet
from gin.text.messages import Dialect


@cache
def page_rule_sets(game: GameName) -> dict[RuleSet, Options]:
    known = kind_named(game).rule_sets
    return {name: known[name] for name in get_args(RuleSet) if name in known}


def rule_group(rules: Options) -> RuleGroup:
    sets = page_rule_sets(rules.game)
    return next((name for name in sets if sets[name] == rules), "custom")


@cache
def nearest_set(rules: Options) -> RuleSet:
    options, sets = rules.options().items(), page_rule_sets(rules.game)
    return min(sets, key=lambda name: len(options - sets[name].options().items()))


def dialect_of(rules: Options) -> Dialect:
    return Dialect(rules.game, nearest_set(rules))
