"""The running count of games between the same names, whatever their case or their seats."""

from collections.abc import Sequence
from dataclasses import replace

from gin.app.display.seating import Seating
from gin.core.moves import Seat
from gin.games.match import Match
from gin.games.seats import Person, Player, name_key
from gin.saves.documents import RawText, Tallies
from gin.text.messages import Message, say

_GROUPS_KEPT = 1000


def _identities(players: Sequence[Player]) -> dict[Seat, RawText]:
    # No typed name begins with a space, so none is mistaken for a seat that was left unnamed.
    people = ((seat, player) for seat, player in enumerate(players) if isinstance(player, Person))
    return {seat: RawText(name_key(person.name) or f" {seat}") for seat, person in people}


def are_distinct(players: Sequence[Player]) -> bool:
    names = _identities(players).values()
    return len(set(names)) == len(names)


def wins_of(tallies: Tallies, players: Sequence[Player]) -> list[int]:
    """For each of the people, in the order of their seats."""
    names = _identities(players).values()
    group = next((group for group in tallies.groups if group.keys() == set(names)), {})
    return [group.get(name, 0) for name in names]


def with_win(tallies: Tallies, players: Sequence[Player], winner: Seat) -> Tallies:
    names = _identities(players)
    wins = dict(zip(names.values(), wins_of(tallies, players), strict=True))
    wins[names[winner]] += 1
    others = [group for group in tallies.groups if group.keys() != wins.keys()]
    return replace(tallies, groups=(*others, wins)[-_GROUPS_KEPT:])


def tally(tallies: Tallies, match: Match) -> Tallies:
    """Adds the match if a person has won it. Calling it again is harmless."""
    winner = match.game.sheet.winner
    if winner is None or winner not in match.people or tallies.counted == match.id:
        return tallies
    return replace(with_win(tallies, match.players, winner), counted=match.id)


def tally_message(wins: Sequence[int], seating: Seating) -> Message:
    by_seat = zip(_identities(seating.players), wins, strict=True)
    return say("players.tally", scores=seating._replace(you=None).figures(by_seat))
