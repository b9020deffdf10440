"""The running count of games between the same names, whatever their case or their seats."""

from collections.abc import Sequence

from gin.games.match import Match
from gin.games.seats import Person, Player
from gin.saves.documents import RawText, Tallies

_GROUPS_KEPT = 1000


def _identities(players: Sequence[Player]) -> list[RawText]:
    # No typed name begins with a space, so none is mistaken for a seat that was left unnamed.
    names = (player.name if isinstance(player, Person) else "" for player in players)
    return [RawText(name.casefold() or f" {seat}") for seat, name in enumerate(names)]


def are_distinct(players: Sequence[Player]) -> bool:
    return len(set(_identities(players))) == len(players)


def wins_of(tallies: Tallies, players: Sequence[Player]) -> list[int]:
    names = _identities(players)
    group = next((group for group in tallies.groups if group.keys() == set(names)), {})
    return [group.get(name, 0) for name in names]


def tally(tallies: Tallies, match: Match) -> Tallies:
    """Adds the match if it is over. Calling it again is harmless."""
    winner = match.game.sheet.winner
    if winner is None or tallies.counted == match.id:
        return tallies
    names, wins = _identities(match.players), wins_of(tallies, match.players)
    wins[winner] += 1
    others = [group for group in tallies.groups if group.keys() != set(names)]
    return Tallies((*others, dict(zip(names, wins, strict=True)))[-_GROUPS_KEPT:], match.id)
