"""What cannot be undone is asked about, and what can is not lost to a slip."""

import pytest

from gin.app.intents import Discard, Follow, Knock, NewGame, Open, Select
from gin.core.french import parse_cards
from tests.app.damage import EXPORTS, STORES
from tests.chinchon import scenes as chinchon
from tests.scenes import MemoryStorage, find_game, knocks, saved


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda player: player.send(NewGame()), "Abandon the game"),
        (lambda player: player.send(Open("progress")).press("reset"), "cannot be undone"),
        (lambda player: player.offer_file(EXPORTS[1]), "cannot be undone"),
    ],
)
def test_the_question_is_beside_its_button_and_enter_does_not_answer(visit, ask, words):
    player = ask(visit(MemoryStorage(STORES[2]), game="gin").until("discard"))
    dialog = player.screen.dialog
    assert (words in player.says(dialog.footer), dialog.on_enter) == (True, None)


def test_enter_deals_a_game_that_replaces_nothing(visit):
    assert visit().send(NewGame()).screen.dialog.on_enter is not None


def loose_after(game, move):
    return game.hand.view(0).knock_layouts(move.card)[0].loose


def has_a_better_and_a_worse_ending(game):
    return len({bool(loose_after(game, move)) for move in knocks(game)}) == 2


@pytest.mark.parametrize("name", ["gin", "chinchon"])
def test_a_knock_that_gives_up_a_better_ending_is_asked_about(visit, name):
    find, save = (find_game, saved) if name == "gin" else (chinchon.find_game, chinchon.saved)
    game = find(has_a_better_and_a_worse_ending)
    best, *_, worst = sorted(knocks(game), key=lambda move: loose_after(game, move))
    player = visit(save(game), game=name).send(Select(worst.card), Discard(), Knock())
    assert (player.game, "give up" in player.says(player.table.status)) == (game, True)
    assert "discard" not in player.says(player.table.status.prompt)
    assert player.send(Knock()).game.hand.over
    assert visit(save(game), game=name).send(Select(best.card), Knock()).game.hand.over


def test_a_key_in_the_field_of_cards_erases_none(visit):
    hand = "2c 3c 4c 8h 9h Th Kd Ks Kh 7d"
    player = visit().send(Follow(f"analyse&hand={hand.replace(' ', '+')}&pile=Jd&end=1"))

    def held_after(text):
        return player.press("cards", text).blocks_of("Picker")[0].chosen

    player.press("edit")
    assert held_after("Q") == held_after("") == parse_cards(hand)
    assert held_after("Qs") == parse_cards(f"{hand} Qs")
    other = "As 2s 3s 4s 5s 6s 7s 8s 9s Ts"
    assert (held_after(other), held_after("")) == (parse_cards(other), parse_cards(hand))
    held_after(other)
    assert held_after(f"{other} Q") == parse_cards(other)
    held_after("")
    assert player.press("clear").blocks_of("Picker")[0].chosen == 0
    assert player.press("put-back").blocks_of("Picker")[0].chosen == parse_cards(hand)
