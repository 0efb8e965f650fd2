"""Online: the names of the few people who are nearest, over their heads."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.text import tr
from game.ui import font
from game.ui.canvas import Layout, group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped
from game.ui.hud.charge_warnings import ScreenPosition
from game.ui.palette import CREAM, ICE, INK, WHITE, Colour, faded

MOST, MOST_TRIED = 4, 10
REACH, LOYALTY = 60.0, 6.0  # metres; a tag that is up counts as nearer, so that two don't flicker by turns
WORDS, WIDEST_NAME, HEIGHT, POINT = 18, 130, 26, 8
CLEAR_TOP, CLEAR_BOTTOM = 110, 120  # of the gauges
OWN_ROOM, OVER_OWN = 44, 0.3  # a tag this near the pane's own rider is only this opaque


class Company(NamedTuple):
    own: Sequence[int]  # the people of this screen
    overhead: ScreenPosition
    stood_in: Callable[[], Collection[int]]  # the people for whom a rival is riding


class _Tag:
    def __init__(self, parent: NodePath, rider: RiderView, colour: Colour, away: bool) -> None:
        name = font.shortened(rider.name, WORDS, WIDEST_NAME)
        words = tr("{name} (away)", name=name) if away else name
        self.away, self.opacity = away, 0.0
        self.half_width = half = font.text_width(words, WORDS) / 2 + 19
        art, y = Drawing(), POINT + HEIGHT / 2
        art.polygon([(0, 0), (7, POINT), (-7, POINT)], faded(INK, 0.8))
        art.box(0, y, 2 * half, HEIGHT, HEIGHT / 2, faded(INK, 0.8))
        for radius, paint in ((7.5, WHITE), (6, INK if away else colour)):
            art.disc(13 - half, y, radius, paint)
        art.text(words, half - 11, y, WORDS, ICE if away else CREAM, "right")
        self.node = art.attach(parent)


class NameTags:
    def __init__(
        self,
        layout: Layout,
        company: Company,
        colours: Sequence[Colour],
        chest: ScreenPosition,
        pane_widths: Callable[[], float],
    ) -> None:
        self._layout, self._company, self._colours = layout, company, colours
        self._chest, self._pane_widths = chest, pane_widths
        self._node = group(layout.root)
        self._tags: dict[int, _Tag] = {}  # by rider
        self.shown: list[int] = []

    def update(self, dt: float, race: Snapshot, focus: RiderView, /) -> None:
        near = sorted(
            (metres - LOYALTY * (other.id in self.shown), other.id)
            for other in race.riders
            if other.is_player and other is not focus and (metres := other.metres_to(focus)) < REACH
        )
        self._choose([race.riders[rider] for _, rider in near[:MOST_TRIED]])
        own_x, own_y = self._in_layout(self._chest(focus.id))
        for rider, tag in self._tags.items():
            if rider not in self.shown and tag.node.is_hidden():
                continue
            x, y = self._in_layout(self._company.overhead(rider))
            in_the_way = abs(x - own_x) < tag.half_width + OWN_ROOM and abs(y + HEIGHT - own_y) < OWN_ROOM
            tag.opacity = approach(tag.opacity, (OVER_OWN if in_the_way else 1.0) * (rider in self.shown), 12, dt)
            size = 1.05 - 0.25 * clamped(race.riders[rider].metres_to(focus) / REACH)
            tag.node.set_pos_hpr_scale(x, 0, y, 0, 0, 0, size, size, size)
            tag.node.set_alpha_scale(tag.opacity)
            show_if(tag.node, tag.opacity > 0.03)

    def _choose(self, nearest_first: Sequence[RiderView]) -> None:
        right, top = self._layout.width / 2 * self._pane_widths(), self._layout.height / 2
        taken: dict[int, tuple[float, float, float]] = {}
        for rider in nearest_first:
            x, y = self._in_layout(self._company.overhead(rider.id))
            if len(taken) < MOST and abs(x) < right and CLEAR_BOTTOM - top < y < top - CLEAR_TOP:
                half, room = self._tag_of(rider).half_width, 0 if rider.id in self.shown else 8
                clear = (
                    abs(x - a) > half + other + room or abs(y - b) > HEIGHT + room for a, b, other in taken.values()
                )
                if abs(x) + half * 1.05 < right and all(clear):
                    taken[rider.id] = x, y, half
        self.shown = list(taken)

    def _tag_of(self, rider: RiderView) -> _Tag:
        tag, away = self._tags.get(rider.id), rider.racing and rider.id in self._company.stood_in()
        if tag is None or tag.away != away:
            if tag is not None:
                tag.node.remove_node()
            self._tags[rider.id] = tag = _Tag(self._node, rider, self._colours[rider.id], away)
        return tag

    def _in_layout(self, position: tuple[float, float]) -> tuple[float, float]:
        return position[0] * self._pane_widths() * self._layout.width / 2, position[1] * self._layout.height / 2
