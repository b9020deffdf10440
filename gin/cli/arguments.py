"""An argument parser whose errors name their cause, and the kinds of value that it reads."""

import argparse
import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

from gin.core.options import parse_option
from gin.errors import CommandError
from gin.text.typed.scanning import plain

_DASHES = "-\u2013\u2014"  # Editors turn two hyphens into a dash.
_FLAG = re.compile(rf"([{_DASHES}]+[^\W\d][\w-]*)(=.*)?")


class CommandParser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        self._flags: list[str] = []
        super().__init__(**options)

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        action = super().add_argument(*names, **options)
        self._flags += action.option_strings
        return action

    def error(self, message: str) -> NoReturn:
        raise CommandError(message)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        # First, since argparse would take a misspelt flag's value for the next argument.
        if self.get_default("run"):
            for word in takewhile(lambda word: word != "--", args):
                if found := _FLAG.fullmatch(word):
                    self._check_flag(found[1])
        return super().parse_known_args(args, namespace)

    def _check_flag(self, typed: str) -> None:
        if typed in self._flags:
            return
        names = [flag[2:] for flag in self._flags if flag.startswith("--")]
        close = get_close_matches(typed.lstrip(_DASHES).lower(), names, n=1)
        advice = f"did you mean --{close[0]}?" if close else f"it has --{', --'.join(names)}"
        self.error(f"unknown flag {typed[:40]} for {self.prog.split()[-1]}: {advice}")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        value = parse_option(text)
        if type(value) is not int or not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return value

    return read


def path(text: str) -> Path:
    """`Path` alone would take an unset shell variable for the current folder."""
    if not text.strip():
        raise argparse.ArgumentTypeError("is empty: give a path")
    return Path(text)


def keyword(text: str) -> str:
    """A name as the program spells it: `Chinchón` is `chinchon`."""
    return plain(text).lower()
