"""Sounds made on the spot, so that nothing is downloaded: a card's snap, and a small bell."""

from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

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
_MIDDLE_C, _OVERTONE = 261.63, 4
_TOO_LATE = 300
"""Milliseconds. A card has landed by then, so a later sound would not seem to belong to it."""
_REST_AFTER = 7000
"""Milliseconds, which is longer than the longest win's tune at the slowest speed."""


class Speaker:
    """Plays a tune in time or not at all.

    The audio's clock stands still while it rests, or while a call interrupts it. Notes that were
    put on that clock would all sound together later, so a tune waits here until the audio runs.
    """

    def __init__(self) -> None:
        self._audio: Any = None
        self._output: Any = None
        """Every note passes through this node, so that they can all be cut off at once."""
        self._waiting: Tune = []
        self._deadline = 0.0
        self._rest_timer = 0
        self._on_state_change = create_proxy(self._follow_state)
        self._on_quiet = create_proxy(self._rest)

    def play(self, cue: Cue, game: Game) -> None:
        activation = getattr(window.navigator, "userActivation", None)
        if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
            return
        if self._audio is None or self._audio.state == "closed":
            self.stop()
            self._audio = window.AudioContext.new()
            self._audio.addEventListener("statechange", self._on_state_change)
        self._waiting, self._deadline = _tune(cue, game), window.performance.now() + _TOO_LATE
        if self._audio.state == "running":
            self._play_waiting()
        else:
            # The browser refuses during a call. The next tune asks again.
            self._audio.resume().catch(lambda _: None)
        window.clearTimeout(self._rest_timer)
        self._rest_timer = window.setTimeout(self._on_quiet, _REST_AFTER)

    def stop(self) -> None:
        """Silences what is playing, and drops what is waiting."""
        self._waiting = []
        self._cut_off()

    def _follow_state(self, _event: Any) -> None:
        if self._audio.state != "running":
            self._cut_off()
        elif window.performance.now() < self._deadline:
            self._play_waiting()

    def _cut_off(self) -> None:
        if self._output is not None:
            self._output.disconnect()
            self._output = None

    def _rest(self) -> None:
        """Audio that runs on keeps the device's speaker awake."""
        if self._audio.state != "closed":
            self._audio.suspend()

    def _play_waiting(self) -> None:
        if self._output is None:
            self._output = self._audio.createGain()
            self._output.connect(self._audio.destination)
        tune, self._waiting = self._waiting, []
        now = self._audio.currentTime
        for delay, note in tune:
            if note is None:
                self._snap(now + delay)
            else:
                self._ring(now + delay, _MIDDLE_C * 2 ** (note / 12))

    def _snap(self, start: float) -> None:
        """A tone that falls too fast to have a pitch."""
        tone = self._oscillator(1400)
        tone.type = "triangle"
        tone.frequency.setValueAtTime(1400, start)
        tone.frequency.exponentialRampToValueAtTime(120, start + 0.02)
        self._sound(tone, start, 0.14, 0.05)

    def _ring(self, start: float, pitch: float) -> None:
        self._sound(self._oscillator(pitch), start, 0.12, 0.5)
        self._sound(self._oscillator(_OVERTONE * pitch), start, 0.03, 0.12)

    def _oscillator(self, pitch: float) -> Any:
        tone = self._audio.createOscillator()
        tone.frequency.value = pitch
        return tone

    def _sound(self, tone: Any, start: float, loudness: float, seconds: float) -> None:
        volume = self._audio.createGain()
        volume.gain.setValueAtTime(0.0001, start)
        volume.gain.exponentialRampToValueAtTime(loudness, start + 0.004)
        volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds)
        tone.connect(volume).connect(self._output)
        tone.start(start)
        tone.stop(start + seconds)


def _tune(cue: Cue, game: Game) -> Tune:
    """A chain climbs the scale. A win counts off its spare cards, and then its stars."""
    picked: Tune = [(0, None), (0, _step(game.chain))]
    if cue is not Cue.WON:
        return _TUNES.get(cue, picked)
    spare = game.position.spare
    paid_from, paid_every, star_every = _win_timing()
    paid: Tune = [(paid_from + paid_every * n, _step(5 + n)) for n in range(spare)]
    landed = paid_from + paid_every * spare
    chords = enumerate(((0, 7), (4, 12), (7, 16, 24))[: stars(0, spare)], 1)
    return [
        *picked,
        *paid,
        *((landed + star_every * n, note) for n, notes in chords for note in notes),
    ]


def _win_timing() -> list[float]:
    """The seconds that css/payout.css gives a win, at the speed that the player has chosen."""
    style = window.getComputedStyle(document.documentElement)
    # With animation off there is nothing to keep in step with, so the tune takes its usual time.
    pace = float(style.getPropertyValue("--pace")) or 1
    names = ("--paid-from", "--paid-every", "--star-every")
    return [pace * float(style.getPropertyValue(name)) for name in names]


def _step(number: int) -> int:
    octave, step = divmod(min(number, 15), len(_PENTATONIC))
    return 12 * octave + _PENTATONIC[step]
