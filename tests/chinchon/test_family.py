"""The rules that families play: a wild ace, one wild in a close, and the choice to re-enter."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from gin.app.intents import Back, Follow, GoOn, Knock, Open, PlayMove, Select, StartGame
from gin.app.links import fragment, read_position
from gin.app.navigation.places import PLACES
from gin.app.profile.statistics import totals_for
from gin.chinchon.ai.solver import NO_CLOSE, groups_in, melds_in, standing, terms_for
from gin.chinchon.engine.closing import closing_layouts, closing_score
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.chinchon.engine.sheet import Result, Sheet
from gin.core.cards import each, to_set
from gin.core.moves import DRAW, Action, Move
from gin.core.spanish import parse_card, parse_cards
from gin.games.registry import kind_named
from gin.games.seats import Computer, Person
from gin.lab.arena import game_states
from tests.app.driver import wordings_in
from tests.chinchon.helpers import second_lap
from tests.chinchon.scenes import RARE_ENDS, about_to_close, find_game, saved

KIND = kind_named("chinchon")
ONE_WILD = replace(RULE_SETS["conga"], wilds_to_close=1, ace_wild=True)
ALL_OUT = find_game(
    lambda game: game.over and min(game.sheet.totals) > 10,
    replace(RULE_SETS["conga"], out_over=10, close_limit=9),
)
RETURNING = find_game(lambda game: game.returning == [0], seats=3)


@pytest.mark.parametrize(
    ("cards", "closes"),
    [
        ("4c 5c J1 7e 7b J2 2o", False),
        ("4c 5c J1 7e 7b 1o 2o", False),
        ("4c 5c J1 7e 7b 7o 2o", True),
        ("4c 5c J1 1o 2o 3o 2e", True),  # The ace stands for itself.
    ],
)
def test_with_one_wild_to_close_a_second_is_refused(cards, closes):
    assert bool(closing_layouts(parse_cards(cards), ONE_WILD)) == closes
    assert closing_layouts(parse_cards(cards), replace(ONE_WILD, wilds_to_close=2))


def test_the_players_solver_counts_wilds_as_the_engine_does():
    chance, terms = Random(0), terms_for(ONE_WILD, 0)
    for _ in range(1500):
        cards = to_set(chance.sample(each(parse_cards("1o 2o 3o 4o 1c 2c 3c 1e 3e J1 J2")), 7))
        scores = [closing_score(x, ONE_WILD) for x in closing_layouts(cards, ONE_WILD)]
        found = standing(cards, melds_in(cards, groups_in(cards, terms)), terms)[2]
        assert found == min(scores, default=NO_CLOSE)


def test_a_close_refused_only_because_the_ace_is_not_wild_says_so(refusal):
    view = second_lap("4c 5c 1o 7e 7b 7o 2e", "10c", "12b")[1]
    move = Move(Action.KNOCK, parse_card("12b"))
    assert KIND.turn.refusal_message(view.refusal(move), view, move.card).case == "ace"
    other = Move(Action.KNOCK, parse_card("7e"))
    assert KIND.turn.refusal_message(view.refusal(other), view, other.card).case != "ace"
    hands = "4c 5c 1o 7e 7b 7o 2e", "1c 2c 3b 6o 10e 11e 12o"
    assert "--rules comodin" in refusal("chinchon", "score", *hands)


def test_a_player_may_decline_to_re_enter_and_has_then_lost(visit):
    player = visit(saved(RETURNING), game="chinchon")
    assert player.buttons[-2:] == ["stay-out", "next-hand"]
    player = player.press("stay-out").press("decline", "0").reloaded()
    assert (player.game.sheet.out[0], player.game.sheet.totals[0] > 100) == (True, True)
    totals = totals_for(player.ledger.statistics)
    assert (totals.games_lost, totals.counts.get("reentries", 0)) == (1, 0)
    assert not player.press("next-hand").game.hand.held[0]


def test_a_re_entry_that_was_declined_is_in_a_link():
    game = RETURNING.declining(0)
    hand = game.deal(KIND.shuffle(game.hand.deck.seed, game.rules)).hand
    assert read_position(fragment(hand, 1, with_moves=True)).sheet.out == (False, False, True)


def test_a_player_who_is_out_reviews_the_hand_that_they_watched(visit):
    player = visit(saved(RETURNING.declining(0)), game="chinchon").press("next-hand")
    player.until("showdown", "over").press("review").think()
    assert player.blocks_of("Choice")[0].chosen == str(len(player.game.earlier))
    assert player.blocks_of("Because")


def test_a_latecomer_joins_on_the_highest_total_still_in():
    sheet = Sheet.blank(SPAIN, 3).add(Result((5, 110, 40), declined=(1,))).add(Result((1, 0, 2, 7)))
    assert (sheet.totals, sheet.out) == ((6, 110, 42, 47), (False, True, False, False))
    assert [len(each.totals) for each in sheet.history()] == [3, 3, 4]


@pytest.mark.parametrize(
    ("hands", "totals", "out"),
    [
        ("5,101,40 1,3,2", [6, 43, 42], [False] * 3),
        ("5,101,40 1,,2", [6, 101, 42], [False, True, False]),
        ("5,20 1,2,7", [6, 22, 27], [False] * 3),
        ("1,2,3,4,5,6,7,8", [*range(1, 9)], [False] * 8),
    ],
)
def test_tally_takes_a_decline_a_latecomer_and_eight_players(run, hands, totals, out):
    sheet = json.loads(run("chinchon", "tally", *hands.split(), "--json"))
    assert (sheet["totals"], sheet["out"]) == (totals, out)
    assert run("chinchon", "tally", *hands.split()).count("Player") == len(totals)


def enter_hand(player, ender, *figures):
    player.press("ended", str(ender))
    for figure in figures:
        for digit in str(figure):
            player.press("key", digit)
        player.press("enter")
    return player


def test_the_pad_takes_eight_with_a_latecomer_and_a_decline(visit):
    player = visit(game="chinchon").send(Follow("pad")).press("seats", "seats-7").press("begin")
    assert "cards" not in player.press("ended", "0").buttons
    enter_hand(player.send(Back()), 0, 2, 60, 10, 20, 30, 40, 50)
    player.press("join").press("name", "Inés").press("add")
    assert (player.buttons.count("ended"), "join" in player.buttons) == (8, False)
    enter_hand(player, 0, 1, 45, 1, 1, 1, 1, 1, 9)
    assert "Player 2 re-enters on 69" in player.dialog_text
    player = player.press("re-enters-1").reloaded()
    [grid] = player.blocks_of("Grid")
    assert [player.says(cell.main) for cell in grid.foot[-1][1:]] == [
        "3",
        "105",
        "11",
        "21",
        "31",
        "41",
        "51",
        "69",
    ]
    assert "1" not in [b.value for b in player.blocks_of("Button") if b.name == "ended"]
    player.press("edit-hand", "0").press("field", "1").press("key", "7").press("enter")
    assert player.says(player.blocks_of("Grid")[0].foot[-1][-1].main) == "59"
    assert "Replace" in visit().offer_file(player.exported()).dialog_text


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_no_level_sits_on_a_dead_hand(level):
    players = [KIND.players.named_player(level)] * 4
    *_, game = game_states(players, replace(SPAIN, out_over=150, reentries=0), "dead")
    assert 2 <= max(len(hand.table.reshuffles) for hand in game.hands) <= 6


def test_a_first_visit_in_spanish_chooses_its_game_in_one_tap(visit):
    player = visit(language="es", country="ES").send(Follow(""))
    assert [b.shows for b in player.blocks_of("Button")] == ["chinchon", "gin", "golpeado"]
    assert player.press("game", "chinchon").game.rules == RULE_SETS["comodin"]
    assert (player.places, player.buttons) == ([], ["lessons", "dismiss"])
    assert visit(player.storage, language="es").send(Follow("")).places == []
    for asked in ({"language": "en"}, {"language": "es", "game": "gin"}):
        assert visit(**asked).send(Follow("")).places == []


_NOT_ON_THE_RIVER_PLATE = re.compile(
    r"(?i)\b(tú|ti|tienes|puedes|elige|sabes|llevas|pasas|ganas|cierras|cierra|cerrar|cerró|cierre|"
    r"tríos?|colgar|cuelg\w+|combinaci\w+|(los|^)\s?descartes)\b"
)


@pytest.mark.parametrize("name", ["argentina", "conga"])
def test_the_river_plate_is_addressed_as_vos_in_its_own_words_on_every_screen(visit, name):
    player, said = visit(language="es"), set()

    def listen():
        words = [player.screen, player.app.announcements(player.screen)]
        said.update(player.says(wording) for wording in wordings_in(words))

    player.send(StartGame((Person(), *[Computer("beginner")] * 3), name, RULE_SETS[name]))
    while player.table.phase != "showdown":
        listen()
        player.send(PlayMove(DRAW) if player.table.phase == "discard" else Select(None), Knock())
        listen()
        player.step()
    for place in sorted(PLACES.keys() - {"daily", "puzzles", "two-players"}):
        if player.send(Open(place)).places:
            player.think()
            listen()
            player.send(Back())
    for lesson in KIND.lessons.LESSONS:
        player.send(Open("lesson", lesson))
        while player.places:
            listen()
            answers = player.app._places.table._answers
            player.send(PlayMove(answers[0]) if answers else GoOn()).think()
    assert [text for text in said if _NOT_ON_THE_RIVER_PLATE.search(text)] == []


@pytest.mark.parametrize("name", RARE_ENDS)
def test_a_rare_close_is_offered_made_and_told(visit, name):
    cards, rules, said = RARE_ENDS[name]
    game = about_to_close(cards, rules)
    player = visit(saved(game), game="chinchon")
    player.send(Select(KIND.turn.best_discard(game.hand.view(0))), Knock())
    assert said in player.says(player.table.result)
    points = {"eight": -10, "natural": 0, "wild": -25}[name]
    assert (player.game.sheet.totals[0], player.game.over) == (points, name == "natural")


def test_when_everyone_goes_out_together_the_lowest_total_wins(visit):
    player = visit(saved(ALL_OUT), game="chinchon")
    assert min(ALL_OUT.sheet.totals) == ALL_OUT.sheet.totals[ALL_OUT.sheet.winner] > 10
    assert "lowest" in player.says(player.table.result)


def test_a_correction_that_makes_a_hand_impossible_keeps_a_latecomers_column(visit):
    player = visit(game="chinchon").send(Follow("pad")).press("seats", "seats-3").press("begin")
    for hand in ((0, 1, 9, 60), (0, 1, 9, 9), (2, 5, 9, 9)):
        enter_hand(player, *hand)
    player.press("join").press("name", "Inés").press("add")
    player.press("edit-hand", "1").press("field", "2").press("key", "3").press("key", "8")
    player = player.press("enter").reloaded()
    assert "no longer fits" in player.dialog_text
    assert (len(player.blocks_of("Grid")[0].foot[-1]), "join" in player.buttons) == (5, False)


def test_advice_takes_a_negative_total(run):
    asked = "chinchon", "advise", "2b 3b 4b 5c 6c 7c 5e 12e"
    assert run(*asked, "--totals", "-10,95") == run(*asked, "--totals=-10,95") != run(*asked)
