"""Shows one small message at a time, near the rider."""

from typing import NamedTuple

from game.ui import font, icons
from game.ui.canvas import Layout, group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped, overshoot
from game.ui.palette import CREAM, WHITE, Colour, glossy

SECONDS_SHOWN = 1.5
SECONDS_SAFE = 0.7  # from a minor message
HEADLINE, REASON = 32, 19
ABOVE_THE_RIDER = 178
RIDER_ROOM, CLOSE_UP_ROOM = 95, 150
CLEAR_MIDDLE = 90  # the way ahead is in the middle of the chase view, and to the right in the side view
CLEAR_TOP, CLEAR_BOTTOM, CLEAR_SIDE = 225, 205, 130  # of the gauges, and of the attackers' signs


class Callout(NamedTuple):
    headline: str
    reason: str
    colour: Colour
    minor: bool = False
    starburst: bool = False


class Callouts:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._place = group(layout.root)
        self._node = Drawing().attach(self._place)
        self._shown: Callout | None = None
        self._age, self._half_width = SECONDS_SHOWN, 0.0
        self._placed = False

    def add(self, callout: Callout) -> None:
        if callout.minor and self._shown is not None and not self._shown.minor and self._age < SECONDS_SAFE:
            return
        art = Drawing()
        if callout.starburst:
            icons.burst(art, 0, -10, 52, callout.colour)
        art.text(callout.headline, 0, 0, HEADLINE, WHITE if callout.starburst else glossy(callout.colour), outline=True)
        art.text(callout.reason, 0, -28, REASON, CREAM, outline=True)
        art.replace(self._node)
        self._half_width = max(font.text_width(callout.headline, HEADLINE), font.text_width(callout.reason, REASON)) / 2
        self._shown, self._age, self._placed = callout, 0.0, False

    def update(self, dt: float, across: float, up: float, close_up: bool) -> None:
        """The rider is at (`across`, `up`), each from -1 to 1."""
        self._age += dt
        show_if(self._place, self._age < SECONDS_SHOWN)
        if self._age >= SECONDS_SHOWN:
            return
        right, top = self._layout.width / 2, self._layout.height / 2
        x = max(min(across * right, -CLEAR_MIDDLE - self._half_width), CLEAR_SIDE - right + self._half_width)
        y = max(min(up * top + ABOVE_THE_RIDER, top - CLEAR_TOP), CLEAR_BOTTOM - top)
        if close_up or abs(y - up * top) < RIDER_ROOM:  # there is no room above the rider
            room = CLOSE_UP_ROOM if close_up else RIDER_ROOM
            x = max(min(x, across * right - room - self._half_width), self._half_width - right)
        if self._placed:  # it trails the rider, as words that shake can't be read
            x, y = approach(self._place.get_x(), x, 5, dt), approach(self._place.get_z(), y, 5, dt)
        self._place.set_pos(x, 0, y)
        self._placed = True
        self._node.set_scale(0.4 + 0.6 * overshoot(self._age / 0.18))
        self._node.set_alpha_scale(clamped((SECONDS_SHOWN - self._age) / 0.25))
