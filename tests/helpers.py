"""Ways to set up a position, and to play one out."""

from itertools import chain

from hypothesis import strategies as st

from gin.core.cards import each, to_set
from gin.core.deck import Deck
from gin.core.french import ALL_CARDS, parse_card, parse_cards
from gin.core.moves import Action
from gin.engine.deck import shuffle
from gin.engine.game import Game
from gin.engine.moves import parse_move
from gin.engine.rules import CHOICES, STANDARD, Rules

NEAR_GIN = "2c 3c 4c 7d 8d Jh Js Jc Ks Ah"
JUNK = "Kc Kd Qh Qs 5h 6s Th 9s 9c 4d"


def stacked(first, second, then=""):
    """A deck that gives these hands to the non-dealer and the dealer, then these cards."""
    dealt = chain(*zip(each(parse_cards(first)), each(parse_cards(second)), strict=True))
    order = [*dealt, *map(parse_card, then.split())]
    assert len(set(order)) == len(order)
    return Deck("", (*order, *(card for card in ALL_CARDS if card not in order)))


def position(first=NEAR_GIN, second=JUNK, then="9d", rules=STANDARD):
    """A new game in which seat 0 moves first."""
    return Game.start(rules, 1, stacked(first, second, then))


def play(game, *moves):
    for move in moves:
        game = game.apply(parse_move(move))
    return game


def mover(game):
    return game.hand.view(game.hand.table.turn)


def random_move(view, chance):
    """Any legal move, leaning to knocks so that games end."""
    moves = view.legal_moves()
    ends = [move for move in moves if move.action in (Action.KNOCK, Action.BIG_GIN)]
    return chance.choice(ends if ends and chance.random() < 0.7 else moves)


def states(rules, players, chance):
    """Every state of one game, from the first deal to the last showdown."""
    game = Game.start(rules, chance.randrange(2), shuffle(f"{chance.getrandbits(256):064x}"))
    yield game
    while not game.over:
        if game.hand.over:
            game = game.deal(shuffle(f"{chance.getrandbits(256):064x}"))
        else:
            view = mover(game)
            game = game.apply(players[view.seat](view, chance))
        yield game


@st.composite
def distinct_cards(draw, count):
    """Cards from the whole deck, or from a few ranks or one suit, where melds overlap."""
    low = draw(st.integers(0, 7))
    ranks = draw(st.integers(-(-count // 4), 6))
    pools = [ALL_CARDS, [card for card in ALL_CARDS if low <= card & 15 < low + ranks]]
    pools.append([card for card in ALL_CARDS if card < 16 or low <= card & 15 < low + 3])
    return draw(st.permutations(draw(st.sampled_from(pools))))[:count]


def hands(size):
    return distinct_cards(size).map(to_set)


@st.composite
def any_rules(draw):
    options = {option: draw(st.sampled_from(choices)) for option, choices in CHOICES.items()}
    if options["knock_limit"] == "upcard" or options["spade_doubles"]:
        options["opening"] = draw(st.sampled_from(["free", "offer"]))
    for bonus in ("gin", "big_gin", "undercut", "game", "hand"):
        options[f"{bonus}_bonus"] = draw(st.integers(0, 100))
    return Rules(target=draw(st.integers(1, 80)), **options)
