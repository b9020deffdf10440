"""Names that can still be told apart once they are cut to fit a column."""

from collections.abc import Sequence
from itertools import takewhile

from gin.games.seats import name_key


def _initials(name: str) -> str:
    words = name.split()
    return "".join(word[0] for word in words).upper() if words[1:] else name


def _from_difference(name: str, alike: Sequence[str]) -> str:
    """Mariana and Mariano become M…a and M…o."""
    columns = zip(*(other.lower() for other in alike), strict=False)
    shared = list(takewhile(lambda letters: len(set(letters)) == 1, columns))
    rest = name[len(shared) :].strip()
    return f"{name[0]}…{rest}" if rest else name


def short_names(names: Sequence[str], letters: int) -> list[str]:
    """Each name differs from the others within so many letters. Most stay as they are."""

    def start(name: str) -> str:
        return name_key(name[:letters])

    groups = [[other for other in names if name and start(other) == start(name)] for name in names]
    pairs = list(zip(names, groups, strict=True))
    for short in (
        [_initials(name) if alike[1:] else name for name, alike in pairs],
        [_from_difference(name, alike) if alike[1:] else name for name, alike in pairs],
    ):
        starts = [start(name) for name in short if name]
        if len(set(starts)) == len(starts):
            return short
    return [f"{seat} {name}" for seat, name in enumerate(names, 1)]
