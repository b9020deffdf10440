"""Draws a hand's discards and takes: a row for each seat, and a column for each card."""

from gin.app.blocks import Button, Stop, Timeline
from gin.text.catalogue import Catalogue
from gin.text.messages import say
from gin.web.cards import chip, exactly, phrase
from gin.web.dom import Element, el, icon, set_attributes
from gin.web.fields import button


def _column(stop: Stop, rows: int, words: Catalogue) -> Element:
    cells = [el("span") for _ in range(rows + 1)]  # The last is for an error's cost.
    cells[stop.thrower or 0].append(icon("won") if stop.card is None else chip(stop.card, words))
    if stop.taker is not None and stop.card is not None:
        # The card again, since a word alone would seem to be about the next one in its row.
        took = el("i.unseen", words.text(say("review.took")))
        plus = el("span", "+", aria_hidden="true")
        cells[stop.taker].append(el("small.taken", took, plus, chip(stop.card, words)))
    if stop.verdict and stop.mark:
        cells[-1].append(el(f"b.grade.{stop.verdict.grade}", words.text(stop.mark)))
    if stop.button is None:
        return el("div.stop", *cells)
    for cell in cells:
        set_attributes(cell, aria_hidden="true")
    spoken = el("i.unseen", words.text(stop.button.label))
    node = el("button.stop", *cells, spoken, type="button", data_action=stop.button.name)
    set_attributes(
        node,
        value=stop.button.value,
        data_repeats=True,
        aria_current="step" if stop.button.pressed else None,
        data_loss=exactly(stop.cost) if stop.verdict else None,
        data_grade=stop.verdict.grade if stop.verdict else None,
    )
    return node


def timeline(block: Timeline, words: Catalogue) -> Element:
    names = (
        button(name, words) if isinstance(name, Button) else el("p", *phrase(name.wording, words))
        for name in block.names
    )
    columns = (_column(stop, len(block.names), words) for stop in block.stops)
    stops = el("div.stops", el("div", *columns), role="group", tabindex=0)
    set_attributes(stops, aria_label=words.text(say("log.title")))
    return el("div.timeline", el("div.names", *names), stops)
