from dataclasses import replace
from random import Random

import pytest

from gin.core.cards import each, to_set
from gin.core.french import ALL_CARDS, card_name, parse_cards
from gin.core.moves import DRAW, TAKE, Action, Move, Phase
from gin.core.states import open_melds
from gin.golpeado.ai.heuristic import Heuristic
from gin.golpeado.engine.melds import arrange, in_order, is_meld, melds_in, outs
from gin.golpeado.engine.moves import KNOCK, NOTATION
from gin.golpeado.engine.rules import CHOICES, PERU, Rules
from gin.golpeado.engine.sheet import Sheet
from tests.golpeado import naive
from tests.golpeado.scenes import find_game, prepared, states, takes


def names(cards):
    return [*map(card_name, each(cards))]


@pytest.mark.parametrize(
    ("cards", "melds"), [("Ah 2h 3h", True), ("Qh Kh Ah", True), ("Kh Ah 2h", False)]
)
def test_the_ace_is_low_or_high_and_turns_no_corner(cards, melds):
    assert is_meld(parse_cards(cards)) == melds
    assert not melds or " ".join(map(card_name, in_order(parse_cards(cards)))) == cards


def test_the_solver_agrees_with_a_naive_one():
    chance = Random(0)
    for _ in range(500):
        ranks = [*chance.choice(["A234567", "A2TJQK9", "5678", "A23456789TJQK"])]
        pack = [card for card in ALL_CARDS if card_name(card)[0] in ranks]
        laid, ace = [], chance.choice(CHOICES["ace_cost"])
        for _ in range(chance.randrange(3)):
            if short := [m for m in melds_in(to_set(pack) & ~sum(laid)) if m.bit_count() < 5]:
                laid.append(chance.choice(short))
        hidden = to_set(chance.sample(each(to_set(pack) & ~sum(laid)), chance.choice([4, 7, 7])))
        layout = arrange(hidden, Rules(ace_cost=ace), laid)
        assert layout.deadwood == naive.least_count(names(hidden), [*map(names, laid)], ace)
        assert sum(layout.melds) + layout.loose == hidden
        pairs = [[a, b] for a in names(hidden) for b in names(hidden) if a < b]
        fits = (
            c
            for c in each(~hidden & to_set(ALL_CARDS))
            if any(naive.is_meld([*p, card_name(c)]) for p in pairs)
        )
        assert outs(hidden) == to_set(fits)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_real_showdowns_agree_with_naive_ones_and_no_chip_is_lost(seats):
    for seed in range(6):
        chance = Random(seed)
        rules = Rules(2, chance.choice(CHOICES["ace_cost"]), chance.choice(CHOICES["beaten_pays"]))
        for game in states(rules, seats, chance, Heuristic(chance.randint(6, 25))):
            if (showdown := game.hand.showdown) and showdown.kind != "stock":
                laid, order = [*map(names, open_melds(game.hand.table))], game.hand.in_turn
                hands = (names(game.hand.view(seat).hidden) for seat in order)
                counts = [naive.least_count(hand, laid, rules.ace_cost) for hand in hands]
                assert [game.sheet.hands[-1][s] for s in order] == naive.chips(
                    counts, rules.beaten_pays
                )
            assert sum(game.sheet.totals) == 0


def test_the_first_player_has_eight_cards_and_begins_by_discarding():
    hand = find_game(lambda game: game.earlier, seats=3).hand
    first = (hand.table.dealer + 1) % 3
    assert [cards.bit_count() for cards in hand.held] == [7 + (s == first) for s in range(3)]
    assert {move.action for move in hand.view(first).legal_moves()} == {Action.DISCARD}
    assert hand.table.pile == ()


def test_a_take_lays_any_meld_that_holds_the_card():
    game = prepared("5h 6h 8h 7c 7d 2c 9s", "discard Kh, 7h")
    laid = ["5h 6h 7h", "5h 6h 7h 8h", "6h 7h 8h", "7c 7d 7h"]
    assert sorted(map(str, takes(game))) == [f"take / {meld}" for meld in laid]
    assert game.hand.view(0).refusal(TAKE) == "which-meld"
    view = game.apply(NOTATION.parse("take / 5h 6h 7h")).hand.view(0)
    assert (view.table.laid[0], view.hidden.bit_count()) == ((parse_cards("5h 6h 7h"),), 5)
    assert view.refusal(NOTATION.parse("discard 5h")) == "not-held"


@pytest.mark.parametrize(
    ("mine", "moves", "move", "why"),
    [
        ("5h 6h 8h 7c 3d 2c 9s", "discard Kh, Ad", "take", "makes-no-meld"),
        ("5h 6h 7h 7c 3d 2c 9s", "discard Kh, Ad", "take / 5h 6h 7h", "bad-layout"),
        ("5h 6h 8h 7c 3d 2c 9s", "discard Kh, Ad", "knock", "needs-a-meld"),
        ("5h 6h 7h 7c 3d 2c 9s", "discard Kh, Ad, draw 9d", "knock", "knock-before-drawing"),
        ("5h 6h 7h 7c 3d 2c 9s", "", "knock", "discard-first"),
        (
            "2h 3h 4h 5h 9c 9d 8c",
            "discard Kh, 6h, take / 2h 3h 4h 5h 6h, discard 8c, 9h",
            "take",
            "nothing-to-discard",
        ),
    ],
)
def test_a_refusal_has_its_reason(mine, moves, move, why):
    assert prepared(mine, moves).hand.view(0).refusal(NOTATION.parse(move)) == why


def test_the_third_empty_stock_shows_the_hands_with_no_penalty():
    hand = find_game(lambda game: True, seats=4).hand
    while not hand.over:
        card = hand.drawn if hand.moves else each(hand.held[hand.table.turn])[0]
        hand = hand.apply(DRAW if hand.table.phase is Phase.DRAW else Move(Action.DISCARD, card))
    assert (len(hand.draws), len(hand.table.reshuffles)) == (3 * 23, 2)
    assert hand.table.turn == (hand.table.events[-1].seat + 1) % 4
    assert (hand.showdown.kind, sorted(hand.showdown.chips)) == ("stock", [-1, -1, -1, 3])


@pytest.mark.parametrize(
    ("mine", "moves", "kind"),
    [
        ("9c 9d 9h 2c 5d 8h Qs", "discard Kh, Ad, draw 9s", "poker"),
        ("Ah 3h 5h 7h 9h Jh 2c", "", "colour"),
    ],
)
def test_an_instant_win_is_the_only_move_and_needs_its_option(mine, moves, kind):
    game = prepared(mine, moves, instant_wins=True)
    assert game.hand.view(0).legal_moves() == [KNOCK]
    assert game.apply(KNOCK).hand.showdown[:3] == (kind, 0, (1, -1))
    assert KNOCK not in prepared(mine, moves).hand.view(0).legal_moves()


def test_a_tie_for_the_lead_plays_another_hand():
    sheet = Sheet.blank(replace(PERU, rounds=1), 2).add((1, -1)).add((1, -1), first=1)
    assert (sheet.totals, sheet.over, sheet.add((-3, 3)).winner) == ((0, 0), False, 1)
