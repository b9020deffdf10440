"""The middle of the table after a hand: the arithmetic, and at the end the game's result."""

from gin.app.results import HandResult, Term, sheet_lines, verdict
from gin.app.screen import Screen
from gin.engine.sheet import Sheet
from gin.text.catalogue import Catalogue
from gin.web.cards import phrase
from gin.web.dom import Element, el


def _equation(terms: tuple[Term, ...], words: Catalogue) -> Element:
    signs = [term.sign for term in terms]
    equation = el("p.equation")
    for index, (sign, value, label) in enumerate(terms):
        figure = el("span", el("b", str(value)))
        if "×" in signs and index == 0:
            figure.prepend(el("span.sign", "("))
        if signs[index + 1 : index + 2] == ["×"]:
            figure.append(el("span.sign", ")"))
        if sign:
            equation.append(el("span.sign", sign), " ")
        equation.append(el("span.term", figure, " ", el("small", words.text(label))), " ")
    return equation


def _game_result(sheet: Sheet, words: Catalogue) -> Element:
    title, why = verdict(sheet)
    names = (el("th", words(name), scope="col") for name in ("you", "they.short"))
    rows = (
        el(
            "tr",
            el("th", words.text(line.label), scope="row"),
            *(el("td", str(points or "–")) for points in line.totals),
        )
        for line in sheet_lines(sheet)
    )
    return el(
        "div.game-result",
        el("h2", words.text(title)),
        el("p.note", words.text(why)),
        el("table", el("thead", el("tr", el("td"), *names)), el("tbody", *rows)),
    )


def hand_panel(result: HandResult, words: Catalogue) -> Element:
    notes = (el("p.note", *phrase(note, words)) for note in result.notes)
    working = [_equation(result.terms, words)] if result.terms else []
    return el("div.hand-result", el("h2", words.text(result.title)), *notes, *working)


def result_panel(screen: Screen, words: Catalogue) -> list[Element]:
    if screen.result is None:
        return []
    hand = hand_panel(screen.result, words)
    return [hand, _game_result(screen.sheet, words)] if screen.sheet.over else [hand]
