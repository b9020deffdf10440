"""What study may cost a player who does not use it, and one who has for ten years."""

import subprocess
import sys
from pathlib import Path

import pytest

from gin.cli.site.build import ROOT
from gin.cli.site.parts import part_of
from gin.games.registry import GAMES
from gin.lab.stored import after_games
from gin.saves.storage import PREFIX
from tests.scenes import MemoryStorage

_START = """
import sys
from tests.app.driver import Visit
from tests.scenes import WON, after, saved
player = Visit(saved(WON, after(WON))).think(idle=True)
player.says(player.screen)
print(*sys.modules)
"""


def test_a_returning_start_loads_nothing_of_it():
    command = [sys.executable, "-c", _START]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "gin.text.locales.en.table" in loaded
    assert [name for name in loaded if ".study" in name or ".pad" in name] == []


def test_the_saves_of_many_games_are_small_and_open_whole(visit):
    storage = MemoryStorage({PREFIX + name: text for name, text in after_games(games=200).items()})
    player = visit(storage)
    assert 2 * sum(len(key + text) for key, text in storage.items()) < 1_480_000
    assert "Replace" in visit().offer_file(player.exported()).dialog_text
    assert player.profile.store.damage == []


_FIRST_GAME = """
import sys
from gin.app.intents import Back, Follow, ReadOut, SortBy, Undo
from tests.app.driver import Visit
player = Visit(game=sys.argv[1], language="es", is_wide=True, country="AR")
player.says(player.send(Follow("help")).screen), player.send(Back())
while not player.game.over:
    player.says(player.step().send(SortBy(None), ReadOut("hand")).screen), player.heard()
    if len(player.game.hand.moves) == 5 and not player.ledger.matches[sys.argv[1]].assisted:
        player.send(Undo())
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("gin.")))
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_needs_only_the_parts_that_come_before_play(game):
    command = [sys.executable, "-c", _FIRST_GAME, game]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT).stdout
    paths = (Path(file).relative_to(ROOT).as_posix() for file in loaded.split())
    # The driver itself knows gin.
    assert {part_of(path) for path in paths} - {"gin"} == {"table", "es", game} - {"gin"}
