"""Why a stored text or a file cannot be read, in a form that any language can put into words."""

from typing import Literal, TypeAlias

Cause: TypeAlias = Literal[
    "empty",
    "unreadable",
    "large",
    "not-text",
    "not-json",
    "deep",
    "no-version",
    "newer",  # A later format version.
    "unknown",  # A field that a later release may have added.
    "missing",
    "value",
    "long",
    "seed",
    "move",
]


class SaveError(ValueError):
    def __init__(self, cause: Cause, **facts: int | str) -> None:
        super().__init__(cause, facts)
        self.cause, self.facts = cause, facts
