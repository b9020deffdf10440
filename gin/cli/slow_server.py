"""The site's server behind one slow line, which a page and its service worker have to share."""

import time
from io import BufferedIOBase
from threading import Lock

from gin.cli.serve import SiteServer
from gin.cli.site.release import Site

_PIECE = 4096  # Bytes. Responses take turns on the line, a piece at a time.


class SlowServer(SiteServer):
    def __init__(self, site: Site, bytes_a_second: float, round_trip: float) -> None:
        super().__init__(site, 0)
        self.sent: list[tuple[str, int]] = []  # Each response's path and size.
        self._bytes_a_second, self._round_trip = bytes_a_second, round_trip
        self._line, self._free_at = Lock(), 0.0

    def send(self, path: str, body: bytes, connection: BufferedIOBase) -> None:
        self.sent.append((path, len(body)))
        time.sleep(self._round_trip)
        arrival = time.monotonic()
        for start in range(0, len(body), _PIECE):
            piece = body[start : start + _PIECE]
            with self._line:  # Counted from the last piece, so that oversleeping does not add up.
                arrival = max(self._free_at, arrival) + len(piece) / self._bytes_a_second
                self._free_at = arrival
            time.sleep(max(0, arrival - time.monotonic()))
            connection.write(piece)
