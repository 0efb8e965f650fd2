"""The dark behind a ceremony, with its wheel of rays."""

from panda3d.core import NodePath

from game.ui.drawing import Drawing, arc
from game.ui.palette import ICE, NIGHT, faded


class Limelight:
    def __init__(self, parent: NodePath, y: float, *, calm: bool, rays: bool = True) -> None:
        self._degrees_a_second = 0 if calm else 7
        night, wheel = Drawing(), Drawing()
        night.box(0, 0, 8000, 4000, 1, faded(NIGHT, 0.9))
        night.attach(parent)
        for ray in range(0, 360, 20) if rays else ():
            for reach in (260, 380, 520, 2600):
                wheel.polygon([(0, 0), *arc(0, 0, reach, ray, ray + 9)], faded(ICE, 0.07))
        self._wheel = wheel.attach(parent, 0, y)

    def update(self, time: float) -> None:
        self._wheel.set_r(time * self._degrees_a_second)
