import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gin.core.cards import NotationError, to_set
from gin.core.french import ALL_CARDS, card_name, parse_cards
from gin.text.typed.french import notation_of, read_cards
from gin.text.typed.french_notations import NOTATIONS

KNOCKER = "3d 4d 5d 7h 8h 9h Jc Qc Kc As"
DEFENDER = "6d 6h 6s 7d Qh Ac Ad Ah Ts 2c"
BLOCK_DEFENDER = "Jc Jd Jh 7c 7d 7h Qc 6d As 3s"


def read(text):
    return " ".join(map(card_name, read_cards(text, notation_of(text))))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("V♣ R♣ D♥", "Jc Kc Qh"),
        ("[3D, 4D]", "3d 4d"),
        ("['3D']", "3d"),
        ('{"3D", “4D”}', "3d 4d"),
        ("3d4d5d", "3d 4d 5d"),
        ("9c10cJcAdDd", "9c Tc Jc Ad Qd"),
        ("♦3", "3d"),
        ("♦3♦4 ♠10 ♥D", "3d 4d Ts Qh"),
        ("3♦4♦ 5 ♦", "3d 4d 5d"),
        ("3d-4d-5d", "3d 4d 5d"),
        ("7❤️ 8♡ 9♥️", "7h 8h 9h"),
        ("D3 SA h10 DK", "3d As Th Kd"),
        ("Dd Dh Vs Rc", "Qd Qh Js Kc"),
        ("DK DT 7C 1P", "Qd Qc 7h As"),
        ("7co 7c 7t", "7h 7d 7c"),
        ("7ca 7c", "7d 7h"),
        ("Qp 7c 7d 7t", "Qs 7h 7d 7c"),
        ("As ♦3", "As 3d"),
        ("As♦ As♥ 1♣", "Ad Ah Ac"),
        ("As de pique, dame de cœur, 7 Trèfle", "As Qh 7c"),
        ("Queen of Hearts; 10 clubs; rey de tréboles", "Qh Tc Kc"),
        ("🂡🂽🃊🃞", "As Qh Td Kc"),
        ("\ufeff\uff17\uff48\u00a0\u200b8h.", "7h 8h"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert read(typed) == cards


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Rc 7♠", "'Rc' is ambiguous: it could be the K of clubs or the K of diamonds or the K of"),
        ("7c 7p 7t", "'7c' is ambiguous: it could be the 7 of diamonds or the 7 of hearts"),
        ("DK", "'DK' is ambiguous: it could be the Q of diamonds or the K of diamonds"),
        ("7p 2c 7h 8s", "'7p' is not a card in the notation of the others"),
        ("1h 2h", "'1h' is not a card"),
        ("11♥", "'11♥' is not a card"),
        ("3d4x5d", "'3d4x5d' is not a card"),
        ("7 D♥", "'7' is not a card"),
        ("3 4 5♦", "'3' is not a card"),
        ("kings", "'kings' is not a card"),
        ("D♥ Qh", "Qh is listed twice"),
        ("3d" * 501, "at most 1000 characters"),
    ],
)
def test_what_cannot_be_read_for_certain_is_named(typed, cause):
    with pytest.raises(NotationError, match=cause):
        read(typed)


@given(st.lists(st.sampled_from(ALL_CARDS), unique=True, max_size=11), st.data())
def test_the_engines_notation_always_keeps_its_meaning(cards, data):
    text = ""
    for rank, suit in map(card_name, cards):
        symbols = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}[suit]
        text += data.draw(st.sampled_from([rank, rank.lower(), rank.replace("T", "10")]))
        text += data.draw(st.sampled_from([suit, suit.upper(), *symbols, f"{symbols[0]}\ufe0f"]))
        text += data.draw(st.sampled_from([" ", ",", " ; ", "\r\n"]))
    assert to_set(read_cards(text, notation_of(text))) == parse_cards(text)


@given(st.text() | st.text("adkrtvcps10 ♦-/[\u0131\u017f"))
def test_any_text_is_scanned_without_a_crash(text):
    for notation in NOTATIONS:
        assert all(token.card in ALL_CARDS for token in notation.scan(text))


@pytest.mark.parametrize(
    ("knocker", "defender"),
    [
        ("3♦ 4♦ 5♦ | 7❤️ 8❤️ 9❤️ | V♣ D♣ R♣ | A♠", DEFENDER),
        (str(KNOCKER.upper().split()), json.dumps(DEFENDER.split())),
        ("[" + "] [".join(KNOCKER.split()) + "]", DEFENDER),
        (KNOCKER.replace(" ", ""), DEFENDER.replace(" ", "-")),
        ("3d-4d-5d 7h-8h-9h Jc-Qc-Kc As", DEFENDER),
        ("3d-5d 9h-7h Jc..Kc As", DEFENDER),
        (KNOCKER, "6d 6h 6s 7d Ah-Qh Ac Ad Ts 2c"),
        ("3k 4k 5k 7c 8c 9c Vt Dt Rt 1p", "6♦ 6c 6♠ 7♦ Dc 1♣ 1♦ 1c 10♠ 2♣"),
    ],
)
def test_every_spelling_of_a_showdown_scores_the_same(run, knocker, defender):
    assert run("score", knocker, defender) == run("score", KNOCKER, DEFENDER)


@pytest.mark.parametrize("upcard", ["♠9", "['9S']", "9 of spades"])
def test_the_upcard_is_read_in_the_same_way(run, upcard):
    words = "score", KNOCKER, DEFENDER, "--rules", "oklahoma", "--upcard"
    assert run(*words, upcard) == run(*words, "9s")


@pytest.mark.parametrize(
    "knocker",
    [
        "8c 9c Tc | 8d 9d Td | 8h 9h Th | 2s",
        "(8c 9c Tc) (8d 9d Td) (8h 9h Th) 2s",
        "[[8c, 9c, Tc], [8d, 9d, Td], [8h, 9h, Th], [2s]]",
        "8c-Tc / 8d-Td / 8h-Th / 2s",
    ],
)
def test_bars_and_brackets_fix_the_layout(run, knocker):
    assert json.loads(run("score", knocker, BLOCK_DEFENDER, "--json"))["points"] == 2


@pytest.mark.parametrize(
    ("knocker", "flags", "cause"),
    [
        ("3d-5d 7h 8h 9h Jc Qc Kc", "", "'3d-5d' is ambiguous: it could be two cards or a run"),
        ("3d-5d 4d 7h 8h 9h Jc Qc Kc", "", "neither makes a whole hand"),
        ("3d-5d 7h 8h 9h Tc Jc Qc Kc 9c", "--option big_gin=true", "both make a whole hand"),
        (KNOCKER, "--upcard 9s9d", "'9s9d' is 2 cards, not one"),
        (KNOCKER, "--upcard []", "'[]' is not a card"),
        ("3d 4d 5d / 7h 8h 9c / Jc Qc Kc / As", "", "'9c 7h 8h' is not a meld, so the knocker has"),
        ("3d 4d / 5d 7h 8h 9h / Jc Qc Kc / As", "", "'5d 7h 8h 9h' is not a meld"),
        ("3d 4d 5d / 7h 8h / 9h / Jc Qc Kc / As", "", "'7h 8h' is not a meld"),
        ("3d 4d 7h / 5d 8h 9h / Jc Qc Kc / As", "", "and '5d 8h 9h' are not melds"),
        ("3d 4d 5d / 7h 8h 9h / Jc Qc Kc As", "", "Without the groups, these cards can be"),
        ("3d 4d 5d / 7h 8h 9h / Tc Jc Qc Kc As", "--option big_gin=true", "not a meld, so big gin"),
    ],
)
def test_a_refused_hand_names_its_cause(refusal, knocker, flags, cause):
    assert cause in refusal("score", knocker, DEFENDER, *flags.split())


def test_a_group_that_is_no_meld_is_deadwood(run):
    text = run("score", "7h 8h 9h / Tc Jc Qc Kc / As 2s 3d", DEFENDER, "--json")
    assert json.loads(text)["knocker_deadwood"] == 6


def test_a_loose_pair_is_not_blamed_as_a_meld(refusal):
    line = refusal("score", "3d 4d 5d / 9c Tc Jc Qc Kc / 9s 8h", DEFENDER)
    assert line == "gin-rummy: the knocker has 17 deadwood, and the limit is 10"
