"""A looping sound whose level glides, so that starting and stopping it never clicks."""

from panda3d.core import AudioSound


class Voice:
    """Set `target` and the level follows. It holds a mixer source only while it can be heard."""

    def __init__(self, sound: AudioSound, fade_in: float, fade_out: float) -> None:
        self.sound = sound
        self.target = 0.0
        self._level = 0.0
        self._fade_in = fade_in
        self._fade_out = fade_out
        self._released = False
        self._stopped_at = 0.0  # it goes on from there, or a short burst would always be the loop's first second
        sound.set_loop(True)

    @property
    def finished(self) -> bool:
        return self._released and self._level == 0.0

    def release(self) -> None:
        """Fade out for good."""
        self.target = 0.0
        self._released = True

    def update(self, dt: float) -> None:
        before = self._level
        if before == self.target:
            return
        if before < self.target:
            self._level = min(self.target, before + dt / self._fade_in)
        else:
            self._level = max(self.target, before - dt / self._fade_out)
        self.sound.set_volume(self._level)
        if before == 0.0 < self._level:
            self.sound.set_time(self._stopped_at)
            self.sound.play()
        elif self._level == 0.0:
            self._stopped_at = self.sound.get_time()
            self.sound.stop()
