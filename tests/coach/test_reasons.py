"""Every reason is true of the cards, is the cause, and reads in every language."""

import re
from itertools import zip_longest
from random import Random

import pytest

from gin.ai.expert.player import Analysis
from gin.app.display.advice import told
from gin.coach.advice import COACH, advise
from gin.coach.contrast import Contrast
from gin.coach.grading import choices
from gin.coach.ideas import IDEA_OF
from gin.coach.reasons import explain
from gin.coach.setups import Setup
from gin.core.cards import each, to_set
from gin.core.coach.causes import Suspect, because, cause_among
from gin.core.coach.findings import idea_in
from gin.core.french import ALL_CARDS, parse_card, parse_cards
from gin.core.thinking import conclude
from gin.engine.moves import parse_move
from gin.engine.rules import RULE_SETS, Rules
from gin.lab.arena import game_states
from gin.lab.gin.players import named_player
from gin.text.catalogue import Catalogue
from gin.text.locales import LANGUAGES, load_text
from tests.ai.test_no_folly import holding, last_turns, near_a_knock
from tests.coach.truths import SIGNS, TRUTHS, Case, commits
from tests.helpers import mover, play, position


def view_of(hand, pile="", known="", **rest):
    return Setup(
        parse_cards(hand), tuple(map(parse_card, pile.split())), parse_cards(known), **rest
    ).view()


QUEENS = "Ac 6c 7d Td Qd 2h 6h Th 2s 7s Qs", "8h Ks Kh Kd Qc Js"
# To knock with the 9d is nearly as good as to throw it.
EITHER_WAY = "Kc 7d 8d 9d Kd 7h 8h Kh As 7s 8s", "4c 4d Qd 5s Th 5d Tc Jc", "6c 2d 4s"


def views():
    yield view_of(*QUEENS)
    # The 3c would meld the 2c, by breaking up the aces.
    yield view_of("Ks 9s 5c Ah Js 2c 2d Ad 8c Ac 5d", "4s Jd 2s 3s 6h 5h")
    yield view_of("Ah 2h 3h 4h 5h Jc Jd Jh Js 3c", "Qd")
    yield view_of("5c 6c 7c 7d 7h 9s Js Kd 2h 3s Ad", "7s")  # The 4c would meld the sevens.
    for seed in ("a", "b"):
        players = [named_player("beginner"), named_player("club")]
        *_, game = game_states(players, RULE_SETS["eaai"], seed)
        yield from [view for hand in game.hands for _, view, _ in choices(hand, 1)][::3]
    yield from list(last_turns())[:6]
    chance = Random(0)
    yield from (
        holding(near_a_knock(chance), mine=[90], theirs=[chance.randint(1, 99)]) for _ in range(12)
    )
    gin = "2c 3c 4c 5c 7d 8d 9d Jh Js Jc"
    yield holding(f"{gin} Ks", Rules(hand_bonus=25), [80], [8] * 12)
    yield holding(f"{gin} Ks", mine=[99])
    yield holding(f"{gin} 6c", Rules(big_gin=True))
    yield holding(f"{gin} 6c", Rules(big_gin=True, big_gin_bonus=25))
    yield holding(f"{gin} 6c", Rules(big_gin=True, big_gin_bonus=10))
    yield view_of(gin, "6c", rules=Rules(big_gin=True))
    yield view_of("2c 3c 4c 7d 8d 9d Jh Js Jc Ks", "5c")
    yield view_of("Js Qs Ks Jh Qh Kh 7c 8c Qd Ah", "Kc 9c", "Kd", score=(95, 99))
    yield view_of("2c 3c 4c 7d 8d 9d Jh Js Jc Ah Ks", "Ac 5c 6d Td Jd Kd Qd Qc 9h 8s 6h 5h 4h")
    yield view_of("2c 3c 4c 7d 8d 9d Qh 9s 5h Ah Ks", "Kc 2h Td", "9c 9h")
    yield view_of("2c 3c 4c 7d 8d 9d Qh 9s 5h Ah", "Kc 2h Td", stock=3)
    yield view_of("5c 6c 7c 7d 2h 3s 9h Kd Qs Ah", "7h")
    yield view_of("2c 3c 4c 7d 8d Jh Js Jc Ks Ah", "9d", score=(98, 90))
    yield view_of("Jc Qc Kc Jh Qh Kh 2h 3s 9s 8s", "Qd")
    yield view_of("Jc Qc Kc Qd 2h 3s 9h 8h 5d Ah", "Qh")
    yield view_of("2c 3c 4c 7d 8d Qh 9s 5h Ah Ks Ad", "Kc 2h Td", "9c 9h")
    yield view_of("2c 3c 4c 7d 8d 9d Jh Js Jc Ah Ks", "Kc", stock=2)
    yield view_of("2c 3c 4c 7d 8d Qh 9s 5h Ah Ks Ad", "Kc", stock=2)
    yield view_of(gin, "Kd")
    yield mover(play(position(rules=RULE_SETS["eaai"]), "pass", "pass"))


def in_words(reasons, words=None):
    return " ".join((words or Catalogue("en")).text(part.wording) for part in told(reasons))


def every_suspect(contrast, suspects):
    yield
    return [reason for suspect in suspects for reason in suspect.reasons]


def no_suspect(contrast, suspects):
    yield
    return []


def test_every_reason_that_could_be_given_is_true_and_reads_in_every_language(monkeypatch):
    """Any move may stand as the best here, so that no code depends on the weights to be seen."""
    monkeypatch.setattr(
        Contrast,
        "turns_on_the_score",
        lambda c: always(c.gap > 20 and any(c.view.table.sheet.totals)),
    )
    seen, words = {}, [Catalogue(language) for language in LANGUAGES]
    for view in views():
        analysis = Analysis(view)
        options = conclude(analysis.options())
        pairs = [(options[0], other) for other in options[1:] or options]
        pairs += [
            (other, options[0]) for other in options[1:3] if other.chance and options[0].chance < 1
        ]
        for cause in (every_suspect, no_suspect):
            monkeypatch.setattr(Contrast, "cause", cause)
            for best, other in pairs[:: 1 if cause is every_suspect else 2]:
                found = conclude(explain(analysis, best, other))
                endings = {r.code: r.values for r in found if r.code.startswith("ends-")}
                for reason, following in zip_longest(found, found[1:]):
                    case = Case(view, best.as_played, other.as_played, reason, following, endings)
                    assert TRUTHS[reason.code](case), (
                        reason,
                        str(best.move),
                        str(other.move),
                        view,
                    )
                    if idea := idea_in([reason], IDEA_OF):
                        assert commits(idea, view, other.move, instead_of=best.move), reason
                    seen[reason.code] = reason
                    if reason.merit:
                        turned = Case(
                            view, other.as_played, best.as_played, reason.merit, None, endings
                        )
                        assert TRUTHS[reason.merit.code](turned), reason
                    for sign in reason.signs:
                        assert SIGNS[sign.code](Case(view, None, None, sign, None, {})), sign
    assert sorted(TRUTHS.keys() - seen.keys()) == []
    assert load_text("en", "coach")["reason"].keys() ^ TRUTHS.keys() == {"namely"}  # Not gin's.
    for reason in seen.values():
        said = {in_words([reason], each) for each in words}
        assert len(said) == len(words)
        assert not re.search(r"\b(de|à)\sle\b|\b(de|a)\sel\b", " ".join(said))


def said_against(view, played):
    [reason, *_] = conclude(advise(view, played=parse_move(played))).reasons
    return reason


def test_a_card_that_waits_with_the_one_to_keep_is_not_said_to_have_no_outs():
    reason = said_against(view_of(*QUEENS), "discard Qd")
    assert in_words([reason]).startswith(
        "Without queen of spades, queen of diamonds still waits for 1 live card (jack of "
        "diamonds). The other way round, it would be 0."
    )


def test_a_knock_with_the_wrong_card_is_not_blamed_for_knocking():
    view = view_of(*EITHER_WAY)
    costs = dict(conclude(advise(view)).options)
    assert costs[parse_move("discard 9d")] == 0
    assert costs[parse_move("knock 9d")] < 3 < 6 < costs[parse_move("knock As")]
    assert said_against(view, "knock As").code == "knock-lower"
    assert idea_in([said_against(view, "knock 9d")], IDEA_OF) == "wait"


def always(answer):
    yield
    return answer


@pytest.mark.parametrize(
    ("weights", "given"),
    [((0.5, 4), "second"), ((3, 4), "first"), ((1, 1.2), None), ((-4, 0), None)],
)
def test_a_fact_is_given_only_if_undoing_it_removes_much_of_the_gap(weights, given):
    names = ("first", "second")
    suspects = [Suspect([because(n)], always(w)) for n, w in zip(names, weights, strict=True)]
    assert [reason.code for reason in conclude(cause_among(suspects, gap=5))] == [given] * bool(
        given
    )


def test_the_outs_that_are_named_are_the_cause_since_without_them_the_advice_changes():
    hand, rival = "2c 3c 4c 8h 9h Kd Ks As 5d 2h Ad", parse_move("discard 9h")
    live = conclude(advise(view_of(hand, "Kc Kh 3s"), played=rival))
    dead = conclude(advise(view_of(hand, "7h Th 3s"), played=rival))
    assert live.reasons[0].code.startswith(("outs", "keep"))
    assert live.reasons[0].cards & parse_cards("9h")
    assert dict(live.options)[rival] > 3 > dict(dead.options)[rival]


def test_the_score_is_never_a_reason_at_nil_all_and_a_close_call_is_called_close():
    *_, game = game_states([named_player("club")] * 2, Rules(target=1), "close")
    for _, view, _ in choices(game.hands[0], 0):
        advice = conclude(advise(view))
        codes = [reason.code for reason in advice.reasons]
        assert "score" not in codes
        if "ends-play" not in codes and "sure-win" not in codes:
            assert any(code.startswith("near-") for code in codes) == (advice.options[1].cost < 1)


def test_any_described_position_gets_advice_that_cites_no_guessed_move():
    chance = Random(0)
    for known in [0, 2, 9, 9, 10] * 6:
        *hand, upcard = chance.sample(each(near_a_knock(chance)), 11)
        rest = [card for card in ALL_CARDS if card not in (*hand, upcard)]
        chance.shuffle(rest)
        pile, drawn = rest[known : known + chance.randint(1, 26)], [upcard] * chance.randrange(2)
        rules = chance.choice([*RULE_SETS.values(), Rules(big_gin=True, hand_bonus=500)])
        pile += [] if drawn else [upcard]
        view = Setup(
            to_set(hand + drawn), tuple(pile), to_set(rest[:known]), None, (77, 29), rules
        ).view()
        moves = conclude(COACH.every_move(view))
        assert {move.plain for (move, _), _ in moves} == {move.plain for move in view.legal_moves()}
        assert not {r.code for _, found in moves for r in found} & {"safe-thrown", "safe-passed"}


def test_a_described_position_keeps_a_first_upcard_that_has_left_the_pile():
    game = play(position(then="5c", rules=RULE_SETS["oklahoma"]), "take", "discard Ks")
    assert Setup.of(mover(game)).view().table.knock_limit == 5
