"""Which endings are marked, and with which sign."""

from gin.app.blocks import Text
from gin.app.display.seating import Seating
from gin.app.screen import Moment, MomentKind
from gin.core.game import AnyGame
from gin.core.moves import Seat
from gin.core.states import AnySheet
from gin.games.seats import Computer
from gin.text.messages import Message


def _is_rival(seat: Seat | None, seating: Seating) -> bool:
    return (
        seat is not None and seat != seating.viewer and isinstance(seating.players[seat], Computer)
    )


def feat_heading(title: Message, feat: tuple[MomentKind, Seat] | None) -> Text:
    return Text(title, "h2", icon=feat[0] if feat else None)


def verdict_heading(title: Message, sheet: AnySheet, seating: Seating) -> Text:
    return Text(title, "h2", icon="lost" if _is_rival(sheet.winner, seating) else "won")


def moments(
    game: AnyGame, feat: tuple[MomentKind, Seat] | None, seating: Seating, near: Seat
) -> tuple[Moment, ...]:
    """The hand's, and then the game's."""
    found = []
    if feat:
        kind, seat = feat
        found.append(Moment(kind, (seat - near) % len(seating.players), _is_rival(seat, seating)))
    if game.over:
        found.append(Moment("lost" if _is_rival(game.sheet.winner, seating) else "won"))
    return tuple(found)
