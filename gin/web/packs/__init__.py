"""Each pack, as it is drawn. One is loaded when its first card is shown."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from gin.core.cards import Card
from gin.core.options import PACK_OF, GameName
from gin.web.dom import Element, svg


class PackArt(NamedTuple):
    suit: Callable[[Card], str]  # The id of its small sign, and the class that colours it.
    picture: Callable[[Card], list[Element]]  # All but the corners, in a face of 100 by 140.
    classes: Callable[[Card], str] = lambda card: ""  # Any more, for the face.


def sign(suit: str, x: float, y: float, size: float) -> Element:
    """Centred there, and upside down in the lower half of the face."""
    turn = f"rotate(180 {x} {y})" if y > 0 else None
    corner = {"x": x - size / 2, "y": y - size / 2}
    return svg("use", href=f"#{suit}", **corner, width=size, height=size, transform=turn)


@cache
def pack_of(game: GameName) -> PackArt:
    pack: PackArt = import_module(f"{__name__}.{PACK_OF[game]}").PACK
    return pack
