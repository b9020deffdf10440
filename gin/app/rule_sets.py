"""The rule sets that the page offers, and what a given set of rules is called."""

import re
from functools import cache
from typing import get_args

from gin.engine.options import GameName, Options, OptionValue
from gin.games.kinds import kind_named
from gin.saves.documents import RuleGroup, RuleSet
from gin.text.messages import Dialect, Message, Series, Wording, say

_MOST_NAMED = 3


@cache
def page_rule_sets(game: GameName) -> dict[RuleSet, Options]:
    known = kind_named(game).rule_sets
    return {name: known[name] for name in get_args(RuleSet) if name in known}


def rule_group(rules: Options) -> RuleGroup:
    sets = page_rule_sets(rules.game)
    return next((name for name in sets if sets[name] == rules), "custom")


def _changes(rules: Options, name: RuleSet) -> dict[str, OptionValue]:
    own = page_rule_sets(rules.game)[name].options()
    return {option: value for option, value in rules.options().items() if value != own[option]}


@cache
def nearest_set(rules: Options) -> RuleSet:
    def distance(name: RuleSet) -> int:
        """Families change a set's numbers more readily than its ways."""
        return sum(1 if option in rules.ranges else 2 for option in _changes(rules, name))

    return min(page_rule_sets(rules.game), key=distance)


def _change_message(option: str, value: OptionValue) -> Message:
    """Some values have words of their own. The rest are shown as the figures that they are."""
    figures = str(value)
    if (value == 0 and option in ("knock_limit", "reentries")) or not re.search("[0-9]", figures):
        return say("option.changed", f"{option}={value}")
    return say(
        "option.changed",
        option,
        n=value if isinstance(value, int) else re.sub("(?<![0-9])-", "−", figures),
    )


def rules_name(rules: Options) -> Wording:
    """Such as "Traditional, undercut 25"."""
    name = nearest_set(rules)
    changes = [_change_message(*change) for change in _changes(rules, name).items()]
    if len(changes) > _MOST_NAMED:
        changes[_MOST_NAMED - 1 :] = [say("rules.more", n=len(changes) - _MOST_NAMED + 1)]
    return Series((say("rules", name), *changes), ", ")


def dialect_of(rules: Options) -> Dialect:
    return Dialect(rules.game, nearest_set(rules))
