"""What every game must do, whatever its options and however many play."""

from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.app.intents import Back, Open, StartGame
from gin.app.links import fragment, read_position
from gin.core.cards import each, to_set
from gin.core.moves import Action, IllegalMoveError, Move
from gin.core.states import open_melds
from gin.games.match import new_deck, new_match, record_of, replay
from gin.games.registry import GAMES, kind_named
from gin.games.seats import Computer, Person
from gin.saves.codec import decode, encode
from gin.saves.documents import GameRecord
from tests import helpers
from tests.app.driver import Visit
from tests.chinchon import helpers as chinchon_helpers
from tests.golpeado import scenes as golpeado_scenes
from tests.scenes import good_move

ANY_RULES = {
    "gin": helpers.any_rules(),
    "chinchon": chinchon_helpers.any_rules(),
    "golpeado": golpeado_scenes.any_rules(),
}
SHORT = {
    "gin": {"target": 30},
    "chinchon": {"out_over": 30, "reentries": 1},
    "golpeado": {"rounds": 1},
}
TABLES = [(game, seats) for game in GAMES for seats in kind_named(game).seat_counts]
MOST_MOVES = 20_000


def random_game(name, data):
    """Every position of one game. Purely random play would almost never end a hand."""
    rules, chance = data.draw(ANY_RULES[name]), Random(data.draw(st.integers(0, 2**32)))
    seats = data.draw(st.sampled_from(kind_named(name).seat_counts))
    match = new_match((Person(),) * seats, rules, chance.randbytes)
    for _ in range(MOST_MOVES):
        yield match
        game, hand = match.game, match.game.hand
        if game.over:
            return
        if hand.over:
            game = game.deal(new_deck(rules, chance.randbytes))
        elif chance.random() < 0.2:
            game = game.apply(helpers.random_move(helpers.mover(game), chance))
        else:
            game = game.apply(good_move(hand))
        match = match._replace(game=game)
    pytest.fail("the game did not end")


def sampled(name, data, every):
    matches = list(random_game(name, data))
    return [*matches[::every], matches[-1]]


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=25)
@given(st.data())
def test_a_game_ends_and_never_loses_or_doubles_a_card(name, data):
    for match in random_game(name, data):
        hand = match.game.hand
        cards = [*(card for held in hand.held for card in each(held)), *hand.stock]
        assert sorted([*cards, *hand.table.pile]) == each(match.game.rules.cards)
        assert hand.table.stock == len(hand.stock)
    assert not match.game.sheet.out[match.game.sheet.winner]


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=8)
@given(st.data())
def test_a_record_and_a_link_replay_to_the_same_position(name, data):
    for match in sampled(name, data, 41):
        assert replay(decode(GameRecord, encode(record_of(match)))) == match
        hand = match.game.hand
        seat = hand.table.turn
        again = read_position(fragment(hand, seat, with_moves=True)).hand
        assert (again.held, again.moves) == (hand.held[seat:] + hand.held[:seat], hand.moves)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=6)
@given(st.data())
def test_a_move_is_refused_exactly_when_it_is_not_listed(name, data):
    for match in sampled(name, data, 29):
        game, view = match.game, helpers.mover(match.game)
        listed = view.legal_moves()
        assert bool(listed) != game.hand.over
        cards = None, *each(game.rules.cards)
        for move in (*listed, *(Move(action, card) for action in Action for card in cards)):
            assert (view.refusal(move) is None) == (move in listed)
            if move in listed:
                assert game.apply(move).rewound(len(game.hand.moves)) == game
            else:
                with pytest.raises(IllegalMoveError):
                    game.apply(move)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=6)
@given(st.data())
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(name, data):
    for match in sampled(name, data, 7)[:-1]:
        hand = match.game.hand
        view = hand.view(hand.table.turn)
        hidden = sum(hand.held) + to_set(hand.stock) - view.cards
        assert hand.over or (view.unseen | view.known, view.unseen & view.known) == (hidden, 0)
        held = tuple(cards * (seat == view.seat) for seat, cards in enumerate(hand.held))
        assert hand._replace(held=held, deck=None).view(view.seat) == view


def drawn_by(seat, hand):
    drawers = (event.seat for event in hand.table.events if event.action is Action.DRAW)
    return {card for drawer, card in zip(drawers, hand.draws, strict=True) if drawer == seat}


def seated(name, players):
    rule_set, rules = next(iter(kind_named(name).rule_sets.items()))
    return Visit(seed=len(players)).send(StartGame(players, rule_set, rules.changed(SHORT[name])))


@pytest.mark.parametrize(("name", "seats"), TABLES)
@pytest.mark.parametrize("people", [1, 2])
def test_no_screen_shows_a_hidden_card_and_a_reload_changes_nothing(name, seats, people):
    player = seated(name, (*map(Person, "AB"[:people]), *[Computer("beginner")] * (seats - people)))
    steps = count()
    while not player.game.over:
        hand, viewer = player.game.hand, player.table.position.viewer
        if not hand.over:
            public = {event.card for event in hand.table.events} | {hand.table.first_upcard}
            laid = sum(open_melds(hand.table))
            table, heard = player.table, player.app.announcements(player.screen)
            shown = to_set(spot.card for side in (table.mine, *table.others) for spot in side.spots)
            named = player.cards_named(table, heard, player.send(Open("log")).screen.dialog)
            player.send(Back())
            assert shown == (0 if viewer is None else hand.held[viewer] & ~laid)
            assert to_set(s.card for side in (table.mine, *table.others) for s in side.laid) == laid
            assert set(each(named & ~shown & ~laid)) <= public | drawn_by(viewer, hand)
        if next(steps) % 19 == 0:
            before, player = player.game, player.reloaded()
            assert player.game == before
        player.step()


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_a_game_is_counted_once_and_an_export_carries_all_of_it(name, seats):
    player = seated(name, (Person(), *[Computer("beginner")] * (seats - 1))).until("over")
    elsewhere = Visit().offer_file(player.reloaded().exported()).press("replace")
    [summary] = elsewhere.profile.ledger(name).statistics.recent
    assert (summary.seats, summary.outcome == "won") == (seats, player.game.sheet.winner == 0)
    assert elsewhere.profile.ledger(name).past_match(summary.id).is_decided
    assert elsewhere.profile.ledger(name).matches[name].game == player.game
    others = (elsewhere.profile.ledger(other) for other in GAMES if other != name)
    assert not any(ledger.statistics.totals for ledger in others)
