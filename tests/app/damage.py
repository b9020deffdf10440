"""Real saves of each format version, and ways to damage them."""

import json
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from gin.games.match import record_of, replay
from gin.games.registry import GAMES
from gin.saves.backups import read_backup
from gin.saves.documents import FORMAT_VERSION, Statistics, Tallies

_FIXTURES = Path(__file__).parent.parent / "fixtures"
VERSIONS = range(1, FORMAT_VERSION + 1)
EXPORTS = {v: (_FIXTURES / f"export-v{v}.json").read_text(encoding="utf-8") for v in VERSIONS}
STORES = {v: json.loads((_FIXTURES / f"storage-v{v}.json").read_bytes()) for v in VERSIONS}

ODD_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["take", "pass", "knock As / ", "discard Kc", "upcard", "eleven", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def mutated(draw, text):
    if draw(st.integers(0, 3)) == 0:
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 9)) :]
    data = node = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not isinstance(node[key], dict | list) or not node[key] or not draw(st.integers(0, 9)):
            break
        node = node[key]
    if draw(st.integers(0, 4)):
        node[key] = draw(ODD_VALUES)
    else:
        del node[key]
    return json.dumps(data)


def set_aside(storage):
    return [text for key, text in storage.items() if ":unreadable:" in key]


def contents(export):
    """An export without its date, and with the defaults of any fields added since."""
    backup, _ = read_backup(export.encode())
    games = {slot: record_of(replay(game)) for slot, game in backup.games.items()}
    statistics = dict.fromkeys(GAMES, Statistics()) | backup.statistics
    tallies = dict.fromkeys(GAMES, Tallies()) | backup.tallies
    return replace(backup, exported=None, games=games, statistics=statistics, tallies=tallies)
