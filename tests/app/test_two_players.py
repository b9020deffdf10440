from dataclasses import replace

import pytest

from gin.app.intents import (
    AskHint,
    Back,
    Discard,
    Follow,
    GoOn,
    GoToGame,
    NewGame,
    Open,
    PlayMove,
    ReadOut,
    SortBy,
    Undo,
)
from gin.coach.grading import choices
from gin.core.cards import each, to_set
from gin.core.moves import DRAW
from gin.engine.rules import RULE_SETS, Rules
from gin.games.registry import kind_named
from gin.text.catalogue import Catalogue
from tests.scenes import (
    DISCARDING,
    DRAWING,
    MemoryStorage,
    can_end_game,
    find_game,
    history,
    knocks,
    saved,
)

NAMES = ("Ana", "Luis")
FRESH = find_game(lambda game: DRAWING(game) and not game.hand.moves)


def at_table(visit, game, names=NAMES, **settings):
    return visit(saved(game, names=names, **settings)).send(Follow("two-players"))


def start(player, first, second, rule_set="standard", target="30"):
    player.send(NewGame() if not player.game.over else Open("new-game")).press(
        "mode", "two-players"
    )
    player.press("name-1", first).press("name-2", second).press("rule_set", rule_set)
    return player.press("target", target).press("start")


@pytest.mark.parametrize("rule_set", kind_named("gin").rule_sets)
def test_a_whole_game_never_shows_or_tells_a_card_that_the_viewer_may_not_see(visit, rule_set):
    player = start(visit(saved(FRESH, memory_aid=True)), *NAMES, rule_set)
    assert player.game.rules == replace(RULE_SETS[rule_set], target=30)
    handovers = 0
    while not player.game.over:
        hand, table = player.game.hand, player.send(ReadOut("hand"), ReadOut("deadwood")).table
        heard = player.app.announcements(player.screen)
        moves = player.send(Open("log")).screen.dialog
        shown = to_set(spot.card for spot in table.mine.spots + table.others[0].spots)
        public = to_set(event.card for event in hand.table.events if event.card is not None)
        public |= to_set(hand.table.pile)
        if table.phase == "handover":
            handovers += 1
            assert (shown, table.memory, table.mine.deadwood, table.mine.drawn) == (
                0,
                None,
                None,
                None,
            )
            assert not player.cards_named(table, heard, moves) & ~public
        elif not hand.over:
            assert shown == hand.held[hand.table.turn]
            assert not player.cards_named(table, heard, moves) & ~(public | shown)
        player.send(Back()).step()
    turns = sum(
        move.action in ("pass", "discard", "knock") for h in player.game.hands for move in h.moves
    )
    assert handovers == turns


def test_the_handover_says_what_was_done_in_public_and_a_reload_comes_back_to_it(visit):
    player = at_table(visit, FRESH).press("reveal").send(PlayMove(DRAW))
    assert player.reloaded().table.phase == "handover"
    player = player.reloaded().press("reveal")
    card = player.table.mine.spots[0].card
    said = player.says(player.send(Discard(card)).table.handover)
    assert said.startswith(f"Ana drew and discarded {Catalogue('en').spoken(card)}. Luis to play")


def test_nothing_can_be_played_or_sorted_while_the_device_changes_hands(visit):
    player = at_table(visit, FRESH)
    before = player.screen
    assert player.send(PlayMove(DRAW), SortBy(None), Open("sort"), AskHint()).screen == before


def test_there_is_no_hint_and_no_undo(visit):
    player = at_table(visit, find_game(lambda g: DISCARDING(g) and len(g.hand.moves) > 4)).send(
        GoOn()
    )
    before = player.screen
    assert not before.table.controls.allowed & {"hint", "undo"}
    assert player.send(Undo(), AskHint()).screen == before


def test_the_solo_game_and_its_statistics_are_left_alone(visit):
    player = visit(saved(find_game(DISCARDING), history(2)))
    before, table = dict(player.storage), player.table
    start(player, *NAMES, "oklahoma").press("reveal").send(SortBy("rank")).until("over")
    kept = [key for key in before if "settings" not in key]
    assert [player.storage[key] for key in kept] == [before[key] for key in kept]
    assert player.send(Back()).table == table
    assert player.send(NewGame()).screen.dialog.submit.rules == Rules()


def test_each_game_can_be_resumed_from_the_others_dialog(visit):
    player = start(visit(), *NAMES).step().step()
    game = player.game
    player.send(NewGame()).press("mode", "solo").press("continue", "gin")
    assert player.places == []
    player.send(NewGame()).press("mode", "two-players")
    assert "Abandon the game between Ana and Luis?" in player.dialog_text
    assert (player.press("continue", "two-players").game, player.table.phase) == (game, "handover")


def test_the_tally_follows_the_names_whatever_their_case_and_seats(visit):
    player, wins = visit(), {"ana": 0, "luis": 0}
    for names in (("Ana", "Luis"), (" LUIS ", "ana"), ("Ana", "Marta"), ("Luis", "Ana")):
        winner = names[start(player, *names, target="1").until("over").game.sheet.winner]
        if "Marta" not in names:
            wins[winner.strip().lower()] += 1
    tally = f"Games won: {wins['luis']} for Luis, {wins['ana']} for Ana."
    [[_, *shown]] = player.reloaded().table.result[-1].blocks[-1].foot
    assert [int(cell.main) for cell in shown] == [wins["luis"], wins["ana"]]
    player = player.reloaded().send(NewGame())
    assert tally in player.says(player.table.handover)
    assert tally in player.send(Open("sheet")).dialog_text


@pytest.mark.parametrize("writes", range(5))
def test_a_win_is_tallied_once_wherever_the_writes_stop(visit, writes):
    game = find_game(can_end_game)
    move = PlayMove(next(move for move in knocks(game) if game.apply(move).over))
    player = at_table(visit, game).send(GoOn())
    player.storage.writes_left = writes
    player.send(move)
    resumed = visit(MemoryStorage(player.storage))
    if not writes:
        resumed.send(Follow("two-players"), GoOn(), move)
    assert [sum(group.values()) for group in resumed.reloaded().ledger.tallies.groups] == [1]


def test_the_link_deals_at_once_and_the_names_are_typed_before_the_first_move(visit):
    player = visit().send(Follow("two-players"))
    assert (player.table.phase, player.says([score.name for score in player.table.scores])) == (
        "handover",
        "Player 1 Player 2",
    )
    player.press("name-1", "<b>Ana</b>").press("name-2", " <B>ana</b> ")
    assert "different names" in player.says(player.table.handover)
    assert player.send(GoOn()).table.phase == "handover"
    player.press("name-2", "  María   José " + "x" * 40)
    names = tuple(score.name for score in player.reloaded().table.scores)
    assert names == ("<b>Ana</b>", "María José " + "x" * 13)


def test_each_seat_has_its_own_review_and_its_own_replay(visit):
    game = find_game(lambda game: game.hand.over and not game.over)
    player = at_table(visit, game).send(Open("review"))
    for seat, name in enumerate(NAMES):
        if player.blocks_of("Timeline")[0].names[0].value == str(seat):
            player.press("seat", str(seat))
        [timeline] = player.think().blocks_of("Timeline")
        assert sum(bool(s.verdict) for s in timeline.stops) == len(list(choices(game.hand, seat)))
        assert timeline.names[-1].wording == name
        dealt = [spot.card for spot in player.press("again").press("replay").table.mine.spots]
        assert sorted(dealt) == each(game.hand.positions()[0].held[seat])
        player.send(Back())


def test_the_menu_leads_to_a_game_between_people_from_any_table_and_back(visit):
    player = visit(saved(find_game(lambda game: game.hand.moves), names=("Ana", "Luis")))
    player.send(GoToGame("chinchon"), Open("menu"))
    assert "Ana and Luis" in player.dialog_text
    assert player.press("continue", "two-players").table.phase == "handover"
    assert player.send(Open("menu")).press("continue", "gin").places == []
