"""Golpeado, as the registry holds it."""

from gin.games.registry import GameKind
from gin.golpeado.ai.levels import DEFAULT_LEVEL, LEVELS, think
from gin.golpeado.engine.game import Game
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.melds import arrange, in_order, is_run, outs
from gin.golpeado.engine.moves import NOTATION
from gin.golpeado.engine.rules import HAND_SIZE, RULE_SETS, SEAT_COUNTS, Rules
from gin.golpeado.engine.sheet import Sheet
from gin.golpeado.engine.view import View

KIND = GameKind[Rules, Sheet, Hand, View](
    name="golpeado",
    notation=NOTATION,
    suit_order=(0, 1, 3, 2),  # Red and black alternate.
    hand_size=HAND_SIZE,
    seat_counts=SEAT_COUNTS,
    rule_sets=RULE_SETS,
    local_rule_sets={},
    levels=LEVELS,
    default_level=DEFAULT_LEVEL,
    offers=("lessons",),
    start=Game.start,
    arrange=arrange,
    is_run=lambda meld, rules: is_run(meld),
    in_order=lambda meld, rules: in_order(meld),
    outs=lambda cards, rules: outs(cards),
    think=think,
    coach_module="gin.golpeado.coach.advice",
    knocks_before_drawing=True,
)
