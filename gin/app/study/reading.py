"""The drill in reading an opponent: a played hand, and what they then held or wanted."""

from random import Random

from gin.app.links import READER
from gin.core.cards import Cards, each, to_set
from gin.core.coach.frame import ReadingCoach
from gin.core.deck import SEED_BYTES
from gin.core.moves import Phase
from gin.core.options import Options
from gin.core.states import AnyHand
from gin.core.thinking import Thought
from gin.games.registry import kind_of

GUESSES = 5
RIVAL = 1 - READER
_TURNS = 4, 7  # The fewest and the most that the rival has had.


def deal(rules: Options, seed: str) -> Thought[AnyHand]:
    """The level below Expert plays both seats, until the rival has shown something."""
    chance, kind = Random(seed), kind_of(rules)
    while True:
        deck = kind.shuffle(chance.randbytes(SEED_BYTES).hex(), rules)
        hand, turns = kind.start(rules, 2, chance.randrange(2), deck).hand, chance.randint(*_TURNS)
        while not hand.over:
            table, view = hand.table, hand.view(hand.table.turn)
            turns -= table.turn == READER and table.phase is Phase.DRAW
            if turns < 0:
                break
            hand = hand.apply((yield from kind.think(kind.levels[-2], view, chance)))
            yield
        if not hand.over and hand.view(READER).known:
            return hand


def candidates(hand: AnyHand) -> Cards:
    view = hand.view(READER)
    return view.cards | view.unseen


def wanted(hand: AnyHand) -> Cards:
    """The cards that would go into one of the rival's melds."""
    rules, theirs = hand.table.rules, hand.held[RIVAL]
    others, arrange = each(candidates(hand) & ~theirs), kind_of(rules).arrange
    return to_set(c for c in others if not arrange(theirs | 1 << c, rules).loose >> c & 1)


def truth(hand: AnyHand) -> Cards:
    return candidates(hand) & hand.held[RIVAL] | wanted(hand)


def experts_guess(hand: AnyHand) -> Thought[Cards]:
    coach, view = kind_of(hand.table.rules).coach, hand.view(READER)
    assert isinstance(coach, ReadingCoach)
    held, wants = (yield from coach.judge(view)).holdings, (yield from coach.wanted(view))
    misses = {c: (1 - held.get(c, 0)) * (1 - wants[c]) for c in each(candidates(hand))}
    return to_set(sorted(misses, key=misses.__getitem__)[:GUESSES])
