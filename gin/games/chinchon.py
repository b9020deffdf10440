"""Chinchón, as the registry holds it."""

from gin.chinchon.ai.levels import DEFAULT_LEVEL, LEVELS, think
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.melds import arrange, in_order, is_run, outs
from gin.chinchon.engine.moves import NOTATION
from gin.chinchon.engine.rules import HAND_SIZE, RULE_SETS, SEAT_COUNTS, Rules
from gin.chinchon.engine.sheet import Sheet
from gin.chinchon.engine.view import View
from gin.games.registry import ALL_STUDY, GameKind

KIND = GameKind[Rules, Sheet, Hand, View](
    name="chinchon",
    notation=NOTATION,
    suit_order=(0, 1, 2, 3),
    hand_size=HAND_SIZE,
    seat_counts=SEAT_COUNTS,
    rule_sets=RULE_SETS,
    local_rule_sets={"ES": "comodin", "AR": "argentina", "UY": "conga"},
    levels=LEVELS,
    default_level=DEFAULT_LEVEL,
    offers=ALL_STUDY,
    start=Game.start,
    arrange=lambda cards, rules, laid=(): arrange(cards, rules),
    is_run=is_run,
    in_order=in_order,
    outs=outs,
    think=think,
    coach_module="gin.chinchon.coach.advice",
    points_are_lost=True,
)
