"""Pointing the camera at the track, or at what is selected."""

import numpy as np

from game.editor.editing.editor import Editor
from game.editor.editing.items import line_refs, points_of, waypoints_of
from game.editor.scene.camera import EditorCamera
from game.editor.scene.handles import handle_points
from game.track.line import Floats

# The corners of what is in view round a start straight that has nothing after it yet.
_ROOM_TO_DRAW = {"circuit": [(-150, -50, 0), (230, 290, 0)], "point-to-point": [(-10, -200, 0), (450, 200, 0)]}
_CLOSE_UP = 90.0
_PANELS = 285.0, 110.0  # layout units from each side of the window, and from its top and bottom


def track_outline(editor: Editor) -> Floats:
    """Places along the track, or its points while they make no line."""
    spec, track = editor.spec, editor.track
    if track is None:
        return handle_points(spec, None, line_refs(spec))
    return np.vstack([way.line.points[::5] for way in track.ways])


def frame_selection(editor: Editor, camera: EditorCamera) -> None:
    spec, outline = editor.spec, track_outline(editor)
    parts = [part for ref in editor.selection for part in (ref, *waypoints_of(spec, ref), *points_of(spec, ref))]
    parts += [ref.end(far) for ref in editor.selection if ref.kind in ("piece", "branch") for far in (False, True)]
    points = handle_points(spec, editor.track, [part for part in parts if editor.track or part.shapes_a_line])
    if len(points):
        camera.frame(points, _CLOSE_UP)
    else:
        camera.frame(np.vstack([outline, outline[0] + _ROOM_TO_DRAW[spec.shape]]) if editor.track is None else outline)


def bring_into_view(editor: Editor, camera: EditorCamera) -> None:
    """Pan just enough to have the selected points clear of the panels."""
    places = camera.project(handle_points(editor.spec, editor.track, list(editor.selection)))[0]
    room = np.maximum(np.array(camera.window) / 2 - _PANELS, 0)
    if len(places) and np.abs(places).max() < 1e8:
        camera.pan(*(places[0].clip(-room, room) - places[0]).tolist())
