from collections import Counter

import pytest

from gin.core.cards import NotationError
from gin.core.french import ALL_CARDS, card_name, format_cards, parse_cards
from gin.engine.deck import shuffle
from gin.engine.moves import parse_move


@pytest.mark.parametrize(
    "text", ["Td As", "10d,as", "10♦ A♠", "TD, AS", " td\tas\r\n", "10♦️;A♤", "Td\u00a0As,"]
)
def test_cards_are_read_as_people_type_them(text):
    assert format_cards(parse_cards(text)) == "Td As"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1d", "'1d' is not a card"), ("Td 10d", "Td is listed twice"), ("As " * 999, "at most")],
)
def test_bad_cards_name_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize("text", ["", "fold", "discard", "draw As", "take / As 2s 3s"])
def test_malformed_moves_are_refused(text):
    with pytest.raises(NotationError):
        parse_move(text)


def test_a_seed_always_gives_the_same_deck():
    # From the shell recipe in docs/fairness.md, which shares no code with the engine.
    assert " ".join(map(card_name, shuffle("00" * 32).order[:8])) == "6d 2d Ks Jd Jh Ac Kd 5h"


def test_every_card_is_equally_likely_in_every_place():
    decks = 5200
    counts = Counter(pair for n in range(decks) for pair in enumerate(shuffle(str(n)).order))
    expected = decks / 52
    cells = [(place, card) for place in range(52) for card in ALL_CARDS]
    chi_squared = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    assert 2400 < chi_squared < 2900  # A mean of 2,652 and a deviation of 74.
