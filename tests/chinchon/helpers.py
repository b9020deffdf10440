"""Ways to set up a position of Chinchón."""

from itertools import chain

from hypothesis import strategies as st

from gin.chinchon.engine.cards import parse_card, parse_cards
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.moves import parse_move
from gin.chinchon.engine.rules import CHOICES, SPAIN, Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.engine.cards import each
from gin.engine.deck import Deck

NEAR_CLOSE = "1b 2b 3b 7o 7c 7e 12c"
JUNK = "4e 6e 1o 2c 10b 11o 12e"


def position(*hands, then="", rules=SPAIN, totals=None):
    """A game in which seat 0 moves first. `then` is the upcard, and the top of the stock."""
    hands = hands or (NEAR_CLOSE, JUNK)
    dealt = chain(*zip(*(each(parse_cards(hand)) for hand in hands), strict=True))
    order = [*dealt, *map(parse_card, then.split())]
    assert len(set(order)) == len(order)
    deck = Deck("", (*order, *(card for card in each(rules.cards) if card not in order)))
    game = Game.start(rules, len(hands), len(hands) - 1, deck)
    if totals:
        sheet = Sheet.blank(rules, len(hands)).add(Result(totals))
        return Game(sheet, (), game.hand.deal(sheet, len(hands) - 1, deck))
    return game


def play(game, *moves):
    for move in moves:
        game = game.apply(parse_move(move))
    return game


def thrown_back(game, turns=1):
    """Each player draws from the stock, and discards that card."""
    for _ in range(turns):
        game = play(game, "draw")
        game = game.apply(parse_move("discard 1o")._replace(card=game.hand.drawn))
    return game


@st.composite
def any_rules(draw):
    options = {option: draw(st.sampled_from(choices)) for option, choices in CHOICES.items()}
    return Rules(
        out_over=draw(st.integers(10, 70)),
        close_limit=draw(st.integers(0, 9)),
        wild_cost=draw(st.integers(10, 50)),
        **options,
    )
