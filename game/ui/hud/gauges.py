"""The heat bar and the speedometer."""

import numpy as np
from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.sim.heat import WARNING_SHARE
from game.text import tr
from game.ui.canvas import group
from game.ui.drawing import Drawing, arc, rounded_outline
from game.ui.easing import approach, clamped
from game.ui.hud.style import HudStyle
from game.ui.label import Label
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, INK, NIGHT, ORANGE, PANEL, RED, WHITE, glossy, mix
from game.ui.parts import turned

BAR_WIDTH, BAR_HEIGHT, BAR_CELLS = 288.0, 24.0, 24

DIAL_RADIUS = 76.0
DIALS = {"km/h": (140, 10), "mph": (90, 5)}  # the top of the scale, and the step between marks
THROTTLE_TOP_SPEED, TURBO_TOP_SPEED = 22.2, 27.8
DIAL_START, DIAL_SWEEP = 215.0, 250.0


class HeatBar:
    """All the cells are drawn once, and a shutter slides over the ones not reached."""

    def __init__(self, parent: NodePath, race: Snapshot, rider: RiderView, style: HudStyle) -> None:
        warm, limit = race.tuning.heat.warm, race.tuning.heat.limit
        self._style, self._limit = style, limit
        self._shown, self._time = rider.heat / limit, 0.0
        self._node = group(parent)
        left, cell = -BAR_WIDTH / 2, BAR_WIDTH / BAR_CELLS

        cells = Drawing()
        cells.box(0, 0, BAR_WIDTH + 16, BAR_HEIGHT + 16, 18, INK)
        stops = (0.0, 0.3, warm / limit, 0.78, 0.92)
        shades = np.array((BLUE, ICE, CREAM, GOLD, ORANGE) if style.colour_blind else (GREEN, GREEN, GOLD, ORANGE, RED))
        for index in range(BAR_CELLS):
            red, green, blue = (float(np.interp((index + 0.5) / BAR_CELLS, stops, part)) for part in shades.T[:3])
            corners = np.array([(0.8, -1), (cell - 0.8, -1), (cell - 0.8, 1), (0.8, 1)]) * (1, BAR_HEIGHT / 2)
            cells.polygon(corners + np.array((left + index * cell, 0)), glossy((red, green, blue, 1.0)))
        cells.attach(self._node)

        shutter = Drawing()
        shutter.polygon(np.array([(-1, -1), (0, -1), (0, 1), (-1, 1)]) * (BAR_WIDTH, BAR_HEIGHT / 2 + 1), NIGHT)
        self._shutter = shutter.attach(self._node, BAR_WIDTH / 2, 0)

        frame = Drawing()
        inside, outside = (rounded_outline(0, 0, BAR_WIDTH + 2 * grow, BAR_HEIGHT + 2 * grow, 11) for grow in (0, 4.5))
        frame.band(np.vstack([inside, inside[:2]]), np.vstack([outside, outside[:2]]), INK)
        mark = left + BAR_WIDTH * warm / limit
        for width, colour in ((9, INK), (3.5, WHITE)):
            frame.stroke([(mark, -15), (mark, 21)], width, colour)
        frame.attach(self._node)
        self._label = Label(self._node, left + 2, 36, 23, "left", outline=True)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._time += dt
        share = rider.heat / self._limit
        self._shown = approach(self._shown, share, 18, dt)
        self._shutter.set_sx(max(1 - self._shown, 1e-3))
        pulse = 0.0
        if rider.overheated:
            self._label.show(tr("Overheated!"), glossy(RED))
        elif share >= WARNING_SHARE:
            self._label.show(tr("Too hot!"), glossy(ORANGE))
            pulse = self._style.throb(self._time, 9)
        else:
            self._label.show(tr("Heat"))
        self._node.set_scale(1 + 0.05 * pulse, 1, 1 + 0.16 * pulse)


class Speedometer:
    def __init__(self, parent: NodePath, rider: RiderView, style: HudStyle) -> None:
        self._style = style
        self._shown = style.speed(rider.speed)
        self._top, step = DIALS[style.units]
        fast, faster = style.speed(THROTTLE_TOP_SPEED), style.speed(TURBO_TOP_SPEED)
        face = Drawing()
        face.box(0, 0, 2 * DIAL_RADIUS + 2, 2 * DIAL_RADIUS + 2, DIAL_RADIUS + 1, PANEL)
        face.stroke(arc(0, 0, DIAL_RADIUS + 2, 0, 368), 4, INK, round_ends=False)
        for low, high, colour in ((0, fast, ICE), (fast, faster, GOLD), (faster, self._top, RED)):
            face.stroke(arc(0, 0, DIAL_RADIUS - 9, self._angle(low), self._angle(high)), 7, colour, round_ends=False)
        for mark in range(0, self._top + 1, step):
            reach = 22 if mark % (2 * step) == 0 else 17
            tick = turned(np.array([(DIAL_RADIUS - reach, 0), (DIAL_RADIUS - 13, 0)]), self._angle(mark))
            face.stroke(tick, 2.5, CREAM if mark % (2 * step) == 0 else BLUE, round_ends=False)
            if mark % (4 * step) == 0:
                x, y = turned(np.array([(DIAL_RADIUS - 35, 0)]), self._angle(mark))[0]
                face.text(str(mark), x, y, 13, ICE)
        face.text(style.units_label, 0, -62, 13, ICE)
        face.attach(parent)

        needle = Drawing()
        needle.polygon([(-13, -5), (DIAL_RADIUS - 10, -1.5), (DIAL_RADIUS - 10, 1.5), (-13, 5)], mix(RED, WHITE, 0.2))
        needle.disc(0, 0, 10, CREAM)
        needle.disc(0, 0, 4, RED)
        self._needle = needle.attach(parent)
        self._number = Label(parent, 0, -41, 31, tabular=True)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._shown = approach(self._shown, self._style.speed(rider.speed), 12, dt)
        self._needle.set_r(-self._angle(self._shown))
        self._number.show(f"{self._shown:.0f}", GOLD if rider.turbo or rider.boost_ticks else CREAM)

    def _angle(self, speed: float) -> float:
        return DIAL_START - DIAL_SWEEP * clamped(speed / self._top)
