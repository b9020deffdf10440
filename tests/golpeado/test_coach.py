"""Each reason is held to the cards, by the naive solver."""

from collections import Counter
from itertools import combinations, islice
from random import Random

from gin.app.display.advice import told
from gin.app.games.golpeado.lessons import LESSONS
from gin.core.cards import each
from gin.core.french import FRENCH, FULL_DECK, card_name
from gin.core.moves import DRAW, Action
from gin.core.states import open_melds
from gin.core.thinking import conclude
from gin.golpeado.ai.levels import STYLES, think
from gin.golpeado.coach.advice import COACH
from gin.golpeado.engine.moves import KNOCK
from gin.golpeado.engine.rules import PERU
from gin.lab.arena import Contest, play_pairs
from tests.app.test_text import assert_reads
from tests.golpeado import naive
from tests.golpeado.scenes import prepared, states


def names(cards):
    return [*map(card_name, each(int(cards)))]


class Truth:
    def __init__(self, view, best, other):
        self.view, self.best, self.other = view, best, other
        self.laid, self.hidden = [*map(names, open_melds(view.table))], names(view.hidden)
        self.unseen = names(view.unseen)

    def count(self, without=(), meld=()):
        kept = [card for card in self.hidden if card not in (*without, *meld)]
        return naive.least_count(kept, [*self.laid, *([list(meld)] if meld else [])], 11)

    def ways(self, card):
        return sum(naive.is_meld([card, *pair]) for pair in combinations(self.unseen, 2))

    def holds(self, code, facts):
        best, other, table = self.best, self.other, self.view.table
        card, kept = (card_name(int(facts.get(name, 0))) for name in ("card", "other"))
        if best.card is not None and "other" in facts:
            assert (facts["card"], facts["other"]) == (best.card, other.card)
        match code:
            case "keep-melded" | "keep-plug" | "stay-low":
                told = facts["new"], facts["old"]
                return told == (self.count([card]), self.count([kept])) == tuple(sorted(told))
            case "riskier":
                return facts["ways"] == self.ways(kept) > self.ways(card) == facts["fewer"]
            case "more-outs":
                loose = (
                    names(self.view._replace(cards=self.view.cards ^ 1 << m.card).layout.loose)
                    for m in (best, other)
                )
                hits = [
                    sum(
                        any(naive.is_meld([c, *p]) for p in combinations(x, 2)) for c in self.unseen
                    )
                    for x in loose
                ]
                return facts["n"] == hits[0] > hits[1] == facts["fewer"]
            case "take-meld" | "take-little":
                meld = names((best if code == "take-meld" else other).melds[0])
                counts = self.count(), self.count([kept], meld)
                return (
                    card in meld and kept in self.hidden and counts == (facts["old"], facts["new"])
                )
            case "take-lower":
                return facts["low"] < facts["high"] and (facts["partners"],) == best.melds
            case "take-opens":
                meld = names(other.melds[0])
                return all(
                    c in self.unseen and naive.is_meld([*meld, c]) for c in names(facts["outs"])
                )
            case "knock-low" | "knock-risk" | "wait-trap":
                turns = Counter(e.seat for e in table.events if e.action is Action.DISCARD)
                most = max(turns[seat] for seat in range(len(table.laid)) if seat != self.view.seat)
                is_for = (best if code == "knock-low" else other) == KNOCK
                return is_for and (facts["points"], facts["turns"]) == (self.count(), most)
            case "score":
                return facts["mine"] == table.sheet.totals[self.view.seat] and bool(
                    table.sheet.hands
                )
            case "only-draw" | "only-discard":
                return self.view.legal_moves() == [best]
            case "namely":
                return set(names(facts["outs"])) <= set(self.unseen)
        return code == "unclear" or code in (f"near-{other.action}", f"behind-{other.action}")


def test_every_reason_is_true_of_the_cards_and_nearly_every_error_has_one():
    codes, errors = Counter(), Counter()
    plugging = LESSONS["layoffs"][0].game(PERU).apply(DRAW)
    for seed, seats in enumerate((2, 2, 3, 4)):
        for game in (plugging, *islice(states(PERU, seats, Random(seed), STYLES["club"]), 160)):
            view = game.hand.view(game.hand.table.turn)
            found = [] if game.hand.over else conclude(COACH.every_move(view))
            for option, reasons in found[1:] or found:
                assert_reads(told(reasons), game="golpeado")
                for reason in reasons:
                    truth = Truth(view, found[0][0].move, option.move)
                    assert truth.holds(reason.code, reason.values), reason
                    if reason.merit:
                        assert Truth(view, truth.other, truth.best).holds(*reason.merit[:2]), reason
                codes.update(reason.code for reason in reasons)
                errors[reasons[0].code.startswith("behind")] += option.cost >= 3
    own = "keep-melded keep-plug stay-low more-outs take-meld knock-low knock-risk wait-trap"
    assert set(own.split()) <= set(codes)
    assert errors[True] < 0.05 * errors[False]


def test_a_plain_knock_is_advised_and_a_reckless_one_is_a_blunder():
    fair = prepared("4c 5c 6c 2h 3d 4h 5s", "discard Kh, Kd").hand.view(0)
    assert conclude(COACH.advise(fair)).options[0].move == KNOCK
    late = "discard Kh, Kd, " + ", ".join(["Qc", "Jc", "8h", "7c", "6h", "5s", "3h", "2h"])
    high = prepared("4c 5c 6c Td Qs 9s Ad", late).hand.view(0)
    assert conclude(COACH.grade(high, KNOCK)).grade == "blunder"
    assert conclude(think("expert", high, Random(0))) == DRAW


def test_each_level_beats_the_one_below():
    for players in (("club", "beginner"), ("expert", "beginner")):
        first, _ = play_pairs(Contest(players, PERU, 5), range(30))
        assert sum(first.pairs) > 15


def test_every_level_and_the_coach_move_when_no_card_is_left_unseen():
    game = prepared("2c 3c 4c 9d Jh Ks 5h", "discard Kh, 8d, draw 6c")
    table, _, cards = game.hand.view(0)
    laid = tuple(map(FRENCH.parse_cards, ("As 2s 3s", "7c 7d 7h 7s")))
    pile = tuple(each(FULL_DECK & ~cards & ~sum(laid)))
    view = game.hand.view(0)._replace(table=table._replace(stock=0, pile=pile, laid=((), laid)))
    assert not view.unseen
    moves = [conclude(think(level, view, Random(0))) for level in (*STYLES, "expert")]
    moves += (option.move for option, _ in conclude(COACH.every_move(view)))
    assert set(moves) == set(view.legal_moves())


def test_a_hint_that_keeps_the_highest_card_says_why():
    view = prepared("Ad As 3s 4c 6h 7c 8h", "", eighth="Kd").hand.view(0)
    options, [reason, *_], _ = conclude(COACH.advise(view))
    assert card_name(options[0].move.card)[0] != "A"
    assert (reason.code, card_name(int(reason.values["other"]))[0]) == ("more-outs", "A")
