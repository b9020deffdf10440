"""Each sentence of the coach is held to the cards in sight, and never by the players' solver."""

from collections import defaultdict
from functools import cache
from itertools import islice, permutations
from random import Random

import pytest

from gin.chinchon.ai.expert.player import analyse
from gin.chinchon.ai.expert.reading import DRAWN_NOW, FATAL, HELD, WANTED
from gin.chinchon.coach.contrast import Contrast, beaten_to_it, closing_first
from gin.chinchon.coach.costs import cost_of, every_move
from gin.chinchon.coach.glance import TELLING
from gin.chinchon.coach.reasons import reasons
from gin.chinchon.engine.closing import closing_layouts, closing_score, kind_of
from gin.chinchon.engine.melds import arrange, deadwood, fitting, layouts
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.core.cards import each, to_set
from gin.core.moves import DRAW, Action
from gin.core.spanish import card_name, format_cards
from gin.core.thinking import conclude
from gin.text.catalogue import Catalogue
from gin.text.locales import LANGUAGES, load_text
from gin.text.messages import Dialect
from tests.chinchon import naive
from tests.chinchon.helpers import NEAR_CLOSE, mover, second_lap
from tests.chinchon.scenes import states
from tests.coach.reader import Reader, outs_truths
from tests.coach.test_reasons import in_words

OWN_CODES = load_text("en", "chinchon")["reason"].keys()
ARGENTINA = RULE_SETS["argentina"]
EXAMPLES = 25  # Of each code.


@cache
def reader(rules):
    def is_meld(cards):
        return naive.is_meld(frozenset(map(card_name, each(cards))), rules)

    return Reader(is_meld, lambda cards: arrange(cards, rules).loose, most_melds=2)


class Claim:
    """A reason's values, and the facts of its position."""

    def __init__(self, analysis, best, against, found, at):
        self.analysis, self.best, self.against = analysis, best, against
        self.code, self.values = found[at][:2]
        self.before = found[at - 1].code if at else None
        self.__dict__.update(self.values)
        self.view = view = analysis.view
        self.table, self.rules = view.table, view.table.rules
        self.live = view.unseen & (view.table.recycled or -1) if view.table.stock else 0
        self.elsewhere = self.rules.cards & ~view.cards
        self.gap = cost_of(against, best)

    def without(self, card):
        return self.view.cards & ~(1 << card)

    @property
    def kept(self):
        return self.without(self.best.move.card)

    @property
    def instead(self):
        return self.without(self.against.move.card)

    @property
    def swapped(self):
        return self.without(self.analysis.after_taking().move.card) | 1 << self.table.upcard

    def points(self, cards):
        return deadwood(cards, self.rules)

    def points_with(self, cards, card):
        return min(self.points(cards ^ 1 << thrown | 1 << card) for thrown in each(cards))

    def is_loose(self, cards, card):
        least = self.points(cards)
        return any(x.loose >> card & 1 for x in layouts(cards, self.rules) if x.deadwood == least)

    def is_melded(self, cards, card):
        return not arrange(cards, self.rules).loose >> card & 1 or self.points(cards) == min(
            x.deadwood for x in layouts(cards, self.rules) if not x.loose >> card & 1
        )

    def close(self, cards):
        """The best score of seven cards: -999 wins the game, and 999 is no close."""
        for layout in closing_layouts(cards, self.rules, self.view.total, 0):
            wins = kind_of(layout, self.rules) == "chinchon" and self.rules.chinchon == "win"
            return -999 if wins else closing_score(layout, self.rules)
        return 999

    def close_with(self, cards, card):
        return min(self.close(cards ^ 1 << thrown | 1 << card) for thrown in each(cards))

    def closers(self, cards, under=999):
        now = self.close(cards)
        return [c for c in each(self.live) if min(now, self.close_with(cards, c)) < under]

    def lowerers(self, under):
        return [c for c in each(self.live) if self.points_with(self.view.cards, c) < under]

    def looks_loose(self, card):
        return reader(self.rules).is_loose(self.view.cards, card)

    def melds_on_a_draw(self):
        """A draw that lowers the points by melding is counted, and one that cannot meld is not."""
        cards = self.view.cards
        useful = self.lowerers(self.points(cards))
        may = [c for c in each(self.live) if any(self.in_melds(cards, c))]
        adding = reader(self.rules).adding(cards, to_set(useful))
        must = [c for c in each(adding) if not self.is_loose(cards | 1 << c, c)]
        return self.drawn(must) <= self.chance <= self.drawn(may)

    def in_melds(self, cards, card):
        return (not x.loose >> card & 1 for x in layouts(cards | 1 << card, self.rules))

    def drawn(self, cards):
        return round(100 * sum(self.analysis.belief(DRAWN_NOW, card) for card in cards))

    def believed(self, block, card):
        return round(100 * self.analysis.belief(block, card))

    def related(self, first, second):
        return fitting([1 << first | 1 << second], self.rules.cards & ~self.rules.wilds, self.rules)

    def lacks_for_chinchon(self, through=0):
        longer = self.kept | self.outs
        runs = (m for x in layouts(longer, self.rules) for m in x.melds if m.bit_count() == 7)
        whole = any(self.close(run) <= -50 and not (self.outs | through) & ~run for run in runs)
        return whole and not self.outs & ~self.live and self.n == self.outs.bit_count() <= 2

    def counts(self, mine, theirs, under=999):
        found = len(self.closers(mine, under)), len(self.closers(theirs, under))
        return (self.n, self.fewer) == found and self.n > self.fewer

    def is_riskier(self, block):
        risks = self.believed(block, self.other), self.believed(block, self.card)
        return risks[0] > risks[1] and (self.values.get("high"), self.values.get("low")) in (
            risks,
            (None, None),
        )

    def has_more_ways(self):
        theirs = (self.view.unseen | self.table.shown[self.next_seat]) & ~self.rules.wilds
        found = [
            sum(
                meld.bit_count() == 3
                for meld in reader(self.rules).melds(theirs | 1 << card)
                if meld >> card & 1
            )
            for card in (self.other, self.card)
        ]
        return [self.ways, self.fewer] == found and self.ways > self.fewer

    def openings(self, card):
        melds = self.view.knock_layouts(card)[0].melds
        return fitting(melds, self.view.unseen | self.view.known, self.rules)

    def waiting(self):
        risk = round(100 * beaten_to_it(self.best))
        return (self.score, self.risk) == (self.close(self.instead), risk)

    def saves(self):
        return self.n == self.points(self.view.cards) - self.points(self.swapped) > 0

    def saves_nothing(self):
        return self.points_with(self.view.cards, self.card) >= self.points(self.view.cards)

    def names_the_other_move(self):
        move = self.against.move
        card = self.table.upcard if move.card is None else move.card
        return self.code.endswith(move.action) and self.card == card

    def tells_the_score(self, two_handed):
        sheet = self.table.sheet
        others = [sheet.totals[seat] for seat in sheet.in_turn_from(self.view.seat)[1:]]
        level = self.table._replace(sheet=sheet._replace(totals=(0,) * len(sheet.totals)))
        options = conclude(conclude(analyse(self.view._replace(table=level))).options(0, True))
        best, other = (
            max(o.worth for o in options if o.move[:2] == option.move[:2])
            for option in (self.best, self.against)
        )
        told = {"mine": self.view.total, "theirs": max(others), "limit": self.rules.out_over}
        return self.values == told and best < other and (len(others) == 1) == two_handed

    @property
    def next_seat(self):
        return self.table.sheet.after(self.view.seat)


def namely(c):
    """The cards that the sentence before has counted."""
    cards, under = {
        "keep-closers": lambda: (c.kept, 999),
        "keep-cleaners": lambda: (c.kept, 0),
        "take-closers": lambda: (c.swapped, 999),
        "draw-close": lambda: (c.view.cards, 999),
        "draw-better": lambda: (c.view.cards, min(0, c.close(c.swapped))),
        "close-despite": lambda: (c.instead, 0),
        "wait-clean": lambda: (c.kept, 0),
        "wait-better": lambda: (c.kept, c.close(c.instead)),
    }[c.before]()
    return each(c.outs) == c.closers(cards, under) and c.n == c.outs.bit_count()


OUTS = outs_truths(lambda c: reader(c.rules))
TRUE_IF = {
    "namely": namely,
    "keep-wild": lambda c: c.rules.wilds >> c.other & 1,
    "keep-melded": lambda c: (
        not c.looks_loose(c.other) and c.points(c.kept) == c.new < c.old == c.points(c.instead)
    ),
    "keep-chinchon": lambda c: c.lacks_for_chinchon(1 << c.other),
    "keep-closers": lambda c: c.counts(c.kept, c.instead),
    "keep-cleaners": lambda c: c.counts(c.kept, c.instead, 0),
    "keep-low": lambda c: (
        c.rules.cost(c.other) <= c.rules.close_limit
        and c.rules.cost(c.card) > min(c.rules.close_limit, c.rules.out_over - c.view.total)
    ),
    **OUTS,
    "outs-held": lambda c: (
        OUTS["outs-held"](c)
        and sum(c.analysis.belief(HELD, card) for card in each(c.rival))
        > sum(c.analysis.belief(HELD, card) for card in each(c.outs))
    ),
    "feed-taken": lambda c: (
        c.table.shown[c.next_seat] >> c.taken & 1
        and c.related(c.taken, c.other)
        and not c.related(c.taken, c.card)
        and c.is_riskier(WANTED)
    ),
    "feed-thrown": lambda c: (
        (c.next_seat, Action.DISCARD, c.thrown) in c.table.events
        and c.related(c.thrown, c.card)
        and c.is_riskier(WANTED)
    ),
    "feed-meld": lambda c: c.is_riskier(WANTED) and c.has_more_ways(),
    "feed-close": lambda c: c.is_riskier(FATAL) and c.has_more_ways(),
    "hunch": lambda c: c.is_riskier(WANTED),
    "shed-high": lambda c: (
        c.rules.cost(c.card) == c.high > c.low == c.rules.cost(c.other)
        and c.looks_loose(c.card)
        and c.looks_loose(c.other)
        and c.risk == round(100 * beaten_to_it(c.best))
    ),
    "void": lambda c: c.table.last_turn,
    "take-chinchon": lambda c: c.close_with(c.view.cards, c.card) == -999,
    "take-close": lambda c: (
        c.close_with(c.view.cards, c.card) == c.score
        and not c.table.too_soon_to_close
        and c.chance == c.drawn(c.closers(c.view.cards, c.score + 1))
    ),
    "take-wild": lambda c: c.rules.wilds >> c.card & 1,
    "take-meld": lambda c: (
        c.is_melded(c.swapped, c.card)
        and not c.partners & ~c.without(c.other)
        and naive.is_meld(frozenset(map(card_name, each(c.partners | 1 << c.card))), c.rules)
        and c.points(c.without(c.other) | 1 << c.card) == c.new < c.old == c.points(c.view.cards)
        and c.melds_on_a_draw()
    ),
    "take-closers": lambda c: c.counts(c.without(c.other) | 1 << c.card, c.view.cards),
    "take-outs": lambda c: (
        c.outs == reader(c.rules).waits(c.without(c.other) | 1 << c.card, c.card, c.live)
        and c.n == c.outs.bit_count() > 0
    ),
    "take-lower": lambda c: (
        c.points(c.without(c.other) | 1 << c.card) == c.new < c.old == c.points(c.view.cards)
    ),
    "draw-better": lambda c: (
        c.close_with(c.view.cards, c.card) == c.score
        and c.n == len(c.closers(c.view.cards, min(0, c.score))) > 0
    ),
    "draw-close": lambda c: (
        c.close_with(c.view.cards, c.card) == 999
        and not c.table.too_soon_to_close
        and (c.n, c.chance) == (len(found := c.closers(c.view.cards)), c.drawn(found))
    ),
    "draw-small-gain": lambda c: (
        c.saves() and c.melds_on_a_draw() and any(c.in_melds(c.view.cards, c.out))
    ),
    "draw-no-gain": lambda c: (
        c.saves_nothing() and c.melds_on_a_draw() and any(c.in_melds(c.view.cards, c.out))
    ),
    "draw-lower": lambda c: c.saves() and c.chance == c.drawn(c.lowerers(c.points(c.swapped))),
    "draw-any": lambda c: (
        c.saves_nothing() and c.chance == c.drawn(c.lowerers(c.points(c.view.cards)))
    ),
    "chinchon": lambda c: c.close(c.kept) == -999,
    "close-now": lambda c: (
        (c.score, c.risk) == (c.close(c.kept), round(100 * beaten_to_it(c.against)))
        and c.other == c.against.move.card
        and c.theirs - c.score == pytest.approx(c.analysis.points(c.best.forecast), abs=1)
    ),
    "close-despite": lambda c: c.n == len(c.closers(c.instead, 0)) > 0,
    "close-no-cleaners": lambda c: c.live and not c.closers(c.instead, 0),
    "close-unbeatable": lambda c: c.live and not c.closers(c.instead, c.close(c.kept)),
    "close-last-turn": lambda c: c.table.last_turn and c.score == c.close(c.kept),
    "close-lower": lambda c: (
        c.close(c.without(c.card)) == c.low < c.high == c.close(c.without(c.other))
    ),
    "close-layoffs": lambda c: c.outs == c.openings(c.other) & ~c.openings(c.card) != 0,
    "wait-chinchon": lambda c: c.waiting() and c.lacks_for_chinchon(),
    "wait-clean": lambda c: c.waiting() and c.n == len(c.closers(c.kept, 0)) > 0,
    "wait-better": lambda c: c.waiting() and c.n == len(c.closers(c.kept, c.score)) > 0,
    "wait-void": lambda c: c.table.last_turn and c.score == c.close(c.instead),
    "score": lambda c: c.tells_the_score(two_handed=True),
    "score-table": lambda c: c.tells_the_score(two_handed=False),
    "unclear": lambda c: c.before.startswith("behind-"),
    "race": lambda c: (
        round(100 * closing_first(c.best))
        == c.high
        > c.low
        == round(100 * closing_first(c.against))
    ),
}
for action in ("take", "draw", "discard", "knock"):
    TRUE_IF[f"near-{action}"] = lambda c: c.names_the_other_move() and c.gap < 1
    TRUE_IF[f"behind-{action}"] = lambda c: c.names_the_other_move() and c.n == round(c.gap) >= 1


def views():
    yield from second_lap("1b 2b 3b 4b 5b 6b 12c", "7b", "3c")
    yield from second_lap("1b 2b 3b 4b 5b 6b 12c", "3c", "7b")
    yield from second_lap("1b 2b 3b 4b 5b 6b 12c", "J1", "J2", ARGENTINA)
    yield from second_lap("1b 2b 3b 4b 5b 7e 12c", "7c", "7o")
    yield from second_lap("1b 2b 3b 5o 5c 5e 12c", "2e", "4b")
    yield from second_lap("1b 2b 3b 5o 5c 5e 2e", "10c", "3e")
    yield from second_lap("2b 3b 4b 2o 3o 4o 3c", "10c", "3e")
    yield from second_lap("2b 3b 4b 5b 5c 5e 3o", "10c", "2o", ARGENTINA)
    yield from second_lap("2b 3b 4b 5b 5c 5e 12c", "10c", "2o", ARGENTINA)
    yield from second_lap("1b 2b 3b 4b 7e 7c 12c", "J1", "11e", ARGENTINA)[1:]
    yield from second_lap("1b 3e 5o 7b 7e 10c 12c", "J1", "J2", ARGENTINA)
    yield second_lap("1b 2b 3b 7o 10o 11c 12c", "10c", "4b")[1]
    yield second_lap("1b 2b 3b 7o 7c 6o 12e", "10c", "4e")[1]  # The sevens wait together.
    yield second_lap("11b 12b J2 7o 7b 4e 1c", "10c", "2e", ARGENTINA)[1]  # A draw frees the wild.
    yield second_lap("10b 11b 12b 12o 5c 6c 1e", "10c", "1o")[1]  # A king would break the run.
    last = second_lap(NEAR_CLOSE, "10c", "3e")[1]
    yield last._replace(table=last.table._replace(takes_in_a_row=50))
    for rules, seats in ((SPAIN, 2), (ARGENTINA, 3)):
        games = [g for g in states(rules, seats, Random(1)) if not g.hand.over]
        yield from map(mover, games[::-1][:120:5])
    yield mover(next(islice(states(SPAIN, 2, Random(2)), 3, None)))  # Outs that may be held.
    for totals in ((95, -20), (-20, 99), (90, 90), (95, 0, 0), (0, 99, 99)):
        for low in ("2e", "5b"):
            yield second_lap(f"1b 2b 3b 7o 7c 7e {low}", "10c", "12c", ARGENTINA, totals)[1]


@pytest.fixture(scope="module")
def claims():
    """Each move is argued for against each other, with every reason that could be offered."""
    found, offered = defaultdict(list), []

    def no_cause(contrast, suspects):
        if contrast.best is best:  # And not the other move's merit, in a close call.
            offered.extend(suspect.reasons for suspect in suspects)
        return []
        yield

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Contrast, "cause", no_cause)
        for view in views():
            analysis = conclude(analyse(view))
            options = list(conclude(every_move(analysis)).values())
            closes = [option for option in options if option.move.action is Action.KNOCK]
            tried = {o.move: o for o in (*options[:3], *closes[:3], options[-1])}
            for best, other in permutations(tried.values(), 2):
                if other.move == DRAW and best is options[0]:  # Few such takes win by a point.
                    other = other._replace(worth=best.worth - 0.1)
                for said in (conclude(reasons(analysis, best, other)), *offered):
                    for at, reason in enumerate(said):
                        found[reason.code].append((analysis, best, other, said, at))
                offered.clear()
    return found


def test_a_card_is_not_said_to_wait_for_less_than_it_does_in_sight(claims):
    """All of them, since only a few go wrong: those beside the other card, a wild or a meld."""
    for code in (code for code in claims if code.startswith("outs-")):
        for claim in (Claim(*example) for example in claims[code]):
            assert TRUE_IF[code](claim), (code, format_cards(claim.view.cards), claim.values)


def test_each_sentence_has_its_test():
    assert set(OWN_CODES) <= set(TRUE_IF)


def test_every_reason_is_true_of_the_cards_and_reads_in_every_language(claims):
    unmet = set(claims) ^ set(TRUE_IF)
    assert not unmet
    for code, found in claims.items():
        for example in Random(code).sample(found, min(EXAMPLES, len(found))):
            claim = Claim(*example)
            assert TRUE_IF[code](claim), (code, format_cards(claim.view.cards), claim.values)
            reasons = TELLING.with_figures([example[3][example[4]]])
            said = {in_words(reasons, Catalogue(name, Dialect("chinchon"))) for name in LANGUAGES}
            assert len(said) == len(LANGUAGES)
