"""The proof that a deal was fixed before it was played."""

import re

from gin.app.blocks import Block, Button, Code, Entry, Fold, Group, Text
from gin.app.intents import DialogIntent, Intent, Press
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Next
from gin.app.screen import DialogScreen
from gin.core.deck import Deck, fingerprint
from gin.core.states import AnyHand
from gin.games.registry import kind_of
from gin.text.messages import say


class TypeFingerprint(DialogIntent):
    text: str = ""


def _fingerprint(deck: Deck, hand: AnyHand) -> str:
    return fingerprint(deck, kind_of(hand.table.rules).pack)


def _seed_and_order(deck: Deck) -> list[Block]:
    seed = Code("seed", say("deal.seed"), deck.seed)
    return [seed, Code("order", say("deal.order"), cards=deck.order)]


def proof(hand: AnyHand) -> Fold:
    """A finished hand's fingerprint, and all that is needed to work it out again."""
    digits = Code("fingerprint", say("deal.fingerprint"), _fingerprint(hand.deck, hand))
    blocks = [digits, *_seed_and_order(hand.deck), Text(say("deal.proves"), "note")]
    return Fold("proof", say("deal.title"), blocks)


def _verdict(hand: AnyHand, noted: str) -> list[Block]:
    """Shuffles again from the seed, and holds the result to what the player saw."""
    deck = kind_of(hand.table.rules).shuffle(hand.deck.seed, hand.table.rules)
    digits, code = re.sub(r"[\s-]", "", noted).lower(), _fingerprint(deck, hand)
    if digits and digits != code:
        case = "different" if re.fullmatch("[0-9a-f]{16}", digits) else "malformed"
        return [Text(say("deal.verdict", case, code=code), "warning")]
    verdict = say("deal.verdict", "same" if digits else "unnoted", code=code)
    later = [Text(say("deal.reshuffled"), "note")] if hand.table.reshuffles else []
    return [Text(verdict, icon="fair" if digits else None), *_seed_and_order(deck), *later]


class DealDialog(Dialog):
    name = "deal"

    def __init__(self, request: Request) -> None:
        self._table = table = request.table
        game, seen = table.play.game, table.fingerprints_seen
        if not game.hand.over:
            seen[table.play.match.hand_id] = _fingerprint(game.hand.deck, game.hand)
        finished = len(game.earlier) + game.hand.over
        self._finished = game.hands[finished - 1] if finished else None
        self._noted = seen.get(f"{table.play.match.id}:{finished - 1}", "")
        self._checked = False

    def handle(self, intent: Intent) -> Next:
        self._checked = intent == Press("check")
        if isinstance(intent, TypeFingerprint):
            self._noted = intent.text
        return None

    def screen(self) -> DialogScreen:
        hand = self._table.play.game.hand
        body: list[Block] = [
            Code("fingerprint", say("deal.fingerprint"), _fingerprint(hand.deck, hand)),
            Text(say("deal.proves"), "note"),
            *([] if hand.over else [Text(say("deal.later"), "note")]),
            *self._check(),
            Text(say("deal.limits"), "note"),
        ]
        submit = Press("check") if self._finished else None
        return DialogScreen(self.name, say("deal.title"), body, submit=submit)

    def _check(self) -> list[Block]:
        if self._finished is None:
            return []
        which = "this" if self._finished is self._table.play.game.hand else "last"
        noted = Entry("noted", say("deal.noted"), self._noted, TypeFingerprint(), placeholder="")
        verdict = _verdict(self._finished, self._noted) if self._checked else []
        return [
            Text(say("deal.finished", which), "h3"),
            Group("check", [noted, Button("check", say("deal.check"), Press("check"))]),
            Group("stack", verdict, id="verdict", role="status"),
        ]
