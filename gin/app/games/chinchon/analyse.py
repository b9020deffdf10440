"""The position of Chinchón being described for analysis, which need not be possible yet."""

from urllib.parse import urlencode

from gin.app.blocks import Block, Choice, Entry, Fold, Option
from gin.app.display.advice import in_order
from gin.app.display.rule_sets import nearest_set, rules_name
from gin.app.forms.cards import CardForm
from gin.app.forms.rules import RulesForm
from gin.app.forms.seats import SetSeats
from gin.app.intents import DialogIntent, Intent
from gin.app.links import LinkError, fields_of, option_fields, rules_in
from gin.chinchon.coach.setups import Setup
from gin.chinchon.engine.rules import SEAT_COUNTS, SPAIN, Rules
from gin.chinchon.engine.view import View
from gin.core.cards import NotationError, each, to_set
from gin.core.coach.described import SetupError
from gin.core.options import Options, parse_option
from gin.core.spanish import card_name, format_cards, parse_card, parse_cards
from gin.text.messages import Message, Number, Series, say

_FIELDS = ("game", "hand", "pile", "known", "totals")
_RIVALS = ("next", "second", "third")
_NOT_A_NUMBER = -10_000  # Out of range, so that it is refused with that range.


class SetTotal(DialogIntent):
    seat: int
    text: str = ""


def _total(text: str) -> int:
    digits = parse_option(text.strip().lstrip("-−") or "0")
    if type(digits) is not int:
        return _NOT_A_NUMBER
    return -digits if text.strip().startswith(("-", "−")) else digits


class SetupForm:
    def __init__(self, setup: Setup) -> None:
        self._rules, self._totals = (
            RulesForm(nearest_set(setup.rules), setup.rules),
            [*map(str, setup.totals)],
        )
        self._deal(setup)

    @property
    def rules(self) -> Rules:
        rules = SPAIN if self._rules.fault else self._rules.rules
        assert isinstance(rules, Rules)
        return rules

    @property
    def setup(self) -> Setup:
        hand, pile, *known = self._cards.cards.values()
        totals = tuple(map(_total, self._totals))
        return Setup(to_set(hand), tuple(pile), tuple(map(to_set, known)), totals, self.rules)

    @property
    def link(self) -> str:
        setup = self.setup
        fields = {
            "game": setup.rules.game,
            "hand": format_cards(setup.hand),
            "pile": " ".join(map(card_name, setup.pile)),
            "known": ",".join(map(format_cards, setup.known)),
            "totals": ",".join(map(str, setup.totals)),
        }
        given = {name: value for name, value in fields.items() if value.strip(",")}
        return f"&{urlencode(given | option_fields(setup.rules) | {'end': 1}, safe=',')}"

    @property
    def has_hand(self) -> bool:
        return bool(self.setup.hand)

    def view(self) -> View:
        return self.setup.view()

    def cleared(self) -> "SetupForm":
        return SetupForm(Setup(rules=self.rules))

    def summary(self, view: View) -> list[Message]:
        setup, stock = self.setup, say("table.stock", n=view.table.stock)
        totals = Series(tuple(map(Number, setup.totals)), "/")
        lines = [say("analyse.totals", stock=stock, totals=totals, rules=rules_name(setup.rules))]
        if setup.pile:
            lines.append(say("analyse.pile", cards=in_order(setup.pile)))
        taken = zip(_RIVALS, setup.known, strict=False)
        return lines + [say("analyse.took", rival, cards=cards) for rival, cards in taken if cards]

    @property
    def fault(self) -> Message | None:
        if self._cards.fault or self._rules.fault:
            return self._rules.fault[1] if self._rules.fault else self._cards.fault
        try:
            self.view()
        except SetupError as error:
            return say("analyse.fault", error.cause, **error.facts)
        return None

    def handle(self, intent: Intent) -> None:
        pack = self.rules.cards
        self._cards.handle(intent)
        self._rules.handle(intent)
        if isinstance(intent, SetTotal):
            self._totals[intent.seat] = intent.text
        elif isinstance(intent, SetSeats):
            self._totals = [*self._totals, "0", "0"][: intent.count]
        if isinstance(intent, SetSeats) or (pack != self.rules.cards and not self._rules.fault):
            self._deal(self.setup)

    def blocks(self) -> list[Block]:
        names = {place: say("analyse.zone", place) for place in self._cards.cards}
        place, seats = self._cards.place, len(self._totals)
        sizes = [Option(f"seats-{n}", str(n), SetSeats(n)) for n in SEAT_COUNTS]
        totals = (
            Entry(
                f"total-{seat}", say("analyse.field", whose), text, SetTotal(seat), placeholder="0"
            )
            for seat, (whose, text) in enumerate(
                zip(("mine", *_RIVALS), self._totals, strict=False)
            )
        )
        setting = [
            Choice("seats", say("setup.players"), sizes, f"seats-{seats}", "segments"),
            *totals,
        ]
        about = say("analyse.about", "known" if place in _RIVALS else place)
        return [
            *self._cards.blocks(say("analyse.cards"), names, about),
            Fold("setting", say("analyse.setting"), [*setting, *self._rules.blocks()]),
        ]

    def _deal(self, setup: Setup) -> None:
        """With a place for each rival, and without any card that the pack lacks."""
        known = zip(_RIVALS[: len(self._totals) - 1], (*setup.known, 0, 0), strict=False)
        places = {"hand": each(setup.hand), "pile": [*setup.pile]} | {r: each(c) for r, c in known}
        pack = self.rules.cards
        kept = {place: [c for c in cards if pack >> c & 1] for place, cards in places.items()}
        self._cards = CardForm(kept, self.rules)


def form_from(link: str, usual: Options) -> SetupForm:
    """The position need not be possible: the form then says why."""
    _, options = fields_of(link, _FIELDS) if link else (None, {})
    _, hand, pile, known, totals = (options.pop(name, "") for name in _FIELDS)
    rules, points = rules_in(options, SPAIN) if link else usual, (totals or "0,0").split(",")
    assert isinstance(rules, Rules)
    try:
        taken = tuple(map(parse_cards, known.split(",")))
        setup = Setup(parse_cards(hand), tuple(map(parse_card, pile.split())), taken)
    except NotationError:
        raise LinkError("cards") from None
    if (setup.hand | to_set(setup.pile) | to_set(c for t in taken for c in each(t))) & ~rules.cards:
        raise LinkError("cards")
    if len(points) not in SEAT_COUNTS or len(taken) >= len(points):
        raise LinkError("seats")
    return SetupForm(setup._replace(totals=tuple(map(_total, points)), rules=rules))


def form_of(view: View) -> SetupForm:
    return SetupForm(Setup.of(view))
