"""Quiet sounds, made on the spot: nothing is downloaded for them."""

from functools import cache
from typing import Any

from pyscript import window

from golf.app.kernel.screen import Cue

# Semitones above middle C, played one after another.
_TUNES = {
    Cue.DEAL: (-5, 0, 4),
    Cue.DRAW: (-5,),
    Cue.UNDO: (-8,),
    Cue.REFUSE: (-14,),
    Cue.RIGHT: (7, 12),
    Cue.UNDER_PAR: (0, 4, 7, 12, 7, 12, 16, 19, 24, 28),
    Cue.WON: (0, 4, 7, 12, 16, 19, 24),
    Cue.LOST: (4, 0, -5),
}
_PENTATONIC = (0, 2, 4, 7, 9)
_FLOURISH_EVERY = 5
_MIDDLE_C = 261.63
_QUIET_AFTER = 2000
"""Milliseconds, which is longer than any tune."""

_rests: list[int] = []


@cache
def _context() -> Any:
    return window.AudioContext.new()


def play(cue: Cue, chain: int) -> None:
    """A pick climbs the scale with its chain."""
    activation = getattr(window.navigator, "userActivation", None)
    if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
        return
    audio = _context()
    audio.resume()
    octave, step = divmod(min(chain, 15), len(_PENTATONIC))
    pick = 12 * octave + _PENTATONIC[step]
    flourish = (pick + 7, pick + 12) if chain % _FLOURISH_EVERY == 0 else ()
    for beat, note in enumerate(_TUNES.get(cue, (pick, *flourish))):
        start = audio.currentTime + 0.09 * beat
        tone, volume = audio.createOscillator(), audio.createGain()
        tone.type = "triangle"
        tone.frequency.value = _MIDDLE_C * 2 ** (note / 12)
        volume.gain.setValueAtTime(0.0001, start)
        volume.gain.exponentialRampToValueAtTime(0.08, start + 0.01)
        volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.22)
        tone.connect(volume).connect(audio.destination)
        tone.start(start)
        tone.stop(start + 0.25)
    # A context that runs on keeps the device's audio awake.
    while _rests:
        window.clearTimeout(_rests.pop())
    _rests.append(window.setTimeout(audio.suspend.bind(audio), _QUIET_AFTER))
