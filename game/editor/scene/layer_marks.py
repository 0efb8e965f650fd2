"""The marks for each layer of a track: its milestones, its lines and its routes."""

import math
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from game.editor.editing.editor import Editor
from game.editor.editing.items import Ref, item, waypoints_of
from game.editor.editing.measuring import course_of, on_line
from game.editor.scene.handles import deck_points, handle_points, name_points, number_points, way_of
from game.editor.scene.pins import Pin
from game.editor.scene.styles import GROUP_STYLES
from game.text import Phrase, tr, tr_as
from game.track import Track
from game.track.line import Floats, knots_of
from game.track.schema import DecisionSpec, TrackSpec
from game.ui.palette import BLUE, GOLD, GREEN, ORANGE, WHITE, Colour, faded
from game.view.marks import Marks, Style, ground_points
from game.workshop.crossings import Crossings

Reporter = Callable[[Ref], Crossings | None]

# Scales, in metres to a layout unit.
_NAMES = 3.0
_TAGS = 0.45
_PATH_TAGS = 0.14
_TAG_PITCH = 22.0
_MILESTONES = (50, 100, 250, 500, 1000, 2500, 5000)


def path_points(track: Track, spec: TrackSpec, path: Ref) -> Floats:
    """A path as it is written: from the middle of its decision point, through its waypoints."""
    distances, offsets = np.array([(spec.decisions[path.row].at, 0.0), *item(spec, path).waypoints]).T
    steps = np.linspace(
        0, len(distances) - 1, (len(distances) - 1) * (int(np.abs(np.diff(distances)).max() / 4) + 1) + 1
    )
    corners = np.arange(len(distances))
    return deck_points(
        way_of(spec, track, path), np.interp(steps, corners, distances), np.interp(steps, corners, offsets)
    )


def draw_bar(marks: Marks, track: Track, at: float, colour: Colour, width: float) -> None:
    """From rail to rail, on each way that is there."""
    for way in {track, track.fork_at(at) or track}:
        marks.line(deck_points(way, at, np.array([-1, 1]) * way.half_width(at)), colour, width)


class LayerMarks:
    """Paths are many and slow to work out, so each is kept for as long as it is the same."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._paths: dict[object, tuple[Marks, Floats]] = {}
        self._metres = cache(lambda number: tr("{number} m", number=number))
        self.waypoints: Floats = np.empty((0, 3))  # of the routes that were drawn last

    def milestones(self, track: Track, scale: float, marks: Marks) -> Iterator[Pin]:
        every = next((metres for metres in _MILESTONES if metres > 150 * scale), _MILESTONES[-1])
        distances = range(every, int(track.length - every / 3), every)
        line, sides = track.line, [-fork.side if (fork := track.fork_at(at)) else 1 for at in distances]
        rows = np.searchsorted(line.distances, distances)
        places = line.beside(rows, (line.half_widths[rows] + 30 * scale) * sides)
        for at, point in zip(distances, np.column_stack([places, line.points[rows, 2]]).tolist(), strict=True):
            yield Pin("note", self._metres(at), point)
        beside = track.half_width(0) + 20 * scale
        arrow = ground_points(track, np.array([44, 54, 44]) * scale, beside + np.array([-7, 0, 7]) * scale)
        marks.line(arrow, WHITE, 3)
        yield Pin("tag", tr_as("line", "Start"), track.point(0, beside + 6 * scale))
        if not track.closed:
            yield Pin("tag", tr_as("line", "Finish"), track.point(track.length, beside + 6 * scale))

    def centre_line(self, scale: float, marks: Marks) -> Iterator[Pin]:
        spec, track, selected = self._editor.spec, self._editor.track, sorted(self._editor.selection)
        points = knots_of(spec.line)[:, :3]
        if track is None:
            closing = points[: spec.shape == "circuit" and len(points) > 2]
            marks.line(np.vstack([points, closing]), WHITE, 5)
            yield Pin("tag", tr_as("line", "Start"), points[0], raised=-26)
        else:
            stride, rows = max(int(5 * scale), 4), (course_of(spec).line or track.line).points
            colour, width = (GOLD, 4) if self._editor.lagging else (BLUE, 2)
            marks.line(np.vstack([rows[::stride], rows[-1:]]), colour, width, Style.PLAIN)
        radius = min(max(course_of(spec).length / len(points) / scale / 5, 2.0), 6.5)
        marks.dots(points[1:], WHITE, radius)
        marks.dots(points[:1], GREEN, radius + 1, Style.SQUARE)
        if spec.branches:
            self._branches(radius, marks)
        for branch, place in zip(spec.branches, [] if track is None else name_points(track, scale), strict=False):
            yield Pin("tag", branch.name, place, furthest=_NAMES)
        chosen = [ref for ref in selected if ref.kind == "point"]
        marks.dots(places := handle_points(spec, track, chosen), GOLD, radius + 2)
        for place in places if len(places) < 12 else ():
            if height := place[2]:
                text = Phrase("{metres:g} m up") if height > 0 else Phrase("{metres:g} m down")
                yield Pin("tag", text(metres=abs(height)), place, raised=-24)

    def _branches(self, radius: float, marks: Marks) -> None:
        spec, track, selection = self._editor.spec, self._editor.track, self._editor.selection
        wholes = [Ref("branches", row) for row in range(len(spec.branches))]
        ends = on_line(spec, [at for branch in spec.branches for at in (branch.leaves, branch.joins)])
        points = [knots_of(branch.line)[:, :3] for branch in spec.branches]
        for ref, own, (first, last) in zip(wholes, points, ends.reshape(-1, 2, 3), strict=True):
            line = np.vstack([first, own, last]) if track is None else track.way(ref.row + 1).line.points[::3]
            marks.line(line, GOLD if ref in selection else ORANGE, 3 if ref in selection else 2, Style.PLAIN)
        colours = [GOLD if ref in selection else WHITE for ref, own in zip(wholes, points, strict=True) for _ in own]
        marks.dots(np.vstack(points), colours, radius)
        colours = [GOLD if ref.end(far) in selection else ORANGE for ref in wholes for far in (False, True)]
        marks.dots(ends, colours, radius + 2, Style.DIAMOND)

    def routes(self, track: Track, scale: float, report: Reporter, marks: Marks) -> Iterator[Pin]:
        editor, spec = self._editor, self._editor.spec
        chosen_paths = {ref.its_path for ref in editor.selection if ref.on_a_path}
        chosen_points = {ref.row for ref in editor.selection if ref.table == "decisions"}
        width, radius = (2.4, 5.0) if scale < 0.3 else (1.6, 3.0) if scale < 1.2 else (1.0, 1.5)
        chosen = sorted(ref for ref in editor.selection if ref.kind == "waypoint")
        marks.dots(handle_points(spec, track, chosen), GOLD, radius + 8, Style.RING)
        known, self._paths = self._paths, {}
        for row, decision in enumerate(spec.decisions):
            key = (track, decision, width)
            self._paths[key] = known.get(key) or _decision(track, spec, row, width, radius)
            marks.extend(self._paths[key][0])
        self.waypoints = np.vstack([self.waypoints[:0], *(points for _, points in self._paths.values())])
        for ref in sorted(chosen_paths)[:20]:
            if (met := report(ref)) is not None:
                marks.line(
                    deck_points(track.way(met.way), *met.ridden), faded(BLUE, 0.3), max(1.4 / scale, 5), Style.PLAIN
                )
            style = GROUP_STYLES[item(spec, ref).group]
            marks.line(path_points(track, spec, ref), style.colour, width + 1.6, style.line)
            marks.dots(handle_points(spec, track, waypoints_of(spec, ref)), style.colour, radius + 2.5, style.dot)
        numbers = number_points(spec, track, scale)
        for row, decision in enumerate(spec.decisions):
            furthest = _TAGS if row in chosen_points else _PATH_TAGS
            if scale < 2 * furthest and decision.paths:
                yield from _path_tags(track, row, decision, scale, furthest, report)
            detail = "selected" if Ref("decisions", row) in editor.selection else ""
            yield Pin("number", str(row + 1), numbers[row], detail, 0, 3.0)


def _path_tags(
    track: Track, row: int, decision: DecisionSpec, scale: float, furthest: float, report: Reporter
) -> Iterator[Pin]:
    """What each path meets, in a list far enough from the left rail to hide nothing when seen from above."""
    at = (decision.at + max(path.waypoints[-1][0] for path in decision.paths)) / 2
    heading, count = track.heading(at), len(decision.paths)
    clear = abs(math.cos(heading)) * 75 + abs(math.sin(heading)) * _TAG_PITCH * count / 2 + 12
    beside = track.point(at, -track.half_width(at) - clear * scale)
    for number, path in enumerate(decision.paths):
        if (met := report(Ref("decisions", row, number))) is not None:
            yield Pin("tag", met.summary, beside, path.group, 0, furthest, ((count - 1) / 2 - number) * _TAG_PITCH)


def _decision(track: Track, spec: TrackSpec, row: int, width: float, radius: float) -> tuple[Marks, Floats]:
    """And where its waypoints are."""
    marks, decision = Marks(), spec.decisions[row]
    points: list[Floats] = [np.empty((0, 3))]
    draw_bar(marks, track, decision.at, WHITE, 2.5)
    for number, path in enumerate(decision.paths):
        style = GROUP_STYLES[path.group]
        marks.line(path_points(track, spec, Ref("decisions", row, number)), style.colour, width, style.line)
    for path in decision.paths:
        style = GROUP_STYLES[path.group]
        grown = 1.35 if path.group == "best" else 1.0  # so that it shows under another in the same place
        points.append(deck_points(track.way_named(path.branch), *np.array(path.waypoints).T))
        marks.dots(points[-1], style.colour, radius * grown, style.dot)
    return marks, np.vstack(points)
