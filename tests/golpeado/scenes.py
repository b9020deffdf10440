"""Games of Golpeado: real ones stopped at a chosen moment, and prepared ones."""

from random import Random

from hypothesis import strategies as st

from gin.app.study.scripts import Scene
from gin.games.golpeado import KIND
from gin.games.match import new_deck
from gin.golpeado.ai.heuristic import Heuristic
from gin.golpeado.engine.rules import CHOICES, PERU, Rules

CAUTIOUS = Heuristic(8)


def any_rules():
    options = {name: st.sampled_from(values) for name, values in CHOICES.items()}
    return st.builds(Rules, rounds=st.integers(1, 2), **options)


def states(rules, seats, chance, player=CAUTIOUS):
    yield (
        game := KIND.start(rules, seats, chance.randrange(seats), new_deck(rules, chance.randbytes))
    )
    while not game.over:
        if game.hand.over:
            game = game.deal(new_deck(rules, chance.randbytes))
        else:
            game = game.apply(player(game.hand.view(game.hand.table.turn), chance))
        yield game


def find_game(wanted, seats=2, rules=PERU):
    return next(g for seed in range(300) for g in states(rules, seats, Random(seed)) if wanted(g))


def prepared(mine, moves, theirs="2s 6d Tc Jd Qh 4s 7s", eighth="Kh", **options):
    """The player begins. `5h` draws that card and throws it, and `draw 5h` only draws it."""
    return Scene(mine, theirs, eighth, moves, ()).game(PERU.changed(options))


def takes(game):
    return [move for move in game.hand.view(0).legal_moves() if move.action == "take"]


def many_laid(game):
    laid = game.hand.table.laid
    return all(laid) and any(melds[1:] for melds in laid[1:])


def has_plugs(game):
    showdown = game.hand.showdown
    return showdown and sum(bool(layout.plugs) for layout in showdown.layouts) > 1
