"""`golpeado score`: the arithmetic of a showdown, for people playing with real cards."""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations

from gin.core.cards import Cards, NotationError, count
from gin.core.french import card_name, format_cards
from gin.golpeado.engine.melds import in_order, is_meld, plugged_into
from gin.golpeado.engine.rules import HAND_SIZE, SEAT_COUNTS, Rules
from gin.golpeado.engine.showdown import Showdown, instant_win, may_knock, score_showdown
from gin.text.typed.french import notation_of, read_hand
from gin.text.typed.french_notations import Notation

_PLAYERS = ("the knocker", "player 2", "player 3", "player 4")
_QUOTES = 'put each hand in quotes, as in "2s 2d 2h 4c / 7h 8h 9h"'
_HOW = {"poker": " with four of a kind", "colour": " with seven of a suit"}


def _read(text: str, notation: Notation, player: str) -> tuple[Cards, list[Cards]]:
    """Its cards, and those of them that lie face up."""
    cards, groups = read_hand(text, notation, (HAND_SIZE,))
    if count(cards) != HAND_SIZE:
        advice = f": {_QUOTES}" if count(cards) == 1 else ""
        raise NotationError(f"{player} has {count(cards)} cards, not {HAND_SIZE}{advice}")
    marks = [token.kind for token in notation.scan(text) if token.kind in ("card", "bar")]
    if groups and "bar" not in marks:
        raise NotationError(
            f"brackets do not say which of {player}'s cards lie face up: "
            "write the hidden cards, then each face-up meld after a /"
        )
    laid = (groups or [])[marks[0] == "card" :]
    for meld in laid:
        if not is_meld(meld):
            raise NotationError(
                f"{format_cards(meld)!r} is after a /, so it lies face up, but it is not a meld"
            )
    return cards, laid


def _describe(showdown: Showdown, laid: Sequence[Sequence[Cards]]) -> Iterator[str]:
    def written(meld: Cards) -> str:
        return " ".join(map(card_name, in_order(meld)))

    everyones = [meld for melds in laid for meld in melds]
    for player, layout, own in zip(_PLAYERS, showdown.layouts, laid, strict=False):
        groups = [f"{written(meld)} face up" for meld in own]
        groups += [written(meld) for meld in layout.melds if meld not in layout.plugs]
        groups += [
            f"{format_cards(p)} on {written(plugged_into(p, everyones))}" for p in layout.plugs
        ]
        cards = " / ".join(filter(None, [*groups, format_cards(layout.loose)]))
        label = player.removeprefix("the ").capitalize() + ":"
        yield f"{label:<10}{cards}  (count {layout.deadwood})"
    chips = ", ".join(
        f"{player} {n:+d}" for player, n in zip(_PLAYERS, showdown.chips, strict=False)
    )
    how = _HOW.get(showdown.kind, "")
    yield f"{_PLAYERS[showdown.winner].capitalize()} wins{how}. Chips: {chips}"


def score(texts: Sequence[str], rules: Rules, as_json: bool) -> str:
    if len(texts) not in SEAT_COUNTS:
        raise NotationError(
            f"score takes two to four hands, the knocker's first, and got {len(texts)}: {_QUOTES}"
        )
    notation = notation_of(*texts)
    hands = [_read(text, notation, player) for text, player in zip(texts, _PLAYERS, strict=False)]
    cards, laid = [hand[0] for hand in hands], [hand[1] for hand in hands]
    for one, other in combinations(range(len(hands)), 2):
        if both := cards[one] & cards[other]:
            raise NotationError(
                f"{_PLAYERS[one]} and {_PLAYERS[other]} both hold {format_cards(both)}"
            )
    wins = ((instant_win(*hand, rules), place) for place, hand in enumerate(hands))
    instant = next(((kind, place) for kind, place in wins if kind), None)
    if not (instant or may_knock(*hands[0])):
        raise NotationError("the knocker has no meld, and a knock needs one")
    showdown = score_showdown(rules, cards, [m for melds in laid for m in melds], True, instant)
    counts = [layout.deadwood for layout in showdown.layouts]
    summary = {"winner": showdown.winner, "counts": counts, "chips": showdown.chips}
    return json.dumps(summary) if as_json else "\n".join(_describe(showdown, laid))
