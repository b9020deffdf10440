"""What a review shows: the hand in figures, the position, the verdict and the decisions."""

from gin.app.advice import explanation, move_message, verdict_of
from gin.app.blocks import (
    Block,
    Button,
    Chart,
    Choice,
    Figure,
    Figures,
    GradedMove,
    Group,
    Listing,
    Option,
    Picture,
    Progress,
    Text,
    Verdict,
    walk,
)
from gin.app.cast import Cast
from gin.app.intents import DialogIntent
from gin.app.narration import log
from gin.app.parts import parts_of
from gin.app.review import Review
from gin.app.screen import Side
from gin.app.status import pile_label
from gin.engine.sheet import Seat
from gin.frozen import frozen
from gin.text.messages import Number, Series, Wording, say


@frozen
class GoTo(DialogIntent):
    number: int
    step: int


@frozen
class ChooseSeat(DialogIntent):
    seat: Seat


@frozen
class ShowAnswer(DialogIntent):
    pass


@frozen
class TryAgain(DialogIntent):
    pass


def seat_choice(seats: list[Seat], chosen: Seat, cast: Cast) -> list[Block]:
    options = [Option(f"seat-{seat}", cast.label(seat), ChooseSeat(seat)) for seat in seats]
    choice = Choice("seat", say("review.seat"), options, f"seat-{chosen}", "segments")
    return [choice] if len(seats) > 1 else []


def summary(review: Review) -> list[Block]:
    def tile(name: str, value: float | None, form: str) -> Figure:
        shown = "…" if value is None else Number(round(value, 1) + 0.0, form)
        return Figure(say("review.figure", name), shown, name)

    luck, graded = review.luck.get(review.number), review.grades.get(review.number)
    points = parts_of(review.match.kind.name).results.points_for(review.hand, review.seat)
    tiles = [
        tile("result", points, "+.0f"),
        tile("luck", luck.total if luck else None, "+.1f"),
        tile("given", None if graded is None else sum(d.cost for d in graded.values()), ".1f"),
    ]
    if luck:
        return [Figures("tiles", tiles), Text(say("review.luck", **luck._asdict()), "luck")]
    done = review.progress / 2 if graded is None else None
    return [Figures("tiles", tiles), Progress(say("review.working"), done)]


def board(review: Review, cast: Cast, open_handed: bool) -> Block:
    position, count = review.position, len(cast.players)
    results = parts_of(review.match.kind.name).results

    def row(seat: Seat) -> Picture:
        if not (seat == review.seat or open_handed or position.over):
            return Picture(face_down=position.held[seat].bit_count())
        spots = results.face_up(position, seat, Side("", "")).spots
        return Picture(spots, cast.label(seat) if count > 2 and seat != review.seat else None)

    others = ((review.seat + step) % count for step in range(1, count))
    # At a larger table, rows of backs would only push the rest out of sight.
    rows = [r for s in others if position.held[s] and ((r := row(s)).spots or count == 2)]
    piles = Series((say("table.stock", n=position.table.stock), pile_label(position.table)), " · ")
    return Group("board", [*rows, Text(piles, "note"), row(review.seat)])


def _judgement(review: Review) -> list[Block]:
    decision = review.decision
    if decision is None:
        return []
    retry = Button("retry", say("review.retry"), TryAgain())
    if not review.answer_shown:
        answer = Button("answer", say("review.answer"), ShowAnswer())
        return [verdict_of(decision), Group("even", [retry, answer])]
    best = say("review.best", move=move_message(decision.best, review.position.view(review.seat)))
    reasons = [explanation(review.advice)] if review.advice else []
    # It takes the button's id, and with it the focus.
    return [verdict_of(decision), Text(best, id="answer"), *reasons, retry]


def step(review: Review, cast: Cast) -> tuple[Block, Wording]:
    """The move about to be played and what the coach makes of it; and the same, to be heard."""
    if review.position.over:
        blocks: list[Block] = [
            parts_of(review.match.kind.name).results.hand_panel(review.hand, cast)
        ]
    else:
        blocks = [Text(log(review.hand, cast)[review.step + 1], "h3"), *_judgement(review)]
    spoken = (block.wording for block in walk(blocks) if isinstance(block, Text | Verdict))
    return Group("step", blocks), Series(tuple(spoken))


def graph(review: Review, cast: Cast, with_cursor: bool = True) -> list[Block]:
    points = review.chances()
    ticks: dict[float, Wording] = {share: say("percent", n=100 * share) for share in (0, 0.5, 1)}
    by_hand = [say("percent", n=100 * chance) for time, chance in points if time % 1 == 0]
    caption = say("review.graph-text", chances=Series(tuple(by_hand[1:]), ", "))
    cursor = review.moment(review.number, review.step) if with_cursor else None
    chart = Chart([points], ticks, caption, cursor)
    return [Text(cast.say("review.graph", review.seat), "h3"), chart]


def decisions(review: Review, cast: Cast) -> list[Block]:
    lines, items = log(review.hand, cast), []
    for index, decision in review.grades.get(review.number, {}).items():
        go, here = GoTo(review.number, index), index == review.step
        button = Button("go", lines[index + 1], go, value=str(index), pressed=here)
        items.append(GradedMove(button, verdict_of(decision), decision.cost))
    return [Text(cast.say("review.decisions", review.seat), "h3"), Listing("decisions", items)]
