"""Which endings are marked, and with which sign."""

from gin.app.blocks import Text
from gin.app.cast import Cast
from gin.app.screen import Moment, MomentKind
from gin.engine.sheet import Seat
from gin.games.seats import Computer
from gin.games.states import AnyGame, AnySheet
from gin.text.messages import Message


def _is_rival(seat: Seat | None, cast: Cast) -> bool:
    return seat is not None and seat != cast.viewer and isinstance(cast.players[seat], Computer)


def feat_heading(title: Message, feat: tuple[MomentKind, Seat] | None) -> Text:
    return Text(title, "h2", icon=feat[0] if feat else None)


def verdict_heading(title: Message, sheet: AnySheet, cast: Cast) -> Text:
    return Text(title, "h2", icon="lost" if _is_rival(sheet.winner, cast) else "won")


def moments(
    game: AnyGame, feat: tuple[MomentKind, Seat] | None, cast: Cast, near: Seat
) -> tuple[Moment, ...]:
    """The hand's, and then the game's."""
    found = []
    if feat:
        kind, seat = feat
        found.append(Moment(kind, (seat - near) % len(cast.players), _is_rival(seat, cast)))
    if game.over:
        found.append(Moment("lost" if _is_rival(game.sheet.winner, cast) else "won"))
    return tuple(found)
