"""A client's clock. It runs ahead of the server's by just enough for its controls to get there in time."""

from collections import deque

from game.sim import TICK_RATE

_MEMORY = 2.5  # seconds
_IGNORED = 20  # one in this many of the worst, so that a single stall leaves no mark
_MARGIN = 1.5  # ticks
_GAIN, _GENTLE = 0.08, 0.06  # the change of pace for each tick that it is out, and the most that anybody would not see
_FAR_OUT, _HURRY, _MOST = 15.0, 0.02, 0.5  # past that many ticks it changes by this much more for each, up to the last
_SURE_OF_IT = 4  # wishes


class RaceClock:
    """Its setting is how many ticks it is ahead of the machine's own clock."""

    def __init__(self, now: float, position: float) -> None:
        self.position = position  # in ticks
        self.setting = 0.0
        self._start = now - position / TICK_RATE
        self._now = now
        self._wishes: deque[tuple[float, float]] = deque()  # with when each came
        self._wanted = 0.0

    def setting_for(self, tick: int, now: float) -> float:
        return tick - (now - self._start) * TICK_RATE

    def wish(self, setting: float, now: float) -> None:
        """This setting would have been just in time. It names no change, so its being late does no harm."""
        wishes = self._wishes
        wishes.append((now, setting))
        while wishes[0][0] < now - _MEMORY or len(wishes) > _MEMORY * TICK_RATE:
            wishes.popleft()
        settings = [setting for _, setting in wishes]
        if len(settings) > _SURE_OF_IT and max(settings[-_SURE_OF_IT:]) < self._wanted - _FAR_OUT:
            while len(wishes) > _SURE_OF_IT:  # the server has lost time
                wishes.popleft()
            settings = settings[-_SURE_OF_IT:]
        ignored = max(len(settings) // _IGNORED, len(settings) >= _SURE_OF_IT)
        self._wanted = sorted(settings)[-1 - ignored] + _MARGIN

    def advance(self, now: float, least: float, most: float) -> None:
        """It never goes back, and stays within those ticks."""
        ticks, self._now = max(now - self._now, 0.0) * TICK_RATE, now
        out = self._wanted - self.setting
        size = abs(out)
        change = min(ticks * min(min(size * _GAIN, _GENTLE) + max(size - _FAR_OUT, 0.0) * _HURRY, _MOST), size)
        ticks += out if out > 2 * _FAR_OUT else change if out > 0 else -change
        self.position = max(min(self.position + ticks, most), least, self.position)
        self.setting = self.position - (now - self._start) * TICK_RATE
