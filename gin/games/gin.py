"""Gin rummy, as the app and the arena see a game."""

from gin.ai.levels import DEFAULT_LEVEL, LEVELS, think
from gin.engine.cards import card_name, each, parse_card
from gin.engine.deck import shuffle
from gin.engine.game import Game
from gin.engine.melds import arrange, is_run, outs
from gin.engine.moves import parse_move
from gin.engine.rules import RULE_SETS
from gin.engine.sheet import Seat, Sheet
from gin.games.kinds import Coach, GameKind

SEATS = (0, 1)


def opponent_of(seat: Seat) -> Seat:
    return 1 - seat


def _coach() -> Coach:
    from gin.ai.expert.race import race_for
    from gin.coach.advice import advise
    from gin.coach.grading import choices, grade
    from gin.coach.luck import luck

    def chance(sheet: Sheet, seat: Seat) -> float:
        first_seat = race_for(sheet.rules).chance(sheet)
        return 1 - first_seat if seat else first_seat

    return Coach(advise, choices, grade, luck, chance)


KIND = GameKind(
    name="gin",
    rule_sets=RULE_SETS,
    local_rule_sets={},
    seat_counts=(len(SEATS),),
    levels=LEVELS,
    default_level=DEFAULT_LEVEL,
    card_name=card_name,
    parse_card=parse_card,
    suit_order=(0, 1, 3, 2),  # Red and black alternate.
    format_move=str,
    parse_move=parse_move,
    shuffle=lambda seed, rules: shuffle(seed),
    start=lambda rules, seats, dealer, deck: Game.start(rules, dealer, deck),
    arrange=lambda cards, rules: arrange(cards),
    is_run=lambda meld, rules: is_run(meld),
    in_order=lambda meld, rules: each(meld),
    outs=lambda cards, rules: outs(cards),
    think=think,
    coach=_coach,
)
