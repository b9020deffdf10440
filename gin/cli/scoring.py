"""`score` and `tally`: the referee's arithmetic, for people playing with real cards."""

import json
import re

from gin.engine.cards import (
    FULL_DECK,
    Card,
    Cards,
    NotationError,
    format_cards,
    parse_card,
    parse_cards,
)
from gin.engine.knocks import knock_layouts
from gin.engine.melds import Layout, arrange, is_meld
from gin.engine.rules import HAND_SIZE, Rules
from gin.engine.sheet import Pair, Sheet, Win
from gin.engine.showdown import Showdown, score_showdown

_PLAYERS = "ab"
_MOST_HANDS = 2000
_MOST_POINTS = 9999


def _read_upcard(text: str | None, rules: Rules) -> Card | None:
    if text is None and rules.reads_upcard:
        raise NotationError("these rules depend on the first upcard: give it with --upcard")
    return None if text is None else parse_card(text)


def _read_knocker(text: str, rules: Rules, limit: int) -> Layout:
    cards = parse_cards(text.replace("/", " "))
    count = cards.bit_count()
    if count == HAND_SIZE + 1 and not rules.big_gin:
        raise NotationError(
            "the knocker has 11 cards, and big gin is off: "
            "leave out the discard, or add --option big_gin=true"
        )
    if count not in (HAND_SIZE, HAND_SIZE + 1):
        raise NotationError(f"the knocker has {count} cards, not {HAND_SIZE}")
    if "/" in text:
        melds = tuple(filter(is_meld, map(parse_cards, text.split("/"))))
        layout = Layout(melds, cards ^ sum(melds))
    else:
        layout = (knock_layouts(cards, limit, FULL_DECK ^ cards) or [arrange(cards)])[0]
    if count > HAND_SIZE and layout.loose:
        raise NotationError(f"big gin needs all 11 cards melded, not {format_cards(layout.loose)}")
    if layout.deadwood > limit:
        allowed = f"the limit is {limit}" if limit else "only gin is allowed"
        raise NotationError(f"the knocker has {layout.deadwood} deadwood, and {allowed}")
    return layout


def _read_defender(text: str, knocker: Layout) -> Cards:
    cards = parse_cards(text.replace("/", " "))
    if cards.bit_count() != HAND_SIZE:
        raise NotationError(f"the defender has {cards.bit_count()} cards, not {HAND_SIZE}")
    if both := cards & knocker.cards:
        raise NotationError(f"both hands hold {format_cards(both)}")
    return cards


def _describe(result: Showdown, winner: str) -> str:
    def hand(layout: Layout) -> str:
        groups = " / ".join(format_cards(group) for group in (*layout.melds, layout.loose) if group)
        return f"{groups or 'no cards left'}  (deadwood {layout.deadwood})"

    lines = [f"Knocker:  {hand(result.knocker)}", f"Defender: {hand(result.defender)}"]
    for meld, laid in zip(result.knocker.melds, result.layoffs, strict=True):
        if laid:
            lines.append(f"Laid off: {format_cards(laid)} on {format_cards(meld)}")
    low, high = sorted((result.knocker.deadwood, result.defender.deadwood))
    working = f"{high} - {low}" + (f" + {result.bonus}" if result.bonus else "")
    if result.multiplier > 1:
        working = f"({working}) x {result.multiplier}"
    kind = result.kind.replace("-", " ").capitalize()
    return "\n".join([*lines, f"{kind}: the {winner} scores {working} = {result.points}"])


def score(knocker: str, defender: str, rules: Rules, upcard: str | None, as_json: bool) -> str:
    first_upcard = _read_upcard(upcard, rules)
    layout = _read_knocker(knocker, rules, rules.limit_for(first_upcard))
    multiplier = rules.multiplier_for(first_upcard)
    result = score_showdown(rules, layout, _read_defender(defender, layout), multiplier)
    winner = "knocker" if result.knocker_wins else "defender"
    summary = {
        "kind": result.kind,
        "winner": winner,
        "points": result.points,
        "knocker_deadwood": result.knocker.deadwood,
        "defender_deadwood": result.defender.deadwood,
    }
    return json.dumps(summary) if as_json else _describe(result, winner)


def _read_sheet(text: str, rules: Rules) -> Sheet:
    words = re.findall(r"[^\s,;]+", re.sub(r"\s*:\s*", ":", " ".join(text.split())))
    if len(words) > _MOST_HANDS:
        raise NotationError(f"a sheet holds at most {_MOST_HANDS} hands")
    # A tie, or gin against gin, is won for the bonus alone.
    least = min(1, rules.gin_bonus, rules.undercut_bonus, rules.big_gin_bonus)
    sheet = Sheet.blank(rules)
    for number, word in enumerate(words, 1):
        found = re.fullmatch(r"([ab]):([0-9]{1,4})", word.lower())
        if not found or int(found[2]) < least:
            raise NotationError(
                f"hand {number}, {word[:20]!r}: write the winner (a or b) and the points "
                f"({least} to {_MOST_POINTS}), as in a:25, and leave void hands out"
            )
        if sheet.over:
            raise NotationError(f"hand {number}, {word!r}: the game ended at hand {number - 1}")
        sheet = sheet.add(Win(_PLAYERS.index(found[1]), int(found[2])))
    return sheet


def _draw_sheet(sheet: Sheet) -> str:
    def row(label: str, pairs: list[tuple[object, object]]) -> str:
        return (f"{label:<14}" + "  ".join(f"{a!s:>6}{b!s:>6}" for a, b in pairs)).rstrip()

    def entry(win: Win | None) -> tuple[object, object]:
        return ("", "") if win is None else ("", win.points) if win.seat else (win.points, "")

    columns = sheet.columns
    lines = [row("Hand", [("a", "b")] * len(columns))]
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
    verdict = f"{_PLAYERS[sheet.winner]} wins, {high} to {low}"
    if high == low:
        verdict += ": on equal totals, the player who ended the game wins"
    elif sheet.winner != sheet.closer:
        verdict += ": the higher total wins, though the other player ended the game"
    return "\n".join([*lines, verdict + "."])


def tally(hands: list[str], rules: Rules, as_json: bool) -> str:
    sheet = _read_sheet(" ".join(hands), rules)
    summary = {
        "over": sheet.over,
        "winner": None if sheet.winner is None else _PLAYERS[sheet.winner],
        "totals": dict(zip(_PLAYERS, sheet.totals, strict=True)),
    }
    return json.dumps(summary) if as_json else _draw_sheet(sheet)
