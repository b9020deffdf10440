import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from gin.app.duels import book
from gin.app.duels.links import Deals, Reply, stored
from gin.app.duels.turns import after_turns, write_turns
from gin.app.intents import AskHint, Back, Follow, GoOn, NewGame, Open, PlayMove, Resume, Undo
from gin.core.moves import DRAW
from gin.games.registry import kind_named
from gin.lab.arena import game_states
from tests.app.driver import Visit
from tests.app.test_text import assert_reads
from tests.scenes import MemoryStorage, find_game, saved
from tests.study.helpers import real_game

SEED = "5a" * 32
LINK = f"duel&deal={SEED}&end=1"
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/duel-replies.json").read_bytes())


def deals_of(link):
    return Deals.read(link.removeprefix("duel"))


def played(link, number, level):
    """With that level at both seats, as no release's opponent would repeat."""
    game, chance = deals_of(link).dealt(number), Random(number)
    player = kind_named(game.rules.game).players.named_player(level)
    while not game.hand.over:
        game = game.apply(player(game.hand.view(game.hand.table.turn), chance))
    return game.hand


def reply(name, level="club", link=LINK):
    hands = tuple(stored(played(link, number, level)) for number in range(6))
    return f"duel&{deals_of(link).reply_link(Reply(name, hands))}"


def play_hand(player, level="club"):
    style, chance = kind_named(player.game.rules.game).players.named_player(level), Random(1)
    while not player.game.hand.over:
        hand = player.game.hand
        player.step() if hand.table.turn else player.send(PlayMove(style(hand.view(0), chance)))
    return player


def play_all(player, level="club"):
    """Gives the hands, and leaves the results open."""
    hands = []
    for _ in range(6):
        hands.append(play_hand(player, level).game.hand)
        player.send(GoOn())
    return hands


def rows(player, look):
    [grid] = (grid for grid in player.blocks_of("Grid") if grid.look == look)
    return [[player.says(cell.main) or cell.main for cell in row] for row in grid.body]


def gained(hand):
    return hand.win.points * (-1 if hand.win.seat else 1) if hand.win else 0


def shown(points):
    return f"{points:+d}".replace("-", "−") if points else "0"


@pytest.fixture(scope="module")
def finished():
    player = Visit().send(Follow(LINK))
    hands = play_all(player)
    player.think(idle=True).press("reply").press("name", " Inés & <b> ").press("share")
    return player.storage, hands, player.device.shared[-1][1].partition("#")[2]


@pytest.mark.parametrize("game", ["gin", "chinchon"])
def test_turns_come_back_as_the_same_hand_wherever_it_stops(game):
    kind, endings = kind_named(game), set()
    for number, rules in enumerate(kind.rule_sets.values()):
        players = [kind.players.named_player(level) for level in ("club", "beginner")]
        for state in game_states(players, rules, f"turns:{number}"):
            if state.hand.over or len(state.hand.moves) < 6:
                again, is_sound = after_turns(state.rewound(0), write_turns(state.hand))
                assert (again.hand, is_sound) == (state.hand, True)
                endings.add(state.hand.showdown and state.hand.showdown.kind)
    assert len(endings) > 2


@pytest.mark.parametrize(("game", "choice"), [("gin", "mode"), ("chinchon", "seats")])
def test_a_duel_begins_from_new_game_and_its_link_gives_nothing_away(visit, game, choice):
    player = visit(saved(find_game(lambda game: game.earlier))).send(NewGame()).press("game", game)
    before = real_game(player.storage)
    player.press(choice, "duel").press("level", "beginner").press("start").press("invite")
    assert_reads(player.screen, game=game)
    play_hand(player.press("play")).press("results").press("invite")
    (_, link), (_, later) = player.device.shared
    friend = visit().send(Follow(link.partition("#")[2]))
    assert (link, friend.screen.dialog, friend.table.practice.mode) == (later, None, "duel")
    assert (friend.game, friend.table.others[0].emblem) == (player.game.rewound(0), "beginner")
    assert play_hand(friend).game == player.game
    assert real_game(player.storage) == before


def test_there_is_one_try_with_no_help_even_between_a_draw_and_its_discard(visit):
    player = visit().send(Follow(LINK), PlayMove(DRAW))
    game = player.game
    assert (player.send(Undo(), AskHint()).game, player.table.coach) == (game, ())
    other = visit(player.storage).send(Follow(LINK.replace("5a", "5b"))).step()
    again = visit(other.storage).send(Follow(LINK.upper() + ")."))
    assert again.game == game
    assert play_hand(again).reloaded().game == again.game
    assert visit(again.storage).send(Follow(LINK)).game == deals_of(LINK).dealt(1)


def test_each_hand_stands_beside_experts(visit, finished):
    storage, hands, _ = finished
    player = visit(MemoryStorage(storage)).send(Follow(LINK))
    assert [row[1] for row in rows(player, "hands")] == [shown(gained(hand)) for hand in hands]
    assert "…" not in str(player.blocks_of("Grid"))
    assert_reads(player.screen, player.press("compare", "2").think(idle=True).screen)
    assert rows(player, "duel")[0][1] == shown(gained(hands[2]))
    [parted] = player.blocks_of("Picture")
    shown_again = (p.spots for p in player.press("review").blocks_of("Picture"))
    assert sum(shown_again, ()) == parted.spots
    assert player.reloaded().places == ["duel", "results", "comparison", "review"]
    assert player.says(player.blocks_of("Choice")[0].options) == "Hand 3"


def test_a_hand_opens_with_the_errors_that_the_results_gave_it(visit, finished):
    player = visit(MemoryStorage(finished[0])).send(Follow(LINK))
    [grid] = player.blocks_of("Grid")
    counted = [player.says(cell[1]).split()[0] for cell in grid.body[2][1:]]
    assert rows(player.press("compare", "2"), "duel")[2][1:] == counted
    at_once = player.press("review").addresses
    assert player.send(Back()).think().press("review").addresses == at_once


def test_the_list_says_how_a_finished_duel_went_and_its_player_is_no_newcomer(visit, finished):
    storage, hands, _ = finished
    player, mine = visit(MemoryStorage(storage)), sum(map(gained, hands))
    assert player.screen.notice is None
    assert "New to Golpeado?" in visit(MemoryStorage(storage), game="golpeado").notice_text
    assert "New to gin" in visit().send(Follow(LINK), Follow("")).notice_text
    assert f"you scored {shown(mine)}" in player.send(Follow("duels")).dialog_text
    theirs = sum(gained(played(LINK, number, "beginner")) for number in range(6))
    player.send(Follow(reply("Ana", "beginner")), Follow(""), Follow("duels"))
    assert ("you won" if mine > theirs else "1 did better") in player.dialog_text
    assert_reads(player.screen)


def test_a_later_hand_is_reviewed_under_its_number_and_settings_are_at_hand(visit):
    player = play_hand(play_hand(visit().send(Follow(LINK))).send(GoOn())).send(Open("review"))
    assert player.says(player.blocks_of("Choice")[0].options) == "Hand 2"
    player.send(Back(), Open("menu")).press("settings").press("theme", "dark")
    assert (player.places, player.screen.settings.theme) == (["duel", "settings"], "dark")


def test_a_reply_is_short_named_and_shows_only_the_hands_that_have_been_played(visit, finished):
    _, hands, link = finished
    friend = visit().send(Follow(link))
    assert len(link) < 400
    assert friend.blocks_of("Text")[0].wording.values["name"] == "Inés & <b>"
    assert not friend.blocks_of("Grid")
    assert_reads(friend.screen)
    friend = friend.send(Open("comparison", "0/0/2")).reloaded()
    assert friend.places == ["duel", "results"]
    friend.send(Back(), Back(), Open("menu"))
    assert "a reply" in friend.dialog_text
    play_hand(friend.press("duels").press("duel", "0").press("play"), "beginner").think(idle=True)
    assert shown(gained(hands[0])) in friend.says(friend.table.result[-1])
    friend.press("results")
    assert ["Inés & <b>", shown(gained(hands[0]))] in [row[:2] for row in rows(friend, "standings")]
    assert len(rows(friend, "hands")) == 1


def test_a_family_of_eight_is_ranked_and_any_two_are_compared(visit, finished):
    player = visit(MemoryStorage(finished[0]))
    levels = dict(zip("ABCDEFG", ["club", "beginner", "casual"] * 3, strict=False))
    for name, level in levels.items():
        player.send(Follow(reply(name, level)))
    totals = {
        n: sum(gained(played(LINK, h, level)) for h in range(6)) for n, level in levels.items()
    }
    table = {name: points for name, points, _ in rows(player, "standings")}
    assert {name: table[name] for name in levels} == {n: shown(t) for n, t in totals.items()}
    figures = [int(points.replace("−", "-")) for points in table.values()]
    assert (len(figures), figures) == (9, sorted(figures, reverse=True))
    assert_reads(player.screen)

    one, two = (played(LINK, 0, level) for level in ("club", "beginner"))
    step = next(n for n, move in enumerate(one.moves) if move != two.moves[n])
    player.press("rival", "3").press("compare", "0").press("first", "2")
    player.think()
    assert_reads(player.screen)
    if one.positions()[step].table.turn:
        assert "different versions" in player.dialog_text
    else:
        [picture] = player.blocks_of("Picture")
        assert sum(1 << spot.card for spot in picture.spots) == one.positions()[step].held[0]


def test_the_tally_with_a_friend_runs_on_past_the_duels_that_are_kept(visit, monkeypatch):
    monkeypatch.setattr(book, "DUELS_KEPT", 2)
    player, leads = visit().send(Follow(LINK), PlayMove(DRAW)), []
    for digit, name in zip("123", ("ana", "ANA", "Ana"), strict=True):
        link = LINK.replace("5a", digit * 2)
        mine = play_all(player.send(Follow(reply(name, "beginner", link)), Back()))
        leads.append(
            sum(gained(h) - gained(played(link, n, "beginner")) for n, h in enumerate(mine))
        )
    moved = visit().offer_file(player.exported()).press("replace").send(Follow("duels"))
    [figure] = moved.blocks_of("Figures")[0].figures
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    assert (figure.label, moved.says(figure.value)) == ("Ana", f"{won} won, {lost} lost")
    assert moved.buttons.count("duel") == 3
    assert_reads(moved.screen)
    assert moved.send(Follow(LINK)).game.hand.moves == (DRAW,)
    play_all(moved)
    assert len(rows(moved, "hands")) == 6


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda link: link[:-30], "Its end is missing"),
        (lambda link: link.replace("deal=", "deal=0"), "seed"),
        (lambda link: link.replace(".", "", 1), "6 hands"),
        (lambda link: link.replace(".", ".ttt", 1), "hand 2"),
        (lambda link: link.replace(".", "a.", 1), "hand 1"),
        (lambda link: link.replace("name=Eva", "name=%E2%80%8B"), "whose"),
        (lambda link: link.replace("Eva", "Eve"), "has changed"),
        (lambda link: link.replace("&name", "&level=expert&name"), "has changed"),
        (lambda link: link.replace("&name", "&game=golpeado&name"), "no duels"),
        (lambda link: link.replace("plays=", "plays=" + "a" * 30_000), "far longer"),
    ],
)
def test_a_damaged_reply_is_refused_with_its_cause_and_stores_nothing(visit, damage, cause):
    player = visit().send(Follow(damage(reply("Eva"))))
    assert cause in player.dialog_text
    assert "gin-rummy:challenges" not in player.storage
    assert_reads(player.screen)


def test_a_reply_that_is_repeated_or_ones_own_or_one_too_many_is_refused(
    visit, finished, monkeypatch
):
    player = visit(MemoryStorage(finished[0])).send(Follow(reply("Eva")))
    player.press("reply").press("name", "Mum").press("share")
    before = player.storage["gin-rummy:challenges"]
    monkeypatch.setattr(book, "MOST_FRIENDS", 1)
    for link, cause in (
        (reply("EVA"), "in the results already"),
        (reply("Eva", "beginner"), "only the first try"),
        (finished[2], "your own"),
        (reply("Luis"), "the most"),
    ):
        assert cause in player.send(Follow(link)).dialog_text
        assert_reads(player.screen)
    assert player.press("results").places == ["duel", "results"]
    assert player.storage["gin-rummy:challenges"] == before


@pytest.mark.parametrize(("link", "points"), RELEASED.items())
def test_a_reply_from_an_earlier_release_opens_with_its_points(visit, link, points):
    [duel] = book.challenges_of(visit().send(Follow(link)).profile).value.duels
    assert [hand.points for hands in duel.friends.values() for hand in hands] == points


def test_a_stored_duel_that_makes_no_sense_is_refused_in_an_import(visit, finished):
    player = visit(MemoryStorage(finished[0]))
    kept = book.challenges_of(player.profile)
    [duel] = kept.value.duels
    for damaged in (replace(duel, link="end=1"), replace(duel, friends={"Eva": duel.mine[:3]})):
        kept.change(replace(kept.value, duels=(damaged,)))
        assert "challenges.duels[0]" in visit().offer_file(player.exported()).dialog_text


def test_a_tab_that_was_paused_takes_in_a_reply_and_what_the_other_tab_played(visit):
    first = play_hand(visit().send(Follow(LINK)))
    play_hand(visit(first.storage).send(Follow(LINK)))
    first.send(Follow(reply("Eva")))
    assert first.screen.paused
    assert "reply has been added" in first.send(Resume()).dialog_text
    assert first.press("play").game == deals_of(LINK).dealt(2)


def test_an_import_counts_the_duels_that_it_would_replace(visit, finished):
    player = visit(MemoryStorage(finished[0])).offer_file(visit().exported())
    assert ["Duels", "1", "0"] in rows(player, "compare")
