"""The training loop: two workers each play and learn, and their weights are averaged."""

import multiprocessing
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from gin.errors import CommandError
from gin.lab.compiled import as_networks
from gin.lab.train.learning import Floats, Student, quantise, random_weights
from gin.lab.train.selfplay import Exploration, SelfPlay

_WORKERS = 2  # Fixed, so that the result does not depend on the machine's size.
_HANDS_PER_TURN = 250  # For each worker, between two averagings.
_ROUND = _WORKERS * _HANDS_PER_TURN
_ROUNDS_PER_CHECKPOINT = 40
_GREEDY_HANDS = 8000
_SMOOTHING = 0.93  # The shipped weights are a running average, which plays more steadily.


class _Stage(NamedTuple):
    until: float  # The share of all the hands at which it ends.
    rate: float  # At its start. It falls steadily, as the noise does.
    noise: float
    trace: float  # The lambda of TD(lambda).
    worth_weight: float  # Of the error in expected worth, beside the cross-entropy.


# The first learns the game. The second trusts the network's own forecasts more than how each hand
# happened to end, which makes the labels less noisy.
_STAGES = (_Stage(5 / 7, 0.0012, 0.012, 0.7, 4.0), _Stage(1, 0.0004, 0.004, 0.3, 12.0))


class _Lesson(NamedTuple):
    weights: Floats
    exploration: Exploration
    rate: float


class _Progress(NamedTuple):
    weights: Floats
    smoothed: Floats
    played: int


def _work(pipe: Connection, seed: int, stage: _Stage) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers as it exits.
    threadpool_limits(1)
    play, student = (
        SelfPlay(seed, stage.trace),
        Student(random_weights(0), seed, stage.worth_weight),
    )
    while lesson := pipe.recv():
        student.weights[:] = lesson.weights
        networks = as_networks(quantise(lesson.weights))
        samples = play.play(networks, lesson.exploration, _HANDS_PER_TURN)
        student.learn(samples, lesson.rate)
        pipe.send((student.weights, samples.against_baseline))


@contextmanager
def _workers(seed: int, played: int, stage: _Stage) -> Iterator[list[Connection]]:
    context, pipes, processes = multiprocessing.get_context("spawn"), [], []
    for worker in range(_WORKERS):
        pipe, far_end = context.Pipe()
        worker_seed = (seed * _WORKERS + worker) * 10**9 + played
        process = context.Process(target=_work, args=(far_end, worker_seed, stage), daemon=True)
        process.start()
        processes.append(process)
        far_end.close()
        pipes.append(pipe)
    yield pipes
    for pipe in pipes:
        pipe.send(None)
    for process in processes:
        process.join()


def _rounds(progress: _Progress, hands: int, seed: int) -> Iterator[tuple[_Progress, list[int]]]:
    """After each round, where training stands, and the net points of hands against `simple`."""
    (weights, smoothed, played), start = progress, 0
    for stage in _STAGES:
        end = hands if stage.until == 1 else _ROUND * round(hands * stage.until / _ROUND)
        if played < end:
            with _workers(seed, played, stage) as pipes:
                while played < end:
                    left = 1 - (played - start) / (end - start)
                    greed = 0.05 * max(0.0, 1 - played / _GREEDY_HANDS)
                    exploration = Exploration(0.004 + stage.noise * left, greed)
                    for pipe in pipes:
                        pipe.send(_Lesson(weights, exploration, stage.rate * (left + 0.01)))
                    replies = [pipe.recv() for pipe in pipes]
                    weights = np.mean([reply[0] for reply in replies], axis=0)
                    smoothed = _SMOOTHING * smoothed + (1 - _SMOOTHING) * weights
                    played += _ROUND
                    results = [points for reply in replies for points in reply[1]]
                    yield _Progress(weights, smoothed, played), results
        start = end


def _resume(checkpoint: Path, hands: int, seed: int) -> _Progress:
    if not checkpoint.exists():
        return _Progress(random_weights(seed), random_weights(seed), 0)
    with np.load(checkpoint) as saved:
        if (saved["hands"], saved["seed"]) != (hands, seed):
            raise CommandError(
                f"{checkpoint} is from a run with --hands {saved['hands']} --seed {saved['seed']}: "
                "repeat those to resume it, or choose another --out"
            )
        return _Progress(saved["weights"], saved["smoothed"], int(saved["played"]))


def train(folder: Path, hands: int, seed: int) -> Path:
    """Writes weights.bin, curve.csv and checkpoint.npz. Resumes from the checkpoint, if any."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, curve = folder / "checkpoint.npz", folder / "curve.csv"
    resumed = _resume(checkpoint, hands, seed)
    if not resumed.played:
        curve.write_text("hands,points_a_hand_against_simple,hands_measured\n")
    results: list[int] = []
    with tqdm(total=hands, initial=resumed.played, unit="hand", smoothing=0.05) as bar:
        for progress, latest in _rounds(resumed, hands, seed):
            results += latest
            bar.update(_ROUND)
            if progress.played < hands and progress.played % (_ROUND * _ROUNDS_PER_CHECKPOINT):
                continue
            mean = f"{sum(results) / max(1, len(results)):.2f}"
            bar.set_postfix_str(f"{mean} points a hand against simple")
            with curve.open("a") as rows:
                print(progress.played, mean, len(results), sep=",", file=rows)
            results = []
            quantise(progress.smoothed).tofile(folder / "weights.bin")
            np.savez(folder / "partial.npz", hands=hands, seed=seed, **progress._asdict())
            (folder / "partial.npz").replace(checkpoint)
    return folder / "weights.bin"
