"""What study may cost a player who does not use it, and one who has for ten years."""

import subprocess
import sys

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
