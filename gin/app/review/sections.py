"""The parts of a review that cover a whole hand or game."""

from gin.app.blocks import (
    Block,
    Button,
    Chart,
    Choice,
    GradedMove,
    Listing,
    Option,
    Progress,
    Text,
    Timeline,
)
from gin.app.display.advice import short_cost, verdict_of
from gin.app.display.seating import Seating
from gin.app.display.timeline import rows_for, stop_for
from gin.app.intents import DialogIntent, Press
from gin.app.review.walk import Review
from gin.app.table.narration import log
from gin.core.moves import Seat
from gin.text.messages import Number, Series, Wording, say


class GoTo(DialogIntent):
    number: int
    step: int | None = None


class ChooseSeat(DialogIntent):
    seat: Seat


def seat_choice(seats: list[Seat], chosen: Seat, seating: Seating) -> list[Block]:
    options = [Option(f"seat-{seat}", seating.label(seat), ChooseSeat(seat)) for seat in seats]
    choice = Choice("seat", say("review.seat"), options, f"seat-{chosen}", "segments")
    return [choice] if len(seats) > 1 else []


def summary(review: Review) -> Wording:
    """The score before the hand if there was one, its result, and how many errors there were."""
    kind, hand, graded = review.match.kind, review.hand, review.grades.get(review.number)
    (points, _), (*others, seat) = (
        kind.results.standing(hand.table.sheet),
        rows_for(hand, review.seat),
    )
    score = Series(tuple(Number(points[s]) for s in (seat, *others)), "/" if others[1:] else "–")
    gain = kind.lead(kind.results.points_for(hand, seat), 0)
    result = say("review.result", "won" if gain > 0 else "lost" if gain else "level", n=abs(gain))
    errors = sum(decision.grade != "good" for decision in (graded or {}).values())
    counted = say("review.errors", "some" if errors else "none", n=errors)
    parts = result, "…" if graded is None else counted
    return Series((score, *parts) if any(points) else parts, " · ")


def timeline(review: Review, seating: Seating, open_handed: bool) -> Timeline:
    """A person's name leads to their own review, and a computer's shows its cards."""
    rows, lines = rows_for(review.hand, review.seat), log(review.hand, seating)
    graded, stops = review.grades.get(review.number, {}), []
    for offer in review.offers:
        step, stop = offer.step, stop_for(offer, rows)
        decision = graded.get(step)
        verdict = decision and verdict_of(decision)
        told = lines[step : step + 2] if decision else lines[step : step + 1]
        label = Series((*told, verdict.wording) if verdict else tuple(told))
        go = Button(
            "go", label, GoTo(review.number, step), value=str(step), pressed=step == review.step
        )
        cost = decision.cost if decision else 0
        mark = short_cost(cost) if verdict and verdict.grade != "good" else ""
        stops.append(stop._replace(button=go, verdict=verdict, cost=cost, mark=mark))

    def name(seat: Seat) -> Button | Text:
        label = seating.label(seat)
        if seat == review.seat:
            return Text(label)
        if seat in review.match.people:
            return Button("seat", label, ChooseSeat(seat), "tool", str(seat), icon="eye")
        show = Press("open-handed")
        return Button(
            "open-handed", label, show, "tool", str(seat), pressed=open_handed, icon="eye"
        )

    return Timeline([*map(name, rows)], stops)


def luck(review: Review) -> Block:
    found = review.luck.get(review.number)
    if found is None:
        return Progress(say("review.working"), None)
    given = sum(decision.cost for decision in review.grades[review.number].values())
    return Text(say("review.luck", total=found.total, given=given, **found._asdict()), "luck")


def graph(review: Review, seating: Seating, with_cursor: bool = True) -> list[Block]:
    points = review.chances()
    ticks: dict[float, Wording] = {share: say("percent", n=100 * share) for share in (0, 0.5, 1)}
    by_hand = [say("percent", n=100 * chance) for time, chance in points if time % 1 == 0]
    caption = say("review.graph-text", chances=Series(tuple(by_hand[1:]), ", "))
    cursor = review.moment(review.number, review.step) if with_cursor else None
    chart = Chart([points], ticks, caption, cursor)
    return [Text(seating.say("review.graph", review.seat), "h3"), chart]


def decisions(review: Review, seating: Seating) -> list[Block]:
    lines, items = log(review.hand, seating), []
    for index, decision in review.grades.get(review.number, {}).items():
        go, here = GoTo(review.number, index), index == review.step
        button = Button("go", lines[index + 1], go, value=str(index), pressed=here)
        items.append(GradedMove(button, verdict_of(decision), decision.cost))
    return [Text(seating.say("review.decisions", review.seat), "h3"), Listing("decisions", items)]
