"""Gin rummy, as the registry holds it."""

from gin.ai.levels import DEFAULT_LEVEL, LEVELS, think
from gin.core.cards import each
from gin.core.moves import Seat
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.melds import arrange, is_run, outs
from gin.engine.moves import NOTATION
from gin.engine.rules import HAND_SIZE, RULE_SETS, Rules
from gin.engine.sheet import Sheet
from gin.engine.view import View
from gin.games.registry import ALL_STUDY, GameKind

SEATS = (0, 1)


def opponent_of(seat: Seat) -> Seat:
    return 1 - seat


KIND = GameKind[Rules, Sheet, Hand, View](
    name="gin",
    notation=NOTATION,
    suit_order=(0, 1, 3, 2),  # Red and black alternate.
    hand_size=HAND_SIZE,
    seat_counts=(len(SEATS),),
    rule_sets={name: rules for name, rules in RULE_SETS.items() if name != "eaai"},
    local_rule_sets={},
    levels=LEVELS,
    default_level=DEFAULT_LEVEL,
    offers=ALL_STUDY,
    start=lambda rules, seats, dealer, deck: Game.start(rules, dealer, deck),
    arrange=lambda cards, rules, laid=(): arrange(cards),
    is_run=lambda meld, rules: is_run(meld),
    in_order=lambda meld, rules: each(meld),
    outs=lambda cards, rules: outs(cards),
    think=think,
    coach_module="gin.coach.advice",
)
