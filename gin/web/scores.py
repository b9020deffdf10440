"""A score, with a meter of its way to the target or the limit."""

from gin.app.screen import Score
from gin.text.catalogue import Catalogue
from gin.text.messages import Number
from gin.web.dom import Element, el


def points(score: Score, words: Catalogue) -> Element:
    was = words.text(Number(score.was)) if score.was != score.points else None
    return el(
        "b.points", words.text(Number(score.points)), data_was=was, data_danger=score.in_danger
    )


def meter(score: Score) -> Element:
    now, before = (max(0.0, min(share, 1.0)) for share in (score.share, score.share_before))
    node = el("span.meter", data_danger=score.in_danger)
    node.style.cssText = f"--share:{now:.3f};--before:{min(now, before):.3f}"
    return node


def in_bar(score: Score, words: Catalogue) -> Element:
    name, goal = el("span.name", words.text(score.name)), el("small", words.text(score.goal))
    way = el("span.way", meter(score), goal, aria_hidden="true")
    return el("span.score", name, " ", points(score, words), " ", way)
