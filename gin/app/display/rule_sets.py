"""The rule sets that the page offers, and what a given set of rules is called."""

import re
from functools import cache

from gin.core.options import Options, OptionValue
from gin.games.registry import kind_of
from gin.text.messages import Dialect, Message, Series, Wording, say

_MOST_NAMED = 3


def rule_group(rules: Options) -> str:
    sets = kind_of(rules).rule_sets
    return next((name for name in sets if sets[name] == rules), "custom")


def _changes(rules: Options, name: str) -> dict[str, OptionValue]:
    own = kind_of(rules).rule_sets[name].options()
    return {option: value for option, value in rules.options().items() if value != own[option]}


@cache
def nearest_set(rules: Options) -> str:
    def distance(name: str) -> int:
        """Families change a set's numbers more readily than its ways."""
        return sum(1 if option in rules.ranges else 2 for option in _changes(rules, name))

    return min(kind_of(rules).rule_sets, key=distance)


def _change_message(rules: Options, option: str, value: OptionValue) -> Message:
    """Some values have words of their own. The rest are shown as the figures that they are."""
    figures = str(value)
    if (value == 0 and option in rules.choices) or not re.search("[0-9]", figures):
        return say("option.changed", f"{option}={value}")
    return say(
        "option.changed",
        option,
        n=value if isinstance(value, int) else re.sub("(?<![0-9])-", "−", figures),
    )


def rules_name(rules: Options) -> Wording:
    """Such as "Traditional, undercut 25"."""
    name = nearest_set(rules)
    changes = [_change_message(rules, *change) for change in _changes(rules, name).items()]
    if len(changes) > _MOST_NAMED:
        changes[_MOST_NAMED - 1 :] = [say("rules.more", n=len(changes) - _MOST_NAMED + 1)]
    return Series((say("rules", name), *changes), ", ")


def dialect_of(rules: Options) -> Dialect:
    return Dialect(rules.game, nearest_set(rules))
