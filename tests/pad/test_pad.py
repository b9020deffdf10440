from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from gin.ai.simple import simple
from gin.app.intents import Back, Follow, LinkCopied, Return
from gin.app.pad import book
from gin.chinchon.ai.greedy import greedy
from gin.chinchon.engine.rules import RULE_SETS as CHINCHON
from gin.core.cards import each, rank_of, suit_of
from gin.core.french import RANKS, parse_cards
from gin.games.registry import kind_of
from gin.lab.arena import game_states
from gin.saves.pad import Pad, PadGame, PadHand
from tests.app.test_text import assert_reads
from tests.helpers import any_rules, states
from tests.scenes import edited
from tests.study.helpers import real_game


def begun(visit, names=("Ana", "Luis"), game="gin", rules="standard", **options):
    player = visit().send(Follow("pad")).press("game", game)
    if game == "chinchon":
        player.press("seats", f"seats-{len(names)}")
    for seat, name in enumerate(names, 1):
        player.press(f"name-{seat}", name)
    player.press("rule_set", rules)
    for option, value in options.items():
        player.press(option, str(value))
    return player.press("begin")


def type_in(player, *figures):
    for figure in figures:
        for digit in str(figure):
            player.press("key", digit)
        player.press("enter")
    return player


def hand(player, ender, *figures):
    return type_in(player.press("ended", str(ender)), *figures)


def scored(player):
    return book.score(book.pad_of(player.profile).value.games[-1])


def laid(hand):
    if hand.table.rules.game == "gin":
        return hand.showdown.reckoning
    return [each.points for each in hand.showdown.hands]


def entered_from_cards(game, names):
    """The pad's own account of a game that the engine played, given only each showdown's cards."""
    rules, first = game.rules, game.hands[0].table.dealer
    pad_game, part = PadGame(rules.game, rules.options(), names, first, 0), kind_of(rules).pad
    for played in game.hands:
        so_far, upcard = book.score(pad_game), played.table.first_upcard or 0
        assert so_far.dealer == played.table.dealer
        name = RANKS[min(rank_of(upcard), 9)] + "hs"[suit_of(upcard) == 3]
        entry = PadHand(None, next(iter(part.kinds(rules))), (None,) * len(names), name)
        if played.showdown:
            entry = entry._replace(ender=played.table.turn)
            ways = part.showdowns(so_far.sheet, entry, played.held, book.seating_of(pad_game))
            entry = next(entry for hand, entry in ways if laid(hand) == laid(played))
        pad_game = replace(pad_game, hands=(*pad_game.hands, entry))
    book.check_pad(Pad((pad_game,)))
    return book.score(pad_game).sheet


@settings(max_examples=12)
@given(any_rules())
def test_it_scores_gin_and_names_the_dealer_as_the_engine_does(rules):
    *_, game = states(replace(rules, knock_limit=rules.knock_limit or 3), [simple] * 2, Random(1))
    assert entered_from_cards(game, ("a", "b")) == game.sheet


@pytest.mark.parametrize(
    ("rules", "seats"), [("spain", 2), ("argentina", 3), ("conga", 4), ("spain", 4)]
)
def test_it_scores_chinchon_and_names_the_dealer_as_the_engine_does(rules, seats):
    *_, game = game_states([greedy] * seats, replace(CHINCHON[rules], out_over=50), "pad")
    assert entered_from_cards(game, tuple("abcd"[:seats])) == game.sheet


def test_a_knock_an_undercut_a_gin_and_a_void_hand_apart_from_any_other_game(visit):
    player = begun(visit)
    before = real_game(player.storage)
    assert "Ana deals." in player.dialog_text
    hand(hand(hand(player, 0, 5, 23), 0, 8, 8), 1, 0, 14).press("void")
    assert (scored(player).sheet.totals, scored(player).kinds) == (
        (18, 64),
        ["knock", "undercut", "gin", "void"],
    )
    assert "Luis deals." in player.reloaded().dialog_text
    assert {
        k: v for k, v in real_game(player.storage).items() if not k.endswith(("pad", "pad-scrap"))
    }.items() <= before.items()


def test_oklahomas_upcard_sets_the_limit_and_doubles(visit):
    player = begun(visit, rules="oklahoma").press("ended", "0")
    assert "Give the value of the first upcard." in type_in(player, 5).dialog_text
    player.press("upcard", "4").press("spade")
    assert "Ana cannot knock with 5: the limit is 4." in type_in(player, 5).dialog_text
    assert scored(type_in(player, 4, 20)).sheet.totals == (32, 0)


@pytest.mark.parametrize(
    ("setup", "figures", "cause"),
    [
        ({}, [11], "the limit is 10"),
        ({}, [3, 99], "no hand counts more than 98"),
        ({}, [""], "Give Ana’s points"),
        ({"rules": "straight"}, [2], "only gin"),
        ({"game": "chinchon", "rules": "spain"}, [6], "cannot close with 6"),
        ({"game": "chinchon", "rules": "spain"}, [1, 71], "more than 70"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(visit, setup, figures, cause):
    player = hand(begun(visit, **setup), 0, *figures)
    assert (cause in player.dialog_text, scored(player).kinds) == (True, [])


def test_a_correction_that_ends_the_game_sooner_says_so_and_drops_nothing(visit):
    player = hand(hand(hand(begun(visit), 0, 1, 9), 1, 2, 30), 1, 3, 5)
    type_in(player.press("edit-hand", "0").press("kind", "kind-gin"), 80)
    assert "The game now ends at hand 1. 2 later hands are kept" in player.reloaded().dialog_text
    assert "1 for Ana, 0 for Luis" in player.dialog_text
    player = player.reloaded().press("edit-hand", "0").press("remove")
    assert (scored(player).sheet.totals, "for Ana" in player.dialog_text) == ((0, 30), False)
    assert scored(player.press("put-back")).sheet.totals == (105, 0)


def test_a_correction_that_changes_who_is_out_holds_back_the_hands_that_no_longer_fit(visit):
    player = begun(visit, ("Ana", "Luis", "Eva"), "chinchon", "spain", out_over=50, reentries=0)
    hand(hand(hand(player, 0, 1, 10, 20), 1, 2, 5, 5), 2, 3, 4, 4)
    type_in(player.press("edit-hand", "0").press("field", "2"), 60)
    assert "Eva is now out before hand 2" in player.dialog_text
    assert "Hand 3 no longer fits. Eva is out" in player.dialog_text
    assert "ended" not in player.buttons
    player.press("edit-hand", "2").press("ender", "ender-0").press("enter")
    assert scored(player).sheet.totals == (10, 16, 60)


def test_the_cards_settle_an_argument(visit):
    player = begun(visit).press("ended", "1").press("cards")
    assert "Luis has 0 cards, not 10" in player.press("show").dialog_text
    for cards in ("7d 8d 9d 4h 4s 4c Jc Qc Kc 6s", "Td Jd 2c 2d 2h 8s 9s Ts Ah 3s"):
        for card in each(parse_cards(cards)):
            player.press("pick", str(card))
    knocker, _ = player.press("show").blocks_of("Picture")
    assert sum(1 << spot.card for spot in knocker.spots if spot.laid_off) == parse_cards("Td Jd")
    assert_reads(player.screen)
    assert (scored(player.press("use")).sheet.totals, player.places) == ((27, 0), ["pad"])


def test_the_sheet_copies_as_text_and_a_name_stays_as_typed(visit):
    player = hand(hand(begun(visit, ("{n} <b>", "")), 0, 5, 23), 1, 0, 90).press("copy")
    [text] = player.device.copied
    assert text.splitlines()[1:5] == [
        "1. knock: {n} <b> +18 → 18",
        "2. gin: Player 2 +115 → 115",
        "Hand points: {n} <b> 18, Player 2 115",
        "Player 2 wins the game",
    ]
    assert text in player.send(LinkCopied(False)).dialog_text
    [text] = hand(begun(visit, ("Ana", "Luis")), 0, 5, 23).press("copy").device.copied
    assert "Ana 18, Luis 0" in text


def test_no_game_is_dropped_unasked_and_the_tally_outlasts_them(visit, monkeypatch):
    monkeypatch.setattr(book, "GAMES_KEPT", 51)
    player = begun(visit)
    for _ in range(50):
        hand(player, 0, 0, 90).press("again")
    assert "Drop the oldest" in hand(player, 0, 0, 90).press("again").dialog_text
    assert len(book.pad_of(player.press("close").profile).value.games) == 51
    hand(player.press("again").press("drop"), 0, 0, 90).press("again").press("drop")
    assert "52 for Ana, 0 for Luis" in player.dialog_text
    player.press("past").press("older").press("open-game", "3").press("edit-hand", "0").press(
        "ender", "ender-1"
    )
    type_in(player.press("field", "1"), 0)
    type_in(player.press("edit-hand", "0").press("field", "0"), 90).send(Back(), Back())
    again = visit().offer_file(player.exported()).press("replace").send(Follow("pad"))
    again.press("new").press("name-1", "LUIS").press("name-2", "ana").press("begin")
    assert "1 for LUIS, 51 for ana" in again.dialog_text


@pytest.mark.parametrize(
    "damage", [{"first_dealer": 2}, {"names": ["a"]}, {"hands": [[2, "knock", [1, 2], "Th"]]}]
)
def test_a_file_with_an_impossible_game_is_refused(visit, damage):
    file = edited(begun(visit).exported(), lambda data: data["pad"]["games"][0].update(damage))
    assert f"pad.games[0].{min(damage)}" in visit().offer_file(file).dialog_text


def tap_in(player, *hands):
    for cards in hands:
        for card in each(parse_cards(cards)):
            player.press("pick", str(card))
    return player


ARGUMENT = "As 2s 3s 7h 7d 7c 9c Tc Jc 4d", "4s 5s 2h Kh Kd Ks Kc 8d 9d Td"


def test_the_knocker_is_laid_out_without_hindsight_and_can_be_laid_out_otherwise(visit):
    player = tap_in(begun(visit).press("ended", "0").press("cards"), *ARGUMENT).press("show")
    assert scored(player.reloaded().press("use")).sheet.totals == (0, 27)
    player = tap_in(begun(visit).press("ended", "0").press("cards"), *ARGUMENT).press("show")
    assert scored(player.press("next-layout").reloaded().press("use")).sheet.totals == (1, 0)


def test_tapped_cards_outlast_back_and_a_reload(visit):
    player = tap_in(begun(visit).press("ended", "0").press("cards"), ARGUMENT[0]).reloaded()
    tap_in(player, ARGUMENT[1]).press("show").send(Back(), Back(), Back())
    player = player.reloaded().press("ended", "1").send(Back())
    player = player.press("ended", "0").reloaded().press("cards").press("show")
    assert scored(player.press("use")).sheet.totals == (0, 27)


def test_tapped_cards_outlast_leaving_the_pad_and_the_page(visit):
    player = tap_in(begun(visit).press("ended", "0").press("cards"), *ARGUMENT)
    player = visit(player.send(Back(), Back(), Back()).storage).send(Follow("pad"))
    player.press("ended", "0").press("cards").press("show")
    assert scored(player.press("use")).sheet.totals == (0, 27)


def test_a_removed_hand_can_be_put_back_after_a_reload(visit):
    player = hand(begun(visit), 0, 5, 23).press("edit-hand", "0").press("remove").reloaded()
    assert scored(player).sheet.totals == (0, 0)
    assert scored(player.press("put-back")).sheet.totals == (18, 0)


def test_forward_does_not_bring_back_the_correction_of_a_hand_that_was_removed(visit):
    player = hand(hand(begun(visit), 0, 5, 23), 0, 2, 40).press("edit-hand", "0")
    addresses = player.addresses
    assert player.press("remove").send(Return(addresses)).places == ["pad"]


def test_a_half_entered_hand_outlasts_a_reload_and_is_entered_once(visit):
    player = hand(begun(visit), 0, 5)
    addresses, player = player.addresses, type_in(player.reloaded(), 23)
    assert scored(player.send(Return(addresses))).sheet.totals == (18, 0)
    assert player.places == ["pad"]


@pytest.mark.parametrize(
    "names",
    [
        ("Ana María", "Ana Marta", "Alba Mar", "Alba Luz"),
        ("Juan Pablo", "Juan Carlos", "José Pérez", "José Cruz"),
        ("Mariana", "Mariano", "Marianela"),
        ("Jean Paul", "Jean Luc", "JP"),
    ],
)
def test_names_that_begin_alike_differ_in_a_column_and_are_copied_whole(visit, names):
    player = hand(begun(visit, names, "chinchon", "spain"), 0, *[1] * len(names))
    heads = [player.says(c.main) or c.main for c in player.blocks_of("Grid")[0].head[0][1:]]
    assert len({head[:5] for head in heads}) == len(names)
    first_hand = player.press("copy").device.copied[0].splitlines()[1]
    assert all(f"{name} +1" in first_hand for name in names)


def test_an_accent_makes_one_tally_however_it_is_typed(visit):
    player = hand(begun(visit, ("Zoé", "Luis")), 0, 0, 90)
    player.press("new").press("name-1", "ZOE\u0301").press("begin")
    assert "2 for ZOÉ, 0 for Luis" in hand(player, 0, 0, 90).dialog_text


def test_another_tabs_entries_are_not_written_over(visit):
    first = begun(visit)
    first.storage.writes_left = 0
    hand(first, 0, 3, 20).storage.writes_left = 99
    hand(visit(first.storage).send(Follow("pad")), 1, 2, 30)
    assert first.profile.store.storage.staleness == "diverged"
