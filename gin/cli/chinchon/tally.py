"""`chinchon tally`: the score sheet, for people playing with real cards."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from gin.chinchon.engine.rules import Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.cli.chinchon.typed_sheet import read_sheet
from gin.core.moves import Seat


def _row(label: object, cells: Iterable[object], note: str = "") -> str:
    return (f"{label!s:<6}" + "".join(f"{cell!s:>12}" for cell in cells) + f"   {note}").rstrip()


def _cell(seat: Seat, before: Sheet, result: Result) -> str:
    """The hand's points, and the total that they make before any re-entry."""
    if result.chinchon is not None or before.out[seat]:
        return "chinchón" if seat == result.chinchon else ""
    return f"{result.points[seat]:+}{before.totals[seat] + result.points[seat]:>5}"


def _changes(before: Sheet, after: Sheet) -> Iterator[str]:
    for seat in before.in_turn_from(0):
        if after.out[seat]:
            yield f"player {seat + 1} is out"
        elif seat in after.returning(before):
            yield f"player {seat + 1} re-enters on {after.totals[seat]}"


def _verdict(sheet: Sheet) -> str:
    limit, last = sheet.rules.out_over, sheet.hands[-1]
    all_over = min(sheet.totals[seat] for seat in sheet.in_turn_from(0)) > limit
    if sheet.winner is None:
        if all_over:
            return f"All are over {limit}: those tied for the lowest total play another hand."
        return f"The game goes on: a player is out over {limit}."
    if last and last.chinchon is not None:
        return f"Player {sheet.winner + 1} wins, with a chinchón."
    reason = f"the lowest total, as all are over {limit}" if all_over else "the last one in"
    return f"Player {sheet.winner + 1} wins: {reason}."


def _draw_sheet(sheet: Sheet) -> Iterator[str]:
    seats = range(len(sheet.totals))
    yield _row("Hand", (f"Player {seat + 1}" for seat in seats))
    for earlier, after in pairwise(sheet.history()):
        if result := after.hands[-1]:
            before = earlier.seating(len(result.points))
            joined = (
                f"player {s + 1} joins on {before.totals[s]}"
                for s in seats[len(earlier.out) : len(before.out)]
            )
            cells = (
                _cell(seat, before, result) if seat < len(before.out) else "" for seat in seats
            )
            yield _row(len(after.hands), cells, ", ".join([*joined, *_changes(before, after)]))
    totals = zip(sheet.totals, sheet.out, strict=True)
    yield _row("Total", (f"out{total:>5}" if out else total for total, out in totals))
    yield _verdict(sheet)


def tally(hands: Sequence[str], rules: Rules, as_json: bool) -> str:
    sheet = read_sheet(hands, rules)
    summary = {"over": sheet.over, "winner": sheet.winner, "totals": sheet.totals, "out": sheet.out}
    return json.dumps(summary) if as_json else "\n".join(_draw_sheet(sheet))
