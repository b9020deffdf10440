"""What a review shows: the hand in figures, the position, the verdict and the decisions."""

from gin.app.blocks import (
    Because,
    Block,
    Button,
    Chart,
    Choice,
    Figure,
    Figures,
    GradedMove,
    Group,
    Light,
    Listing,
    Option,
    Picture,
    Progress,
    Text,
    Verdict,
    walk,
)
from gin.app.display.advice import explanation, in_order, lights, move_message, verdict_of
from gin.app.display.seating import Seating
from gin.app.intents import DialogIntent, Open, Press
from gin.app.links import fragment
from gin.app.review.walk import Review
from gin.app.screen import Side
from gin.app.table.narration import log
from gin.app.table.status import pile_label
from gin.core.cards import Card
from gin.core.moves import Action, Seat
from gin.core.states import AnyTable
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


def summary(review: Review) -> list[Block]:
    def tile(name: str, value: float | None, form: str) -> Figure:
        shown = "…" if value is None else Number(round(value, 1) + 0.0, form)
        return Figure(say("review.figure", name), shown, name)

    luck, graded = review.luck.get(review.number), review.grades.get(review.number)
    points = review.match.kind.results.points_for(review.hand, review.seat)
    tiles = [
        tile("result", points, "+.0f"),
        tile("luck", luck.total if luck else None, "+.1f"),
        tile("given", None if graded is None else sum(d.cost for d in graded.values()), ".1f"),
    ]
    if luck:
        return [Figures("tiles", tiles), Text(say("review.luck", **luck._asdict()), "luck")]
    done = review.progress / 2 if graded is None else None
    return [Figures("tiles", tiles), Progress(say("review.working"), done)]


def board(review: Review, seating: Seating, open_handed: bool) -> Block:
    position, count = review.position, len(seating.players)
    results = review.match.kind.results

    def row(seat: Seat) -> Picture:
        if not (seat == review.seat or open_handed or position.over):
            return Picture(face_down=position.held[seat].bit_count())
        spots = results.face_up(position, seat, Side("", "")).spots
        caption = seating.label(seat) if count > 2 and seat != review.seat else None
        return Picture(spots, caption, lights=_lights(review) if seat == review.seat else {})

    others = ((review.seat + step) % count for step in range(1, count))
    # At a larger table, rows of backs would only push the rest out of sight.
    rows = [r for s in others if position.held[s] and ((r := row(s)).spots or count == 2)]
    return Group("board", [*rows, *_so_far(position.table, seating), row(review.seat)])


def _lights(review: Review) -> dict[Card, Light]:
    decision, advice = review.decision, review.advice
    if decision and review.answer_shown:
        return lights(decision.best, advice.reasons if advice else (), decision.played)
    return {} if not decision or decision.played.card is None else {decision.played.card: "played"}


def _so_far(table: AnyTable, seating: Seating) -> list[Block]:
    """The discards in order, and what each of the others has taken."""
    pile = say("review.pile", cards=in_order(table.pile)) if table.pile else pile_label(table)
    lines: list[Wording] = [Series((say("table.stock", n=table.stock), pile), " · ")]
    for seat in seating.seats:
        events = (event for event in table.events if event[:2] == (seat, Action.TAKE))
        if taken := [event.card for event in events if event.card is not None]:
            lines.append(seating.say("review.taken", seat, cards=in_order(taken)))
    return [
        Text(lines[0], "note"),
        *([Text(Series(tuple(lines[1:]), " · "), "note")] if len(lines) > 1 else []),
    ]


def _judgement(review: Review) -> list[Block]:
    decision, view = review.decision, review.position.view(review.seat)
    if decision is None:
        return []
    buttons = [Button("retry", say("review.retry"), Press("retry"))]
    if not review.answer_shown:
        buttons.append(Button("answer", say("review.answer"), Press("answer")))
        return [verdict_of(decision), Group("even", buttons)]
    if "analyse" in review.match.kind.offers:
        link = f"&{fragment(review.position, review.seat, with_moves=True)}"
        buttons.append(Button("analyse", say("review.analyse"), Open("analyse", link)))
    moves = {"played": decision.played} if decision.played.plain != decision.best.plain else {}
    rows = [
        Figure(say("review.move", name), move_message(move, view), name)
        for name, move in (moves | {"best": decision.best}).items()
    ]
    reasons = explanation(review.advice.reasons) if review.advice else []
    # It takes the button's id, and with it the focus.
    answer = Group("plain", [Figures("moves", rows), *reasons], id="answer")
    return [verdict_of(decision), answer, Group("wrap", buttons)]


def step(review: Review, seating: Seating) -> tuple[Block, Wording]:
    """The move about to be played and what the coach makes of it; and the same, to be heard."""
    if review.position.over:
        blocks: list[Block] = [review.match.kind.results.hand_panel(review.hand, seating)]
    else:
        blocks = [Text(log(review.hand, seating)[review.step + 1], "h3"), *_judgement(review)]
    spoken = [b.wording for b in walk(blocks) if isinstance(b, Text | Verdict | Because)]
    if review.decision and review.answer_shown:
        best = move_message(review.decision.best, review.position.view(review.seat))
        spoken.insert(2, Series((say("review.move", "best"), best), ", "))
    return Group("step", blocks), Series(tuple(spoken))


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
