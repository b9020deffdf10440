"""Draws the blocks that are only to be read: figures, grids, sums, charts and lists' items."""

from collections.abc import Sequence

from gin.app import blocks
from gin.text.catalogue import Catalogue
from gin.text.messages import Number
from gin.web.cards import backs, chip, exactly, phrase, picture
from gin.web.chart import line_chart, swatch
from gin.web.dom import Child, Element, el, set_attributes
from gin.web.fields import button

_MARKS = {"good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_WIDE_ENOUGH = 9  # Percent of a bar, to hold its own figure.
_LISTS = {"tiles": "dl.tiles", "list": "dl.counts.single"}
_GRIDS = {
    "result": "table",
    "sheet": "table.sheet",
    "three-games": "table.sheet.three",
    "many-seats": "table.sheet.many",
    "crowd": "table.sheet.many.crowd",
    "chance": "table.sheet.chance",
    "compare": "table.sheet",
    "duel": "table.sheet.duel",
    "standings": "table.sheet.standings",
    "hands": "table.sheet.hands",
}


def figures(block: blocks.Figures, words: Catalogue) -> Element:
    def item(figure: blocks.Figure) -> Element:
        stroke: list[Child] = [] if figure.series is None else [swatch(figure.series), " "]
        text = phrase(figure.value, words)
        tag = {"tiles": "b", "keys": "kbd"}.get(block.look)
        value = el("dd", el(tag, *text)) if tag else el("dd", *text)
        if figure.detail:
            value.append(" ", el("small", words.text(figure.detail)))
        label = el("dt", *stroke, *phrase(figure.label, words))
        return el("div", label, value, data_stat=figure.name)

    return el(_LISTS.get(block.look, "dl.counts"), *map(item, block.figures))


def grid(block: blocks.Grid, words: Catalogue) -> Element:
    def heading(cell: blocks.Cell, scope: str) -> Element:
        if not cell.main:
            return el("td")
        node = el("th.game" if cell.span > 1 else "th", scope=scope, colspan=cell.span)
        inner = node
        if link := cell.button:
            title = words.text(link.label)
            inner = el(
                "button", type="button", data_action=link.name, value=link.value, title=title
            )
            if link.pressed is not None:
                set_attributes(inner, aria_pressed=str(link.pressed).lower())
            node.append(inner)
        inner.append(el("span", words.text(cell.main)))
        if cell.small:
            inner.append(" ", el("small", words.text(cell.small)))
        return node

    def datum(cell: blocks.Cell) -> Element:
        if not cell.small:
            return el("td", words.text(cell.main), data_mark=cell.mark)
        parts: list[Child] = [
            el("small", words.text(cell.small)),
            " ",
            el("b", words.text(cell.main)),
        ]
        return el("td", *(parts[::-1] if block.look == "chance" else parts), data_mark=cell.mark)

    def row(cells: Sequence[blocks.Cell]) -> Element:
        first, *rest = cells
        if not rest:
            return el("tr", el("td.note.empty", words.text(first.main), colspan=first.span))
        return el("tr", heading(first, "row"), *map(datum, rest))

    head = (el("tr", *(heading(cell, "col") for cell in cells)) for cells in block.head)
    table = el(_GRIDS[block.look], el("thead", *head), el("tbody", *map(row, block.body)))
    if block.foot:
        table.append(el("tfoot", *map(row, block.foot)))
    return table


def equation(block: blocks.Equation, words: Catalogue) -> Element:
    signs = [term.sign for term in block.terms]
    node = el("p.equation")
    for index, (sign, value, label) in enumerate(block.terms):
        figure = el("span", el("b", words.text(Number(value, "+d" if block.signed else ""))))
        if "×" in signs and index == 0:
            figure.prepend(el("span.sign", "("))
        if signs[index + 1 : index + 2] == ["×"]:
            figure.append(el("span.sign", ")"))
        if sign:
            node.append(el("span.sign", sign), " ")
        node.append(el("span.term", figure, " ", el("small", words.text(label))), " ")
    return node


def row_of_cards(block: blocks.Picture, words: Catalogue) -> Element:
    cards = backs(block.face_down) if block.face_down else picture(block, words)
    if block.caption is None:
        return cards
    return el("figure", cards, el("figcaption.note", words.text(block.caption)))


def prices(block: blocks.Prices, words: Catalogue) -> Element:
    row = el("div.prices")
    for price in block.prices:
        row.append(node := button(price.button, words))
        set_attributes(node, data_light=price.light)
    return row


def chart(block: blocks.Chart, words: Catalogue) -> Element:
    ticks = {value: words.text(label) for value, label in block.ticks.items()}
    caption = el("figcaption.note", words.text(block.caption))
    return el("figure", line_chart(block.lines, ticks, block.cursor, block.band), caption)


def because(block: blocks.Because, words: Catalogue) -> Element:
    code = block.code if block.part == "clue" else None
    return el(f"span.{block.part}", *phrase(block.wording, words), " ", data_reason=code)


def shares(block: blocks.Shares, words: Catalogue) -> Element:
    def part(name: str, percent: float) -> Element:
        node = el("span", str(percent) if percent >= _WIDE_ENOUGH else "", data_part=name)
        node.style.cssText = f"flex-grow:{percent}"
        return node

    node = el("div.shares", role="img", aria_label=words.text(block.spoken))
    for label, percents, figure in block.bars:
        bar = el("div", *(part(*each) for each in percents.items() if each[1]))
        node.append(el("span", words.text(label)), bar, el("b", words.text(figure)))
    keys = (el("span", el("i", data_part=n), words.text(w)) for n, w in block.legend.items())
    node.append(el("p", *keys))
    return node


def progress(block: blocks.Progress, words: Catalogue) -> Element:
    label = words.text(block.label)
    bar = el("progress", value=block.done, aria_label=label)
    return el("p.luck.working", el("small", f"{label}…", aria_hidden="true"), bar)


def code(block: blocks.Code, words: Catalogue) -> Element:
    label = words.text(block.label)
    if block.name == "link":
        return el("input.link", value=block.text, readonly=True, aria_label=label, id="link")
    if block.cards:
        return el("p.deck", label, *(chip(card, words) for card in block.cards))
    is_seed = block.name == "seed"
    return el("p", label, " ", el(f"code.{block.name}", block.text, id="seed" if is_seed else None))


def verdict(block: blocks.Verdict, words: Catalogue) -> Element:
    mark = el("span", _MARKS[block.grade], aria_hidden="true")
    return el(f"span.grade.{block.grade}", mark, f" {words.text(block.wording)}")


def graded_move(block: blocks.GradedMove, words: Catalogue) -> Element:
    move = block.button
    node = el(
        "button",
        el("span", *phrase(move.label, words)),
        verdict(block.verdict, words),
        type="button",
        data_action=move.name,
        value=move.value,
        aria_current="step" if move.pressed else None,
    )
    return el("li", node, data_loss=exactly(block.cost), data_grade=block.verdict.grade)


def past_game(block: blocks.PastGame, words: Catalogue) -> Element:
    return el(
        "li",
        el("b", words.text(block.title)),
        el("span", block.score),
        el("small", words.text(block.about)),
        *([button(block.button, words)] if block.button else []),
        data_outcome=block.outcome,
    )
