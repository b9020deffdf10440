"""The sound of a card on a table: a short hiss, made on the spot so that nothing is downloaded."""

from random import Random
from typing import Any

import js
from pyodide.ffi import to_js

_RATE, _SAMPLES, _VOLUME = 22_050, 2000, 0.12


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._hiss: Any = None

    def play(self, pitch: float) -> None:
        if self._context is None:
            self._context, noise = js.AudioContext.new(), Random(0)
            samples, level = [], 0.0
            for index in range(_SAMPLES):
                level += (noise.uniform(-1, 1) - level) * 0.45  # Takes the edge off.
                samples.append(level * _VOLUME * min(1, index / 150) * (1 - index / _SAMPLES) ** 3)
            self._hiss = self._context.createBuffer(1, _SAMPLES, _RATE)
            self._hiss.copyToChannel(js.Float32Array.new(to_js(samples)), 0)
        if self._context.state != "running":  # A browser allows sound only after a first touch.
            self._context.resume()
            return
        source = self._context.createBufferSource()
        source.buffer, source.playbackRate.value = self._hiss, pitch
        source.connect(self._context.destination)
        source.start()
