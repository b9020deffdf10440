"""What marks the end of a hand and of a game, and the report on it."""

from dataclasses import replace

import pytest

from gin.app.display.seating import Seating
from gin.app.games.gin.results import hand_result
from gin.app.intents import Back, Discard, Follow, Knock, Open, PlayMove, Select
from gin.app.review import report
from gin.app.screen import Moment
from gin.core.cards import each
from gin.core.moves import Action, Move
from gin.engine.melds import deadwood
from gin.engine.rules import Rules
from gin.engine.sheet import Sheet, Win
from gin.games.seats import Computer, Person
from gin.saves.documents import DecisionCosts, Errors
from gin.text.catalogue import Catalogue
from tests.chinchon import scenes as chinchon
from tests.scenes import DISCARDING, DRAWING, LOST, WON, after, find_game, knocks, saved

WORDS = Catalogue("en")


def ended_in(kind, seat):
    def wanted(game):
        showdown = game.hand.showdown
        return showdown and (showdown.kind, game.hand.win.seat) == (kind, seat) and not game.over

    return find_game(wanted)


@pytest.mark.parametrize(
    ("game", "moments"),
    [
        (ended_in("knock", 0), ()),
        (ended_in("gin", 0), (Moment("gin", 0),)),
        (ended_in("undercut", 1), (Moment("undercut", 1, by_rival=True),)),
        (WON, (Moment("won"),)),
        (LOST, (Moment("lost"),)),
    ],
)
def test_each_rare_ending_has_its_own_mark(visit, game, moments):
    player = visit(saved(game))
    assert player.table.moments == moments
    emblems = [block.icon for block in player.blocks_of("Text", player.table.result) if block.icon]
    assert emblems == [moment.kind for moment in moments]


def test_a_clean_close_is_marked_at_the_closers_seat(visit):
    game = chinchon.find_game(
        lambda g: g.hand.showdown and g.hand.showdown.kind == "clean" and g.hand.table.turn == 2,
        seats=4,
    )
    assert visit(chinchon.saved(game)).table.moments[0] == Moment("clean", 2, by_rival=True)


def test_a_showdown_shows_the_last_discard(visit):
    game = ended_in("knock", 1)
    player, card = visit(saved(game)), WORDS.spoken(game.hand.moves[-1].card)
    assert f"threw {card}" in player.says(player.table.others[0].notes)


def test_hollywood_says_when_each_game_is_won(visit):
    game, said = find_game(lambda game: game.over, "hollywood"), []
    for number, hand in enumerate(game.hands):
        sheet = hand.table.sheet.add(hand.win)
        player = visit(saved(game._replace(sheet=sheet, earlier=game.earlier[:number], hand=hand)))
        text = player.says(player.table.result)
        told = [n for n in (1, 2, 3) if f"game {n}," in text]
        assert all(sheet.columns[n - 1].closer == hand.win.seat for n in told)
        said += told
    assert sorted(said) == [1, 2, 3]


def test_a_game_of_hollywood_goes_to_the_higher_total_and_not_to_whoever_closed_it():
    hand = find_game(lambda game: game.hand.win and game.hand.win.seat == 0, "hollywood").hand
    sheet = Sheet.blank(hand.table.rules)
    for win in [Win(0, 99), *[Win(1, 12)] * 8]:
        sheet = sheet.add(win)
    result = hand_result(
        hand._replace(table=hand.table._replace(sheet=sheet)),
        Seating((Person(), Computer("club")), 0, 0),
    )
    mine = 99 + hand.win.points + 100 + 2 * 25
    assert Catalogue("en").text(result.games_won[0]) == f"Club wins game 1, {96 + 8 * 25}–{mine}."


def gin_card(game):
    view = game.hand.view(0)
    return next((m.card for m in knocks(game) if not deadwood(view.cards ^ 1 << m.card)), None)


def test_throwing_a_card_when_gin_is_there_asks_first(visit):
    game = find_game(lambda game: gin_card(game) is not None)
    card, player = gin_card(game), visit(saved(game))
    player.heard()
    other = next(c for c in each(game.hand.view(0).discardable) if c != card)
    for thrown in (other, card):
        assert player.send(PlayMove(Move(Action.DISCARD, thrown))).game == game
        assert player.heard().endswith("That would give up gin. Sure? Then discard it again.")
    assert player.reloaded().send(Select(card), Discard(), Knock()).game.hand.showdown.kind == "gin"
    player = visit(saved(game)).send(Select(card), Discard(), Discard())
    assert player.game.hand.moves[-1] == Move(Action.DISCARD, card)


def test_giving_up_a_plain_knock_does_not(visit):
    game = find_game(lambda game: DISCARDING(game) and knocks(game) and gin_card(game) is None)
    assert visit(saved(game)).send(Discard(knocks(game)[0].card)).game != game


def test_every_finished_hand_is_reviewed_from_the_sheet(visit):
    game = find_game(lambda game: DRAWING(game) and len(game.earlier) == 3)
    player = visit(saved(game)).send(Open("sheet"))
    assert player.buttons == ["review-hand"] * 3
    assert player.press("review-hand", "1").blocks_of("Choice")[0].chosen == "1"
    assert player.send(Back()).places == ["sheet"]


def test_the_report_agrees_with_the_review_and_ends_in_a_rematch(visit):
    game = find_game(lambda g: g.sheet.winner == 1 and len(g.hands) == 3, Rules(target=40))
    player = visit(saved(game)).send(Open("report"))
    assert len(player.blocks_of("Progress")) == 2
    said = player.think().dialog_text
    review = player.press("slip").think().app._places.dialog.review
    assert review.decision.cost == max(decision.cost for decision in review.decisions)
    assert f"” cost about {round(review.decision.cost)} points." in said
    assert str(round(sum(decision.cost for decision in review.decisions))) in said
    chances = review.chances_between_hands()
    assert 0.5 > chances[2] > chances[1]  # The first hand turned it, and the last only settled it.
    worst = 0
    assert f"Hand {worst + 1} took your chance from {chances[worst]:.0%} to" in said
    assert player.ledger.statistics.recent[-1].errors
    player.send(Back()).press("rematch")
    assert (player.places, player.game.rules, player.game.sheet.hands) == ([], game.rules, ())


def test_a_player_of_chinchon_who_went_out_has_a_report_on_their_own_hands(visit):
    game = chinchon.find_game(lambda g: g.over and not g.hand.held[0], "argentina", 3)
    player = visit(chinchon.saved(game)).send(Open("report"))
    assert player.says(player.blocks_of("Chart")[0].caption).endswith(" 0%.")
    assert player.press("turn").app._places.dialog.review.position.held[0]


@pytest.mark.parametrize(
    ("luck", "given", "said"),
    [
        (31.2, 8, "The cards were worth about 31 points to you, and your decisions gave away 8."),
        (-4, 1, "The cards fell about evenly, and your decisions gave away 1 point."),
        (-40, 12, "Bad cards cost you more than your decisions did: about 40 points, against 12."),
        (-12, 40, "Bad cards cost you about 12 points, but your decisions gave away 40."),
    ],
)
def test_luck_against_skill(luck, given, said):
    assert WORDS.text(report.luck_against_skill(luck, given)) == said


@pytest.mark.parametrize(
    ("game", "earlier", "bests"),
    [
        (WON, (LOST,), ["first"]),
        (WON, (WON,), ["streak"]),
        (WON, (WON, WON, LOST), ["hand"]),
        (LOST, (WON, WON, WON), []),
    ],
)
def test_personal_bests(visit, game, earlier, bests):
    ledger = visit(saved(game, after(*earlier))).ledger
    assert [
        b.case for b in report.personal_bests(ledger.statistics, ledger.matches["gin"])
    ] == bests


@pytest.mark.parametrize(
    ("cost", "assisted", "best"), [(9, False, True), (10, False, False), (9, True, False)]
)
def test_the_most_accurate_game_must_beat_every_other_without_help(visit, cost, assisted, best):
    ledger = visit(saved(LOST, after(LOST, LOST, LOST))).ledger
    recent = [
        replace(game, errors=Errors(*[DecisionCosts(5, each)] * 3), assisted=assisted)
        for game, each in zip(ledger.statistics.recent, (30, 10, 20, cost), strict=True)
    ]
    bests = report.personal_bests(replace(ledger.statistics, recent=recent), ledger.matches["gin"])
    assert [each.case for each in bests] == ["accuracy"] * best


def test_between_people_the_report_calls_nobody_you(visit):
    player = visit(saved(WON.rewound(len(WON.hand.moves) - 1), names=("Ana", "Luis")))
    player.send(Follow("two-players")).until("over").send(Open("report")).press("seat", "seat-1")
    assert "Luis" in player.think().says(player.screen.dialog.body[-4])
    assert "you" not in player.dialog_text.lower()


def test_a_games_end_has_one_headline(visit):
    player = visit(saved(find_game(lambda game: game.over)))
    assert [text.tone for text in player.blocks_of("Text", player.table.result)].count("h2") == 1


def test_in_hollywood_the_score_is_that_of_the_game_that_has_just_ended(visit):
    game = find_game(lambda game: game.sheet.columns[0].closer is not None, "hollywood")
    player = visit(saved(game))
    assert tuple(score.points for score in player.table.scores) == game.sheet.columns[0].totals
    assert "Game 1" in player.says(player.table.scores)
    assert "Game 2" in player.step().says(player.table.scores)
