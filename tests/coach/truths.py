"""For each reason code, what must be true of the cards in sight. The coach is never asked."""

from itertools import combinations
from random import Random

from gin.core.cards import each, rank_of, to_set
from gin.core.french import FULL_DECK
from gin.core.moves import BIG_GIN, DRAW, PASS, TAKE, Action
from gin.engine.cards import value_of
from gin.engine.melds import Layout, arrange, deadwood, is_meld
from gin.engine.sheet import Win
from gin.engine.showdown import fitting, score_showdown
from gin.games.registry import kind_of
from tests.coach.reader import Reader, outs_truths

_NAMING = ("melders", "knockers")
READER = Reader(is_meld, lambda cards: arrange(cards).loose, most_melds=4)


def can_meld(card, others):
    near = [c for c in each(others) if c != card and (c & 15 == card & 15 or abs(c - card) <= 2)]
    return any(is_meld(to_set([card, *pair])) for pair in combinations(near, 2))


def akin(first, second):
    return first != second and any(is_meld(to_set([first, second, c])) for c in each(FULL_DECK))


def least(cards, drawn):
    return min(deadwood(cards ^ 1 << card | 1 << drawn) for card in each(cards))


def reaching(cards, among, limit):
    """The card drawn may be thrown, too."""
    return to_set(c for c in each(among) if min(deadwood(cards), least(cards, c)) <= limit)


melding, waits = READER.adding, READER.waits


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


def has_partners(c):
    """Each could lie in a meld with the card kept after a named draw, and each draw needs one."""
    cards, pairs = c.without(c.card), []
    for out in each(c.outs):
        melds = [meld for meld in READER.melds(cards | 1 << out) if meld >> c.other & 1]
        pairs.append(to_set({p for meld in melds for p in each(meld & c.partners)}))
    return keeps(c) and all(pairs) and to_set({p for ps in pairs for p in each(ps)}) == c.partners


def two_ways(c):
    sight = c.view.cards
    return (
        has_partners(c)
        and c.outs == waits(sight, c.other, c.live) == waits(c.without(c.card), c.other, c.live)
        and {rank_of(p) == rank_of(c.other) for p in each(c.partners)} == {True, False}
        and waits(sight, c.card, c.live).bit_count() < c.n == c.outs.bit_count()
    )


def pairs(c, card):
    return sum(
        any(
            is_meld(to_set([card, a, b]))
            for b in each((c.live | c.view.cards) & ~to_set([a, card]))
        )
        for a in each(c.live)
        if akin(card, a)
    )


def two_left(c):
    return (c.new, c.old) == (deadwood(c.without(c.card)), deadwood(c.without(c.other)))


def sheds(c):
    loose = all(READER.is_loose(c.view.cards, card) for card in (c.card, c.other))
    return keeps(c) and loose and value_of(c.card) == c.high > c.low == value_of(c.other)


def riskier(c):
    return keeps(c) and 0 <= c.low < c.high <= 100


def ways(c, card):
    theirs = each((c.live | c.view.known) & ~(1 << card))
    return sum(is_meld(to_set([card, *pair])) for pair in combinations(theirs, 2))


def has_more_ways(c):
    return riskier(c) and c.ways == ways(c, c.other) > ways(c, c.card) == c.fewer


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
        and c.facts.get("points") in (None, layout_of(c, c.best).deadwood)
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


def gin_cards(c):
    """After any discard."""
    hands = [c.without(card) for card in each(c.view.discardable)]
    return to_set({out for hand in hands for out in each(reaching(hand, c.elsewhere, 0))})


def names_rival(c):
    return c.card == (c.table.upcard if c.rival_move.card is None else c.rival_move.card)


def commits(idea, view, move, instead_of):
    """Whether this move, instead of that one, could be the fault that the idea's title names."""
    loose = kind_of(view.table.rules).arrange(view.cards, view.table.rules).loose
    discards = move.action is instead_of.action is Action.DISCARD
    return {
        "melds": discards and not loose >> move.card & 1,
        "take": instead_of == TAKE,
        "wilds": discards or instead_of == TAKE,
        "draw": move == TAKE,
        "knock": is_knock(instead_of),
        "wait": is_knock(move) and not is_knock(instead_of),
        "score": any(view.table.sheet.totals),
    }.get(idea, discards)


def adds_up(c):
    return 97 <= sum(c.facts.values()) - c.points <= 103


TRUTHS = {
    "melders": lambda c: c.outs == melding(c.view.cards, c.live) and c.counts(c.outs),
    "knockers": lambda c: c.outs == reaching(c.without(c.best.card), c.live, c.limit),
    "forced": lambda c: c.view.legal_moves() == [DRAW],
    "keep-melded": lambda c: (
        keeps(c) and two_left(c) and not READER.is_loose(c.view.cards, c.other)
    ),
    "keep-gin": lambda c: keeps(c) and reaches(c, 0),
    "keep-knock": lambda c: keeps(c) and reaches(c, c.limit),
    "two-way": two_ways,
    "pairs": lambda c: keeps(c) and c.n == pairs(c, c.other) > pairs(c, c.card) == c.fewer,
    "shed-high": sheds,
    "shed-late": lambda c: sheds(c) and c.n == c.table.stock,
    "nearer-knock": lambda c: (
        keeps(c) and two_left(c) and c.old > c.new > c.limit == c.facts["limit"]
    ),
    "stay-low": lambda c: keeps(c) and two_left(c) and c.old > c.new,
    "feeds-taken": lambda c: (
        riskier(c)
        and c.view.known >> c.taken & 1
        and akin(c.taken, c.other)
        and not akin(c.taken, c.card)
    ),
    "keep-layoff": lambda c: (
        keeps(c)
        and not c.partners & ~c.view.known
        and any(
            is_meld(meld := c.partners | 1 << third) and fitting((meld,), 1 << c.other)
            for third in each(c.live | c.view.known)
        )
    ),
    "feeds-gin": has_more_ways,
    "riskier": has_more_ways,
    "hunch": riskier,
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
        and least(c.view.cards, c.card) == c.new <= deadwood(c.view.cards)
        and reaching(c.view.cards, c.live, c.new - 1)
    ),
    "draw-no-worse": lambda c: (
        leaves(c) and least(c.view.cards, c.card) == c.new > c.old == deadwood(c.view.cards)
    ),
    "have-gin": lambda c: leaves(c) and c.best == DRAW and not deadwood(c.view.cards),
    "take-tells": lambda c: leaves(c) and any(akin(c.card, own) for own in each(c.view.cards)),
    "last-draw": lambda c: leaves(c) and c.table.after(Action.DRAW).last_turn,
    "last-take": lambda c: c.best == TAKE and c.table.after(Action.DRAW).last_turn,
    "sure-win": lambda c: set(winners(c, layout_of(c, c.best))) == {c.view.seat},
    "loses-game": lambda c: (
        names_rival(c) and set(winners(c, layout_of(c, c.rival_move))) == {1 - c.view.seat}
    ),
    "gin": lambda c: c.card == c.best.card and not deadwood(c.without(c.card)),
    "big-gin": lambda c: c.best == BIG_GIN and not deadwood(c.view.cards),
    "knock-lower": lambda c: keeps(c) and two_left(c) and c.new < c.old,
    "knock-layoffs": lambda c: (
        keeps(c)
        and fitting(layout_of(c, c.rival_move).melds, c.outs) == c.outs
        and not fitting(layout_of(c, c.best).melds, c.outs)
        and sum(meld for meld in layout_of(c, c.best).melds if meld & c.partners) == c.partners
    ),
    "knock-early": lambda c: knocks(c) and c.table.stock >= 17,
    "knock-now": knocks,
    "knock-race": lambda c: (
        knocks(c) and figure(c, "beaten", "ends-play", "loss") and c.beaten > c.risk
    ),
    "knock-dead": lambda c: knocks(c) and c.dead == gin_cards(c) and not c.dead & c.live,
    "wait-gin": lambda c: waiting(c) and c.counts(reaching(c.without(c.best.card), c.live, 0)),
    "wait-longer": lambda c: (
        waiting(c)
        and c.points == layout_of(c, c.rival_move).deadwood
        and c.n == arrange(c.without(c.best.card)).loose.bit_count()
        and figure(c, "chance", "ends-play", "gin")
    ),
    "undercut-risk": lambda c: (
        waiting(c)
        and c.points == layout_of(c, c.rival_move).deadwood
        and figure(c, "risk", "ends-knock", "undercut_by")
    ),
    "wait-undercut": lambda c: (
        waiting(c)
        and c.points == deadwood(c.without(c.best.card))
        and figure(c, "chance", "ends-play", "undercut")
    ),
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
    "numbers": lambda c: 0 <= c.low < c.high <= 100,
    "ends-knock": lambda c: adds_up(c) and not (c.void or c.loss or c.undercut),
    "ends-play": adds_up,
}
for code, truth in outs_truths(lambda c: READER).items():
    TRUTHS[code] = lambda c, truth=truth: (
        keeps(c) and truth(c) and ("partners" not in c.facts or has_partners(c))
    )
for action in Action:
    for kind in ("near", "behind"):
        TRUTHS[f"{kind}-{action}"] = lambda c, action=action: (
            c.rival_move.action is action and (action is Action.BIG_GIN or names_rival(c))
        )


def thrown_by_them(c):
    return [e.card for e in c.table.events if e.seat != c.view.seat and e.action is Action.DISCARD]


def last_two(c, values):
    return c.shown == to_set(last := thrown_by_them(c)[-2:]) and {*map(value_of, last)} <= {*values}


SIGNS = {
    "late": lambda c: c.turns == len(thrown_by_them(c)) >= 8,
    "early": lambda c: 0 < c.turns == len(thrown_by_them(c)) <= 3,
    "first": lambda c: not thrown_by_them(c),
    "low-discards": lambda c: last_two(c, range(7)),
    "high-discards": lambda c: last_two(c, (9, 10)),
    "takes": lambda c: c.shown == c.view.known != 0,
    "low-stock": lambda c: c.stock == c.table.stock < 16,
    "full-stock": lambda c: c.stock == c.table.stock > 23,
}
