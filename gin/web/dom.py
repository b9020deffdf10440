"""The few DOM calls in use, typed. Strings only ever become text nodes and attribute values."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

import js
from pyodide.ffi import create_proxy, to_js

document = js.document

_SVG = "http://www.w3.org/2000/svg"


class Element(Protocol):
    id: str
    name: str
    value: str
    textContent: str
    hidden: bool
    disabled: bool
    open: bool
    scrollTop: float
    scrollHeight: float
    clientHeight: float
    checked: bool
    style: Any
    dataset: Any
    firstElementChild: Any
    lastElementChild: Any
    parentElement: "Element"
    classList: Any

    def append(self, *children: "Child") -> None: ...
    def prepend(self, *children: "Child") -> None: ...
    def replaceChildren(self, *children: "Child") -> None: ...
    def before(self, other: "Element") -> None: ...
    def replaceWith(self, other: "Element") -> None: ...
    def remove(self) -> None: ...
    def cloneNode(self, deep: bool) -> "Element": ...
    def getAttribute(self, name: str) -> str: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def addEventListener(self, name: str, listener: object) -> None: ...
    def closest(self, selector: str) -> "Element | None": ...
    def querySelector(self, selector: str) -> "Element | None": ...
    def getBoundingClientRect(self) -> Any: ...
    def click(self) -> None: ...
    def focus(self) -> None: ...
    def scrollIntoView(self, options: object) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...


Child: TypeAlias = Element | str
Attribute: TypeAlias = str | float | bool | None


def set_attributes(element: Element, **attributes: Attribute) -> None:
    """`aria_label` is written `aria-label`. None and False remove the attribute."""
    for name, value in attributes.items():
        dashed = name.rstrip("_").replace("_", "-")
        if value is None or value is False:
            element.removeAttribute(dashed)
        else:
            element.setAttribute(dashed, "" if value is True else str(value))


def _fill(
    element: Element, classes: list[str], children: tuple[Child, ...], attrs: dict[str, Attribute]
) -> Element:
    if classes:
        element.setAttribute("class", " ".join(classes))
    set_attributes(element, **attrs)
    if children:
        element.append(*children)
    return element


def el(selector: str, *children: Child, **attributes: Attribute) -> Element:
    """An HTML element, from its tag and classes: `el("p.note", "text")`."""
    tag, *classes = selector.split(".")
    return _fill(document.createElement(tag), classes, children, attributes)


def svg(selector: str, *children: Child, **attributes: Attribute) -> Element:
    tag, *classes = selector.split(".")
    return _fill(document.createElementNS(_SVG, tag), classes, children, attributes)


def icon(name: str) -> Element:
    """One of the symbols in index.html."""
    return svg(f"svg.emblem.emblem-{name}", svg("use", href=f"#emblem-{name}"), aria_hidden="true")


def find(selector: str) -> Element:
    """An element that index.html is known to hold."""
    element: Element = document.querySelector(selector)
    if not element:  # A JavaScript null is falsy, but it is not None.
        raise LookupError(f"the page has no {selector}")
    return element


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def to_object(values: Mapping[str, object]) -> Any:
    """A plain JavaScript object, for the calls that take options."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Element, event: str, handler: Callable[[Any], object]) -> None:
    """Listens for the life of the page: the proxy is never freed."""
    target.addEventListener(event, create_proxy(handler))


def has_been_touched() -> bool:
    """By a tap or a key, since the page was loaded."""
    return bool(js.navigator.userActivation.hasBeenActive)
