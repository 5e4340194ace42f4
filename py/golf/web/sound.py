"""Sounds made on the spot, so that nothing is downloaded: a card's snap, and a small bell."""

from functools import cache
from typing import Any

from pyscript import window

from golf.app.kernel.screen import Cue
from golf.engine.game import Game
from golf.engine.position import stars

Tune = list[tuple[float, int | None]]
"""Seconds from now, and a bell's semitones above middle C. None is a snap."""

_TUNES: dict[Cue, Tune] = {
    Cue.DEAL: [(0.06 * n, None) for n in range(7)],
    Cue.DRAW: [(0, None)],
    Cue.UNDO: [(0, None), (0, -8)],
    Cue.REFUSE: [(0, -14), (0.08, -15)],
    Cue.RIGHT: [(0, 7), (0.09, 12), (0.18, 16)],
    Cue.LOST: [(0, None), (0.15, 4), (0.3, 0)],
    Cue.TRIUMPH: [(0.09 * n, note) for n, note in enumerate((0, 4, 7, 12, 7, 12, 16, 19, 24))],
}
_PENTATONIC = (0, 2, 4, 7, 9)
_PAID_FROM, _PAID_EVERY, _STAR_EVERY = 0.3, 0.14, 0.2
"""In step with css/payout.css."""
_MIDDLE_C, _OVERTONE = 261.63, 4
_QUIET_AFTER = 5000
"""Milliseconds, which is longer than any tune."""

_rests: list[int] = []


def play(cue: Cue, game: Game) -> None:
    activation = getattr(window.navigator, "userActivation", None)
    if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
        return
    audio = _context()
    audio.resume()
    for delay, note in _tune(cue, game):
        start = audio.currentTime + delay
        if note is None:
            _snap(start)
        else:
            pitch = _MIDDLE_C * 2 ** (note / 12)
            _sound(_oscillator(pitch), start, 0.12, 0.5)
            _sound(_oscillator(_OVERTONE * pitch), start, 0.03, 0.12)
    # A context that runs on keeps the device's audio awake.
    while _rests:
        window.clearTimeout(_rests.pop())
    _rests.append(window.setTimeout(audio.suspend.bind(audio), _QUIET_AFTER))


def _tune(cue: Cue, game: Game) -> Tune:
    """A chain climbs the scale. A win counts off its spare cards, and then its stars."""
    picked: Tune = [(0, None), (0, _step(game.chain))]
    if cue is not Cue.WON:
        return _TUNES.get(cue, picked)
    spare = game.position.spare
    paid: Tune = [(_PAID_FROM + _PAID_EVERY * n, _step(5 + n)) for n in range(spare)]
    landed = _PAID_FROM + _PAID_EVERY * spare
    chords = enumerate(((0, 7), (4, 12), (7, 16, 24))[: stars(0, spare)], 1)
    return [
        *picked,
        *paid,
        *((landed + _STAR_EVERY * n, note) for n, notes in chords for note in notes),
    ]


def _step(number: int) -> int:
    octave, step = divmod(min(number, 15), len(_PENTATONIC))
    return 12 * octave + _PENTATONIC[step]


@cache
def _context() -> Any:
    return window.AudioContext.new()


def _oscillator(pitch: float) -> Any:
    tone = _context().createOscillator()
    tone.frequency.value = pitch
    return tone


def _snap(start: float) -> None:
    """A tone that falls too fast to have a pitch."""
    tone = _oscillator(1400)
    tone.type = "triangle"
    tone.frequency.setValueAtTime(1400, start)
    tone.frequency.exponentialRampToValueAtTime(120, start + 0.02)
    _sound(tone, start, 0.14, 0.05)


def _sound(tone: Any, start: float, loudness: float, seconds: float) -> None:
    volume = _context().createGain()
    volume.gain.setValueAtTime(0.0001, start)
    volume.gain.exponentialRampToValueAtTime(loudness, start + 0.004)
    volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds)
    tone.connect(volume).connect(_context().destination)
    tone.start(start)
    tone.stop(start + seconds)
