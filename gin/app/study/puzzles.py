"""A puzzle, and those that are shipped. `gin-rummy mine` writes their file."""

from functools import cache
from hashlib import sha256
from pkgutil import get_data
from typing import NamedTuple
from urllib.parse import parse_qsl

from gin.app.links import READER, LinkError, level_in, option_fields, read_position
from gin.core.game import AnyGame
from gin.core.options import GameName, Options
from gin.games.registry import kind_of


class Puzzle(NamedTuple):
    idea: str
    position: str  # As the fragment of a link.
    answers: tuple[str, ...] = ()  # One of the player's own has none: the coach judges it.
    lure: str = ""  # The most tempting wrong move.
    difficulty: int = 0  # The rating of a player who would solve it half the time.

    @property
    def id(self) -> str:
        return sha256(ascii(self.position).encode()).hexdigest()[:8]

    @property
    def line(self) -> str:
        return "\t".join([*self[:2], ",".join(self.answers), self.lure, str(self.difficulty)])

    def is_under(self, rules: Options) -> bool:
        options, fields = rules.options(), parse_qsl(self.position)
        return {name: value for name, value in fields if name in options} == option_fields(rules)

    def game(self) -> AnyGame | None:
        """None if a save that held it was damaged."""
        try:
            game, _ = read_position(self.position), level_in(self.position)
        except LinkError:
            return None
        is_readers_turn = not game.hand.over and game.hand.table.turn == READER
        return game if "puzzles" in kind_of(game.rules).offers and is_readers_turn else None


@cache
def shipped(game: GameName) -> list[Puzzle]:
    """The easiest first."""
    text = (get_data(f"gin.app.games.{game}", "puzzles.txt") or b"").decode()
    return [
        Puzzle(idea, position, tuple(answers.split(",")), lure, int(difficulty))
        for idea, position, answers, lure, difficulty in (r.split("\t") for r in text.splitlines())
    ]
