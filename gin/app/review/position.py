"""The position under review: its cards with their costs, and the coach's word on it."""

from itertools import accumulate, pairwise

from gin.app.blocks import Block, Button, Group, Light, Picture, Price, Prices, Progress, Text
from gin.app.display.advice import in_brief, lights, move_message, short_cost, verdict_of
from gin.app.display.rows import LONGEST_ROW, arranged, in_rows, meld_spots
from gin.app.display.seating import Seating
from gin.app.display.timeline import rows_for
from gin.app.intents import DialogIntent
from gin.app.review.sections import luck
from gin.app.review.walk import Review
from gin.app.screen import Side
from gin.app.table.narration import log
from gin.core.cards import Card
from gin.core.coach.findings import THRESHOLDS, Decision, Priced
from gin.core.moves import DRAW, Move, Seat
from gin.core.states import open_melds
from gin.text.messages import Series, say

_USUAL_ROW = 7  # Any eleven cards then make two rows, unless a meld is long.


class Compare(DialogIntent):
    move: Move


def _price(review: Review, played: Move, option: Priced) -> Price:
    move, view = option.move.plain, review.position.view(review.seat)
    is_best = option is review.options[0]
    cost = say("review.best") if is_best else short_cost(option.cost)
    button = Button(
        "compare",
        say("button.draw") if move == DRAW else move_message(move, view),
        Compare(move),
        "price",
        review.match.kind.notation.format(move),
        pressed=move == (review.compared or played),
        about=cost,
        repeats=True,
    )
    light: Light | None = "best" if is_best else "played" if move == played else None
    return Price(button, option.cost, light)


def _prices(review: Review, loose: set[Card]) -> tuple[dict[Card, Price], list[Price]]:
    """On the cards, for moves like the one played; and apart, the best of each other kind."""
    on_cards, apart = dict[Card, Price](), dict[object, Price]()
    if decision := review.decision:
        played = decision.played
        for option in review.options:
            move, card = option.move.plain, option.move.card
            if card is None or move.action is not played.action:
                apart.setdefault(
                    move if card is None else move.action, _price(review, played, option)
                )
            elif card in loose or move == played or option.cost < THRESHOLDS["mistake"]:
                on_cards[card] = _price(review, played, option)
    return on_cards, [*apart.values()]


def _own_cards(review: Review) -> list[Block]:
    decision, advice, position = review.decision, review.advice, review.position
    spots = arranged(position.held[review.seat], position.table.rules, open_melds(position.table))
    on_cards, apart = _prices(review, {spot.card for spot in spots if not spot.meld})
    reasons = advice.reasons[:2] if advice else ()
    lit = lights(decision.best, reasons, decision.played) if decision else {}
    lengths = in_rows(spots, _USUAL_ROW, LONGEST_ROW)
    rows = (spots[start:end] for start, end in pairwise(accumulate(lengths, initial=0)))
    pictures = (
        Picture(
            row, lights=lit, prices={s.card: on_cards[s.card] for s in row if s.card in on_cards}
        )
        for row in rows
    )
    return [*pictures, *([Prices(apart)] if apart else [])]


def cards(review: Review, seating: Seating, open_handed: bool) -> Block:
    position, (*others, me) = review.position, rows_for(review.hand, review.seat)

    def face_up(seat: Seat) -> Picture:
        spots = review.match.kind.results.face_up(position, seat, Side("", "")).spots
        return Picture(spots, seating.label(seat))

    shown = [face_up(seat) for seat in others if open_handed or position.over]
    if (laid := open_melds(position.table)) and not shown:
        shown = [Picture(meld_spots(laid, position.table.rules), say("table.face-up"))]
    return Group("cards", [*shown, *([face_up(me)] if position.over else _own_cards(review))])


def _judged(review: Review, decision: Decision, seating: Seating) -> list[Block]:
    view, said = review.position.view(review.seat), log(review.hand, seating)[review.step + 1]
    if review.compared not in (None, decision.played):
        [cost] = (cost for move, cost in review.options if move.plain == review.compared)
        decision = decision._replace(played=review.compared or decision.played, cost=cost)
        said = Series((move_message(decision.played, view), "."), "")
    headline = Group("split", [Text(said, "lead"), verdict_of(decision)])
    case = "good" if decision.grade == "good" else "error"
    better = Text(say("review.better", case, move=move_message(decision.best, view)), "lead")
    reasons = in_brief(review.advice.reasons) if review.advice else []
    is_best = decision.played == decision.best
    return [headline, Group("says", reasons if is_best else [better, *reasons])]


def verdict(review: Review, seating: Seating) -> list[Block]:
    if review.position.over:
        return [review.match.kind.results.hand_panel(review.hand, seating), luck(review)]
    if review.number not in review.grades:
        return [Progress(say("review.working"), review.progress)]
    if review.decision is None:
        return [Text(log(review.hand, seating)[review.step], "lead")]
    return _judged(review, review.decision, seating)
