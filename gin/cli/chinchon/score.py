"""`chinchon score`: the arithmetic of a showdown, for people playing with real cards."""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations

from gin.chinchon.engine.closing import (
    CloseRefusal,
    Kind,
    close_refusal,
    closing_layouts,
    nearest_to_closing,
    needs_wild_ace,
)
from gin.chinchon.engine.melds import Layout, in_order, is_meld
from gin.chinchon.engine.rules import HAND_SIZE, SEAT_COUNTS, Rules
from gin.chinchon.engine.showdown import Showdown, score_showdown
from gin.core.cards import Cards, NotationError
from gin.core.spanish import SPANISH, card_name, format_cards
from gin.text.typed.hands import TypedHand, refused_layout
from gin.text.typed.spanish import read_hands

_PLAYERS = ("the closer", "player 2", "player 3", "player 4")
_QUOTES = 'put each hand in quotes, as in "6o 7o 10o ..." "11o 5o 1c ..."'
_SHORTEST_HAND = 2 * HAND_SIZE - 2  # Characters, with two jokers and no spaces.
_KINDS: dict[Kind, str] = {
    "close": "Close",
    "clean": "Clean close, so no layoffs",
    "wild-chinchon": "Chinchón with a wild, so no layoffs",
    "chinchon": "Chinchón, so no layoffs",
}


def _read_hands(texts: Sequence[str], rules: Rules) -> list[TypedHand]:
    if len(texts) not in SEAT_COUNTS:
        problem = f"score takes two to four hands, the closer's first, and got {len(texts)}"
        unquoted = any(len(text) < _SHORTEST_HAND for text in texts)
        raise NotationError(f"{problem}: {_QUOTES}" if unquoted or not texts[1:] else problem)
    hands = read_hands(texts, rules.cards, (HAND_SIZE,))
    held = {player: hand.cards for player, hand in zip(_PLAYERS, hands, strict=False)}
    for player, cards in held.items():
        if (count := cards.bit_count()) == 1:
            raise NotationError(f"{player} has 1 card, not {HAND_SIZE}: {_QUOTES}")
        if count != HAND_SIZE:
            with_discard = count == HAND_SIZE + 1 and player == _PLAYERS[0]
            advice = ": leave out the card thrown" if with_discard else ""
            raise NotationError(f"{player} has {count} cards, not {HAND_SIZE}{advice}")
    for one, other in combinations(held, 2):
        if both := held[one] & held[other]:
            raise NotationError(f"{one} and {other} both hold {format_cards(both)}")
    return hands


def _why_not(layout: Layout, reason: CloseRefusal, rules: Rules) -> str:
    loose, count = format_cards(layout.loose), layout.loose.bit_count()
    if reason is CloseRefusal.TOO_MANY_WILDS:
        return "the closer has more than one wild, and wilds_to_close is 1"
    if reason is CloseRefusal.TOO_MANY_LOOSE:
        return f"the closer has {count} loose cards ({loose}), and may close with one at most"
    cost = f"cards ({loose}) cost" if count > 1 else f"card ({loose}) costs"
    return f"the closer's loose {cost} {layout.deadwood}, and the limit is {rules.close_limit}"


def _closing_layout(hand: TypedHand, rules: Rules) -> Layout:
    legal, groups = closing_layouts(hand.cards, rules), hand.groups or []
    melds = tuple(group for group in groups if is_meld(group, rules))
    if groups:
        loose = hand.cards ^ sum(melds)
        layout = Layout(melds, loose, rules.points_of(loose))
    else:
        layout = legal[0] if legal else nearest_to_closing(hand.cards, rules)
    if reason := close_refusal(layout, rules):
        unmelded = [group for group in groups if group not in melds]
        why = _why_not(layout, reason, rules)
        if not legal and needs_wild_ace(hand.cards, rules):
            why += " (1o is not wild under these rules, as it is with --rules comodin)"
        raise refused_layout(why, unmelded, bool(legal), SPANISH)
    return layout


def _describe(showdown: Showdown, rules: Rules) -> Iterator[str]:
    def meld(cards: Cards) -> str:
        return " ".join(map(card_name, in_order(cards, rules)))

    shown = dict(zip(_PLAYERS, showdown.hands, strict=False))
    for player, hand in shown.items():
        groups = [*map(meld, hand.layout.melds), format_cards(hand.layout.loose)]
        label = player.removeprefix("the ").capitalize() + ":"
        cards = " / ".join(filter(None, groups)) or "no cards left"
        yield f"{label:<10}{cards}  (loose {hand.layout.deadwood})"
    for player, hand in shown.items():
        for owner in shown.values():
            for target, received in zip(owner.layout.melds, owner.received, strict=True):
                if laid := received & hand.laid_off:
                    yield f"Laid off: {format_cards(laid)} on {meld(target)}, by {player}"
    if showdown.wins_game:
        yield "Chinchón: the closer wins the game, and nobody scores"
    else:
        scores = ", ".join(f"{player} scores {hand.points}" for player, hand in shown.items())
        yield f"{_KINDS[showdown.kind]}: {scores}"


def score(texts: Sequence[str], rules: Rules, as_json: bool) -> str:
    closer, *others = _read_hands(texts, rules)
    layout = _closing_layout(closer, rules)
    showdown = score_showdown(rules, layout, [hand.cards for hand in others])
    summary = {"kind": showdown.kind, "points": [hand.points for hand in showdown.hands]}
    return json.dumps(summary) if as_json else "\n".join(_describe(showdown, rules))
