from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gin.ai.heuristic import heuristic
from gin.app.display.rows import in_rows, row, spots_of
from gin.app.table.ordering import SORTS, Holding
from gin.core.french import parse_cards
from gin.engine.melds import arrange
from gin.engine.rules import STANDARD
from gin.saves.documents import Order
from tests.helpers import hands, states

TWO_MELDS = Holding(parse_cards("2c 3c 4c 5c Jh Js Jc 7d 9s Ks"), STANDARD, "hand")


def rows_of(holding, order):
    cards, (upper, _) = [spot.card for spot in holding.ordered(order)], holding.rows(order)
    return {card: int(index >= upper) for index, card in enumerate(cards)}


@given(hands(10) | hands(11), st.sampled_from(SORTS))
def test_neither_row_holds_more_than_eight_cards(cards, sort):
    rows = Holding(cards, STANDARD, "hand").rows(Order(sort))
    assert (max(rows) <= 8, sum(rows)) == (True, cards.bit_count())


def test_rows_break_between_the_melds_and_the_loose_cards():
    assert TWO_MELDS.rows(Order()) == (7, 3)


@pytest.mark.parametrize("sort", [*SORTS, "own"])
def test_at_most_one_move_in_eight_that_changes_no_meld_changes_a_cards_row(sort):
    moves = jumps = 0
    for seed in range(12):
        last, order = None, Order("melds" if sort == "own" else sort)
        for game in islice(states(STANDARD, [heuristic] * 2, Random(seed)), 300):
            holding = Holding(game.hand.held[0], STANDARD, str(len(game.earlier)))
            rows, melds = rows_of(holding, order), arrange(holding.cards).melds
            if last and last[:2] == (holding.hand_id, melds) and last[2].keys() != rows.keys():
                moves += 1
                jumps += any(last[2].get(card, row) != row for card, row in rows.items())
            last = holding.hand_id, melds, rows
            order = holding.with_new_cards(order) if sort == "own" else order
    assert 8 * jumps <= moves > 400


@pytest.mark.parametrize(("to_row", "rows"), [(0, (8, 2)), (1, (7, 3)), (None, (7, 3))])
def test_a_card_dropped_between_the_rows_goes_in_the_row_aimed_at(to_row, rows):
    king = TWO_MELDS.ordered(Order())[-1].card
    order = TWO_MELDS.with_card_at(7, king, Order(), to_row)
    assert (TWO_MELDS.ordered(order)[7].card, TWO_MELDS.rows(order)) == (king, rows)


def test_cards_that_are_shown_keep_their_melds_whole():
    spots = spots_of(arrange(parse_cards("2c 3c 4c 5c 6c Jh Js Jc 7d")), STANDARD)
    assert sorted(in_rows(spots, 4, 5)) == sorted(in_rows(spots, 8, 8)) == [4, 5]


def test_a_gap_sets_each_meld_apart_unless_it_is_scattered():
    spots = spots_of(arrange(parse_cards("2c 3c 4c Jh Js Jc 7d 9s")), STANDARD)
    assert [offset.gaps for offset in row(spots)] == [0, 0, 0, 1, 1, 1, 2, 2]
    scattered = [spots[index] for index in (0, 1, 2, 3, 6, 4, 5, 7)]
    assert [offset.gaps for offset in row(scattered)] == [0, 0, 0, 1, 1, 1, 1, 1]
