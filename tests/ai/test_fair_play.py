from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.ai.levels import LEVELS
from gin.core.cards import each, to_set
from gin.core.deck import Deck
from gin.lab.gin.players import named_player
from tests.helpers import any_rules, mover, states


def with_other_hidden_cards(hand, chance):
    view = hand.view(hand.table.turn)
    unseen = each(view.unseen)
    chance.shuffle(unseen)
    stock, rest = unseen[: hand.table.stock], unseen[hand.table.stock :]
    held = [view.known | to_set(rest)] * 2
    held[view.seat] = view.cards
    return hand._replace(
        held=tuple(held), deck=Deck("other", (*hand.deck.order[: -len(stock)], *stock))
    )


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=4)
@given(any_rules(), st.integers(0, 2**32))
def test_play_is_legal_under_any_rules_and_blind_to_hidden_cards(level, rules, seed):
    player, chance = named_player(level), Random(seed)
    for game in states(rules, [player, player], chance):
        if not game.hand.over and chance.random() < 0.2:
            other = game._replace(hand=with_other_hidden_cards(game.hand, chance))
            assert mover(other) == mover(game)
            assert player(mover(other), Random(1)) == player(mover(game), Random(1))
    assert game.over
