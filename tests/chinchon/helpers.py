"""Ways to set up a position of Chinchón."""

from itertools import chain
from random import Random

from hypothesis import strategies as st

from gin.chinchon.engine.game import Game
from gin.chinchon.engine.moves import parse_move
from gin.chinchon.engine.rules import CHOICES, SPAIN, Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.core.cards import each, to_set
from gin.core.deck import Deck
from gin.core.spanish import card_name, parse_card, parse_cards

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


def mover(game):
    return game.hand.view(game.hand.table.turn)


def second_lap(cards, upcard, drawn, rules=SPAIN, totals=(0, 0)):
    """Seat 0's views of its second turn, before and after a draw. The rest is dealt at random."""
    spare = each(rules.cards & ~rules.wilds & ~parse_cards(f"{cards} {upcard} {drawn}"))
    Random(cards).shuffle(spare)
    names, seats = [card_name(card) for card in spare], len(totals)
    others = [" ".join(names[7 * seat : 7 * seat + 7]) for seat in range(seats - 1)]
    then = " ".join([*names[-seats:], upcard, drawn])
    game = thrown_back(position(cards, *others, then=then, rules=rules, totals=totals), seats)
    return [mover(game), mover(play(game, "draw"))]


def with_other_hidden_cards(hand, chance):
    view = hand.view(hand.table.turn)
    unseen, held = each(view.unseen), list(hand.held)
    chance.shuffle(unseen)
    for seat in hand.table.sheet.in_turn_from(view.seat)[1:]:
        shown = hand.table.shown[seat]
        held[seat] = shown | to_set(unseen.pop() for _ in range(7 - shown.bit_count()))
    return hand._replace(held=tuple(held), stock=tuple(unseen), deck=Deck("other", ()))
