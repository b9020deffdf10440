"""Cuts the game's archive into parts, so that a newcomer can play before it has all come."""

import re
from io import BytesIO
from itertools import groupby
from zipfile import ZipFile

from gin.games.registry import GAMES

# What no table needs until the player opens something but the help, or meets Expert.
_LATER = re.compile(
    r"/(coach|expert|typed|dialogs(?!/simple|/__)|forms|review|study|standing|duels|pad|analyse"
    r"|lessons|puzzles)\b"
)
_LANGUAGE = re.compile(r"gin/text/locales/(\w+)/")


def part_of(path: str) -> str:
    """`table` is what every table needs, and `rest` what none does."""
    if language := _LANGUAGE.match(path):
        return language[1]
    if _LATER.search(path):
        return "rest"
    if path.startswith(("gin/engine/", "gin/ai/")):
        return GAMES[0]
    return next((game for game in GAMES if re.search(f"/{game}[/.]", path)), "table")


def in_parts(archive: bytes) -> dict[str, bytes]:
    """Each is a stretch of one zip file, under its offset and its name. None needs unzipping."""
    whole, parts = BytesIO(), {}
    with ZipFile(BytesIO(archive)) as source, ZipFile(whole, "w") as sorted_by_part:
        # The last part holds the directory, which every table needs.
        files = sorted(source.infolist(), key=lambda f: ((p := part_of(f.filename)) == "table", p))
        for name, group in groupby(files, lambda file: part_of(file.filename)):
            parts[whole.tell()] = name
            for file in group:
                sorted_by_part.writestr(file, source.read(file))
    ends = [*parts, whole.tell()][1:]
    return {
        f"static/gin.zip.{start}.{name}": whole.getvalue()[start:end]
        for (start, name), end in zip(parts.items(), ends, strict=True)
    }
