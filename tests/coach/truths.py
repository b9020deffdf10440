"""For each reason code, what must be true of the cards. Only the engine is asked."""

from itertools import combinations
from random import Random

from gin.engine.cards import FULL_DECK, each, rank_of, to_set, value_of
from gin.engine.melds import Layout, arrange, deadwood, is_meld
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action
from gin.engine.sheet import Win
from gin.engine.showdown import fitting, score_showdown

_NAMING = ("melders", "knockers")


def can_meld(card, others):
    near = [c for c in each(others) if c != card and (c & 15 == card & 15 or abs(c - card) <= 2)]
    return any(is_meld(to_set([card, *pair])) for pair in combinations(near, 2))


def akin(first, second):
    return first != second and any(is_meld(to_set([first, second, c])) for c in each(FULL_DECK))


def least(cards, drawn):
    return min(deadwood(cards ^ 1 << card | 1 << drawn) for card in each(cards))


def reaching(cards, among, limit):
    return to_set(card for card in each(among) if least(cards, card) <= limit)


def waits(cards, card, among):
    def together(out):
        return any(meld >> card & meld >> out & 1 for meld in arrange(cards | 1 << out).melds)

    return to_set(filter(together, each(among & ~cards)))


def melding(cards, among):
    return to_set(c for c in each(among) if not arrange(cards | 1 << c).loose >> c & 1)


class Case:
    """One reason, and the two moves that it compares."""

    def __init__(self, view, best, other, reason, following, endings):
        self.view, self.table, self.best, self.rival_move = view, view.table, best, other
        self.live, self.limit = view.unseen, view.table.knock_limit
        self.elsewhere = FULL_DECK & ~view.cards
        self.named = reason.values.get("outs")
        if following and following.code in _NAMING:
            self.named = following.values["outs"]
        self.facts, self.endings = reason.values, endings

    def __getattr__(self, fact):
        return self.facts[fact]

    def without(self, card):
        return self.view.cards ^ 1 << card

    @property
    def taken_for(self):
        return self.without(self.other) | 1 << self.card

    def counts(self, cards):
        return self.n == cards.bit_count() > 0 and self.named in (None, cards)

    def they(self, *actions):
        events = self.table.events
        return to_set(e.card for e in events if e.seat != self.view.seat and e.action in actions)


def keeps(c):
    return (c.best.card, c.rival_move.card) == (c.card, c.other)


def reaches(c, limit):
    fewer = reaching(c.without(c.other), c.live, limit).bit_count()
    return c.counts(reaching(c.without(c.card), c.live, limit)) and c.fewer == fewer < c.n


def has_outs(c):
    partners = all(c.view.cards >> p & 1 and akin(p, c.other) for p in each(c.partners))
    return (
        keeps(c)
        and c.partners
        and partners
        and c.outs == waits(c.without(c.card), c.other, c.live)
        and c.counts(c.outs)
    )


def rival_waits(c, among):
    return waits(c.without(c.other), c.card, among)


def pairs(c, card):
    near = (other for other in each(c.live) if akin(card, other))
    return sum(any(is_meld(to_set([card, a, b])) for b in each(c.live)) for a in near)


def two_left(c):
    return (c.new, c.old) == (deadwood(c.without(c.card)), deadwood(c.without(c.other)))


def sheds(c):
    return keeps(c) and (c.high, c.low) == (value_of(c.card), value_of(c.other)) and c.high > c.low


def riskier(c):
    return keeps(c) and 0 <= c.low < c.high <= 100


def exchanges(c):
    falls = c.old == deadwood(c.view.cards) > deadwood(c.taken_for) == c.new
    return c.best == TAKE and c.card == c.table.upcard and falls


def leaves(c):
    return c.rival_move == TAKE and c.card == c.table.upcard


def hopes(c):
    return leaves(c) and c.best == DRAW and c.counts(melding(c.view.cards, c.live))


def is_knock(move):
    return move.action in (Action.KNOCK, Action.BIG_GIN)


def knocks(c):
    return (
        is_knock(c.best)
        and not is_knock(c.rival_move)
        and figure(c, "risk", "ends-knock", "undercut_by")
    )


def waiting(c):
    return is_knock(c.rival_move) and not is_knock(c.best)


def layout_of(c, move):
    melds = move.melds or arrange(c.view.cards).melds
    return Layout(melds, c.view.cards & ~to_set([move.card] * (move != BIG_GIN)) ^ sum(melds))


def winners(c, layout):
    """Of the game, over many hands that the opponent may hold."""
    hidden, chance = 10 - c.view.known.bit_count(), Random(0)
    hands = [c.view.known | to_set(chance.sample(each(c.live), hidden)) for _ in range(60)]
    for hand in hands:
        end = score_showdown(c.table.rules, layout, hand, c.table.multiplier)
        yield c.table.sheet.add(Win(c.view.seat ^ (not end.knocker_wins), end.points)).winner


def figure(c, fact, code, way):
    return c.facts[fact] == c.endings[code][way]


def names_rival(c):
    return c.card == (c.table.upcard if c.rival_move.card is None else c.rival_move.card)


def adds_up(c):
    return 97 <= sum(c.facts.values()) - c.points <= 103


TRUTHS = {
    "melders": lambda c: c.outs == melding(c.view.cards, c.live) and c.counts(c.outs),
    "knockers": lambda c: c.outs == reaching(c.without(c.best.card), c.live, c.limit),
    "forced": lambda c: c.view.legal_moves() == [DRAW],
    "keep-melded": lambda c: keeps(c) and two_left(c) and can_meld(c.other, c.without(c.card)),
    "keep-gin": lambda c: keeps(c) and reaches(c, 0),
    "keep-knock": lambda c: keeps(c) and reaches(c, c.limit),
    "two-way": lambda c: (
        has_outs(c)
        and {rank_of(out) == rank_of(c.other) for out in each(c.outs)} == {True, False}
        and rival_waits(c, c.live).bit_count() < c.n
    ),
    "outs-none": lambda c: has_outs(c) and not rival_waits(c, c.elsewhere),
    "outs-dead": lambda c: (
        has_outs(c)
        and c.dead == rival_waits(c, c.elsewhere) & ~c.live == rival_waits(c, c.elsewhere)
    ),
    "outs-fewer": lambda c: (
        has_outs(c)
        and c.rival == rival_waits(c, c.live)
        and 0 < c.fewer == c.rival.bit_count() < c.n
    ),
    "outs-held": lambda c: (
        has_outs(c) and c.rival == rival_waits(c, c.live) and c.rival.bit_count() == c.n
    ),
    "outs-spare": lambda c: (
        has_outs(c)
        and len(arrange(c.without(c.card)).melds) >= len(arrange(c.without(c.other)).melds) > 0
    ),
    "pairs": lambda c: keeps(c) and c.n == pairs(c, c.other) > pairs(c, c.card) == c.fewer,
    "shed-high": sheds,
    "shed-late": lambda c: sheds(c) and c.n == c.table.stock - 2,
    "nearer-knock": lambda c: (
        keeps(c) and two_left(c) and c.old > c.new > c.limit == c.facts["limit"]
    ),
    "stay-low": lambda c: keeps(c) and two_left(c) and c.old > c.new,
    "feeds-taken": lambda c: riskier(c) and c.view.known >> c.taken & 1 and akin(c.taken, c.other),
    "keep-layoff": lambda c: (
        keeps(c)
        and not c.partners & ~c.view.known
        and any(
            is_meld(meld := c.partners | 1 << third) and fitting((meld,), 1 << c.other)
            for third in each(c.live | c.view.known)
        )
    ),
    "feeds-gin": riskier,
    "riskier": riskier,
    "safe": lambda c: keeps(c) and not can_meld(c.card, c.live | c.view.known),
    "safe-thrown": lambda c: (
        riskier(c) and c.they(Action.DISCARD) >> c.thrown & 1 and akin(c.thrown, c.card)
    ),
    "safe-passed": lambda c: (
        riskier(c) and c.they(Action.DRAW, Action.PASS) >> c.thrown & 1 and akin(c.thrown, c.card)
    ),
    "take-big-gin": lambda c: c.best == TAKE and not deadwood(c.view.cards | 1 << c.card),
    "take-gin": lambda c: c.best == TAKE and not least(c.view.cards, c.card),
    "take-wins": lambda c: (
        c.best == TAKE
        and any(
            set(winners(c, arrange(c.without(card) | 1 << c.card))) == {c.view.seat}
            for card in each(c.view.cards)
        )
    ),
    "take-knock": lambda c: exchanges(c) and c.new <= c.limit < c.old,
    "take-melds": lambda c: exchanges(c) and not arrange(c.taken_for).loose >> c.card & 1,
    "draw-melds": lambda c: (
        c.rival_move == DRAW and (c.chance > 0) <= bool(melding(c.view.cards, c.live))
    ),
    "take-for-gin": lambda c: (
        c.counts(reaching(c.taken_for, c.live, 0))
        and c.fewer == reaching(c.view.cards, c.live, 0).bit_count() < c.n
    ),
    "take-opens": lambda c: c.outs == waits(c.taken_for, c.card, c.live) and c.counts(c.outs),
    "take-lowers": exchanges,
    "take-free": lambda c: exchanges(c) and c.table.after(Action.PASS).both_passed,
    "no-meld": lambda c: hopes(c) and not can_meld(c.card, c.view.cards),
    "breaks-meld": lambda c: (
        hopes(c) and can_meld(c.card, c.view.cards) and not melding(c.view.cards, 1 << c.card)
    ),
    "pass": lambda c: leaves(c) and c.best == PASS and not melding(c.view.cards, 1 << c.card),
    "melds-too-little": lambda c: hopes(c) and melding(c.view.cards, 1 << c.card),
    "small-gain": lambda c: leaves(c) and c.n == deadwood(c.view.cards) - deadwood(c.taken_for) > 0,
    "draw-gin": lambda c: (
        leaves(c) and least(c.view.cards, c.card) and c.counts(reaching(c.view.cards, c.live, 0))
    ),
    "draw-lower": lambda c: (
        leaves(c)
        and least(c.view.cards, c.card) <= c.new
        and reaching(c.view.cards, c.live, c.new - 1)
    ),
    "have-gin": lambda c: leaves(c) and c.best == DRAW and not deadwood(c.view.cards),
    "take-tells": leaves,
    "last-draw": lambda c: leaves(c) and c.table.after(Action.DRAW).last_turn,
    "last-take": lambda c: c.best == TAKE and c.table.after(Action.DRAW).last_turn,
    "sure-win": lambda c: set(winners(c, layout_of(c, c.best))) == {c.view.seat},
    "loses-game": lambda c: (
        names_rival(c) and set(winners(c, layout_of(c, c.rival_move))) == {1 - c.view.seat}
    ),
    "gin": lambda c: c.card == c.best.card and not deadwood(c.without(c.card)),
    "big-gin": lambda c: c.best == BIG_GIN and not deadwood(c.view.cards),
    "knock-lower": lambda c: (
        keeps(c)
        and c.old == layout_of(c, c.rival_move).deadwood > layout_of(c, c.best).deadwood == c.new
    ),
    "knock-layoffs": lambda c: (
        keeps(c)
        and fitting(layout_of(c, c.rival_move).melds, c.outs) == c.outs
        and not fitting(layout_of(c, c.best).melds, c.outs)
    ),
    "knock-early": lambda c: knocks(c) and c.table.stock >= 17,
    "knock-now": knocks,
    "knock-race": lambda c: knocks(c) and figure(c, "beaten", "ends-play", "loss"),
    "knock-dead": lambda c: (
        knocks(c)
        and c.dead == reaching(c.without(c.rival_move.card), c.elsewhere, 0)
        and not c.dead & c.live
    ),
    "wait-gin": lambda c: waiting(c) and c.counts(reaching(c.without(c.best.card), c.live, 0)),
    "wait-longer": lambda c: waiting(c) and figure(c, "chance", "ends-play", "gin"),
    "undercut-risk": lambda c: (
        waiting(c)
        and c.points == layout_of(c, c.rival_move).deadwood
        and figure(c, "risk", "ends-knock", "undercut_by")
    ),
    "wait-undercut": lambda c: waiting(c) and figure(c, "chance", "ends-play", "undercut"),
    "last-knock": lambda c: knocks(c) and c.table.last_turn,
    "last-let-go": lambda c: waiting(c) and c.table.last_turn,
    "last-void": lambda c: (
        c.table.last_turn and not is_knock(c.best) and not is_knock(c.rival_move)
    ),
    "score": lambda c: (
        (c.mine, c.theirs) != (0, 0)
        and (c.mine, c.theirs)[:: 1 - 2 * c.view.seat] == c.table.sheet.totals
        and c.target == c.table.rules.target
    ),
    "unclear": lambda c: c.best != c.rival_move,
    "numbers": lambda c: 0 <= c.low <= c.high <= 100,
    "ends-knock": lambda c: adds_up(c) and not (c.void or c.loss or c.undercut),
    "ends-play": adds_up,
}
for action in Action:
    for kind in ("near", "behind"):
        TRUTHS[f"{kind}-{action}"] = lambda c, action=action: (
            c.rival_move.action is action and (action is Action.BIG_GIN or names_rival(c))
        )
