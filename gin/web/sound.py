"""The table's sounds, made on the spot so that nothing is downloaded."""

from collections.abc import Sequence
from random import Random
from typing import Any

import js
from pyodide.ffi import to_js

from gin.app.screen import Moment, MomentKind

_RATE, _SAMPLES, _VOLUME = 22_050, 2000, 0.12
_MIDDLE_C, _BEAT, _RING = 261.63, 0.11, 0.5  # In hertz, and in seconds.
# In semitones above middle C, one to a beat.
_TUNES: dict[MomentKind, tuple[int, ...]] = {
    "gin": (12, 16, 19),
    "undercut": (17, 16, 21),
    "clean": (12, 19),
    "chinchon": (12, 14, 16, 17, 19, 21, 23),
    "won": (7, 12, 16, 19, 24),
    "lost": (7, 3, 0),
}


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._hiss: Any = None

    def card(self, pitch: float) -> None:
        if self._is_ready():
            source = self._context.createBufferSource()
            source.buffer, source.playbackRate.value = self._hiss, pitch
            source.connect(self._context.destination)
            source.start()

    def mark(self, moments: Sequence[Moment]) -> None:
        """An opponent's feat has the same tune as the player's own, an octave lower."""
        if not self._is_ready():
            return
        start = self._context.currentTime
        for moment in moments:
            start += 3 * _BEAT
            for semitones in _TUNES[moment.kind]:
                self._note(_MIDDLE_C * 2 ** (semitones / 12 - moment.by_rival), start)
                start += _BEAT

    def _note(self, frequency: float, start: float) -> None:
        tone, loudness = self._context.createOscillator(), self._context.createGain()
        tone.type, tone.frequency.value = "triangle", frequency
        loudness.gain.setValueAtTime(0, start)
        loudness.gain.linearRampToValueAtTime(_VOLUME, start + 0.01)
        loudness.gain.exponentialRampToValueAtTime(0.001, start + _RING)
        tone.connect(loudness).connect(self._context.destination)
        tone.start(start)
        tone.stop(start + _RING)

    def _is_ready(self) -> bool:
        if self._context is None:
            self._context, noise = js.AudioContext.new(), Random(0)
            samples, level = [], 0.0
            for index in range(_SAMPLES):
                level += (noise.uniform(-1, 1) - level) * 0.45  # Takes the edge off.
                samples.append(level * _VOLUME * min(1, index / 150) * (1 - index / _SAMPLES) ** 3)
            self._hiss = self._context.createBuffer(1, _SAMPLES, _RATE)
            self._hiss.copyToChannel(js.Float32Array.new(to_js(samples)), 0)
        running: bool = self._context.state == "running"
        if not running:  # A browser allows sound only after a first touch.
            self._context.resume()
        return running
