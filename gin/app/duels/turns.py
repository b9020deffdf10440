"""A hand's moves in about a letter a turn. Links and saves hold it, so it can never change.

The computer's moves are written too, since another release's might not repeat them.
"""

import re
from collections.abc import Iterator

from gin.core.cards import Card, NotationError, each, to_set
from gin.core.game import AnyGame
from gin.core.moves import BIG_GIN, DRAW, PASS, TAKE, Action, IllegalMoveError, Move, Phase
from gin.core.states import AnyHand
from gin.games.registry import kind_of

_DISCARDS = "abcdefghijk"  # By the card's place in the hand.
_PLAIN = {"p": PASS, "t": TAKE, "s": DRAW, "z": BIG_GIN}
_LETTERS = {move.action: letter for letter, move in _PLAIN.items()}
# A knock is a digit for each card of the hand: one of these, or the number of its meld.
_LOOSE, _THROWN = "0", "9"


def _held(hand: AnyHand) -> list[Card]:
    return sorted(each(hand.held[hand.table.turn]), key=kind_of(hand.table.rules).pack.card_name)


def _written(move: Move, hand: AnyHand) -> str:
    if move.card is None:
        return _LETTERS[move.action]
    if move.action is Action.DISCARD:
        return _DISCARDS[_held(hand).index(move.card)]
    digits = {card: str(n) for n, meld in enumerate(move.melds or (), 1) for card in each(meld)}
    return "".join((digits | {move.card: _THROWN}).get(card, _LOOSE) for card in _held(hand))


def write_turns(hand: AnyHand) -> str:
    """A draw from the stock goes without saying, unless it is the last move."""
    letters = "".join(map(_written, hand.moves, hand.positions()))
    return re.sub("s(?=.)", "", letters)


def _move(text: str, hand: AnyHand) -> Move:
    if text in _PLAIN:
        return _PLAIN[text]
    cards = _held(hand)
    if text in _DISCARDS[: len(cards)]:
        return Move(Action.DISCARD, cards[_DISCARDS.index(text)])
    if len(text) != len(cards) or text.count(_THROWN) != 1:
        raise NotationError(f"{text[:40]!r} is not a move")
    numbers = sorted(set(text) - {_LOOSE, _THROWN})
    melds = (to_set(c for c, digit in zip(cards, text, strict=True) if digit == n) for n in numbers)
    return Move(Action.KNOCK, cards[text.index(_THROWN)], tuple(melds))


def _states(game: AnyGame, turns: str) -> Iterator[AnyGame]:
    for text in re.findall("[0-9]+|.", turns, re.DOTALL):
        if text not in "pts" and game.hand.table.phase is not Phase.DISCARD:
            game = game.apply(DRAW)
        yield (game := game.apply(_move(text, game.hand)))


def after_turns(game: AnyGame, turns: str) -> tuple[AnyGame, bool]:
    """As far as they are sound, and whether all of them are."""
    reached = game
    try:
        for state in _states(game, turns):
            reached = state
    except (NotationError, IllegalMoveError):
        return reached, False
    return reached, True
