"""The duels that are kept: whose hands are in each, and the tally with each friend."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gin.app.duels.links import HANDS, Deals, Reply
from gin.app.links import LinkError
from gin.app.profile.profile import Profile
from gin.games.seats import name_key, person_named
from gin.saves.documents import Name, RawText
from gin.saves.faults import SaveError
from gin.saves.store import Saved
from gin.saves.study import Challenges, Duel, DuelHand, Tally

DUELS_KEPT, MOST_FRIENDS = 100, 30
ME, EXPERT, FIRST_FRIEND = range(3)  # Among a duel's `plays`.


def finished(hands: Sequence[DuelHand]) -> int:
    return sum(hand.points is not None for hand in hands)


def total(hands: Sequence[DuelHand]) -> int:
    return sum(hand.points or 0 for hand in hands)


def plays(duel: Duel) -> list[tuple[DuelHand, ...]]:
    """Everyone's, but only as far as the player has finished: the rest would give cards away."""
    seen = finished(duel.mine)
    return [hands[:seen] for hands in (duel.mine, duel.expert, *duel.friends.values())]


def tallies(earlier: dict[Name, Tally], duels: Iterable[Duel]) -> dict[Name, Tally]:
    """A friend is known by their name in any letter case, and shown by the latest."""
    known = {name_key(name): (name, tally) for name, tally in earlier.items()}
    for duel in (duel for duel in duels if finished(duel.mine) == HANDS):
        for name, hands in duel.friends.items():
            lead = Deals.read(duel.link).kind.lead(total(duel.mine), total(hands))
            _, (won, lost, drawn) = known.pop(name_key(name), (name, Tally()))
            known[name_key(name)] = (
                name,
                Tally(won + (lead > 0), lost + (lead < 0), drawn + (not lead)),
            )
    return dict(known.values())


def _within_limit(book: Challenges) -> Challenges:
    """The oldest go, into the tallies. None that is under way does."""
    spare = [
        duel
        for duel in book.duels[:-DUELS_KEPT]
        if finished(duel.mine) == HANDS or not (duel.mine or duel.friends)
    ]
    kept = tuple(duel for duel in book.duels if duel not in spare)
    return replace(book, duels=kept, earlier=tallies(book.earlier, spare))


def check_duels(book: Challenges) -> None:
    """Moves are replayed only when a hand is opened, and then as far as they are sound."""
    for number, duel in enumerate(book.duels):
        path = f"challenges.duels[{number}]"
        try:
            is_sound = Deals.read(duel.link).link() == duel.link
        except LinkError as error:
            is_later = error.cause in ("game", "no-duel", "level", "option")
            raise SaveError("unknown" if is_later else "value", path=path) from None
        in_order = finished(duel.mine[:-1]) == len(duel.mine[:-1]) < HANDS
        whole = all(len(hands) == finished(hands) == HANDS for hands in duel.friends.values())
        named = all(name and person_named(name).name == name for name in duel.friends)
        if not (is_sound and in_order and whole and named):
            raise SaveError("value", path=path)


def challenges_of(profile: Profile) -> Saved[Challenges]:
    return profile.saved("challenges", Challenges, check_duels)


class RefusedError(Exception):
    """A sound reply that is not wanted. Its cause is a case of the message `duel.refused`."""


class KeptDuel:
    """One of them, which is added at its first change."""

    def __init__(self, saved: Saved[Challenges], deals: Deals, now: int) -> None:
        self._saved, self.deals, self._blank = saved, deals, Duel(RawText(deals.link()), now)

    @property
    def value(self) -> Duel:
        kept = self._saved.value.duels
        return next((duel for duel in kept if duel.link == self._blank.link), self._blank)

    @property
    def tallies(self) -> dict[str, Tally]:
        """By `name_key`."""
        book = self._saved.value
        return {name_key(name): t for name, t in tallies(book.earlier, book.duels).items()}

    def keep(self, duel: Duel) -> None:
        book = self._saved.value
        if duel not in book.duels:
            others = (each for each in book.duels if each.link != duel.link)
            self._saved.change(_within_limit(replace(book, duels=(*others, duel))))

    def reply_as(self, name: Name) -> str:
        """The link. Its name is noted, so that it is known if it comes back."""
        duel = self.value
        self.keep(replace(duel, sent=tuple(dict.fromkeys([*duel.sent, name]))))
        return self.deals.reply_link(Reply(name, duel.mine))

    def note(self, who: int, number: int, hand: DuelHand) -> None:
        duel = self.value
        everyone = [duel.mine, duel.expert, *duel.friends.values()]
        everyone[who] = (*everyone[who][:number], hand, *everyone[who][number + 1 :])
        friends = dict(zip(duel.friends, everyone[FIRST_FRIEND:], strict=True))
        self.keep(replace(duel, mine=everyone[ME], expert=everyone[EXPERT], friends=friends))

    def add(self, reply: Reply) -> None:
        duel, key = self.value, name_key(reply.name)

        def is_same(hands: Sequence[DuelHand]) -> bool:
            return [hand.turns for hand in hands] == [hand.turns for hand in reply.hands]

        if reply.name in duel.sent and is_same(duel.mine):
            raise RefusedError("own")
        if earlier := {name_key(name): hands for name, hands in duel.friends.items()}.get(key):
            raise RefusedError("repeated" if is_same(earlier) else "second")
        if len(duel.friends) >= MOST_FRIENDS:
            raise RefusedError("full")
        self.keep(replace(duel, friends=duel.friends | {reply.name: reply.hands}))
