import re
from dataclasses import replace

import pytest

from gin.app.blocks import Grid, walk
from gin.app.forms.cards import CardForm
from gin.app.intents import (
    AskHint,
    Back,
    Follow,
    GoOn,
    GoToGame,
    Knock,
    NewGame,
    Open,
    PlayMove,
    Select,
    SkipToResult,
    StartGame,
    TypeCards,
    Undo,
)
from gin.app.links import fragment
from gin.app.navigation.places import PLACES
from gin.app.profile.statistics import Selection, totals_for
from gin.chinchon.engine.deck import shuffle
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.core.cards import each
from gin.core.moves import DRAW
from gin.core.spanish import parse_card
from gin.games.seats import Computer, Person
from gin.text.catalogue import Catalogue
from tests.app.driver import Visit, wordings_in
from tests.chinchon.helpers import position, thrown_back
from tests.chinchon.scenes import find_game, has_gone_out, saved
from tests.scenes import DISCARDING, DRAWING, MemoryStorage

GIN_WORDS = {
    "en": r"knock|deadwood|\bgin\b|undercut",
    "fr": r"frapp|cartes mortes|\bgin\b|sous-coupe",
    "es": r"golpe(?!ado)|muertas|\bgin\b",
}


def at(game):
    """A prepared position has no seed to be saved by, so it is put on the table directly."""
    player = Visit(game="chinchon")
    play = player.app._places.table.play
    play.match = play.match._replace(game=game)
    return player


def test_the_address_chooses_the_game_and_otherwise_the_last_one_opens(visit):
    storage = MemoryStorage()
    games = [
        visit(storage, game=g).table.dialect.game for g in ("", "Chinchón", "", "x", "gin", "")
    ]
    assert games == ["gin", "chinchon", "chinchon", "chinchon", "gin", "gin"]


def test_each_seat_is_a_person_or_a_level_and_the_game_of_gin_waits(visit):
    player = visit().until("discard")
    gin = player.game
    player.send(NewGame()).press("game", "chinchon").press("seats", "seats-4")
    player.press("seat-2", "expert").press("seat-3", "person").press("seat-4", "beginner")
    player.press("name-3", "Inés").press("rule_set", "conga").press("start")
    seated = Person(), Computer("expert"), Person("Inés"), Computer("beginner")
    assert player.ledger.matches["chinchon-people"].players == seated
    assert player.game.rules == RULE_SETS["conga"]
    assert player.send(NewGame()).press("game", "gin").press("continue", "gin").game == gin


@pytest.mark.parametrize(
    ("turns", "drawn", "thrown", "total", "why"),
    [
        (0, "6b", "12c", 0, "Nobody closes until everyone has had a turn."),
        (2, "6c", "12c", 0, "That leaves 6 points loose; the limit is 5."),
        (2, "5c", "1b", 0, "That leaves 4 loose cards; one at most may stay."),
        (2, "5c", "12c", 96, "Closing would put you on 101, over 100."),
    ],
)
def test_a_refused_close_says_why(turns, drawn, thrown, total, why):
    game = position(then=f"5b {'5o 4o' if turns else ''} {drawn}", totals=(total, 0))
    player = at(thrown_back(game, turns).apply(DRAW)).send(Select(parse_card(thrown)), Knock())
    assert (player.table.phase, player.says(player.table.status.news)) == ("discard", why)


def test_undo_takes_back_every_seats_last_turn(visit):
    game = find_game(lambda game: DRAWING(game) and len(game.hand.moves) > 4, seats=4)
    player = visit(saved(game)).step().step().until("draw", "showdown")
    assert len(player.game.hand.moves) == len(game.hand.moves) + 8
    assert player.send(Undo()).game == game


def test_the_showdown_gives_each_player_their_turn_their_layoffs_and_their_points(visit):
    game = find_game(lambda g: sum(bool(s.laid_off) for s in g.hand.shown.values()) > 1, seats=4)
    player, shown = visit(saved(game)), game.hand.shown
    sides = dict(enumerate([player.table.mine, *player.table.others]))
    assert sorted(sides, key=lambda seat: sides[seat].place) == list(shown)
    told = [player.says(text.wording) for text in player.blocks_of("Text", player.table.result)]
    assert sum(" off " in line for line in told) == sum(bool(s.laid_off) for s in shown.values())
    [points] = player.blocks_of("Equation", player.table.result)
    assert [term.value for term in points.terms] == [hand.points for hand in shown.values()]
    laid = [spot.card for side in sides.values() for spot in side.spots if spot.laid_off]
    assert sorted(laid) == each(sum(hand.laid_off for hand in shown.values()))


def test_the_sheet_shows_who_is_near_the_limit_who_re_entered_and_who_is_out(visit):
    def has_all(game):
        sheet = game.sheet
        near = any(80 < total <= 100 for total in sheet.totals)
        return any(sheet.out) and near and min(sheet.totals) < 75 and not game.over

    game = find_game(has_all, "argentina", 4)
    player = visit(saved(game)).send(Open("sheet"))
    [grid] = (block for block in walk(player.screen.blocks) if isinstance(block, Grid))
    for total, room in zip(game.sheet.totals, grid.foot[0][1:], strict=True):
        said = "Out" if total > 100 else str(100 - total)
        assert (player.says(room), room.mark == "danger") == (said, 75 < total <= 100)
    back = [row for row in grid.body if player.says(row[0]) == "Re-entry"]
    assert tuple(sum(bool(row[1 + seat].main) for row in back) for seat in range(4)) == (
        game.sheet.reentries
    )
    assert back


def test_the_last_person_out_has_lost_and_may_watch_or_skip(visit):
    storage = saved(find_game(has_gone_out, "argentina", 4))
    watcher, skipper = visit(MemoryStorage(storage)), visit(MemoryStorage(storage))
    assert "skip" in watcher.buttons
    assert totals_for(watcher.ledger.statistics, Selection(seats="4")).games_lost == 1
    assert watcher.step().app.jobs()[0].wait > 0
    assert skipper.send(SkipToResult()).think().table.phase == "over"
    assert watcher.until("over").ledger.statistics == skipper.ledger.statistics


def test_a_link_opens_the_same_cards_for_a_player_of_gin(visit):
    game = find_game(lambda game: game.hand.over and game.earlier, "conga", 3)
    player = visit().send(Follow(fragment(game.hand, 0, with_moves=False)))
    assert (player.game.rules, player.game.hand.held) == (game.rules, game.hand.positions()[0].held)
    assert player.send(Back()).table.dialect.game == "gin"


def test_a_hint_and_a_review_use_chinchons_own_coach(visit):
    game = find_game(lambda game: DISCARDING(game) and game.earlier, seats=3)
    player = visit(saved(game)).send(AskHint()).think()
    assert game.hand.held[0] >> player.table.mine.selected & 1
    assert player.blocks_of("Because")
    player.send(Open("review")).think()
    assert player.blocks_of("Because")
    assert "go" in player.buttons
    assert player.press("again").press("replay").game.hand == game.earlier[-1].positions()[0]


@pytest.mark.parametrize(("name", "seats"), [("spain", 2), ("argentina", 3), ("conga", 4)])
def test_all_that_it_says_reads_in_every_language_with_no_word_of_gin(name, seats):
    rules = replace(RULE_SETS[name], out_over=15, ace_wild=True)
    player = Visit(saved(Game.start(rules, seats, 0, shuffle("0" * 64, rules)), tips=True))
    parts = []
    while not player.game.over:
        parts += [player.screen, player.app.announcements(player.screen)]
        if player.table.phase == "discard":
            parts.append(player.send(Knock(player.table.mine.spots[0].card)).table.status)
            parts.append(player.send(PlayMove(DRAW), Select(None)).table.status)
        player.step()
    shared_with_gin = {"new-game", "menu", "games", "analyse", "lessons", "progress", "pad"}
    for name in set(PLACES) - shared_with_gin:
        parts.append(player.send(Open(name)).screen.dialog)
        player.send(Back())
    for language, foreign in GIN_WORDS.items():
        words = Catalogue(language, player.table.dialect)
        said = set(map(words.text, wordings_in(parts)))
        assert [text for text in said if re.search(f"[{{}}]|.None|(?i:{foreign})", text)] == []


@pytest.mark.parametrize(
    ("rules", "said"), [("spain", "Cerrar"), ("argentina", "Cortar"), ("conga", "Cortar")]
)
def test_spanish_uses_the_words_of_the_rule_sets_country(visit, rules, said):
    player = visit(saved(find_game(DISCARDING, rules)), language="es")
    assert player.says(player.table.controls.knock_label) == said


def test_help_follows_the_options(visit):
    def help_for(**options):
        game = find_game(lambda game: True, replace(SPAIN, **options))
        return visit(saved(game)).send(Open("help")).dialog_text

    assert "6-7-10" in help_for()
    assert "wild" not in help_for()
    assert "The ace of coins is wild" in help_for(ace_wild=True)
    assert "Golpeado" in help_for(layoffs="none")


def test_a_hand_is_hidden_from_its_discard_while_a_computer_plays(visit):
    players = Person("Ana"), Computer("club"), Person("Luis")
    player = visit().send(StartGame(players, "spain", RULE_SETS["spain"]))
    for _ in range(3):
        player.until("discard").until("waiting")
        assert (player.table.mine.spots, player.table.position.viewer) == ((), None)
        assert player.send(GoOn()).think().table.phase == "handover"


def test_each_resume_button_leads_to_its_own_game(visit):
    player = visit(game="chinchon").until("discard")
    player.send(StartGame((Person("Ana"), Person("Luis")), "spain", RULE_SETS["spain"]))
    player.until("discard").send(GoToGame("gin"), NewGame()).press("game", "chinchon")
    assert player.press("continue", "chinchon-people").places == ["two-players"]


def test_a_form_reads_typed_spanish_cards():
    form = CardForm({"hand": (), "pile": ()}, RULE_SETS["spain"])
    form.handle(TypeCards("sota de oros, 3 copas", "es"))
    assert form.cards["hand"] == [parse_card("10o"), parse_card("3c")]
    form.handle(TypeCards("8o", "es"))
    assert form.fault is not None


def test_each_table_keeps_its_own_last_choices(visit):
    player = visit().send(StartGame((Person(), Computer("expert")), "conga", RULE_SETS["conga"]))
    player.send(StartGame((Person("Ana"), Person("Luis")), "spain", RULE_SETS["spain"]))
    last = player.reloaded().profile.last_choices
    assert [last(slot).rule_set for slot in ("gin", "chinchon", "chinchon-people")] == [
        "standard",
        "conga",
        "spain",
    ]
