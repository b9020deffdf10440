from hypothesis import given

from gin.app.rows import row, row_break, spots_of
from gin.engine.cards import parse_cards
from gin.engine.melds import arrange
from gin.engine.rules import STANDARD
from tests.helpers import hands


@given(hands(10) | hands(11))
def test_neither_row_holds_more_than_seven_cards(cards):
    spots = spots_of(arrange(cards), STANDARD)
    assert len(spots) - 7 <= row_break(spots) <= 7


def test_rows_break_between_the_melds_and_the_loose_cards():
    spots = spots_of(arrange(parse_cards("2c 3c 4c 5c Jh Js Jc 7d 9s Ks")), STANDARD)
    assert row_break(spots) == 7


def test_a_gap_sets_each_meld_apart_unless_it_is_scattered():
    spots = spots_of(arrange(parse_cards("2c 3c 4c Jh Js Jc 7d 9s")), STANDARD)
    assert [offset.gaps for offset in row(spots)] == [0, 0, 0, 1, 1, 1, 2, 2]
    scattered = [spots[index] for index in (0, 1, 2, 3, 6, 4, 5, 7)]
    assert [offset.gaps for offset in row(scattered)] == [0, 0, 0, 1, 1, 1, 1, 1]
