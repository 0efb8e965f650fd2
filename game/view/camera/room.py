"""How far a shot must open up to keep something besides its rider in the picture."""

import math
from collections.abc import Callable, Sequence

from game.sim import TICK
from game.view.camera.shot import Point, Shot
from game.view.camera.spring import Spring

_SIDES, _BOTTOM, _TOP = 0.72, -0.66, 0.8  # of the screen, clear of the dials
_HALVINGS = 7
SETTLED = 1e-5  # a share of a shot that is too small to mix in


def _shows(shot: Shot, points: Sequence[Point], aspect: float) -> bool:
    places = (shot.on_screen(point, aspect) for point in points)
    return all(abs(x) < _SIDES and _BOTTOM < y < _TOP for x, y in places)


def _share_needed(shot: Shot, widen: Callable[[], Shot], points: Sequence[Point], aspect: float) -> float:
    if not points or _shows(shot, points, aspect):
        return 0.0
    low, high, wide = 0.0, 1.0, widen()
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (low, middle) if _shows(shot.toward(wide, middle), points, aspect) else (middle, high)
    return high


class Room:
    """Opens quickly toward a wider shot, no further than is needed, and closes slowly."""

    def __init__(self, opening: float, closing: float) -> None:
        """Each is about how many seconds it takes."""
        self._kept = math.exp(-TICK / closing)
        self._needed = 0.0
        self._eased = Spring(0.0, opening / 2)
        self._share = Spring(0.0, opening / 2)

    @property
    def share(self) -> float:
        return self._share.value

    def opened(self, shot: Shot, widen: Callable[[], Shot]) -> Shot:
        return shot if self.share < SETTLED else shot.toward(widen(), self.share)

    def follow(self, shot: Shot, widen: Callable[[], Shot], points: Sequence[Point], aspect: float) -> None:
        self._needed = max(_share_needed(shot, widen, points, aspect), self._needed * self._kept)
        self._eased.follow(self._needed)
        self._share.follow(self._eased.value)
