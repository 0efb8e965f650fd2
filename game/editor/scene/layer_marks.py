"""The marks for each layer of a track: its line, its pieces and its routes."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.items import SECTION_TABLES, Ref, item, line_refs, piece_refs, points_of, waypoints_of
from game.editor.editing.labels import kind_of
from game.editor.editing.measuring import course_of
from game.editor.scene.extents import draw_extent, usual_style
from game.editor.scene.handles import deck_points, grips_of, handle_points, name_points, number_points, way_of
from game.editor.scene.pins import Pin
from game.editor.scene.styles import GROUP_STYLES
from game.text import Phrase, tr, tr_as
from game.track import Track
from game.track.line import Floats
from game.track.obstacles import OBSTACLES
from game.track.schema import DecisionSpec, TrackSpec
from game.ui.palette import BLUE, GOLD, GREEN, ICE, ORANGE, RED, WHITE, Colour, faded
from game.view.marks import Marks, Style, ground_points
from game.workshop.crossings import Crossings

Reporter = Callable[[Ref], Crossings | None]

_TABLE_COLOURS = {"ramps": ORANGE, "surfaces": ICE, "obstacles": RED, "pickups": GREEN, "gaps": RED, "hazards": RED}
_DRESSING = (*SECTION_TABLES, "scenery")  # marked only on the layer of pieces
# Scales, in metres to a layout unit.
_MODELS_SPEAK = 0.09  # closer than this, an obstacle or a pickup needs no badge
_BADGES = 0.85
_BADGES_IN_THE_BACKGROUND = 0.4
_LARGE = 2.5  # times as far, for the badges of what is large or rare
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
        self._drawn: dict[object, Marks] = {}
        self.waypoints: Floats = np.empty((0, 3))  # of the routes that were drawn last

    def milestones(self, track: Track, scale: float, marks: Marks) -> Iterator[Pin]:
        every = next((metres for metres in _MILESTONES if metres > 150 * scale), _MILESTONES[-1])
        distances = range(every, int(track.length - every / 3), every)
        for at in distances:
            fork = track.fork_at(at)
            side = -fork.side if fork else 1
            yield Pin("note", tr("{number} m", number=at), track.point(at, side * (track.half_width(at) + 30 * scale)))
        beside = track.half_width(0) + 20 * scale
        arrow = ground_points(track, np.array([44, 54, 44]) * scale, beside + np.array([-7, 0, 7]) * scale)
        marks.line(arrow, WHITE, 3)
        yield Pin("tag", tr_as("line", "Start"), track.point(0, beside + 6 * scale))
        if not track.closed:
            yield Pin("tag", tr_as("line", "Finish"), track.point(track.length, beside + 6 * scale))

    def centre_line(self, scale: float, marks: Marks) -> Iterator[Pin]:
        spec, track, selected = self._editor.spec, self._editor.track, sorted(self._editor.selection)
        points = handle_points(spec, track, line_refs(spec))
        if track is None:
            closing = points[: spec.shape == "circuit" and len(points) > 2]
            marks.line(np.vstack([points, closing]), WHITE, 5)
            yield Pin("tag", tr_as("line", "Start"), points[0], raised=-26)
        else:
            stride = max(int(5 * scale), 2)
            marks.line(np.vstack([track.line.points[::stride], track.line.points[-1:]]), BLUE, 2, Style.PLAIN)
        radius = min(max(course_of(spec).length / len(points) / scale / 5, 2.0), 6.5)
        marks.dots(points[1:], WHITE, radius)
        marks.dots(points[:1], GREEN, radius + 1, Style.SQUARE)
        for row in range(len(spec.branches)):
            self._branch(Ref("branches", row), radius, marks)
        for branch, place in zip(spec.branches, [] if track is None else name_points(track, scale), strict=False):
            yield Pin("tag", branch.name, place, furthest=_NAMES)
        chosen = [ref for ref in selected if ref.kind == "point"]
        marks.dots(places := handle_points(spec, track, chosen), GOLD, radius + 2)
        for place in places if len(places) < 12 else ():
            if height := place[2]:
                text = Phrase("{metres:g} m up") if height > 0 else Phrase("{metres:g} m down")
                yield Pin("tag", text(metres=abs(height)), place, raised=-24)

    def _branch(self, ref: Ref, radius: float, marks: Marks) -> None:
        spec, track, selection = self._editor.spec, self._editor.track, self._editor.selection
        ends, chosen = [ref.end(False), ref.end(True)], ref in selection
        points = handle_points(spec, track, [ends[0], *points_of(spec, ref), ends[1]])
        line = points if track is None else track.way(ref.row + 1).line.points[::3]
        marks.line(line, GOLD if chosen else ORANGE, 3 if chosen else 2, Style.PLAIN)
        marks.dots(points[1:-1], GOLD if chosen else WHITE, radius)
        marks.dots(points[[0, -1]], [GOLD if end in selection else ORANGE for end in ends], radius + 2, Style.DIAMOND)

    def pieces(self, track: Track, scale: float, marks: Marks) -> Iterator[Pin]:
        editor, spec, selection = self._editor, self._editor.spec, self._editor.selection
        in_front = editor.layer is Layer.PIECES
        refs = [ref for ref in piece_refs(spec) if in_front or ref.table not in _DRESSING or ref in selection]
        points = handle_points(spec, track, refs)
        furthest = _BADGES if in_front else _BADGES_IN_THE_BACKGROUND
        if in_front:
            self._extents(track, refs, marks)
        if scale > furthest / 1.5:
            colours = [GOLD if ref in selection else _TABLE_COLOURS.get(ref.table, WHITE) for ref in refs]
            marks.dots(points, colours, 3 if scale < 2 else 2, Style.SQUARE)
        for ref, point in zip(refs, points, strict=True):
            piece, chosen = item(spec, ref), ref in selection
            modelled, kind = ref.table in ("obstacles", "pickups"), kind_of(piece)
            if chosen:
                draw_extent(marks, track, ref.table, piece, chosen=True)
                marks.dots(point, GOLD, 20 if scale < _MODELS_SPEAK * 1.5 and modelled else 5, Style.RING)
            if in_front and ref.table in ("pickups", "scenery") and piece.height:
                marks.line([point, point - (0, 0, piece.height)], GOLD if chosen else WHITE, 1.5, Style.DOTTED)
            if in_front or modelled or ref.table == "hazards":
                hard = ref.table == "hazards" or (ref.table == "obstacles" and OBSTACLES[piece.kind].hard)
                detail = "selected" if chosen else "hard" if hard else ""
                far = furthest * (1 if ref.table in ("ramps", "surfaces", "obstacles", "pickups") else _LARGE)
                yield Pin("badge", kind, point, detail, _MODELS_SPEAK * modelled, far)
        marks.dots(handle_points(spec, track, grips_of(spec, selection) if in_front else []), GOLD, 5, Style.SQUARE)

    def _extents(self, track: Track, refs: list[Ref], marks: Marks) -> None:
        """And the ends of each fork's mouths, within which ramps, gaps and the like can't stand."""
        for branch in track.branches:
            for at in (branch.leaves, branch.parts, branch.meets, branch.joins):
                across = [deck_points(way, at, np.array([-1, 1]) * way.half_width(at)) for way in (track, branch)]
                marks.lines(across, faded(BLUE, 0.7), 1.5, Style.PLAIN)
        known, self._drawn = self._drawn, {}
        for ref in refs:
            piece = item(track.spec, ref)
            if usual_style(ref.table, piece):
                key = track.line, track.way_named(piece.branch).line, ref.table, piece
                if (drawn := known.get(key)) is None:
                    draw_extent(drawn := Marks(), track, ref.table, piece, chosen=False)
                marks.extend(drawn)
                self._drawn[key] = drawn

    def routes(self, track: Track, scale: float, report: Reporter, marks: Marks) -> Iterator[Pin]:
        editor, spec = self._editor, self._editor.spec
        chosen_paths = {ref.its_path for ref in editor.selection if ref.on_a_path}
        chosen_points = {ref.row for ref in editor.selection if ref.table == "decisions"}
        width, radius = (2.4, 5.0) if scale < 0.3 else (1.6, 3.0) if scale < 1.2 else (1.0, 1.5)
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
        chosen = sorted(ref for ref in editor.selection if ref.kind == "waypoint")
        marks.dots(handle_points(spec, track, chosen), GOLD, radius + 8, Style.RING)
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
