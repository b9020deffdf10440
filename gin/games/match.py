"""A game of gin with its players, to and from its record. Loading replays every move."""

from collections.abc import Callable
from typing import NamedTuple

from gin.engine.cards import NotationError
from gin.engine.deck import SEED_BYTES, Deck, is_seed, shuffle
from gin.engine.game import Game
from gin.engine.moves import IllegalMoveError, parse_move
from gin.engine.rules import STANDARD, Rules, RulesError
from gin.engine.sheet import Seat
from gin.games.gin import SEATS
from gin.games.seats import Person, Player, player_of, seat_record
from gin.saves.documents import GameRecord, HandRecord, Options
from gin.saves.faults import Cause, SaveError


class Match(NamedTuple):
    id: str
    players: tuple[Player, ...]  # By seat.
    game: Game
    assisted: bool = False

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if isinstance(player, Person)]

    @property
    def hand_id(self) -> str:
        return f"{self.id}:{len(self.game.earlier)}"

    @property
    def has_begun(self) -> bool:
        """Whether leaving would abandon the game: it is open, and a person has moved."""
        people, hands = self.people, self.game.hands
        moved = any(event.seat in people for hand in hands for event in hand.table.events)
        return (moved or self.assisted) and not self.game.over


def new_deck(random_bytes: Callable[[int], bytes]) -> Deck:
    return shuffle(random_bytes(SEED_BYTES).hex())


def new_match(
    players: tuple[Player, ...], rules: Rules, random_bytes: Callable[[int], bytes]
) -> Match:
    game = Game.start(rules, random_bytes(1)[0] % len(SEATS), new_deck(random_bytes))
    return Match(random_bytes(8).hex(), players, game)


def rules_of(options: Options) -> Rules:
    try:
        return STANDARD.changed(options)
    except RulesError as error:
        cause: Cause = "unknown" if error.reason == "unknown" else "value"
        raise SaveError(cause, path=f"rules.{error.option[:40]}") from None


def record_of(match: Match) -> GameRecord:
    hands = match.game.hands
    return GameRecord(
        id=match.id,
        game="gin",
        seats=tuple(map(seat_record, match.players)),
        rules=match.game.rules.options(),
        first_dealer=hands[0].table.dealer,
        hands=tuple(HandRecord(hand.deck.seed, tuple(map(str, hand.moves))) for hand in hands),
        assisted=match.assisted,
    )


def _replay_until_fault(record: GameRecord) -> tuple[Match | None, SaveError | None]:
    sound = {
        "game": record.game == "gin",
        "seats": len(record.seats) == len(SEATS),
        "first_dealer": record.first_dealer in SEATS,
        "hands": bool(record.hands),
    }
    if not all(sound.values()):
        return None, SaveError("value", path=min(sound, key=sound.__getitem__))
    game, fault, number, step = None, None, 0, 0
    try:
        rules = rules_of(record.rules)
        for hand in record.hands:
            number, step = number + 1, 1
            if not is_seed(hand.seed):
                raise SaveError("seed", hand=number)
            deck = shuffle(hand.seed)
            game = game.deal(deck) if game else Game.start(rules, record.first_dealer, deck)
            for move in hand.moves:
                game, step = game.apply(parse_move(move)), step + 1
    except (NotationError, IllegalMoveError):
        fault = SaveError("move", hand=number, n=step)
    except SaveError as error:
        fault = error
    players = tuple(map(player_of, record.seats))
    return Match(record.id, players, game, record.assisted) if game else None, fault


def replay(record: GameRecord) -> Match:
    match, fault = _replay_until_fault(record)
    if fault:
        raise fault
    assert match
    return match


def sound_part(record: GameRecord) -> GameRecord | None:
    """The game as far as its last good position."""
    match, _ = _replay_until_fault(record)
    return record_of(match) if match else None
