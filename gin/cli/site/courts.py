"""The twelve court figures, taken from a package that ships them as React components."""

import json
import re
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from gin.core.french import SUITS

_FIGURE_WIDTH = 164.8  # What tells the figure's layers from the indices and the corner pips.
_CORNER_PIP_WIDTH = 55.68
# The deck's pure primaries, calmed to match our own pips.
_COLOURS = {"red": "#c4161c", "#44F": "#2b4a7d", "#FC4": "#e9b949"}
_JSON_FOR = {"/*#__PURE__*/React.createElement(": "[", ")": "]"}
_TOKEN = re.compile(r'"[^"]*"|/\*#__PURE__\*/React\.createElement\(|\)|(\w+):')


def _children(source: str, component: str) -> list[Any]:
    """The component's elements, each as `[tag, attributes, *children]`."""
    body = source.split(f"const {component} = ")[1].split("title) : null,")[1].split(";\n};")[0]
    text = _TOKEN.sub(lambda m: f'"{m[1]}":' if m[1] else _JSON_FOR.get(m[0], m[0]), body)
    return list(json.loads(f"[{text}"))


def _element(tag: str, attributes: dict[str, Any] | None, *children: Any) -> Element:
    element = Element(tag)
    for name, value in (attributes or {}).items():
        dashed = re.sub("(?<=stroke|..fill)[A-Z]", lambda m: f"-{m[0].lower()}", name)
        element.set("href" if name == "xlinkHref" else dashed, _COLOURS.get(value, str(value)))
    element.extend(_element(*child) for child in children)
    return element


def _figure(source: str, rank: str, suit: str) -> str:
    definitions, *drawn = _children(source, f"Svg{suit.upper()}{rank}")
    layers = [node for node in drawn if (node[1] or {}).get("width") == _FIGURE_WIDTH]
    pip = next(node for node in drawn if (node[1] or {}).get("width") == _CORNER_PIP_WIDTH)
    # Each figure leaves one upper corner free for a pip. Our index needs it on the left.
    figure = ["g", {"transform": "scale(-1 1)"} if pip[1]["x"] > 0 else None, *layers]
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": "-82.4 -130.4 164.8 260.8"}
    return tostring(_element("svg", frame, definitions, figure), encoding="unicode")


def courts_stylesheet(source: str) -> str:
    """One file for all twelve, so that no request tells which card is about to be shown."""
    return "".join(
        f".court-{rank}{suit}{{background-image:url('data:image/svg+xml,"
        + quote(_figure(source, rank, suit), safe=' /=:",()<>')
        + "')}\n"
        for rank in "JQK"
        for suit in SUITS
    )
