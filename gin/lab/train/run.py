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

from gin.core.network import WEIGHT_BITS
from gin.errors import CommandError
from gin.lab.compiled import as_networks
from gin.lab.train.course import Course, Exploration, Stage
from gin.lab.train.learning import Floats, Student, quantise, random_weights

_WORKERS = 2  # Fixed, so that the result does not depend on the machine's size.
_HANDS_PER_TURN = 250  # For each worker, between two averagings.
_ROUND = _WORKERS * _HANDS_PER_TURN
_ROUNDS_PER_CHECKPOINT = 40
_GREEDY_HANDS = 8000
_SMOOTHING = 0.93  # The shipped weights are a running average, which plays more steadily.


class _Lesson(NamedTuple):
    weights: Floats
    exploration: Exploration
    rate: float


class _Progress(NamedTuple):
    weights: Floats
    smoothed: Floats
    played: int


def _work(pipe: Connection, course: Course, seed: int, stage: Stage) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers as it exits.
    threadpool_limits(1)
    play, student = course.self_play(seed, stage.trace), Student(course, seed, stage.worth_weight)
    while lesson := pipe.recv():
        student.weights[:] = lesson.weights
        networks = as_networks(quantise(lesson.weights), course.blueprint)
        samples = play.play(networks, lesson.exploration, _HANDS_PER_TURN)
        student.learn(samples, lesson.rate)
        pipe.send((student.weights, samples.against_baseline))


@contextmanager
def _workers(course: Course, seed: int, played: int, stage: Stage) -> Iterator[list[Connection]]:
    context, pipes, processes = multiprocessing.get_context("spawn"), [], []
    for worker in range(_WORKERS):
        pipe, far_end = context.Pipe()
        worker_seed = (seed * _WORKERS + worker) * 10**9 + played
        process = context.Process(
            target=_work, args=(far_end, course, worker_seed, stage), daemon=True
        )
        process.start()
        processes.append(process)
        far_end.close()
        pipes.append(pipe)
    yield pipes
    for pipe in pipes:
        pipe.send(None)
    for process in processes:
        process.join()


def _rounds(
    course: Course, progress: _Progress, hands: int, seed: int
) -> Iterator[tuple[_Progress, list[int]]]:
    """After each round, where training stands, and the net points of hands against the baseline."""
    (weights, smoothed, played), start = progress, 0
    for stage in course.stages:
        end = hands if stage.until == 1 else _ROUND * round(hands * stage.until / _ROUND)
        if played < end:
            with _workers(course, seed, played, stage) as pipes:
                while played < end:
                    left = 1 - (played - start) / (end - start)
                    greed = course.greed * max(0.0, 1 - played / _GREEDY_HANDS)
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


def _resume(checkpoint: Path, first: Floats, flags: str) -> _Progress:
    if not checkpoint.exists():
        return _Progress(first, first, 0)
    with np.load(checkpoint) as saved:
        if saved["weights"].shape != first.shape or "flags" not in saved:
            raise CommandError(
                f"{checkpoint} is from another game or version: choose another --out"
            )
        if saved["flags"] != flags:
            raise CommandError(
                f"{checkpoint} is from a run with {saved['flags']}: "
                "repeat those to resume it, or choose another --out"
            )
        return _Progress(saved["weights"], saved["smoothed"], int(saved["played"]))


def train(folder: Path, hands: int, seed: int, course: Course, start: Path | None = None) -> Path:
    """Writes weights.bin, curve.csv and checkpoint.npz. Resumes from the checkpoint, if any."""
    first, flags = random_weights(seed, course.blueprint), f"--hands {hands} --seed {seed}"
    if start:
        first = np.ldexp(np.array(course.blueprint.read(start), np.float32), -WEIGHT_BITS)
        course, flags = course.refresher(), f"{flags} --from {start}"
    flags += course.flags
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, curve = folder / "checkpoint.npz", folder / "curve.csv"
    resumed = _resume(checkpoint, first, flags)
    if not resumed.played:
        curve.write_text(f"hands,points_a_hand_against_{course.baseline},hands_measured\n")
    results: list[int] = []
    with tqdm(total=hands, initial=resumed.played, unit="hand", smoothing=0.05) as bar:
        for progress, latest in _rounds(course, resumed, hands, seed):
            results += latest
            bar.update(_ROUND)
            if progress.played < hands and progress.played % (_ROUND * _ROUNDS_PER_CHECKPOINT):
                continue
            mean = f"{sum(results) / max(1, len(results)):.2f}"
            bar.set_postfix_str(f"{mean} points a hand against {course.baseline}")
            with curve.open("a") as rows:
                print(progress.played, mean, len(results), sep=",", file=rows)
            results = []
            quantise(progress.smoothed).tofile(folder / "weights.bin")
            np.savez(folder / "partial.npz", flags=flags, **progress._asdict())
            (folder / "partial.npz").replace(checkpoint)
    return folder / "weights.bin"
