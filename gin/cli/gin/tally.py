"""`tally`: the score sheet, for people playing with real cards."""

import json
import re
import unicodedata
from collections.abc import Iterator

from gin.core.cards import NotationError
from gin.core.moves import Seat
from gin.engine.rules import Rules
from gin.engine.sheet import Pair, Sheet, Win

_LETTERS = ("a", "b")
_MOST_HANDS = 2000
_MOST_POINTS = 9999
_LONGEST_NAME = 40
_NARROWEST_COLUMN = 6


def _entries(arguments: list[str]) -> Iterator[str]:
    """Each `name:points`. A name may hold spaces if it begins an argument or follows a comma."""
    spaced = "\n".join(" ".join(argument.split()) for argument in arguments if argument.strip())
    text = re.sub(r"\s?[:=]\s?", ":", spaced)
    for part in re.split(r"[\n,;]", unicodedata.normalize("NFC", text)):
        words = part.split()
        first = next((index for index, word in enumerate(words) if ":" in word), 0)
        if words:
            yield " ".join(words[: first + 1])
            yield from words[first + 1 :]


def _read_entry(entry: str, rules: Rules) -> tuple[str, int]:
    # A tie, or gin against gin, is won for the bonus alone.
    least = min(1, rules.gin_bonus, rules.undercut_bonus, rules.big_gin_bonus)
    found = re.fullmatch(r"([^:]+):([0-9]{1,4})", entry)
    if not found or int(found[2]) < least:
        raise NotationError(
            f"write the winner and the points ({least} to {_MOST_POINTS}), as in a:25 or "
            '"Mary Ann:25", and leave void hands out'
        )
    name = found[1]
    if len(name) > _LONGEST_NAME or not name.isprintable() or not any(map(str.isalpha, name)):
        raise NotationError(
            f"a name has a letter, and at most {_LONGEST_NAME} printable characters"
        )
    return name, int(found[2])


def _seat_of(name: str, names: list[str]) -> Seat:
    """Adds the name to `names` if it is new."""
    known = [other.casefold() for other in names]
    if name.casefold() in known:
        return known.index(name.casefold())
    if len(names) == 2:
        raise NotationError(f"a third player, after {names[0]} and {names[1]}")
    if names and {name, names[0]} & {*_LETTERS}:
        raise NotationError(f"{names[0]} and {name} could be one player: use a and b, or two names")
    names.append(name)
    return len(names) - 1


def _read_sheet(arguments: list[str], rules: Rules) -> tuple[Sheet, list[str]]:
    entries = list(_entries(arguments))
    if len(entries) > _MOST_HANDS:
        raise NotationError(f"a sheet holds at most {_MOST_HANDS} hands")
    winners = {entry.partition(":")[0].lower() for entry in entries if ":" in entry}
    names = list(_LETTERS) if winners <= {*_LETTERS} else []
    sheet = Sheet.blank(rules)
    for number, entry in enumerate(entries, 1):
        try:
            name, points = _read_entry(entry, rules)
            if sheet.over:
                raise NotationError(f"the game ended at hand {number - 1}")
            sheet = sheet.add(Win(_seat_of(name, names), points))
        except NotationError as error:
            raise NotationError(f"hand {number}, {entry[:50]!r}: {error}") from None
    if len(names) == 1:  # The other player has won nothing, and so was never named.
        names.append("other" if names[0].casefold() == "opponent" else "opponent")
    return sheet, names


def _draw_sheet(sheet: Sheet, names: list[str]) -> str:
    width = max(_NARROWEST_COLUMN, *(len(name) + 2 for name in names))

    def row(label: str, pairs: list[tuple[object, object]]) -> str:
        cells = "  ".join(f"{a!s:>{width}}{b!s:>{width}}" for a, b in pairs)
        return f"{label:<14}{cells}".rstrip()

    def entry(win: Win | None) -> tuple[object, object]:
        return ("", "") if win is None else ("", win.points) if win.seat else (win.points, "")

    columns = sheet.columns
    lines = [row("Hand", [(names[0], names[1])] * len(columns))]
    if len(columns) > 1:
        lines.insert(0, row("", [("Game", number) for number, _ in enumerate(columns, 1)]))
    for index in range(len(sheet.hands)):
        lines.append(row(str(index + 1), [entry(column.entries[index]) for column in columns]))
    lines.append(row("Points", [column.points for column in columns]))
    bonuses: dict[str, list[Pair]] = {
        "Game bonus": [column.game_bonus for column in columns],
        "Hands won": [column.hand_bonus for column in columns],
        "Shutout": [column.shutout_bonus for column in columns],
    }
    earned = {label: pairs for label, pairs in bonuses.items() if any(map(any, pairs))}
    lines += [row(label, [(a or "", b or "") for a, b in pairs]) for label, pairs in earned.items()]
    if earned:
        lines.append(row("Total", [column.totals for column in columns]))
    if sheet.winner is None:
        return "\n".join([*lines, f"The game goes on, to {sheet.rules.target}."])
    high, low = sorted(sheet.totals, reverse=True)
    verdict = f"{names[sheet.winner]} wins, {high} to {low}"
    if high == low:
        verdict += ": on equal totals, the player who ended the game wins"
    elif sheet.winner != sheet.closer:
        verdict += ": the higher total wins, though the other player ended the game"
    return "\n".join([*lines, verdict + "."])


def tally(hands: list[str], rules: Rules, as_json: bool) -> str:
    sheet, names = _read_sheet(hands, rules)
    summary = {
        "over": sheet.over,
        "winner": None if sheet.winner is None else names[sheet.winner],
        "totals": dict(zip(names, sheet.totals, strict=True)),
    }
    return json.dumps(summary) if as_json else _draw_sheet(sheet, names)
