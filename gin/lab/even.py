"""The even match by name, as in `even-1400`."""

import re


def rating_in(name: str) -> int | None:
    found = re.fullmatch("even-([1-9][0-9]{2,3})", name)
    return int(found[1]) if found else None
