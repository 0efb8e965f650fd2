"""A sign at the edge of the screen that points to a rival who is charging from out of sight."""

import math
from collections.abc import Callable

from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.ui import font
from game.ui.canvas import Layout, group
from game.ui.drawing import Drawing
from game.ui.hud.style import HudStyle
from game.ui.palette import CANDY, GOLD, INK, WHITE

ScreenPosition = Callable[[int], tuple[float, float]]

IN_SIGHT = 0.94
REACH = 30.0  # metres; a charge from further off is meant for another player
SIDE_MARGIN, TOP_MARGIN = 72, 150  # clear of the gauges along the top and the bottom
PLAYER_ROOM = 120  # the chase view has the player at the bottom, in the middle


class ChargeWarnings:
    def __init__(self, layout: Layout, screen_position: ScreenPosition, style: HudStyle) -> None:
        self._style, self._time = style, 0.0
        self._layout = layout
        self._screen_position = screen_position
        self._signs: dict[int, NodePath] = {}

    def update(self, dt: float, race: Snapshot, focus: RiderView, /) -> None:
        self._time += dt
        for rider in race.riders:
            if not rider.charging and rider.id not in self._signs:
                continue
            near = focus.is_player and math.hypot(rider.x - focus.x, rider.y - focus.y) < REACH
            x, y = self._screen_position(rider.id) if rider.charging and near else (0.0, 0.0)
            beyond = max(abs(x), abs(y))
            if beyond > IN_SIGHT:
                self._point(self._signs.get(rider.id) or self._add_sign(rider), x / beyond, y / beyond)
            elif rider.id in self._signs:
                self._signs.pop(rider.id).remove_node()

    def _point(self, sign: NodePath, x: float, y: float) -> None:
        half_width, half_height = self._layout.width / 2, self._layout.height / 2
        across = math.copysign(max(abs(x) * (half_width - SIDE_MARGIN), PLAYER_ROOM), x)
        sign.set_pos(across, 0, y * (half_height - TOP_MARGIN))
        sign.set_scale(0.9 + 0.2 * self._style.throb(self._time, 7))
        sign.get_child(0).set_r(-math.degrees(math.atan2(y * half_height, x * half_width)))

    def _add_sign(self, rider: RiderView) -> NodePath:
        sign = self._signs[rider.id] = group(self._layout.root)
        arrow = Drawing()
        arrow.polygon([(18, -27), (61, 0), (18, 27)], INK)
        arrow.polygon([(22, -20), (53, 0), (22, 20)], GOLD)
        arrow.attach(sign)
        badge = Drawing()
        for radius, paint in ((33, INK), (29.5, WHITE), (26, CANDY)):
            badge.disc(0, 0, radius, paint)
        badge.text("!", 0, 0, 46, WHITE)
        badge.text(font.shortened(rider.name, 20, 136), 0, 48, 20, outline=True)
        badge.attach(sign)
        return sign
