"""The coach on any position: a form to describe it, and then every move with its reason."""

from typing import Literal, Protocol

from gin.app.blocks import (
    Block,
    Button,
    GradedMove,
    Group,
    Listing,
    Picture,
    Progress,
    Text,
    Verdict,
)
from gin.app.device import Device
from gin.app.display.advice import (
    cost_message,
    explanation,
    holdings_fold,
    lights,
    move_message,
)
from gin.app.display.rows import arranged
from gin.app.display.rule_sets import dialect_of
from gin.app.forms.sharing import SharedLink, bad_link
from gin.app.intents import DialogIntent, Intent, LinkCopied, Press
from gin.app.links import READER, LinkError, fields_of, read_position
from gin.app.navigation.places import Request, is_deal
from gin.app.place import Dialog, Job, Next
from gin.app.screen import DialogScreen
from gin.core.coach.findings import Advice, Decision
from gin.core.moves import Move
from gin.core.options import Options
from gin.core.states import AnyView, ViewT
from gin.core.thinking import Thought
from gin.games.registry import kind_named, kind_of
from gin.text.messages import Message, say


class PositionForm(Protocol[ViewT]):
    """A position being described, which need not be possible yet."""

    @property
    def rules(self) -> Options: ...
    @property
    def link(self) -> str:
        """What follows `#analyse`. It changes whenever the position does."""

    @property
    def has_hand(self) -> bool: ...
    @property
    def fault(self) -> Message | None: ...
    def view(self) -> ViewT: ...
    def summary(self, view: ViewT) -> list[Message]: ...
    def cleared(self) -> "PositionForm[ViewT]": ...
    def handle(self, intent: Intent) -> None: ...
    def blocks(self) -> list[Block]: ...


class Compare(DialogIntent):
    move: Move


def _button(name: str, primary: bool = False) -> Button:
    look: Literal["primary", "plain"] = "primary" if primary else "plain"
    return Button(name, say("analyse.button", name), Press(name), look)


class AnalyseDialog(Dialog):
    name = "analyse"

    def __init__(
        self, form: PositionForm[AnyView], device: Device, played: tuple[str, AnyView] | None = None
    ) -> None:
        """A position that was `played` comes with its link, and keeps its history until changed."""
        self._form, self._played, self._link = form, played, SharedLink(device)
        self._view: AnyView | None = None  # While there is none, the form shows.
        self._advice: dict[Move | None, Advice] = {}
        self._compared: Move | None = None
        self._refused = False
        self._cleared: tuple[PositionForm[AnyView], tuple[str, AnyView] | None] | None = None
        if form.has_hand:
            self._analyse()

    @property
    def address(self) -> str:
        return f"analyse?{self._details}"

    @property
    def fragment(self) -> str:  # type: ignore[override]
        return f"analyse{self._details}"

    @property
    def _details(self) -> str:
        return self._played[0] if self._played else self._form.link

    def handle(self, intent: Intent) -> Next:
        match intent:
            case Press("analyse"):
                self._analyse()
            case Press("edit"):
                self._view, self._refused = None, False
                self._link.withdraw()
            case Press("clear"):
                self._cleared = self._form, self._played
                self._form = self._form.cleared()
                self._played, self._refused = None, False
            case Press("put-back") if self._cleared:
                (self._form, self._played), self._cleared = self._cleared, None
            case Press("link"):
                self._link.offer(self.fragment)
            case LinkCopied(success):
                self._link.note_copy(success)
            case Compare(move):
                self._compared = move
            case _:
                before = self._form.link
                self._form.handle(intent)
                self._played = self._played if self._form.link == before else None
                self._refused = False
        return None

    def jobs(self) -> list[Job]:
        waiting = self._view and self._compared not in self._advice
        return [Job((self, self._details, self._compared), self._think)] if waiting else []

    def screen(self) -> DialogScreen:
        title, dialect = say("analyse.title"), dialect_of(self._form.rules)
        if self._view:
            footer: list[Block] = [_button("link")] if self._link.is_possible else []
            footer.append(_button("edit", primary=True))
            page, spotlight = (
                f"findings {bool(self._link.blocks())}",
                (self._compared, len(self._advice)),
            )
            body = [Group("stack", self._findings(self._view), id="analysis")]
            return DialogScreen(
                self.name, title, body, footer, None, None, spotlight, dialect, page
            )
        fault = Text((self._refused and self._form.fault) or "", "warning", "alert")
        is_blank = self._form.link == self._form.cleared().link
        clear = _button("put-back" if self._cleared and is_blank else "clear")
        footer = [fault, clear, _button("analyse", primary=True)]
        return DialogScreen(
            self.name, title, self._form.blocks(), footer, Press("analyse"), dialect=dialect
        )

    def _analyse(self) -> None:
        self._refused = not self._played and self._form.fault is not None
        if not self._refused:
            self._view = self._played[1] if self._played else self._form.view()
            self._advice, self._compared = {}, None

    def _think(self) -> Thought[None]:
        if self._view:
            found, compared = self._advice, self._compared
            found[compared] = yield from kind_of(self._form.rules).coach.advise(
                self._view, played=compared
            )

    def _findings(self, view: AnyView) -> list[Block]:
        advice = self._advice.get(self._compared) or self._advice.get(None)
        board = self._board(view, advice)
        if advice is None:
            return [*self._link.blocks(), board, Progress(say("review.working"), None)]
        best = advice.options[0].move
        moves = []
        for index, (move, cost) in enumerate(advice.options):
            decision = Decision(move, best, cost, chance=0)
            free = say("review.move", "equal" if index else "best")
            words = cost_message(cost) if decision.costs_anything else free
            label, here = move_message(move, view), move == (self._compared or best)
            button = Button("compare", label, Compare(move), value=str(index), pressed=here)
            moves.append(GradedMove(button, Verdict(decision.grade, words), cost))
        said = [Text(move_message(best, view), "h3"), *explanation(advice.reasons)]
        return [
            *self._link.blocks(),
            Group("position", [board, Group("step", said, role="status")]),
            Listing("decisions", moves),
            holdings_fold(advice, view),
            Text(say("hint.live"), "note"),
        ]

    def _board(self, view: AnyView, advice: Advice | None) -> Block:
        lit = lights(advice.options[0].move, advice.reasons, self._compared) if advice else {}
        hand = Picture(arranged(view.cards, view.table.rules), lights=lit)
        return Group("board", [*(Text(line, "note") for line in self._form.summary(view)), hand])


def analysis_at(request: Request) -> Dialog:
    """Of a described position, or of a hand's link that stops at the reader's turn."""
    link, device = request.details if "=" in request.details else "", request.device
    try:
        kind = fields_of(link)[0] if link else kind_named(request.game)
        if "analyse" not in kind.offers:
            raise LinkError("game")
        if not is_deal(link):
            usual = kind.default_rules if link else kind.rule_sets[request.rule_set]
            return AnalyseDialog(kind.analyse.form_from(link, usual), device)
        hand = read_position(link).hand
        if hand.over or hand.table.turn != READER:
            raise LinkError("turn")
    except LinkError as error:
        return bad_link(error)
    return AnalyseDialog(kind.analyse.form_of(hand.view(READER)), device, (link, hand.view(READER)))
