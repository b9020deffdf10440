"""A game to and from its record. Loading replays every move through the rules."""

from typing import NamedTuple

from gin.ai.levels import Level
from gin.engine.cards import NotationError
from gin.engine.deck import is_seed, shuffle
from gin.engine.game import Game
from gin.engine.moves import IllegalMoveError, parse_move
from gin.saves.codec import SaveError
from gin.saves.documents import GameRecord, HandRecord

HUMAN, COMPUTER = 0, 1


class Match(NamedTuple):
    """A game between the player and the computer."""

    id: str
    level: Level
    game: Game
    assisted: bool = False


def record_of(match: Match) -> GameRecord:
    hands = match.game.hands
    return GameRecord(
        id=match.id,
        level=match.level,
        rules=match.game.rules,
        first_dealer=1 if hands[0].table.dealer else 0,
        hands=tuple(HandRecord(hand.deck.seed, tuple(map(str, hand.moves))) for hand in hands),
        assisted=match.assisted,
    )


def replay_until_fault(record: GameRecord) -> tuple[Match | None, str | None]:
    """The last good position, and what is wrong after it."""
    game, fault = None, None if record.hands else "a game with no hand"
    for number, hand in enumerate(record.hands, 1):
        try:
            if not is_seed(hand.seed):
                raise NotationError("wrong seed")
            deck = shuffle(hand.seed)
            game = game.deal(deck) if game else Game.start(record.rules, record.first_dealer, deck)
            for move in hand.moves:
                game = game.apply(parse_move(move))
        except (NotationError, IllegalMoveError) as error:
            fault = f"hand {number}: {error}"
            break
    return Match(record.id, record.level, game, record.assisted) if game else None, fault


def replay(record: GameRecord) -> Match:
    match, fault = replay_until_fault(record)
    if match is None or fault:
        raise SaveError(fault)
    return match
