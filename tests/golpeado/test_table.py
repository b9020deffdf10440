"""Golpeado through the app."""

import re
from dataclasses import replace

import pytest

from gin.app.games.golpeado.lessons import LESSONS
from gin.app.intents import (
    AskHint,
    Back,
    Follow,
    GoOn,
    Knock,
    Open,
    PlayMove,
    ReadOut,
    Select,
    StartGame,
    Undo,
)
from gin.app.navigation.places import PLACES
from gin.app.study.scripts import moves_in
from gin.core.cards import each, to_set
from gin.core.french import parse_cards
from gin.core.moves import DRAW, TAKE
from gin.core.states import open_melds
from gin.core.thinking import conclude
from gin.games.golpeado import KIND
from gin.games.seats import Computer, Person
from gin.golpeado.coach.advice import COACH
from gin.golpeado.engine.moves import NOTATION
from gin.golpeado.engine.rules import PERU
from gin.saves.pad import PadHand
from gin.text.catalogue import Catalogue
from gin.text.messages import Dialect
from tests.app.driver import wordings_in
from tests.chinchon.scenes import saved
from tests.golpeado.scenes import find_game, has_plugs, takes

FOREIGN = {
    "en": r"deadwood|\bgin\b|undercut|lay off|\bclos(e|ing) (at|on|with)",
    "fr": r"cartes mortes|\bgin\b|sous-coupe",
    "es": r"\bcierr|\bcerr[aó](?!r$)|\bgin\b|contragolpe",
}


def test_a_first_visit_from_peru_offers_it_first(visit):
    for language in ("es", "en"):
        player = visit(language=language, country="PE").send(Follow(""))
        assert player.blocks_of("Button")[0].shows == "golpeado"
        assert player.press("game", "golpeado").game.rules == PERU


def test_taking_asks_which_meld_only_when_there_is_a_choice(visit):
    one, several = (find_game(lambda g, n=n: len(takes(g)) == n) for n in (1, 3))
    player = visit(saved(one)).send(PlayMove(TAKE))
    assert (player.places, player.game) == ([], one.apply(takes(one)[0]))
    assert player.send(Undo()).game == one
    player = visit(saved(several)).send(PlayMove(TAKE))
    assert (player.places, player.game) == (["takes"], several)
    player.press("take-as", "2")
    assert takes(several)[2].melds[0] & ~to_set(spot.card for spot in player.table.mine.laid) == 0


def test_a_refused_take_or_knock_says_why(visit):
    player = visit(saved(find_game(lambda game: game.hand.view(0).legal_moves() == [DRAW])))
    assert "melds with no two" in player.says(player.send(PlayMove(TAKE)).table.status.news)
    assert "you need a meld" in player.says(player.send(Knock()).table.status.news)
    assert player.table.controls.knocks
    assert not player.send(PlayMove(DRAW)).table.controls.knocks


def test_the_count_on_the_table_allows_for_plugs_and_the_melds_can_be_heard(visit):
    game = find_game(
        lambda g: g.hand.table.turn == 0 and not g.hand.over and g.hand.view(0).layout.plugs, 4
    )
    player, layout = visit(saved(game, memory_aid=True)), game.hand.view(0).layout
    assert player.table.mine.deadwood == layout.deadwood
    assert to_set(s.card for s in player.table.mine.spots if s.kind == "plug") == sum(layout.plugs)
    player.heard()
    heard = player.app.announcements(player.send(ReadOut("upcard")).screen)
    assert not sum(open_melds(game.hand.table)) & ~player.cards_named(heard)


def test_the_showdown_shows_each_card_once_with_the_plugs_the_counts_and_the_chips(visit):
    game = find_game(has_plugs, 4)
    player, showdown = visit(saved(game)), game.hand.showdown
    spots = [spot for side in (player.table.mine, *player.table.others) for spot in side.spots]
    assert sorted(spot.card for spot in spots) == each(sum(game.hand.held))
    assert to_set(s.card for s in spots if s.laid_off) == sum(
        sum(x.plugs) for x in showdown.layouts
    )
    [counts] = player.blocks_of("Equation", player.table.result)
    assert [term.value for term in counts.terms] == [x.deadwood for x in showdown.layouts]
    assert f" {max(showdown.chips)} chips." in player.says(player.table.result)


@pytest.mark.parametrize("seats", [2, 4])
def test_all_that_it_says_reads_in_every_language_with_no_word_of_gin(visit, seats):
    rules, said = replace(PERU, rounds=1, instant_wins=True), []
    player = visit().send(StartGame((Person(), *[Computer("club")] * (seats - 1)), "peru", rules))
    while not player.game.over:
        said += [player.screen, player.app.announcements(player.screen)]
        if player.table.phase in ("draw", "discard"):
            said.append(player.send(AskHint()).think().screen)
            said.append(player.send(Open("hint")).screen)
            player.send(Back(), Select(None))
        if player.table.phase == "discard":
            said += [player.send(intent).table.status for intent in (Knock(), PlayMove(DRAW))]
        player.step()
    player.send(Open("review")).think()
    for _ in range(40):
        said.append(player.press("forward").think().screen)
    player.send(Back())
    for name, place in PLACES.items():
        is_its_own = place.is_in("golpeado") and name not in (
            "menu",
            "new-game",
            "games",
            "pad",
            "two-players",
        )
        if is_its_own and player.send(Open(name)).places:
            said.append(player.think().screen.dialog)
            player.send(Back())
    for language, foreign in FOREIGN.items():
        texts = set(map(Catalogue(language, Dialect("golpeado")).text, wordings_in(said)))
        assert [text for text in texts if re.search(f"[{{}}]|.None|(?i:{foreign})", text)] == []


@pytest.mark.parametrize(
    ("name", "endings"),
    [("melds", []), ("knock", [("knock", 1), ("knock", -1)]), ("layoffs", [("beaten", 3)])],
)
def test_each_lesson_teaches_good_moves_and_ends_as_its_words_say(visit, name, endings):
    player, found = visit(game="golpeado").send(Follow("lessons")).press("lesson", name), []
    for step in (step for scene in LESSONS[name] for step in scene.steps):
        hand, answers = player.game.hand, moves_in(step.answers, NOTATION)
        assert player.says([player.table.coach, player.table.result])
        found += [(hand.showdown.kind, player.game.sheet.totals[0])] if hand.over else []
        if answers and name == "knock":  # The others play on where a knock is possible.
            assert conclude(COACH.grade(hand.view(0), answers[0])).grade == "good"
        move = answers and (TAKE if answers[0].melds else answers[0])
        player.send(PlayMove(move) if move else GoOn()).think()
    assert (player.places, found) == (["lessons"], endings)


def test_the_pad_scores_counts_and_settles_cards(visit):
    player = visit(game="golpeado").send(Follow("pad")).press("begin")
    assert not {"void", "join"} & set(player.buttons)
    player.press("ended", "0").press("key", "9").press("enter").press("key", "4").press("enter")
    player.press("ended", "1").press("cards")
    for place, cards in enumerate(["8h 9h 4s 2c Tc Td Ts", "Kc Kd Ks 7c", "5h 6h"]):
        player.press("place", f"place-{place}")
        for card in each(parse_cards(cards)):
            player.press("pick", str(card))
    assert "lack 3 cards in all, and 2 are face up" in player.press("show").dialog_text
    player.press("pick", str(each(parse_cards("7h"))[0])).press("show").press("use")
    [grid] = player.reloaded().blocks_of("Grid")
    assert [player.says(cell.main) for cell in grid.foot[0][1:]] == ["0", "0"]


def test_the_pad_offers_each_way_that_the_face_up_cards_may_have_been_laid():
    texts = "4h 3s 3c 4d", "Ac 2h 6d", "Kc Qd 9s 9d", "5h 5d 5c 5s 6h 7h 8h 2c 2d 2s"
    sheet, entry = KIND.pad.blank(PERU, 3), PadHand(0, "knock", (None,) * 3)
    ways = KIND.pad.showdowns(sheet, entry, [*map(parse_cards, texts)], None)
    assert {entry.points[0] for _, entry in ways} == {10, 14}
