"""A duel's table of results, and the player's hands beside those of one other."""

from collections.abc import Sequence
from functools import partial

from gin.app.blocks import Block, Button, Cell, Grid, Group, Text
from gin.app.display.rule_sets import dialect_of, rules_name
from gin.app.duels.book import EXPERT, FIRST_FRIEND, ME, KeptDuel, finished, plays, total
from gin.app.duels.links import HANDS, Deals
from gin.app.duels.send_dialog import SendDialog
from gin.app.duels.side_by_side import SideBySide
from gin.app.forms.sharing import SharedLink
from gin.app.intents import Back, DialogIntent, Intent, LinkCopied, NextHand, Open, Press
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Next, Place
from gin.app.screen import DialogScreen
from gin.app.study.comparison import outcome, signed
from gin.games.seats import name_key
from gin.saves.documents import Name
from gin.saves.study import Duel, DuelHand, Tally
from gin.text.messages import Number, Series, TypedName, Wording, say

_WAITING = "…"


class ChooseRival(DialogIntent):
    who: int


def names_in(duel: Duel) -> list[Wording]:
    return [say("seat.column", "you"), say("level", "expert"), *map(TypedName, duel.friends)]


def terms_of(deals: Deals) -> tuple[Wording, ...]:
    against = say("duel.against", name=say("seat.name", deals.level))
    return say("game", deals.rules.game), against


def tally_words(tally: Tally) -> Wording:
    record = say("duel.tally", won=tally.won, lost=tally.lost)
    return Series((record, say("duel.drawn", n=tally.drawn)), ", ") if tally.drawn else record


def _errors(hands: Sequence[DuelHand], expected: int) -> int | None:
    counted = [hand.errors for hand in hands if hand.errors is not None]
    return sum(counted) if len(counted) == expected else None


def _score(hands: Sequence[DuelHand], expected: int) -> Cell:
    if len(hands) < expected:
        return Cell(_WAITING, _WAITING)
    errors = _errors(hands, expected)
    return Cell(signed(total(hands)), None if errors is None else say("duel.errors", n=errors))


class ResultsDialog(Dialog):
    name = "results"

    def __init__(self, duel: KeptDuel, request: Request, rival: str, newcomer: str) -> None:
        self._duel, self._request, self._newcomer = duel, request, newcomer
        last, self._link = len(plays(duel.value)) - 1, SharedLink(request.device)
        self._rival = max(EXPERT, min(int(rival or last), last))
        self._tallies = duel.tallies

    @property
    def address(self) -> str:
        return f"{self.name}?{self._rival}"

    def child(self, name: str, details: str) -> Place | None:
        duel, deals = self._duel.value, self._duel.deals
        if name == SendDialog.name and finished(duel.mine) == HANDS:
            return SendDialog(self._reply_link, deals.rules, self._request)
        if name != SideBySide.name:
            return None
        number, *pair = map(int, details.split("/"))
        hands = [each[number] for each in plays(duel) if 0 <= number < len(each)]
        if len(hands) < len(plays(duel)):
            return None
        matches = [deals.match(number, hand.turns) for hand in hands]
        title, errors = say("review.hand", n=number + 1), [hand.errors for hand in hands]
        return SideBySide(title, names_in(duel), matches, self._request, number, pair, errors)

    def handle(self, intent: Intent) -> Next:
        match intent:
            case ChooseRival(who):
                self._rival = who
            case Press("invite"):
                return self._link.share(say("duel.invitation"), f"duel&{self._duel.deals.link()}")
            case LinkCopied(success):
                self._link.note_copy(success)
        return None

    def screen(self) -> DialogScreen:
        duel, deals = self._duel.value, self._duel.deals
        seen, shared = finished(duel.mine), self._link.blocks()
        case = "all" if seen == HANDS else "hidden"
        news = say("duel.added", case, name=TypedName(self._newcomer))
        terms = Series((*terms_of(deals), rules_name(deals.rules)), " · ")
        body = [
            Group("stack", shared),
            *([Text(news, "best", "status")] if self._newcomer else []),
            Text(terms, "note"),
            *([] if seen else self._before_play()),
            *(self._standings(seen) if seen and duel.friends else []),
            *(self._hand_by_hand(seen) if seen else []),
        ]
        title, dialect, page = say("duel.title"), dialect_of(deals.rules), str(bool(shared))
        return DialogScreen(self.name, title, body, self._footer(seen), dialect=dialect, page=page)

    def _reply_link(self, name: str) -> str:
        return f"duel&{self._duel.reply_as(Name(name))}"

    def _before_play(self) -> list[Block]:
        friends = tuple(map(TypedName, self._duel.value.friends))
        waiting = say("duel.waiting", names=Series(friends, ", "))
        about = say("duel.about", n=HANDS), waiting if friends else say("duel.how")
        return [*map(Text, about)]

    def _standings(self, seen: int) -> list[Block]:
        duel, lead = self._duel.value, self._duel.deals.kind.lead
        everyone, names, rows = plays(duel), names_in(duel), []
        tallies = [None] * FIRST_FRIEND + [self._tallies.get(name_key(n)) for n in duel.friends]
        for who in sorted(range(len(names)), key=lambda who: lead(0, total(everyone[who]))):
            hands, tally, errors = everyone[who], tallies[who], _errors(everyone[who], seen)
            record = tally and say("duel.record", tally=tally_words(tally))
            label, pressed = say("duel.compare", name=names[who]), who == self._rival
            choose = Button("rival", label, ChooseRival(who), value=str(who), pressed=pressed)
            rows.append([
                Cell(names[who], record, button=None if who == ME else choose),
                Cell(_score(hands, seen).main),
                Cell(_WAITING if errors is None else Number(errors)),
            ])  # fmt: skip
        after = "" if seen == HANDS else say("duel.after", n=seen)
        head = [Cell(after), *(Cell(say("compare.row", name)) for name in ("points", "errors"))]
        return [Grid("standings", [head], rows)]

    def _hand_by_hand(self, seen: int) -> list[Block]:
        duel, rival, kind = self._duel.value, self._rival, self._duel.deals.kind
        everyone, names, rows = plays(duel), names_in(duel), []
        both = everyone[ME], everyone[rival]
        for number in range(seen):
            label = say("review.hand", n=number + 1)
            opening = Open(SideBySide.name, f"{number}/{ME}/{rival}")
            button = Button("compare", label, opening, value=str(number))
            cells = (_score(hands[number : number + 1], 1) for hands in both)
            rows.append([Cell(label, button=button if everyone[EXPERT][number:] else None), *cells])
        head = [Cell(), Cell(names[ME]), Cell(names[rival])]
        foot = [Cell(say("duel.total")), *map(partial(_score, expected=seen), both)]
        other = say("seat.name", "expert") if rival == EXPERT else names[rival]
        is_settled = len(both[1]) == HANDS
        verdict = outcome(kind.lead(*map(total, both)), other) if is_settled else None
        notes = [say("duel.tap"), *([say("duel.fewer")] if kind.points_are_lost else [])]
        return [
            Text(verdict or say("duel.played", n=seen, total=HANDS), "h3"),
            Grid("hands", [head], rows, [foot]),
            Text(Series(tuple(notes)), "note"),
        ]

    def _footer(self, seen: int) -> list[Block]:
        can_send = self._link.is_possible
        buttons = [Button("invite", say("duel.invite"), Press("invite"))] if can_send else []
        if seen < HANDS:
            buttons.append(
                Button("play", say("duel.play", n=seen + 1), Back(NextHand()), "primary")
            )
        elif can_send:
            buttons.append(Button("reply", say("duel.send"), Open(SendDialog.name), "primary"))
        return [*buttons]
