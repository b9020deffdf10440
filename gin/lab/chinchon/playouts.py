"""Plays a two-handed position on from two moves, over hidden cards that fit the view."""

from random import Random

from gin.ai.player import conclude
from gin.chinchon.ai.expert import race
from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.chinchon.ai.expert.player import Analysis, Evaluator, analyse, expert
from gin.chinchon.ai.expert.reading import HELD, LOOSE
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.melds import deadwood
from gin.chinchon.engine.view import View
from gin.engine.cards import each
from gin.engine.deck import Deck
from gin.engine.moves import Move
from gin.lab.playouts import TRIES, likely_cards


def _imagined(analysis: Analysis, chance: Random) -> Hand:
    """Of several hands that the opponent may hold, the one with the most believable points."""
    view, rules = analysis.view, analysis.view.table.rules
    holdings = {card: analysis.belief(HELD, card) for card in each(view.unseen)}
    expected = sum(analysis.belief(LOOSE, card) * rules.cost(card) for card in each(rules.cards))
    hands = (view.known | likely_cards(holdings, view.table.stock, chance) for _ in range(TRIES))
    theirs = min(hands, key=lambda cards: abs(deadwood(cards, rules) - expected))
    stock = each(view.unseen & ~theirs)
    chance.shuffle(stock)
    held = (theirs, view.cards) if view.seat else (view.cards, theirs)
    return Hand(view.table, Deck(str(chance.random()), ()), held, tuple(stock))


def _chance_after(hand: Hand, move: Move, evaluator: Evaluator) -> float:
    seat, hand = hand.table.turn, hand.apply(move)
    while not hand.over:
        hand = hand.apply(conclude(expert(hand.view(hand.table.turn), evaluator)))
    return race.chance(hand.table.sheet.add(hand.result), seat)


def advantages(
    view: View, first: Move, second: Move, times: int, evaluator: Evaluator
) -> list[float]:
    """How much better the first move did each time, in points at this score."""
    analysis, chance = conclude(analyse(view, evaluator)), Random(view.cards)
    hands = (_imagined(analysis, chance) for _ in range(times))
    gains = (
        _chance_after(h, first, evaluator) - _chance_after(h, second, evaluator) for h in hands
    )
    return [gain / analysis.payoffs.scale * POINTS_PER_WORTH for gain in gains]
