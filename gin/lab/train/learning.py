"""Fits the two networks to a replay buffer, with Adam."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gin.ai.expert.network import WEIGHT_BITS
from gin.ai.weights import Blueprint
from gin.lab.compiled import compiled, split_layers
from gin.lab.train.course import Course, Samples

Floats: TypeAlias = NDArray[np.float32]

_BATCH = 512
_REPLAY = 400_000
_READING_REUSE = 1.5  # How many times a sample is learned from, on average.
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


def _value_error(
    worth_weight: float, largest: float, logits: Floats, label: Floats, worth: Floats
) -> Floats:
    chances = np.exp(np.maximum(logits - logits.max(1, keepdims=True), -30))
    chances /= chances.sum(1, keepdims=True)
    worth = worth.clip(-largest, largest)
    mean = (chances * worth).sum(1, keepdims=True)
    miss = mean - (label * worth).sum(1, keepdims=True)
    error: Floats = chances - label + worth_weight * miss * chances * (worth - mean)
    return error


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


class _Fitter:
    """One network, its replay buffer and its optimiser. It changes the weights in place."""

    def __init__(self, layers: list[Floats], error: Callable[..., Floats], reuse: float) -> None:
        self._layers, self._error, self._reuse = layers, error, reuse
        self._moments = [np.zeros((2, layer.size), np.float32) for layer in layers]
        self._buffers: list[Floats] = []
        self._added = self._steps = 0

    def learn(self, columns: list[Floats], rate: float, generator: np.random.Generator) -> None:
        fresh = len(columns[0])
        if not self._buffers:
            self._buffers = [np.zeros((_REPLAY, c.shape[1]), np.float32) for c in columns]
        places = np.arange(self._added, self._added + fresh) % _REPLAY
        for buffer, column in zip(self._buffers, columns, strict=True):
            buffer[places] = column
        self._added += fresh
        for _ in range(round(fresh * self._reuse / _BATCH)):
            picked = generator.integers(min(self._added, _REPLAY), size=_BATCH)
            self._step([buffer.take(picked, axis=0) for buffer in self._buffers], rate)

    def _step(self, batch: list[Floats], rate: float) -> None:
        signals = batch[:1]
        for layer in self._layers:
            sums = signals[-1] @ layer[:-1]
            sums += layer[-1]
            signals.append(sums if layer is self._layers[-1] else np.maximum(sums, 0, out=sums))
        error = self._error(signals.pop(), *batch[1:])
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


class Student:
    def __init__(self, course: Course, seed: int, worth_weight: float) -> None:
        self.weights = random_weights(0, course.blueprint)
        layers = split_layers(self.weights, course.blueprint)
        value_error = partial(_value_error, worth_weight, course.largest_worth)
        self._generator = np.random.default_rng(seed)
        self._reader = _Fitter(layers[:3], _reading_error, _READING_REUSE)
        self._valuer = _Fitter(layers[3:], value_error, course.reuse)

    def learn(self, samples: Samples, rate: float) -> None:
        readings = [np.concatenate(column) for column in zip(*samples.readings, strict=True)]
        values = [np.array(column, np.float32) for column in zip(*samples.values, strict=True)]
        self._reader.learn(readings, 1.5 * rate, self._generator)
        self._valuer.learn(values, rate, self._generator)
