"""The training loop: two workers each play and learn, and their weights are averaged."""

import multiprocessing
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


class _Lesson(NamedTuple):
    weights: Floats
    exploration: Exploration
    rate: float


def _lesson(weights: Floats, played: int, hands: int) -> _Lesson:
    left = 1 - played / hands
    greed = 0.05 * max(0.0, 1 - played / _GREEDY_HANDS)
    return _Lesson(weights, Exploration(0.004 + 0.012 * left, greed), 0.0012 * (left + 0.01))


def _work(pipe: Connection, seed: int) -> None:
    threadpool_limits(1)
    play, student = SelfPlay(seed), Student(random_weights(0), seed)
    while lesson := pipe.recv():
        student.weights[:] = lesson.weights
        networks = as_networks(quantise(lesson.weights))
        samples = play.play(networks, lesson.exploration, _HANDS_PER_TURN)
        student.learn(samples, lesson.rate)
        pipe.send((student.weights, samples.against_baseline))


def _resume(checkpoint: Path, hands: int, seed: int) -> tuple[Floats, Floats, int]:
    if not checkpoint.exists():
        return random_weights(seed), random_weights(seed), 0
    with np.load(checkpoint) as saved:
        if (saved["hands"], saved["seed"]) != (hands, seed):
            raise CommandError(
                f"{checkpoint} is from a run with --hands {saved['hands']} --seed {saved['seed']}: "
                "repeat those to resume it, or choose another --out"
            )
        return saved["weights"], saved["smoothed"], int(saved["played"])


def train(folder: Path, hands: int, seed: int) -> Path:
    """Writes weights.bin, curve.csv and checkpoint.npz. Resumes from the checkpoint, if any."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, curve = folder / "checkpoint.npz", folder / "curve.csv"
    weights, smoothed, played = _resume(checkpoint, hands, seed)
    if not played:
        curve.write_text("hands,points_a_hand_against_simple,hands_measured\n")
    context, pipes = multiprocessing.get_context("spawn"), []
    for worker in range(_WORKERS):
        pipe, far_end = context.Pipe()
        worker_seed = (seed * _WORKERS + worker) * 10**9 + played
        context.Process(target=_work, args=(far_end, worker_seed), daemon=True).start()
        far_end.close()
        pipes.append(pipe)

    results: list[int] = []
    with tqdm(total=hands, initial=played, unit="hand", smoothing=0.05) as progress:
        while played < hands:
            for pipe in pipes:
                pipe.send(_lesson(weights, played, hands))
            replies = [pipe.recv() for pipe in pipes]
            weights = np.mean([reply[0] for reply in replies], axis=0)
            smoothed = _SMOOTHING * smoothed + (1 - _SMOOTHING) * weights
            results += [points for reply in replies for points in reply[1]]
            played += _ROUND
            progress.update(_ROUND)
            if played >= hands or not played % (_ROUND * _ROUNDS_PER_CHECKPOINT):
                mean = f"{sum(results) / max(1, len(results)):.2f}"
                progress.set_postfix_str(f"{mean} points a hand against simple")
                with curve.open("a") as rows:
                    print(played, mean, len(results), sep=",", file=rows)
                results = []
                quantise(smoothed).tofile(folder / "weights.bin")
                partial = folder / "partial.npz"
                np.savez(
                    partial,
                    weights=weights,
                    smoothed=smoothed,
                    played=played,
                    hands=hands,
                    seed=seed,
                )
                partial.replace(checkpoint)
    for pipe in pipes:
        pipe.send(None)
    return folder / "weights.bin"
