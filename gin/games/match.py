"""A game with its players, to and from its record. Loading replays every move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gin.core.cards import NotationError
from gin.core.deck import SEED_BYTES, Deck, is_seed
from gin.core.game import AnyGame
from gin.core.moves import IllegalMoveError, Seat
from gin.core.options import GameName, Options, RulesError
from gin.core.states import AnyHand
from gin.games.registry import AnyKind, kind_named, kind_of
from gin.games.seats import Person, Player, player_of, seat_record
from gin.saves import documents
from gin.saves.documents import GameRecord, HandRecord, Help, SeatRecord
from gin.saves.faults import Cause, SaveError


class Match(NamedTuple):
    id: str
    players: tuple[Player, ...]  # By seat.
    game: AnyGame
    assisted: bool = False
    helped: tuple[Help, ...] = ()

    @property
    def kind(self) -> AnyKind:
        return kind_of(self.game.rules)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if isinstance(player, Person)]

    @property
    def hand_id(self) -> str:
        return f"{self.id}:{len(self.game.earlier)}"

    @property
    def is_decided(self) -> bool:
        """For the people: the game is over, or all of them are out of it."""
        return self.game.over or all(self.game.sheet.out[seat] for seat in self.people or [0])

    @property
    def has_begun(self) -> bool:
        """Whether leaving would abandon the game: it is undecided, and a person has moved."""
        people, hands = self.people, self.game.hands
        moved = any(event.seat in people for hand in hands for event in hand.table.events)
        return (moved or self.assisted) and not self.is_decided

    def with_help(self) -> "Match":
        """From the next move on. A hint or an undo shows something of the rest of its hand."""
        new = Help(len(self.game.earlier), len(self.game.hand.moves))
        known = self.helped
        if self.assisted and not known:  # An earlier release did not note where.
            known = tuple(Help(hand, 0) for hand in range(new.hand + 1))
        first = min(each for each in (*known, new) if each.hand == new.hand)
        others = (each for each in known if each.hand != new.hand)
        return self._replace(assisted=True, helped=(*others, first))

    def is_unaided(self, hand: int, move: int) -> bool:
        if not self.helped:
            return not self.assisted
        return not any(each.hand == hand and each.move <= move for each in self.helped)


def new_deck(rules: Options, random_bytes: Callable[[int], bytes]) -> Deck:
    return kind_of(rules).shuffle(random_bytes(SEED_BYTES).hex(), rules)


def new_match(
    players: tuple[Player, ...], rules: Options, random_bytes: Callable[[int], bytes]
) -> Match:
    dealer = int.from_bytes(random_bytes(8)) % len(players)
    game = kind_of(rules).start(rules, len(players), dealer, new_deck(rules, random_bytes))
    return Match(random_bytes(8).hex(), players, game)


def written_moves(hand: AnyHand) -> tuple[str, ...]:
    return tuple(map(kind_of(hand.table.rules).notation.format, hand.moves))


def rules_of(game: GameName, options: documents.Options) -> Options:
    try:
        return kind_named(game).default_rules.changed(options)
    except RulesError as error:
        cause: Cause = "unknown" if error.reason == "unknown" else "value"
        raise SaveError(cause, path=f"rules.{error.option[:40]}") from None


def seats_fit(kind: AnyKind, seats: Sequence[SeatRecord]) -> bool:
    if any(seat.rating for seat in seats) and "even" not in kind.opponents:
        return False
    return len(seats) in kind.seat_counts and {s.level for s in seats} <= {None, *kind.levels}


def _is_early_void(hand: AnyHand) -> bool:
    return hand.over and not hand.showdown and not hand.table.last_turn


def record_of(match: Match) -> GameRecord:
    hands, kind = match.game.hands, match.kind
    return GameRecord(
        id=match.id,
        game=kind.name,
        seats=tuple(map(seat_record, match.players)),
        rules=match.game.rules.options(),
        first_dealer=hands[0].table.dealer,
        hands=tuple(HandRecord(h.deck.seed, written_moves(h), h.declined) for h in hands),
        assisted=match.assisted,
        helped=match.helped,
        early_voids=tuple(number for number, hand in enumerate(hands) if _is_early_void(hand)),
    )


def _replay_until_fault(record: GameRecord) -> tuple[Match | None, SaveError | None]:
    kind, seats = kind_named(record.game), len(record.seats)
    sound = {
        "seats": seats_fit(kind, record.seats),
        "first_dealer": record.first_dealer < seats,
        "hands": bool(record.hands),
    }
    if not all(sound.values()):
        return None, SaveError("value", path=min(sound, key=sound.__getitem__))
    game, fault, number, step = None, None, 0, 0
    try:
        rules = rules_of(record.game, record.rules)
        for hand in record.hands:
            number, step = number + 1, 1
            if not is_seed(hand.seed):
                raise SaveError("seed", hand=number)
            deck = kind.shuffle(hand.seed, rules)
            game = game.deal(deck) if game else kind.start(rules, seats, record.first_dealer, deck)
            for move in hand.moves:
                game, step = game.apply(kind.notation.parse(move)), step + 1
            if number - 1 in record.early_voids:
                game = game.voided_early()
            for seat in hand.declined:
                game = game.declining(seat)
    except (NotationError, IllegalMoveError):
        fault = SaveError("move", hand=number, n=step)
    except SaveError as error:
        fault = error
    players = tuple(map(player_of, record.seats))
    return Match(record.id, players, game, record.assisted, record.helped) if game else None, fault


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
