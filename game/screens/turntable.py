"""The player's ride, turned and framed to show off one thing about it."""

import math
from typing import NamedTuple

from panda3d.core import ColorBlendAttrib, NodePath, Point3, PTA_float, Vec3

from game.modes.wardrobe import is_special, known
from game.sim import TICK
from game.sim.rider import Outfit
from game.ui.easing import approach, overshoot
from game.view.actors import Figure, toys
from game.view.effects.places import Moving
from game.view.effects.wakes import CRUISING, RESTING, RUSHING, Wake
from game.view.themes import Colour

RADIUS, HEIGHT = 1.7, 0.26
_FIRST_HEADING, _DEGREES_A_SECOND = 195.0, 32
_WIND = 11.0  # m/s at which the trail is left behind
_HEAD_START = 70  # ticks of trail that there are from the first
_RUSH_TICKS = 150
# A showroom's picture is clear to begin with, so what is see-through must add up its opacity too.
BLEND_OVER_CLEAR = ColorBlendAttrib.make(
    *(ColorBlendAttrib.M_add, ColorBlendAttrib.O_incoming_alpha, ColorBlendAttrib.O_one_minus_incoming_alpha),
    *(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha),
)


class Framing(NamedTuple):
    across: float  # metres that the picture takes in
    up: float
    heading: float | None = None  # that it sways about, if it doesn't go round
    sway: float = 0.0


_WHOLE = Framing(3.9, 3.6)
_FRAMINGS = {
    "hat": Framing(1.7, 1.5, 180, 55),
    "paint": Framing(3.6, 3.3, 245, 35),
    "trail": Framing(5.7, 3.6, 278, 14),
}


class Turntable:
    def __init__(self, stage: NodePath, calm: bool) -> None:
        self._stage, self._calm = stage, calm
        self._figure: Figure | None = None
        self._wake: Wake | None = None
        self._worn: tuple[str, Colour, Outfit] | None = None
        self.subject = "vehicle"  # or "colour", "hat", "paint" or "trail"
        self._time = self._dressed_at = 0.0
        self._tick, self._heading, self._idle_pace = 0, _FIRST_HEADING, RESTING
        self._clock = PTA_float([0.0])
        stage.set_shader_input("effect_time", self._clock)

    def dress(self, vehicle: str, colour: Colour, outfit: Outfit) -> None:
        if self._worn == (vehicle, colour, outfit):
            return
        trail_changed = self._worn is None or self._worn[2].trail != outfit.trail
        if self._worn is not None and self._worn[0] != vehicle:
            self._heading = _FIRST_HEADING
        self._worn, self._dressed_at = (vehicle, colour, outfit), self._time
        if self._figure is not None:
            self._figure.node.remove_node()
        self._figure = Figure(self._stage, vehicle, "player", colour, outfit=outfit)
        self._figure.node.set_z(HEIGHT)
        if trail_changed:
            self._lay_trail(outfit.trail)

    def animate(self, dt: float) -> tuple[Point3, Framing]:
        """Gives where the camera should look, and how."""
        assert self._figure is not None
        self._time += dt
        framing, figure = _FRAMINGS.get(self.subject, _WHOLE), self._figure
        if framing.heading is None:
            self._heading += _DEGREES_A_SECOND * dt
        else:
            wanted = framing.heading + framing.sway * math.sin(self._time * 0.8 + 0.5)
            self._heading += approach(0, (wanted - self._heading + 180) % 360 - 180, 7, dt)
        self._stage.set_h(self._heading)
        figure.animate(self._time, "ride" if self.subject == "trail" else "idle")
        figure.node.set_scale(0.85 + 0.15 * overshoot((self._time - self._dressed_at) / 0.3))
        if self._wake is not None:
            self._blow(self._wake)
        middle = Point3(0, -0.95 if self.subject == "trail" else 0, 1.2)
        if self.subject == "hat":
            middle = figure.neck + Vec3(0, 0, HEIGHT + 0.3 + figure.headroom / 2)
            framing = framing._replace(up=framing.up + figure.headroom)
        return Point3(self._stage.get_mat().xform_point(middle)), framing

    def _lay_trail(self, trail: str) -> None:
        if self._wake is not None:
            self._wake.node.remove_node()
        self._wake = Wake(self._stage, known("trail", trail), toys.DRAW_ORDER + 4, self._calm)
        self._wake.node.set_attrib(BLEND_OVER_CLEAR)
        self._tick = round(self._time / TICK) - _HEAD_START
        self._idle_pace = CRUISING if is_special("trail", trail) else RESTING

    def _blow(self, wake: Wake) -> None:
        """The trail is left by a rider who moves, and is pulled back by as much."""
        while self._tick * TICK < self._time:
            self._tick += 1
            pace = (CRUISING, RUSHING)[self._tick // _RUSH_TICKS % 2] if self.subject == "trail" else self._idle_pace
            rider = Moving(y=self._tick * TICK * _WIND, z=HEIGHT, vy=_WIND)
            wake.after_tick(self._tick, rider, pace)
        self._clock[0] = self._time
        wake.node.set_y(-self._time * _WIND)
        wake.draw(self._time)
