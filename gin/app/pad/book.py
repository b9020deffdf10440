"""The pad's games: each worked out from its entries, and the tally between the same names."""

import re
from collections.abc import Container, Hashable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gin.app.blocks import Block
from gin.app.display.seating import Seating
from gin.app.pad.entries import ImpossibleError
from gin.app.profile.profile import Profile
from gin.app.profile.tallies import wins_of, with_win
from gin.core.cards import each
from gin.core.moves import Seat
from gin.core.options import Options
from gin.core.states import AnySheet
from gin.games.match import rules_of
from gin.games.registry import kind_named
from gin.games.seats import Person, name_key
from gin.saves.documents import Tallies
from gin.saves.faults import SaveError
from gin.saves.pad import UNSAID, Draft, Pad, PadGame, PadHand, Scrap
from gin.saves.store import Saved
from gin.text.messages import Message

GAMES_KEPT, MOST_HANDS = 1000, 500


class Scored(NamedTuple):
    sheets: list[AnySheet]  # Before each hand that counts, and after the last of them.
    kinds: list[str]  # Of those hands. Any later ones are kept, but not counted.
    dealer: Seat  # Of the next.
    fault: Message | None  # Why the first of the later ones is impossible, if it is.
    choices: tuple[Block, ...] = ()  # About the last.

    @property
    def sheet(self) -> AnySheet:
        return self.sheets[-1]


def rules_in(game: PadGame) -> Options:
    return rules_of(game.game, game.rules)


def seating_of(game: PadGame) -> Seating:
    return Seating(tuple(map(Person, game.names)), None, None)


def score(game: PadGame) -> Scored:
    part, seating, dealer = kind_named(game.game).pad, seating_of(game), game.first_dealer
    first = len(game.hands[0].points if game.hands else game.names)
    sheets, kinds, choices = [part.blank(rules_in(game), first)], list[str](), tuple[Block, ...]()
    fault: Message | None = None
    for entry in game.hands:
        if sheets[-1].over:
            break
        sheets[-1] = part.with_latecomers(sheets[-1], len(entry.points))
        try:
            entered = part.enter(sheets[-1], entry, seating)
        except ImpossibleError as error:
            fault = error.message
            break
        sheets, kinds, choices = (
            [*sheets, entered.sheet],
            [*kinds, entered.kind],
            (*entered.choices,),
        )
        dealer = entered.sheet.next_dealer(dealer)
    sheets[-1] = part.with_latecomers(sheets[-1], len(game.names))
    return Scored(sheets, kinds, dealer, fault, choices)


_winners: dict[Hashable, Seat | None] = {}  # Each sheet's tally goes through every kept game.


def _winner(game: PadGame) -> Seat | None:
    key = game.game, tuple(game.rules.items()), len(game.names), game.hands
    if key not in _winners:
        _winners[key] = score(game).sheet.winner
    return _winners[key]


def _with_result(tallies: Tallies, game: PadGame) -> Tallies:
    winner = _winner(game)
    return tallies if winner is None else with_win(tallies, seating_of(game).players, winner)


def wins_between(pad: Pad, game: PadGame) -> list[int]:
    """Counted afresh from the games that are kept, so that a correction shows in it."""

    def names(each: PadGame) -> set[str]:
        return {name_key(name) for name in each.names}

    tallies = pad.earlier.get(game.game, Tallies())
    for other in pad.games:
        if other.game == game.game and names(other) == names(game):
            tallies = _with_result(tallies, other)
    return wins_of(tallies, seating_of(game).players)


def in_the_way(pad: Pad) -> PadGame | None:
    """The game that a new one would push out."""
    games = [game for game in pad.games if game.hands]
    return games[0] if len(games) >= GAMES_KEPT else None


def with_new_game(pad: Pad, game: PadGame) -> Pad:
    games, earlier = [*(each for each in pad.games if each.hands), game], dict(pad.earlier)
    if old := in_the_way(pad):
        earlier[old.game] = _with_result(earlier.get(old.game, Tallies()), games.pop(0))
    return Pad(tuple(games), earlier)


def with_game(pad: Pad, index: int, game: PadGame) -> Pad:
    games = list(pad.games)
    games[index] = game
    return replace(pad, games=tuple(games))


def _fits(hand: PadHand, seats: int, kinds: Container[str]) -> bool:
    is_upcard = re.fullmatch(f"[{UNSAID}A2-9T][hs]", hand.upcard) is not None
    is_seated = max(1, hand.ender or 0, *hand.declined) < len(hand.points) <= seats
    return is_upcard and is_seated and hand.kind in kinds


def fits(draft: Draft, game: PadGame) -> bool:
    rules, hand = rules_in(game), draft.entry
    seated = len(draft.corrects.points if draft.corrects else game.names) == len(hand.points)
    return (
        seated
        and _fits(hand, len(game.names), kind_named(game.game).pad.kinds(rules))
        and {card for held in draft.cards for card in held} <= {*each(rules.cards)}
    )


def check_pad(pad: Pad) -> None:
    for number, game in enumerate(pad.games):
        seats, part = len(game.names), kind_named(game.game).pad
        kinds, fewest = part.kinds(rules_in(game)), 2 if "latecomers" in part.FEATURES else seats
        sound = {
            "names": 2 <= seats <= part.MOST_PLAYERS,
            "first_dealer": game.first_dealer < seats,
            "hands": len(game.hands) <= MOST_HANDS
            and all(len(hand.points) >= fewest for hand in game.hands)
            and ("voids" in part.FEATURES or all(hand.ender is not None for hand in game.hands))
            and all(len(a.points) <= len(b.points) for a, b in pairwise(game.hands))
            and all(_fits(hand, seats, kinds) and UNSAID not in hand.upcard for hand in game.hands),
        }
        if not all(sound.values()):
            raise SaveError(
                "value", path=f"pad.games[{number}].{min(sound, key=sound.__getitem__)}"
            )


def pad_of(profile: Profile) -> Saved[Pad]:
    return profile.saved("pad", Pad, check_pad)


def _check_scrap(scrap: Scrap) -> None:
    check_pad(Pad((scrap.uncorrected,) if scrap.uncorrected else ()))


def scrap_of(profile: Profile) -> Saved[Scrap]:
    return profile.saved("pad-scrap", Scrap, _check_scrap)
