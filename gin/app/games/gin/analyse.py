"""The position of gin being described for analysis, which need not be possible yet."""

from gin.app.blocks import Block, Choice, Entry, Fold, Option
from gin.app.display.advice import in_order
from gin.app.display.rule_sets import nearest_set, rules_name
from gin.app.forms.cards import CardForm
from gin.app.forms.rules import RulesForm
from gin.app.games.gin.setup_links import read_setup, write_setup
from gin.app.intents import DialogIntent, Intent
from gin.coach.setups import Setup
from gin.core.cards import Card, each, to_set
from gin.core.coach.described import SetupError
from gin.core.french import ALL_CARDS
from gin.core.options import Options, parse_option
from gin.engine.rules import STANDARD, Rules
from gin.engine.view import View
from gin.text.messages import Message, say

_NOT_A_NUMBER = -1  # Out of every range, so that it is refused with that range.


class SetNumber(DialogIntent):
    name: str
    text: str = ""


class SetUpcard(DialogIntent):
    card: Card | None


class SetupForm:
    def __init__(self, setup: Setup) -> None:
        hand, known = each(setup.hand), each(setup.known)
        self._cards = CardForm({"hand": hand, "pile": setup.pile, "known": known}, setup.rules)
        self._rules = RulesForm(nearest_set(setup.rules), setup.rules)
        self._upcard = setup.first_upcard
        mine, theirs = map(str, setup.score)
        stock = "" if setup.stock is None else str(setup.stock)
        self._numbers = {"mine": mine, "theirs": theirs, "stock": stock}

    @property
    def setup(self) -> Setup:
        cards, rules = self._cards.cards, STANDARD if self._rules.fault else self._rules.rules
        assert isinstance(rules, Rules)
        score = self._number("mine") or 0, self._number("theirs") or 0
        hand, known = to_set(cards["hand"]), to_set(cards["known"])
        stock, upcard = self._number("stock"), self._upcard if rules.reads_upcard else None
        return Setup(hand, tuple(cards["pile"]), known, stock, score, rules, upcard)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def link(self) -> str:
        return write_setup(self.setup)

    @property
    def has_hand(self) -> bool:
        return bool(self.setup.hand)

    def view(self) -> View:
        return self.setup.view()

    def cleared(self) -> "SetupForm":
        return SetupForm(Setup(rules=self.rules))

    def summary(self, view: View) -> list[Message]:
        setup, stock = self.setup, say("table.stock", n=view.table.stock)
        (mine, theirs), rules = setup.score, rules_name(setup.rules)
        lines = [say("analyse.summary", stock=stock, mine=mine, theirs=theirs, rules=rules)]
        if setup.pile:
            lines.append(say("analyse.pile", cards=in_order(setup.pile)))
        if setup.known:
            lines.append(say("analyse.known", cards=setup.known))
        return lines

    @property
    def fault(self) -> Message | None:
        if self._cards.fault or self._rules.fault:
            return self._rules.fault[1] if self._rules.fault else self._cards.fault
        try:
            self.setup.view()
        except SetupError as error:
            return say("analyse.fault", error.cause, **error.facts)
        return None

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, SetNumber):
            self._numbers[intent.name] = intent.text
        elif isinstance(intent, SetUpcard):
            self._upcard = intent.card
        self._cards.handle(intent)
        self._rules.handle(intent)

    def blocks(self) -> list[Block]:
        names = {place: say("analyse.zone", place) for place in self._cards.cards}
        about = say("analyse.about", self._cards.place)
        numbers = [
            Entry(
                name,
                say("analyse.field", name),
                text,
                SetNumber(name),
                about=say("analyse.stock") if name == "stock" else None,
            )
            for name, text in self._numbers.items()
        ]
        return [
            *self._cards.blocks(say("analyse.cards"), names, about),
            Fold(
                "setting",
                say("analyse.setting"),
                [*numbers, *self._rules.blocks(), *self._upcard_choice()],
            ),
        ]

    def _upcard_choice(self) -> list[Block]:
        if not self.setup.rules.reads_upcard:
            return []
        options = [Option("None", say("analyse.bottom"), SetUpcard(None))]
        options += [Option(str(c), say("card", card=c), SetUpcard(c)) for c in ALL_CARDS]
        return [Choice("upcard", say("analyse.field", "upcard"), options, str(self._upcard))]

    def _number(self, name: str) -> int | None:
        if not self._numbers[name].strip():
            return None
        value = parse_option(self._numbers[name])
        return value if type(value) is int else _NOT_A_NUMBER


def form_from(link: str, usual: Options) -> SetupForm:
    assert isinstance(usual, Rules)
    return SetupForm(read_setup(link) if link else Setup(rules=usual))


def form_of(view: View) -> SetupForm:
    return SetupForm(Setup.of(view))
