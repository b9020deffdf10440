from random import Random

import pytest
from hypothesis import given, settings

from gin.ai.simple import simple
from gin.app.intents import Follow, LinkCopied, Open
from gin.app.links import LinkError, fragment, read_link
from tests.helpers import any_rules, states
from tests.scenes import find_game, saved

GAME = find_game(lambda game: len(game.earlier) == 1 and game.hand.over)
LINK = fragment(GAME.hand, 0, with_moves=True)


@settings(max_examples=20)
@given(any_rules())
def test_a_link_carries_a_deal_or_a_hand_with_its_rules(rules):
    hand = next(g.hand for g in states(rules, [simple, simple], Random(1)) if g.hand.over)
    assert read_link(fragment(hand, 0, with_moves=True)).hand == hand
    assert read_link(fragment(hand, 0, with_moves=False)).hand == hand.positions()[0]


def test_a_link_to_a_hand_keeps_the_score_that_it_was_played_at():
    assert GAME.hand.table.sheet.totals != (0, 0)
    assert read_link(LINK).hand == GAME.hand


def test_a_link_from_the_second_seat_puts_its_reader_there():
    mirrored = read_link(fragment(GAME.hand, 1, with_moves=True))
    assert mirrored.hand.held == GAME.hand.held[::-1]
    assert mirrored.sheet.totals == GAME.sheet.totals[::-1]


def test_a_link_cut_short_anywhere_is_refused():
    for end in range(len(LINK)):
        with pytest.raises(LinkError):
            read_link(LINK[:end])


@pytest.mark.parametrize(
    "litter",
    [
        ".",
        ")",
        ").",
        "%20",
        "%20see%20you",
        "&utm_source=x",
        "?utm_source=x&fbclid=y",
        "%E2%80%8B",
        "/",
    ],
)
def test_a_link_opens_as_a_messaging_app_leaves_it(visit, litter):
    assert visit().send(Follow(LINK + litter)).game.hand == GAME.hand
    assert visit().send(Follow(f"two-players{litter}")).places == ["two-players"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK.replace("deal=", "deal=f"), "seed of its deal"),
        (LINK.replace("draw,", "", 1), "is not possible"),
        (LINK.replace("before=", "before=0.100.0.3,"), "score before the hand"),
        (LINK.replace("before=", "before=x"), "score before the hand"),
        (f"target=0&{LINK}", "rule “target”"),
        (f"<b>=1&{LINK}", "rule “<b>”"),
        (LINK.split("moves=")[0] + "moves=draw&end=1", "stop before the end"),
        (LINK + "0", "end is missing"),
        (LINK + "&" * 20_000, "far longer"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_damaged_link_names_the_damage(visit, text, cause):
    assert cause in visit().send(Follow(text)).dialog_text


def test_a_link_is_called_ready_to_paste_only_once_it_has_been_copied(visit):
    player = visit(saved(GAME)).send(Open("review")).press("share").press("link-hand")
    assert player.device.copied == [f"https://example.org/gin/#{LINK}"]
    assert "paste" not in player.dialog_text
    assert "did not copy" in player.send(LinkCopied(False)).dialog_text
    assert "ready to paste" in player.press("link-deal").send(LinkCopied(True)).dialog_text
    assert "only on this computer" not in player.dialog_text


def test_a_file_offers_no_link_and_a_local_server_says_how_far_it_reaches(visit):
    assert "link-deal" not in visit(saved(GAME), address=None).send(Open("review")).buttons
    local = visit(saved(GAME), address="http://127.0.0.1:8152/").send(Open("review"))
    assert "only on this computer" in local.press("share").press("link-deal").dialog_text
