"""The testers' overlay: paths and decision points, and what each rival plans, notices and is doing."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Camera, NodePath

from game.ai import Rival
from game.modes import Session
from game.sim import TICK, Rider
from game.sim.rider import LENGTH
from game.track import Path, Way
from game.track.line import Floats
from game.view.actors import shirt_colours
from game.view.marks import Marks, Style, ground_points, mark_layer
from game.view.overlay_labels import LAYOUT_HEIGHT, Colour, Labels, Tag

# A group differs in its line and in its waypoints' shape, as well as in colour.
GROUP_LOOKS: dict[str, tuple[Colour, Style, Style]] = {
    "best": ((0.0, 0.8, 0.5, 1.0), Style.SOLID, Style.DISC),
    "medium": ((1.0, 0.72, 0.1, 1.0), Style.DASHED, Style.SQUARE),
    "worst": ((1.0, 0.4, 0.6, 1.0), Style.DOTTED, Style.TRIANGLE),
}
WHITE = (1.0, 1.0, 1.0, 1.0)
INK = (0.08, 0.1, 0.29, 1.0)
ALARM = (0.8, 0.05, 0.1, 1.0)

METRES_BEHIND, METRES_AHEAD = 35.0, 90.0
REDRAW_METRES = 8.0
PLAN_METRES = 30.0
RIVALS_SHOWN = 6
_OVERHEAD = np.array([0, 0, 2.3])
_UNDER_THE_RIDERS = 15
_CIRCLE = np.array([(math.cos(turn), math.sin(turn), 0.0) for turn in np.linspace(0, math.tau, 49)])


class Overlay:
    """Shows only the stretch round the `focus` rider, and the nearest rivals on it."""

    def __init__(self, root: NodePath, session: Session, focus: int, player_colour: int = 0) -> None:
        self._session = session
        self._track = session.race.track
        self._focus = session.race.riders[focus]
        self._colours = shirt_colours(session.snapshot().riders, player_colour)
        self._node = root.attach_new_node("overlay")
        self._plans, self._paths = mark_layer(self._node, 0), mark_layer(self._node, 1)
        self._plans.set_bin("fixed", _UNDER_THE_RIDERS)
        self._paths.set_bin("fixed", _UNDER_THE_RIDERS + 1)
        self._labels = Labels(self._node)
        self._path_tags: list[Tag] = []
        self._paths_drawn_at = math.inf

    def draw(self, alpha: float, camera: "NodePath[Camera]") -> None:
        """Call after RaceView.draw, with the same `alpha`."""
        width = LAYOUT_HEIGHT * camera.node().get_lens().get_aspect_ratio()
        self._node.set_shader_inputs(layout_size=(width, LAYOUT_HEIGHT), dash_metres=2.0)
        if abs(self._focus.body.distance - self._paths_drawn_at) > REDRAW_METRES:
            self._paths_drawn_at = self._focus.body.distance
            self._draw_decisions()
        marks = Marks()
        rivals = self._nearest_rivals()
        tags = [self._draw_rival(marks, rival, alpha) for rival in rivals]
        tags += self._draw_release_lines(marks, rivals, alpha)
        marks.show_in(self._plans)
        self._labels.draw(tags + self._path_tags, camera)

    def destroy(self) -> None:
        self._node.remove_node()

    def _nearest_rivals(self) -> list[Rival]:
        rivals = [d for d in self._session.drivers if isinstance(d, Rival) and self._in_view(d.rider.body.distance)]
        rivals.sort(key=lambda rival: abs(self._track.gap(self._focus.body.distance, rival.rider.body.distance)))
        return rivals[:RIVALS_SHOWN]

    def _in_view(self, distances: ArrayLike) -> NDArray[np.bool_]:
        into_view = np.asarray(distances) - self._focus.body.distance + METRES_BEHIND
        if self._track.closed:
            into_view = into_view % self._track.length
        return np.asarray((into_view >= 0) & (into_view < METRES_BEHIND + METRES_AHEAD))

    def _draw_decisions(self) -> None:
        marks = Marks()
        self._path_tags = []
        for point, decision in enumerate(self._track.decisions):
            if self._in_view(decision.distance):
                across = _across(self._track.way(self._focus.body.way), decision.distance)
                marks.line(across, INK, 4)
                marks.dots(across[[0, -1]], WHITE, 8, Style.DIAMOND)
                self._path_tags.append(Tag((f"decision {point}",), across[0], WHITE, INK))
            for path in decision.paths:
                self._draw_path(marks, path)
        marks.show_in(self._paths)

    def _draw_path(self, marks: Marks, path: Path) -> None:
        distances, offsets = np.array(path.waypoints).T
        along = np.union1d(np.arange(distances[0], distances[-1]), distances)
        shown = np.flatnonzero(self._in_view(along))
        if not len(shown):
            return
        colour, line_style, dot_style = GROUP_LOOKS[path.group]
        way = self._track.way(path.way)
        line = ground_points(way, along, np.interp(along, distances, offsets))
        for run in np.split(shown, np.flatnonzero(np.diff(shown) > 1) + 1):
            marks.line(line[run], colour, 4, line_style)
        marks.dots(ground_points(way, distances, offsets)[self._in_view(distances)], colour, 7, dot_style)
        if shown[0] == 0:
            self._path_tags.append(Tag((path.group,), line[0], colour, INK))

    def _draw_rival(self, marks: Marks, rival: Rival, alpha: float) -> Tag:
        rider, path = rival.rider, rival.route.path
        red, green, blue = self._colours[rider.id]
        place = _place(rider, alpha)
        if rival.attacker.target is not None:
            marks.line([place, _place(rival.attacker.target, alpha)], ALARM, 7)
        else:
            along = rider.body.distance + np.linspace(3, PLAN_METRES, 15)
            way = self._track.way(path.way if path and not rider.body.way else rider.body.way)
            plan = ground_points(way, along, [rival.route.offset_at(distance) for distance in along])
            marks.line([place, *plan], (red, green, blue, 0.6), 12, Style.PLAIN)
        if rival.personality.range:
            width = 4 if rider.attack.charging else 2
            marks.line(place + _CIRCLE * rival.personality.range, (red, green, blue, 1), width)
        doing = (f"{path.group} path" if path else "no path yet") + (", high speed" if rival.high_speed else "")
        intent = (f"intent: {rival.intent[0]}",) if rival.intent else ()
        card = ALARM if rider.attack.charging else INK
        return Tag((f"{rider.entrant.driver}: {rider.state}", doing, *intent), place + _OVERHEAD, card, WHITE)

    def _draw_release_lines(self, marks: Marks, rivals: list[Rival], alpha: float) -> list[Tag]:
        """One for each personality near that may attack: where its nose is when it lets go."""
        if not self._focus.is_player:
            return []
        lines = {
            rival.rider.entrant.driver: rival.personality.release_line for rival in rivals if rival.personality.range
        }
        x, y, _ = _place(self._focus, alpha)
        way = self._track.way(self._focus.body.way)
        tail = way.locate(x, y, self._focus.body.distance)[0] - LENGTH / 2
        tags = []
        for name, behind in sorted(lines.items()):
            across = _across(way, tail - behind)
            marks.line(across, ALARM, 3, Style.DASHED)
            tags.append(Tag((f"{name} release",), across[0], WHITE, ALARM))
        return tags


def _place(rider: Rider, alpha: float) -> Floats:
    back = (1 - alpha) * TICK
    body = rider.body
    return np.array([body.x - body.vx * back, body.y - body.vy * back, body.z - body.vz * back])


def _across(way: Way, distance: float) -> Floats:
    return ground_points(way, distance, np.linspace(-1, 1, 9) * way.half_width(distance))
