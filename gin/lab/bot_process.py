"""The referee's side of the bot protocol: a player that is another process."""

import os
import shlex
import signal
import subprocess
from contextlib import suppress
from queue import Empty, Queue
from random import Random
from threading import Lock, Thread
from typing import IO, NoReturn

from gin.core.cards import Cards, NotationError, each
from gin.core.moves import DRAW, PASS, TAKE, Action, Move, Phase
from gin.core.states import AnyView
from gin.errors import CommandError
from gin.games.registry import AnyKind

_LONGEST_ANSWER = 200
_OPPONENT_LINES = {Action.PASS: "opp pass", Action.TAKE: "opp take", Action.DRAW: "opp stock"}

_running: set[subprocess.Popen[bytes]] = set()
_running_lock = Lock()


def _kill(process: subprocess.Popen[bytes]) -> None:
    # macOS refuses to signal a group whose members have all exited.
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):  # A wrapper script's children go too.
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()


def kill_all_bots() -> None:
    """For a process that is about to exit. Bots have their own sessions, so Ctrl+C misses them."""
    _running_lock.acquire()  # For good, so that no other bot starts.
    for process in _running:
        _kill(process)


class BotProcess:
    def __init__(self, command: str, timeout: float, kind: AnyKind) -> None:
        self._name, self._timeout, self._kind = f"cmd:{command}", timeout, kind
        try:
            with _running_lock:
                self._process = subprocess.Popen(
                    shlex.split(command) or [""],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                )
                _running.add(self._process)
        except (OSError, ValueError) as error:
            self._fail(f"could not be started: {error}")
        self._unsent_lines: list[str] = []
        self._cards = 0
        self._questions: Queue[bytes | None] = Queue()
        self._answers: Queue[bytes] = Queue()
        # Either pipe can block for ever, so both are left to a thread that nobody waits for.
        pipes = self._process.stdin, self._process.stdout
        Thread(target=self._relay, args=pipes, daemon=True).start()

    def _relay(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        with suppress(OSError), to_bot, from_bot:
            while question := self._questions.get():
                to_bot.write(question)
                to_bot.flush()
                self._answers.put(from_bot.readline(_LONGEST_ANSWER))
            to_bot.write(b"quit\n")
        self._answers.put(b"")

    def _fail(self, problem: str) -> NoReturn:
        raise CommandError(f"{self._name} {problem}")

    def _names(self, cards: Cards) -> str:
        return " ".join(map(self._kind.pack.card_name, each(cards)))

    def observe(self, view: AnyView) -> None:
        """Notes what the bot is to be told of the latest deal or move."""
        table, card_name = view.table, self._kind.pack.card_name
        if not table.events:
            scores = table.sheet.totals[view.seat], table.sheet.totals[1 - view.seat]
            order = "second" if table.dealer == view.seat else "first"
            cards = f"{card_name(table.pile[-1])} {self._names(view.cards)}"
            self._unsent_lines.append(f"deal {scores[0]} {scores[1]} {order} {cards}")
        elif table.phase is not Phase.OVER:
            seat, action, _ = table.events[-1]
            if seat != view.seat:
                line = _OPPONENT_LINES.get(action) or f"opp discard {card_name(table.pile[-1])}"
                self._unsent_lines.append(line)
            elif action is Action.DRAW:
                self._unsent_lines.append(f"drew {self._names(view.cards ^ self._cards)}")
            if len(table.events) in table.reshuffles:
                self._unsent_lines.append("shuffle")
        self._cards = view.cards

    def __call__(self, view: AnyView, chance: Random) -> Move:
        if view.table.phase is Phase.DRAW and view.refusal(TAKE):  # There is nothing to ask.
            return DRAW
        question = "discard?" if view.table.phase is Phase.DISCARD else "take?"
        self._questions.put("\n".join([*self._unsent_lines, question, ""]).encode())
        self._unsent_lines.clear()
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            self._fail(f"did not answer '{question}' within {self._timeout:g} s")
        if not line:
            self._fail(f"stopped without answering '{question}'")
        answer = line.decode(errors="replace").strip()
        try:
            move = PASS if answer.lower() == "pass" else self._kind.notation.parse(answer)
        except NotationError as error:
            self._fail(f"answered '{question}' wrongly: {error}")
        if move == PASS and view.table.phase is Phase.DRAW:
            move = DRAW
        if reason := view.refusal(move):
            self._fail(f"answered '{question}' with {answer!r}, which is illegal: {reason}")
        return move

    def close(self) -> None:
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        with _running_lock:
            _kill(self._process)
            _running.remove(self._process)
