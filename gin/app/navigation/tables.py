"""The tables that an address or a link names, other than a game's own against the computer."""

from typing import get_args

from gin.app.forms.sharing import bad_link
from gin.app.links import LinkError, level_in, read_link, read_position
from gin.app.navigation.places import Request
from gin.app.place import Place
from gin.app.table.modes import practice
from gin.app.table.practice import Mode, Practice, Script
from gin.app.table.shared import Shared
from gin.games.registry import kind_of
from gin.saves.documents import Sort
from gin.saves.names import NAMES


def two_players(request: Request) -> Shared:
    return Shared(NAMES[request.game].shared, request.profile, request.device.random_bytes)


def shared_deal(request: Request) -> Place:
    try:
        game, level = read_link(request.details), level_in(request.details)
    except LinkError as error:
        return bad_link(error)
    sort = request.profile.sort_in(game.rules.game)
    return Practice(Script("link", level, sort, len(game.hand.moves)), game)


def practice_at(request: Request) -> Practice:
    mode, level, sort, given, rest = request.details.split(":", 4)
    link, *real_moves = rest.split("|")
    [known_mode] = (name for name in get_args(Mode) if name == mode)
    [known_sort] = (name for name in get_args(Sort) if name == sort)
    is_finished_link = mode == "link" and int(given) > 0
    game = read_link(link) if is_finished_link else read_position(link)
    [known_level] = (name for name in kind_of(game.rules).levels if name == level)
    moves = min(int(given), len(game.hand.moves))
    return practice(Script(known_mode, known_level, known_sort, moves, tuple(real_moves)), game)
