"""The parts of the review, each drawn from its state."""

from gin.app.advice import move_message
from gin.app.narration import log
from gin.app.results import hand_result
from gin.app.review import Review
from gin.app.screen import open_side
from gin.app.status import pile_label
from gin.coach.grading import Decision
from gin.saves.records import COMPUTER, HUMAN
from gin.text.catalogue import Catalogue, say
from gin.web.cards import backs, phrase, picture
from gin.web.chart import line_chart
from gin.web.dialogs.hint import explanation
from gin.web.dom import Element, button, el
from gin.web.result import hand_panel

_MARKS = {"good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def _badge(decision: Decision, words: Catalogue) -> Element:
    cost = f" · {words('cost', n=decision.cost)}" if decision.costs_anything else ""
    mark = el("span", _MARKS[decision.grade], aria_hidden="true")
    return el(f"span.grade.{decision.grade}", mark, f" {words(f'grade.{decision.grade}')}{cost}")


def summary(review: Review, words: Catalogue) -> list[Element]:
    def tile(name: str, value: float | None, form: str) -> Element:
        figure = "…" if value is None else words.number(round(value, 1) + 0.0, form)
        return el(
            "div", el("dt", words(f"review.{name}")), el("dd", el("b", figure)), data_stat=name
        )

    luck, graded, win = (
        review.luck.get(review.number),
        review.grades.get(review.number),
        review.hand.win,
    )
    tiles = el(
        "dl.tiles",
        tile("result", win.points * (1 if win.seat == HUMAN else -1) if win else 0, "+.0f"),
        tile("luck", luck.total if luck else None, "+.1f"),
        tile("given", None if graded is None else sum(d.cost for d in graded.values()), ".1f"),
    )
    if luck is None:
        done = review.progress / 2 if graded is None else None
        return [tiles, el("p.luck", el("progress", value=done, aria_label=words("review.working")))]
    return [tiles, el("p.note.luck", words("review.luck-parts", **luck._asdict()))]


def board(review: Review, words: Catalogue, open_handed: bool) -> Element:
    position = review.position
    table, theirs = position.table, position.held[COMPUTER]
    pile = pile_label(table)
    shown = open_handed or position.over
    return el(
        "div.board",
        picture(open_side(position, COMPUTER).spots, words) if shown else backs(theirs.bit_count()),
        el("p.note", words("table.stock", n=table.stock), " · ", *phrase(pile, words)),
        picture(open_side(position, HUMAN).spots, words),
    )


def step(review: Review, words: Catalogue) -> Element:
    """The move about to be played, and what the coach makes of it."""
    if review.position.over:
        return el("div.step", hand_panel(hand_result(review.hand), words))
    node = el("div.step", el("h3", *phrase(log(review.hand)[review.step + 1], words)))
    decision = review.decision
    if decision is None:
        return node
    node.append(el("p", _badge(decision, words)))
    retry = button(".button", "retry", words("review.retry"), id="retry")
    if review.answer_shown:
        best = move_message(decision.best, review.position.table)
        node.append(
            el("p", *phrase(say("review.best", move=best), words), id="answer", tabindex=-1)
        )
        if review.advice:
            node.append(explanation(review.advice, words))
        node.append(retry)
    else:
        answer = button(".button", "answer", words("review.answer"), id="answer")
        node.append(el("div.buttons.even", retry, answer))
    return node


def graph(review: Review, words: Catalogue) -> list[Element]:
    points = review.chances()
    ticks = {share: words("stats.percent", n=100 * share) for share in (0.0, 0.5, 1.0)}
    chart = line_chart([points], ticks, review.moment(review.number, review.step))
    by_hand = [words("stats.percent", n=100 * chance) for time, chance in points if time % 1 == 0]
    caption = el("figcaption.note", words("review.graph-text", chances=", ".join(by_hand[1:])))
    return [el("h3", words("review.graph")), el("figure", chart, caption)]


def decisions(review: Review, words: Catalogue) -> list[Element]:
    graded, lines = review.grades.get(review.number, {}), log(review.hand)
    items = (
        el(
            "li",
            button(
                "",
                "go",
                el("span", *phrase(lines[index + 1], words)),
                _badge(decision, words),
                value=index,
                id=f"decision-{index}",
                aria_current="step" if index == review.step else None,
            ),
            data_loss=f"{decision.cost:.2f}",
            data_grade=decision.grade,
        )
        for index, decision in graded.items()
    )
    return [el("h3", words("review.decisions")), el("ol.decisions", *items)] if graded else []
