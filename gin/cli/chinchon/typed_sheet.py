"""Reads a score sheet from the command line: one hand to a word, and one player to a place."""

import re
from collections import deque
from collections.abc import Iterator, Sequence

from gin.chinchon.engine.rules import MOST_PLAYERS, Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.cli.arguments import keyword
from gin.core.cards import NotationError
from gin.text.typed.scanning import DASHES

_MOST_HANDS = 2000
_MOST_POINTS = 999
_CHINCHON = "chinchon"


def _words(arguments: Sequence[str]) -> Iterator[str]:
    """An argument may hold several hands. If it holds one, its spaces mean nothing."""
    for line in re.split(r"[\n;]", "\n".join(arguments)):
        if re.search(r"[^\s,]\s+[^\s,]", line):
            yield from line.split()
        elif line.strip():
            yield "".join(line.split())


def _continues(hand: str, word: str, sheet: Sheet | None) -> bool:
    """Whether the shell split one hand at a space, as it does with `5, 23, 40` unquoted."""
    if not hand.endswith(","):
        return word == "," and (sheet is None or hand.count(",") + 1 < len(sheet.out))
    if sheet is None:  # Nobody is out yet, so no place is empty.
        return "," not in word.removesuffix(",")
    places = (hand + word).count(",") + 1
    return places <= len(sheet.out) and not (
        hand.count(",") + 1 == places and sheet.out[places - 1]
    )


def _places(hand: str) -> list[str]:
    places = [re.sub(f"[{DASHES}]", "-", keyword(place)) for place in hand.split(",")]
    if places == ["void"]:
        raise NotationError("leave void hands out")
    if not 2 <= len(places) <= MOST_PLAYERS:
        raise NotationError(
            f"a hand has two to eight places, not {len(places)}: "
            "write each player's points with commas between, as in 5,23,40"
        )
    return ["" if place == "-" else place for place in places]


def _points(place: str) -> int:
    if not re.fullmatch("[-+]?[0-9]+", place):
        raise NotationError(f"{place[:20]!r} is neither a whole number nor {_CHINCHON}")
    if len(place) > 10 or abs(int(place)) > _MOST_POINTS:
        raise NotationError(f"no hand scores {place[:20]}: the limit is ±{_MOST_POINTS}")
    return int(place)


def _with_declines(sheet: Sheet, places: list[str]) -> Sheet:
    """An empty place, just after its player went over, says that they did not re-enter."""
    if (
        not sheet.hands
        or (last := sheet.hands[-1]) is None
        or (_CHINCHON in places and sheet.rules.chinchon == "win")
    ):
        return sheet
    if "" not in (place for place, out in zip(places, sheet.out, strict=False) if not out):
        return sheet
    before = sheet.history()[-2]
    declined = tuple(seat for seat in sheet.returning(before) if places[seat : seat + 1] == [""])
    return before.add(last._replace(declined=declined))


def _result(places: list[str], sheet: Sheet) -> Result:
    if len(places) < len(sheet.out):
        raise NotationError(
            f"it has {len(places)} places, and the hand before has {len(sheet.out)}"
            + (": keep an empty place for a player who is out" if any(sheet.out) else "")
        )
    if places.count(_CHINCHON) > 1:
        raise NotationError("only the closer can have a chinchón")
    worth = sheet.rules.chinchon
    winner = places.index(_CHINCHON) if _CHINCHON in places and worth == "win" else None
    points = []
    for seat, (place, out) in enumerate(zip(places, sheet.out, strict=True)):
        if out and place:
            raise NotationError(f"player {seat + 1} is out: leave that place empty")
        if not out and not place and winner is None:
            raise NotationError(f"player {seat + 1} is still in, and has an empty place")
        if place and seat != winner:
            points.append(_points(worth if place == _CHINCHON else place))
        else:
            points.append(0)
    return Result(tuple(points) if winner is None else (0,) * len(points), winner)


def read_sheet(arguments: Sequence[str], rules: Rules) -> Sheet:
    words, sheet, number = deque(_words(arguments)), None, 0
    while words:
        hand, number = words.popleft(), number + 1
        if number > _MOST_HANDS:
            raise NotationError(f"a sheet holds at most {_MOST_HANDS} hands")
        while words and hand.count(",") <= MOST_PLAYERS and _continues(hand, words[0], sheet):
            hand += words.popleft()
        try:
            if sheet and sheet.over:
                raise NotationError(f"the game ended at hand {number - 1}")
            places = _places(hand)
            sheet = _with_declines(sheet or Sheet.blank(rules, len(places)), places)
            sheet = sheet.seating(len(places))
            sheet = sheet.add(_result(places, sheet))
        except NotationError as error:
            raise NotationError(f"hand {number}, {hand[:50]!r}: {error}") from None
    if sheet is None:
        raise NotationError("tally needs at least one hand, as in 5,23,40, to count the players")
    return sheet
