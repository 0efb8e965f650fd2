"""Chooses how large to draw the 3D view, from how long frames take."""

from statistics import median

SCALES = (1.0, 0.8, 0.7, 0.6)  # stretching costs something, so a smaller first step would gain nothing
_SPELL = 0.5  # seconds of frames that are judged together
_LEAST_FRAMES = 6
_FIRST_WAIT, _LONGEST_WAIT = 4.0, 120.0  # seconds of good frames before a larger size is tried
_WORTH_IT = 0.93  # the smallest size must take less than this share of the largest's time


class AutoScale:
    def __init__(self, vsync: bool) -> None:
        # With vsync a frame either makes a 60 Hz refresh or waits for the next. Without, it aims higher, so that the
        # slower frames make 60 too.
        self._longest = 1.1 / 60 if vsync else 1 / 75
        self._step = 0
        self._frames: list[float] = []
        self._at_full_size = self._at_least_size = 0.0  # seconds a frame
        self._wait, self._good_for, self._hold = _FIRST_WAIT, 0.0, 0.0
        self._on_trial = False

    @property
    def scale(self) -> float:
        return SCALES[self._step]

    def after_frame(self, seconds: float) -> None:
        self._frames.append(seconds)
        spell = sum(self._frames)
        if spell < _SPELL or len(self._frames) < _LEAST_FRAMES:
            return
        usual = median(self._frames)  # so that one long frame changes nothing
        self._frames.clear()
        self._hold -= spell
        if usual > self._longest:
            self._too_slow(usual)
            return
        self._good_for += spell
        self._on_trial &= self._good_for < _FIRST_WAIT
        if self._step and self._good_for > self._wait:
            self._step, self._good_for, self._on_trial = self._step - 1, 0.0, True

    def _too_slow(self, usual: float) -> None:
        if self._on_trial:
            self._wait = min(2 * self._wait, _LONGEST_WAIT)
        self._good_for, self._on_trial = 0.0, False
        if self._step == 0:
            if 0 < self._at_least_size < _WORTH_IT * usual:  # the smallest was faster after all
                self._step = len(SCALES) - 1
            else:
                self._step += self._hold <= 0
            self._at_full_size, self._at_least_size = usual, 0.0
        elif self._step < len(SCALES) - 1:
            self._step += 1
        elif self._at_full_size:
            # If it isn't the pixels that are slow, as on a 30 Hz display, the picture may as well be sharp.
            if usual > _WORTH_IT * self._at_full_size:
                self._step, self._hold, self._at_least_size = 0, self._wait, usual
                self._wait = min(4 * self._wait, _LONGEST_WAIT)
            self._at_full_size = 0.0
