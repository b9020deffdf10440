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
from tests.scenes import WON, after, find_game, saved
game = find_game(lambda game: game.earlier and game.hand.table.turn == 0)
player = Visit(saved(game, after(WON))).think(idle=True)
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


# Without the tests' own helpers, which know every game.
_FIRST_GAME = """
import random, sys
from gin.app.application import App
from gin.app.device import DeviceState
from gin.app.intents import Back, GoOn, Open, PlayMove, ReadOut, SortBy, Undo
from gin.app.navigation.first_visit import needs_the_rest
from gin.app.navigation.places import PLACES
from gin.core.thinking import conclude
from gin.text.catalogue import Catalogue

class Storage(dict):
    set, names, remove = dict.__setitem__, dict.keys, lambda self, key: self.pop(key, None)

class Device:
    state = DeviceState(country="AR", is_wide=True)
    random_bytes, now, ask_to_persist = random.Random(0).randbytes, int, int

app = App(Storage(), Device(), "es", sys.argv[1])
for intent in map(Open, PLACES):
    if not needs_the_rest(intent):
        app.send(intent), app.screen(), app.send(Back())
play = app._places.table.play
while not play.game.over:
    if jobs := [job for job in app.jobs() if not job.idle]:
        conclude(jobs[0].work())
    elif play.game.hand.over:
        app.send(GoOn())
    else:
        if not play.match.assisted and play.undo_point(0) is not None:
            app.send(Undo())
        else:
            app.send(PlayMove(play.view.legal_moves()[-1]))
    app.send(SortBy(None)), app.send(ReadOut("hand"))
    words = Catalogue("es", app.screen().table.dialect)
    list(map(words.text, app.announcements(app.screen())))
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("gin.")))
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_needs_only_the_parts_that_come_before_play(game):
    command = [sys.executable, "-c", _FIRST_GAME, game]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT).stdout
    paths = (Path(file).relative_to(ROOT).as_posix() for file in loaded.split())
    assert {part_of(path) for path in paths} == {"table", "es", game}
