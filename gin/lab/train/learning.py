"""Fits the networks to their replay buffers, with Adam."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gin.core.network import WEIGHT_BITS
from gin.core.weights import Blueprint, in_threes
from gin.lab.compiled import compiled, split_layers
from gin.lab.train.course import Array, Course, Samples

Floats: TypeAlias = NDArray[np.float32]

_BATCH = 512
_REPLAY = 400_000
_READING_REUSE = 1.5  # How many times a sample is learned from, on average.
_COUNT_REUSE = 4
_COMPARISON_WEIGHT = 1.5  # Beside that of one forecast's error in worth.
_DECAY = 0.02


def random_weights(seed: int, blueprint: Blueprint) -> Floats:
    generator = np.random.default_rng(seed)
    layers = []
    for index, (rows, width) in enumerate(blueprint.shapes):
        scale = (0.15, (2 / rows) ** 0.5, 0.02)[index % 3]
        layers.append(np.vstack([generator.normal(0, scale, (rows - 1, width)), np.zeros(width)]))
    return np.concatenate([layer.ravel() for layer in layers]).astype(np.float32)


def quantise(weights: Floats) -> NDArray[np.int16]:
    return np.rint(weights * (1 << WEIGHT_BITS)).clip(-32767, 32767).astype("<i2")


def _reading_error(logits: Floats, truth: Floats) -> Floats:
    error: Floats = (1 / (1 + np.exp(-logits.clip(-30, 30))) - truth) * (truth >= 0)
    return error


def _softmax(logits: Floats) -> Floats:
    odds: Floats = np.exp(np.maximum(logits - logits.max(1, keepdims=True), -30))
    odds /= odds.sum(1, keepdims=True)
    return odds


def _count_error(logits: Floats, label: Floats) -> Floats:
    return _softmax(logits) - label


def _value_error(
    worth_weight: float, largest: float, logits: Floats, label: Floats, worth: Floats
) -> Floats:
    chances, worth = _softmax(logits), worth.clip(-largest, largest)
    mean = (chances * worth).sum(1, keepdims=True)
    miss = mean - (label * worth).sum(1, keepdims=True)
    error: Floats = chances - label + worth_weight * miss * chances * (worth - mean)
    return error


def _comparison_error(
    weight: float, largest: float, logits: Floats, difference: Floats, worth: Floats
) -> Floats:
    """Each sample has two rows of logits. Only the gap between their worths is learned."""
    chances, worth = _softmax(logits).reshape(len(worth), 2, -1), worth.clip(-largest, largest)
    means = (chances * worth[:, None]).sum(2, keepdims=True)
    miss = means[:, 0] - means[:, 1] - (difference * worth).sum(1, keepdims=True)
    error: Floats = weight * np.stack([miss, -miss], 1) * chances * (worth[:, None] - means)
    return error.reshape(logits.shape)


def _adam(
    weights: Floats, slope: Floats, moments: Floats, rate: np.float32, decay: np.float32
) -> None:
    for index in range(len(weights)):
        # The small constants keep unused weights from sinking into slow subnormal numbers.
        mean = np.float32(0.9 * moments[0, index] + 0.1 * slope[index] + 1e-20)
        square = np.float32(0.998 * moments[1, index] + 0.002 * slope[index] ** 2 + 1e-20)
        moments[0, index], moments[1, index] = mean, square
        weights[index] -= (
            rate * mean / (np.sqrt(square) + np.float32(1e-4)) + decay * weights[index]
        )


class _Replay:
    """The latest samples of one kind, and the error of a network's outputs on them."""

    def __init__(self, error: Callable[..., Floats], batch: int = _BATCH) -> None:
        self.error, self._batch = error, batch
        self._buffers: list[Floats] = []
        self.added = 0

    def add(self, columns: list[Floats]) -> None:
        if not self._buffers:
            self._buffers = [np.zeros((_REPLAY, c.shape[1]), np.float32) for c in columns]
        if columns:
            places = np.arange(self.added, self.added + len(columns[0])) % _REPLAY
            for buffer, column in zip(self._buffers, columns, strict=True):
                buffer[places] = column
            self.added += len(places)

    def batch(self, generator: np.random.Generator) -> list[Floats]:
        picked = generator.integers(min(self.added, _REPLAY), size=self._batch)
        return [buffer.take(picked, axis=0) for buffer in self._buffers]


class _Fitter:
    """One network and its optimiser. It changes the weights in place."""

    def __init__(self, layers: Sequence[Floats], reuse: float, *replays: _Replay) -> None:
        self._layers, self._reuse, self._replays = layers, reuse, replays
        self._moments = [np.zeros((2, layer.size), np.float32) for layer in layers]
        self._steps = 0

    def learn(self, fresh: list[list[Floats]], rate: float, generator: np.random.Generator) -> None:
        """From new samples for each replay buffer. The first sets the number of steps."""
        for replay, columns in zip(self._replays, fresh, strict=True):
            replay.add(columns)
        for _ in range(round(len(fresh[0][0]) * self._reuse / _BATCH)):
            self._step({r: r.batch(generator) for r in self._replays if r.added}, rate)

    def _step(self, batches: dict[_Replay, list[Floats]], rate: float) -> None:
        inputs = [batch[0].reshape(-1, len(self._layers[0]) - 1) for batch in batches.values()]
        signals = [np.concatenate(inputs)]
        for layer in self._layers:
            sums = signals[-1] @ layer[:-1]
            sums += layer[-1]
            signals.append(sums if layer is self._layers[-1] else np.maximum(sums, 0, out=sums))
        outputs = np.split(signals.pop(), np.cumsum([len(rows) for rows in inputs[:-1]], dtype=int))
        parts = zip(batches.items(), outputs, strict=True)
        error = np.concatenate([r.error(logits, *batch[1:]) for (r, batch), logits in parts])
        self._steps += 1
        rate *= (1 - 0.998**self._steps) ** 0.5 * min(1, self._steps / 200)
        for layer, moments in zip(self._layers[::-1], self._moments[::-1], strict=True):
            signal = signals.pop()
            slope = np.vstack([signal.T @ error, error.sum(0)])
            if signals:
                error = error @ layer[:-1].T
                error *= signal > 0
            step = np.float32(rate), np.float32(rate * _DECAY)
            compiled(_adam)(layer.reshape(-1), slope.reshape(-1), moments, *step)


def _columns(samples: Sequence[tuple[Array, ...]]) -> list[Floats]:
    return [np.array(column, np.float32) for column in zip(*samples, strict=True)]


class Student:
    def __init__(self, course: Course, seed: int, worth_weight: float) -> None:
        self.weights = random_weights(0, course.blueprint)
        self._generator = np.random.default_rng(seed)
        reader, valuer, *counters = in_threes(split_layers(self.weights, course.blueprint))
        largest, weight = course.largest_worth, _COMPARISON_WEIGHT * worth_weight
        values = _Replay(partial(_value_error, worth_weight, largest))
        comparisons = _Replay(partial(_comparison_error, weight, largest), _BATCH // 2)
        self._reader = _Fitter(reader, _READING_REUSE, _Replay(_reading_error))
        self._valuer = _Fitter(valuer, course.reuse, values, comparisons)
        self._counters = [_Fitter(each, _COUNT_REUSE, _Replay(_count_error)) for each in counters]

    def learn(self, samples: Samples, rate: float) -> None:
        readings = [np.concatenate(column) for column in zip(*samples.readings, strict=True)]
        values = [_columns(samples.values), _columns(samples.comparisons)]
        self._reader.learn([readings], 1.5 * rate, self._generator)
        self._valuer.learn(values, rate, self._generator)
        for counter in self._counters:
            counter.learn([_columns(samples.counts)], 3 * rate, self._generator)
