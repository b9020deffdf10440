import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing import active_children

import pytest

from gin.errors import CommandError
from gin.lab.workers import Workers

HANG = 60  # Seconds after which a process is taken never to stop.

# It never answers. It and its child hold a connection open for as long as either lives.
STUCK_BOT = """
import os, socket, sys
connection = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
if os.fork():
    connection.send(b"!")
connection.recv(1)
"""


def test_results_come_in_order_however_often_the_workers_are_used():
    with Workers() as workers:
        for size in (0, 1, 50):
            assert list(workers.map(str, range(size))) == list(map(str, range(size)))
    assert active_children() == []


def test_a_failure_stops_the_tasks_that_are_still_running():
    with pytest.raises(ValueError, match="non-negative"), Workers() as workers:
        list(workers.map(time.sleep, [-1, 10**6]))
    assert active_children() == []


def test_a_worker_that_dies_is_reported():
    with pytest.raises(CommandError, match="worker process died"), Workers() as workers:
        list(workers.map(os._exit, [1]))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")
@pytest.mark.parametrize(
    ("send", "name", "status"),
    [("killpg", "SIGINT", 130), ("kill", "SIGINT", 130), ("kill", "SIGTERM", -signal.SIGTERM)],
)
def test_stopping_the_arena_stops_its_workers_and_their_bots(send, name, status):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(HANG)
        bot = shlex.join([sys.executable, "-c", STUCK_BOT, str(server.getsockname()[1])])
        command = [sys.executable, "-m", "gin", "arena", "club", f"cmd:{bot}", "--timeout", "3600"]
        arena = subprocess.Popen(
            [*command, "--games", "2"],
            stderr=subprocess.PIPE,
            start_new_session=True,
            # A background job inherits an ignored SIGINT, unlike one that a terminal can reach.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        try:
            with server.accept()[0] as connection:
                connection.settimeout(HANG)
                assert connection.recv(1) == b"!"
                getattr(os, send)(arena.pid, getattr(signal, name))
                # Workers and bots share this pipe, so it ends only when all of them have.
                assert arena.communicate(timeout=HANG)[1] == b""
                assert arena.returncode == status
                assert connection.recv(1) == b""
        finally:
            if arena.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(arena.pid, signal.SIGKILL)
