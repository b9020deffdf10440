"""Why the best move is best: facts about the position, each checked before it is given."""

from functools import partial

from gin.ai.expert.player import Analysis, Option
from gin.ai.expert.reading import WANTED
from gin.coach.findings import Reason as Reason
from gin.engine.cards import Card, Cards, each
from gin.engine.melds import arrange, best_discard, deadwood, outs
from gin.engine.moves import Action
from gin.engine.rules import LAST_STOCK_CARDS
from gin.engine.view import View

_CLEARLY_RISKIER = 0.15  # The gap between two cards' chances of melding for the opponent.


def _reason(code: str, **values: float) -> Reason:
    return Reason(code, values)


def _after_taking(cards: Cards, card: Card) -> int:
    longer = cards | 1 << card
    return deadwood(longer ^ 1 << best_discard(longer, 1 << card))


def _melds(cards: Cards, card: Card) -> bool:
    return not arrange(cards | 1 << card).loose >> card & 1


def live_outs(cards: Cards, unseen: Cards) -> list[Card]:
    """The unseen cards that the best layout would put in a meld."""
    return [c for c in each(outs(cards) & unseen) if _melds(cards, c)]


def _drawing(view: View, takes: bool) -> list[Reason]:
    cards, upcard = view.cards, view.table.pile[-1]
    melds = _melds(cards, upcard)
    before, after = deadwood(cards), _after_taking(cards, upcard)
    live = len(live_outs(cards, view.unseen))
    if view.table.both_passed:
        return [_reason("forced")]
    if not takes:
        # A card can form a meld and still be left loose, if it needs a card from a better one.
        unused = "breaks-meld" if outs(cards) >> upcard & 1 else "no-meld"
        return [_reason("melds-too-little" if melds else unused, card=upcard, n=live)]
    if after < before:
        return [
            _reason("take-melds" if melds else "take-lowers", card=upcard, old=before, new=after)
        ]
    opened = len(live_outs(cards | 1 << upcard, view.unseen))
    return [
        _reason("take-opens", card=upcard, old=live, new=opened)
        if opened > live
        else _reason("take-waits")
    ]


def _safety(view: View, analysis: Analysis, card: Card, rivals: list[Card]) -> list[Reason]:
    wanted = partial(analysis.position.belief, WANTED)
    for rival in rivals:
        if wanted(rival) > wanted(card) + _CLEARLY_RISKIER:
            live = (view.unseen | view.known) & ~(1 << rival)
            for taken in each(view.known):
                if outs(1 << taken | 1 << rival) & live:
                    return [_reason("feeds-taken", taken=taken, card=rival)]
            return [_reason("riskier", card=rival, n=round(100 * wanted(rival)))]
    return [] if outs(view.unseen | view.known) >> card & 1 else [_reason("safe", card=card)]


def reasons(view: View, analysis: Analysis, options: list[Option]) -> list[Reason]:
    best = options[0]
    action, card = best.move.action, best.move.card
    if action is Action.BIG_GIN:
        return [_reason("big-gin")]
    last_draw = [_reason("last-draw")] * (view.table.stock == LAST_STOCK_CARDS + 1)
    if card is None:
        return last_draw or _drawing(view, takes=action is Action.TAKE)
    kept = view.cards ^ 1 << card
    other = next((option for option in options if option.move.action is not action), None)
    # Points are quoted only if they tell the same story as the chance of winning.
    by_points = other is not None and round(best.points) > round(other.points)
    compared = {"best": round(best.points), "other": round(other.points)} if other else {}
    if action is Action.KNOCK:
        if best.chance == 1:
            return [_reason("sure-win")]
        if not deadwood(kept):
            return [_reason("gin")]
        if view.table.last_turn:
            return [_reason("last-knock"), *[_reason("knock", **compared)] * by_points]
        return [_reason("knock" if by_points else "knock-for-game", **compared)]
    if view.table.last_turn:
        return [_reason("last-let-go" if other else "last-void")]
    found = [_reason("play-on" if by_points else "play-on-for-game", **compared)] if other else []
    live = len(live_outs(kept, view.unseen))
    found += last_draw or [_reason("keeps" if live else "leaves", n=live, points=deadwood(kept))]
    discards = [o.move.card for o in options[1:] if o.move.action is action]
    return found + _safety(view, analysis, card, [c for c in discards[:2] if c is not None])
