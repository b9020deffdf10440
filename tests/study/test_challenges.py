import pytest

from gin.app.games.gin.results import points_for
from gin.app.intents import AskHint, Follow, GoOn, PlayMove
from gin.app.links import fragment
from tests.app.driver import Visit
from tests.app.test_text import assert_reads
from tests.scenes import find_game, saved
from tests.study.helpers import play_carelessly, real_game

SECOND_HAND = find_game(lambda game: game.earlier and game.hand.table.turn == 0)


def sent(hand, name, **more):
    return f"challenge&{fragment(hand, 0, True, 'club', name=name, **more)}"


@pytest.fixture(scope="module")
def sender():
    player = Visit(saved(SECOND_HAND, level="club")).until("showdown", "over")
    return player.game.hand, sent(player.game.hand, "  Inés & <b>|Co ")


def test_the_same_moves_meet_the_same_replies_and_give_the_same_result(visit, sender):
    (hand, link), friend = sender, visit()
    before = real_game(friend.storage)
    friend.send(Follow(link + ")."))
    assert (friend.table.others[0].emblem, friend.game.sheet.totals) == (
        "club",
        hand.table.sheet.totals,
    )
    while not friend.think().game.hand.over:
        friend = friend.send(PlayMove(hand.moves[len(friend.game.hand.moves)])).reloaded()
    text = friend.send(GoOn()).think().dialog_text
    assert ("The same score" in text, "were the same" in text, friend.game.hand) == (
        True,
        True,
        hand,
    )
    assert friend.blocks_of("Grid")[0].head[0][2].main == "Inés & <b>|Co"
    assert real_game(friend.storage) == before


def test_other_moves_show_where_they_parted_and_can_be_sent_back(visit, sender):
    friend = visit().send(Follow(sender[1]), AskHint())
    assert friend.table.coach == ()
    play_carelessly(friend).send(GoOn()).think()
    mine, theirs = friend.game.hand, sender[0]
    step = next(n for n, move in enumerate(mine.moves) if move != theirs.moves[n])
    [picture] = friend.blocks_of("Picture")
    assert sum(1 << spot.card for spot in picture.spots) == mine.positions()[step].held[0]
    assert_reads(friend.screen, friend.press("reply").screen)
    assert "Give a name" in friend.press("share").dialog_text
    back = friend.press("name", "Eva").press("share").device.shared[0][1].partition("#")[2]
    first = visit().send(Follow(back)).reloaded()
    assert first.game.hand == theirs
    first.send(GoOn()).think()
    assert "reply" not in first.buttons
    points = [cell.main.value for cell in first.blocks_of("Grid")[0].body[0][1:]]
    assert points == [points_for(theirs, 0), points_for(mine, 0)]


def test_help_is_owned_up_to_and_the_name_of_a_reply_is_remembered(visit, sender):
    friend = visit().send(Follow(sent(sender[0], "Ana", helped="1")))
    assert "Ana had a hint" in friend.until("showdown", "over").send(GoOn()).dialog_text
    friend.press("reply").press("name", "Eva\ud83d").press("share")
    assert friend.reloaded().blocks_of("Entry")[0].text == "Eva"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda link: link[:-9], "Its end is missing"),
        (lambda link: "challenge", "Its end is missing"),
        (lambda link: link.replace("deal=", "deal=0"), "seed"),
        (lambda link: link.replace("moves=", "moves=pass,"), "move 1"),
        (lambda link: link.partition("&moves")[0] + "&end=1", "stop before the end"),
        (lambda link: link.replace("club", "master"), "opponent"),
        (lambda link: link.replace("name=", "name=" + "x" * 30_000), "far longer"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(visit, sender, damage, cause):
    assert cause in visit().send(Follow(damage(sender[1]))).dialog_text


def test_a_challenge_opened_again_is_the_same_first_try(visit, sender):
    friend = visit().send(Follow(sender[1])).step()
    assert visit(friend.storage).send(Follow(sender[1])).game == friend.game
    finished = play_carelessly(visit(friend.storage).send(Follow(sender[1])))
    moved = visit().offer_file(finished.exported()).press("replace")
    assert moved.send(Follow(sender[1].replace("name=", "name=Eva"))).game == finished.game


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("👩\u200d👧 می\u200cرود",) * 2, ("\u202eAna\x00", "Ana"), ("\u200d\u200b", "")],
)
def test_a_name_keeps_its_joiners_and_no_other_hidden_character(visit, sender, typed, shown):
    link = sent(sender[0], typed)
    assert visit().send(Follow(link)).table.practice.label.values["name"] == shown
