"""The marks for each layer of a track: its line, its pieces and its routes."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.items import Ref, item, line_refs, piece_refs, waypoints_of
from game.editor.editing.measuring import course_of
from game.editor.scene.pins import Pin
from game.editor.scene.pointer import handle_points
from game.editor.scene.styles import GROUP_STYLES
from game.text import Phrase, tr, tr_as
from game.track import Track
from game.track.line import Floats
from game.track.obstacles import OBSTACLES
from game.track.schema import DecisionSpec, TrackSpec
from game.ui.palette import BLUE, GOLD, GREEN, ICE, ORANGE, RED, WHITE, faded
from game.view.marks import Marks, Style, ground_points
from game.workshop.crossings import Crossings

Reporter = Callable[[Ref], Crossings | None]

_TABLE_COLOURS = {"ramps": ORANGE, "surfaces": ICE, "obstacles": RED, "pickups": GREEN}
# Scales, in metres to a layout unit.
_MODELS_SPEAK = 0.09  # closer than this, an obstacle or a pickup needs no badge
_BADGES = 0.85
_BADGES_IN_THE_BACKGROUND = 0.4
_TAGS = 0.45
_PATH_TAGS = 0.14
_TAG_PITCH = 22.0
_WIDEST = 8.0  # about where a rail is
_MILESTONES = (50, 100, 250, 500, 1000, 2500, 5000)


def path_points(track: Track, spec: TrackSpec, path: Ref) -> Floats:
    """A path as it is written: from the middle of its decision point, through its waypoints."""
    distances, offsets = np.array([(spec.decisions[path.row].at, 0.0), *item(spec, path).waypoints]).T
    steps = np.linspace(
        0, len(distances) - 1, (len(distances) - 1) * (int(np.abs(np.diff(distances)).max() / 4) + 1) + 1
    )
    corners = np.arange(len(distances))
    return ground_points(track, np.interp(steps, corners, distances), np.interp(steps, corners, offsets))


def footprint(marks: Marks, track: Track, piece: Any, at: float, offset: float) -> None:
    """The outline of a ramp or a surface."""
    if hasattr(piece, "length"):
        along = np.linspace(at, at + piece.length, int(piece.length / 2) + 2)
        rail = track.half_width(at)
        sides = (-rail, rail) if piece.width is None else (offset - piece.width / 2, offset + piece.width / 2)
        left, right = (ground_points(track, along, side) for side in np.clip(sides, -rail, rail))
        marks.line(np.vstack([left, right[::-1], left[:1]]), GOLD, 2)


class LayerMarks:
    """Paths are many and slow to work out, so each is kept for as long as it is the same."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._paths: dict[object, Marks] = {}

    def milestones(self, track: Track, scale: float, marks: Marks) -> Iterator[Pin]:
        every = next((metres for metres in _MILESTONES if metres > 150 * scale), _MILESTONES[-1])
        distances = range(every, int(track.length - every / 3), every)
        for distance, point in zip(distances, ground_points(track, distances, _WIDEST + 26 * scale), strict=True):
            yield Pin("note", tr("{number} m", number=distance), point)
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
        marks.dots(points[[ref.row for ref in selected]], GOLD, radius + 2)
        for ref in selected if len(selected) < 12 else ():
            if height := spec.line[ref.row].z:
                text = Phrase("{metres:g} m up") if height > 0 else Phrase("{metres:g} m down")
                yield Pin("tag", text(metres=abs(height)), points[ref.row], raised=-24)

    def pieces(self, track: Track, scale: float, marks: Marks) -> Iterator[Pin]:
        editor = self._editor
        refs = piece_refs(editor.spec)
        points = handle_points(editor.spec, track, refs)
        furthest = _BADGES if editor.layer is Layer.PIECES else _BADGES_IN_THE_BACKGROUND
        if scale > furthest / 1.5:
            colours = [GOLD if ref in editor.selection else _TABLE_COLOURS[ref.table] for ref in refs]
            marks.dots(points, colours, 3 if scale < 2 else 2, Style.SQUARE)
        for ref, point in zip(refs, points, strict=True):
            piece = item(editor.spec, ref)
            spread = hasattr(piece, "length")
            if ref in editor.selection:
                footprint(marks, track, piece, piece.at, piece.offset)
                marks.dots(point, GOLD, 20 if scale < _MODELS_SPEAK * 1.5 and not spread else 5, Style.RING)
            if editor.layer is Layer.PIECES or not spread:
                hard = piece.kind in OBSTACLES and OBSTACLES[piece.kind].hard
                detail = "selected" if ref in editor.selection else "hard" if hard else ""
                yield Pin("badge", piece.kind, point, detail, 0.0 if spread else _MODELS_SPEAK, furthest)

    def routes(self, track: Track, scale: float, report: Reporter, marks: Marks) -> Iterator[Pin]:
        editor, spec = self._editor, self._editor.spec
        chosen_paths = {ref.its_path for ref in editor.selection if ref.path >= 0}
        chosen_points = {ref.row for ref in editor.selection}
        width, radius = (2.4, 5.0) if scale < 0.3 else (1.6, 3.0) if scale < 1.2 else (1.0, 1.5)
        known, self._paths = self._paths, {}
        for row, decision in enumerate(spec.decisions):
            key = (track, decision, width)
            self._paths[key] = known.get(key) or _decision(track, spec, row, width, radius)
            marks.extend(self._paths[key])
        for ref in sorted(chosen_paths)[:20]:
            if (met := report(ref)) is not None:
                marks.line(ground_points(track, *met.ridden), faded(BLUE, 0.3), max(1.4 / scale, 5), Style.PLAIN)
            style = GROUP_STYLES[item(spec, ref).group]
            marks.line(path_points(track, spec, ref), style.colour, width + 1.6, style.line)
            marks.dots(handle_points(spec, track, waypoints_of(spec, ref)), style.colour, radius + 2.5, style.dot)
        chosen = sorted(ref for ref in editor.selection if ref.kind == "waypoint")
        marks.dots(handle_points(spec, track, chosen), GOLD, radius + 8, Style.RING)
        for row, decision in enumerate(spec.decisions):
            furthest = _TAGS if row in chosen_points else _PATH_TAGS
            if scale < 2 * furthest and decision.paths:
                yield from _path_tags(track, row, decision, scale, furthest, report)
            detail = "selected" if Ref("decisions", row) in editor.selection else ""
            yield Pin("number", str(row + 1), track.point(decision.at, 0), detail, 0, 3.0)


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


def _decision(track: Track, spec: TrackSpec, row: int, width: float, radius: float) -> Marks:
    marks, decision = Marks(), spec.decisions[row]
    marks.line(ground_points(track, decision.at, np.array([-1, 1]) * track.half_width(decision.at)), WHITE, 2.5)
    for number, path in enumerate(decision.paths):
        style = GROUP_STYLES[path.group]
        marks.line(path_points(track, spec, Ref("decisions", row, number)), style.colour, width, style.line)
    for path in decision.paths:
        style = GROUP_STYLES[path.group]
        grown = 1.35 if path.group == "best" else 1.0  # so that it shows under another in the same place
        marks.dots(ground_points(track, *np.array(path.waypoints).T), style.colour, radius * grown, style.dot)
    return marks
