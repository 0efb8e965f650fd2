"""The trails that a player can earn, which they leave at speed on top of the usual powder."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from game.sim import TICK, RiderView
from game.view.effects.aurora import Aurora
from game.view.effects.particles import PARTICLES_PER_BURST, SNOW, Particles, Style
from game.view.effects.places import Mover, carried, on
from game.view.effects.quads import Picture, Shading

RESTING, CRUISING, RUSHING = 0, 1, 2

_FROM_SPEED = 8.0  # m/s
_EVERY = 6  # ticks
_AURORA_HEIGHTS = (0.0, 0.95, 1.5)  # metres, by pace
_CAPACITY = 72
_LINGERS = 1.5  # seconds, which is longer than any of it lasts


class Stream(NamedTuple):
    style: Style
    bursts: tuple[int, int]  # in twelve ticks, cruising and rushing
    up: float  # m/s


_GLINT = Style(Picture.GLINT, (1, 0.68, 0, 1), 0.25, 0.9, 1.3, 1, 3, 0.2, spin=1.5, follow=0.66, shading=Shading.ALERT)
_PAPER = Style(Picture.PAPER, (1, 1, 1, 1), 0.1, 1.0, 2.2, 5, 3, 0.15, spin=8, follow=0.68, shading=Shading.RAINBOW)
_NOTE = Style(Picture.NOTE, (1, 0.16, 0.25, 1), 0.3, 1.1, 0.7, -1, 3, 0.15, spin=0.7, follow=0.7)
_FLAME = Style(
    Picture.FLAME, (1, 0.2, 0.02, 1), 0.24, 0.7, 0.9, -4, 3, 0.15, -0.4, 0.6, follow=0.66, shading=Shading.FIRE
)
_CINDER = replace(_FLAME, picture=Picture.GLINT, tint=(1, 0.35, 0, 1), size=0.11, life=1.1, spread=2.4, growth=0)

_STREAMS = {
    "powder": (Stream(replace(SNOW, follow=0.3), (6, 10), 4.0),),  # for show: a race has powder of its own
    "sparkles": (
        Stream(_GLINT, (2, 3), 1.6),
        Stream(replace(_GLINT, tint=(0.1, 0.62, 1, 1), size=0.16, spread=1.9), (2, 3), 1.6),
        Stream(replace(_GLINT, tint=(1, 0.25, 0.7, 1), size=0.2, spread=2.2), (0, 2), 2.4),
    ),
    "confetti": (
        Stream(_PAPER, (5, 8), 3.8),
        Stream(replace(_PAPER, picture=Picture.STREAMER, size=0.27, spin=3), (1, 3), 4.0),
    ),
    "notes": (
        Stream(_NOTE, (1, 2), 1.8),
        Stream(replace(_NOTE, picture=Picture.NOTES, tint=(0.1, 0.85, 0.35, 1)), (1, 1), 3.6),
        Stream(replace(_NOTE, picture=Picture.NOTES, tint=(1, 0.8, 0.1, 1), follow=0.62), (1, 2), 0.8),
        Stream(replace(_NOTE, tint=(0.2, 0.6, 1, 1), follow=0.75), (1, 1), 5.0),
        Stream(replace(_GLINT, size=0.15, spread=2.4), (2, 8), 2.4),
    ),
    "embers": (
        Stream(_FLAME, (3, 4), 0.3),
        Stream(_CINDER, (2, 5), 2.2),
        Stream(replace(_FLAME, size=0.32, spread=1.3), (0, 1), 1.0),
    ),
    "aurora": (Stream(replace(_GLINT, tint=(0.6, 0.35, 1, 1), size=0.15, follow=0.6), (1, 3), 2.6),),
}


def pace_of(rider: RiderView) -> int:
    if rider.down_ticks or rider.speed < _FROM_SPEED:
        return RESTING
    return RUSHING if rider.turbo or rider.boost_ticks or rider.burst_ticks else CRUISING


class Wake:
    """One rider's. A `calm` one neither flutters nor flares up on turbo."""

    def __init__(self, parent: NodePath[PandaNode], trail: str, draw_order: int, calm: bool) -> None:
        self.node = parent.attach_new_node("wake")
        self._streams, self._calm = _STREAMS[trail], calm
        each = 1 if trail == "notes" else PARTICLES_PER_BURST  # notes in a heap can't be read
        self._particles = Particles(self.node, "wake", _CAPACITY, draw_order, each)
        self._aurora = Aurora(self.node, draw_order, calm) if trail == "aurora" else None
        self._left_at = -math.inf

    def after_tick(self, tick: int, rider: Mover, pace: int) -> None:
        time, pace = tick * TICK, min(pace, CRUISING) if self._calm else pace
        self._left_at = time
        if self._aurora is not None:
            self._aurora.extend(rider, time, _AURORA_HEIGHTS[pace])
        if tick % _EVERY or pace == RESTING:
            return
        turn = tick // _EVERY
        for number, (style, bursts, up) in enumerate(self._streams):
            style = replace(style, spin=0) if self._calm else style
            for burst in range((bursts[pace - 1] + (turn + number) % 2) // 2):
                # It parts to either side, so that a camera behind sees the rider through the gap.
                side = (turn // 2 + burst + number) % 2 * 2 - 1
                place, velocity = on(rider, 0.45 * side, -1.4, 0.5), carried(rider, 0.8, up, 2 * side)
                self._particles.emit(style, time, place, velocity, carried(rider, 1), over=_EVERY * TICK)

    def draw(self, time: float) -> None:
        if time > self._left_at + _LINGERS:  # its rider is far off
            self.node.hide()
            return
        self.node.show()
        self._particles.draw(time)
        if self._aurora is not None:
            self._aurora.draw()
