"""How each kind of thing follows the mouse while it is held."""

from collections.abc import Callable

from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Editor
from game.editor.editing.items import Edit, item, place_of, points_of
from game.editor.editing.measuring import Hit, under_ray, under_ray_on
from game.editor.scene.camera import EditorCamera
from game.editor.scene.handles import handle_points, way_of
from game.editor.scene.picking import Spot
from game.track import Track
from game.track.way import Branch

Follow = Callable[[float, float], tuple[Edit, Hit | None]]  # from a place on screen


def branch_under(hit: Hit) -> str:
    return hit.way.name if isinstance(hit.way, Branch) else ""


def on_the_map(editor: Editor, camera: EditorCamera, drag: Drag, pressed: Spot, lifting: bool) -> Follow:
    """For points, and for a branch as all of its points."""
    height = item(editor.spec, points_of(editor.spec, drag.grabbed)[0]).z
    start = camera.on_level(*pressed, height)
    scale = float(camera.project(start)[1][0]) * (1 if camera.orbiting else 0.25)

    def follow(x: float, y: float) -> tuple[Edit, None]:
        if lifting:
            return drag.upward((y - pressed[1]) * scale, editor.grid), None
        east, north, _ = (camera.on_level(x, y, height) - start).tolist()
        return drag.on_map(east, north, editor.grid), None

    return follow


def along_its_way(editor: Editor, track: Track, camera: EditorCamera, drag: Drag, pressed: Spot, anew: bool) -> Follow:
    """For the end of a piece or of a branch. It may be taken any distance, round a circuit too."""
    way, travelled = way_of(editor.spec, track, drag.grabbed), 0.0

    def under(x: float, y: float, near: float) -> Hit:
        hits = (under_ray_on(each, *camera.ray(x, y), near) for each in {track, way})
        return min(hits, key=lambda hit: hit.away)

    last = under(*pressed, place_of(editor.spec, drag.grabbed)[0])

    def follow(x: float, y: float) -> tuple[Edit, Hit]:
        nonlocal last, travelled
        before, last = last, under(x, y, last.distance)
        travelled += track.gap(before.distance, last.distance)
        if drag.grabbed.kind == "junction":
            return drag.on_track(travelled, 0.0, editor.grid), last
        return drag.stretch(travelled, editor.grid, anew=anew), last

    return follow


def over_the_track(editor: Editor, track: Track, camera: EditorCamera, drag: Drag, pressed: Spot) -> Follow:
    """For pieces and routes. They go on to whichever way is under the pointer."""
    spec, ref = editor.spec, drag.grabbed
    own, (at, offset) = way_of(spec, track, ref), place_of(spec, ref)
    alone = len(drag.start.selection) == 1
    first = last = under_ray(track, *camera.ray(*pressed), at, own)
    if alone and ref.table == "scenery":  # far from the track, distances and offsets are too bent to add up
        first = Hit(own, at, offset, 0.0)
        foot = handle_points(spec, track, [ref]) - (0, 0, item(spec, ref).height)
        shift = (camera.project(foot)[0][0] - pressed).tolist()
    else:
        shift = [0.0, 0.0]

    def follow(x: float, y: float) -> tuple[Edit, Hit]:
        nonlocal last
        last = under_ray(track, *camera.ray(x + shift[0], y + shift[1]), last.distance, own)
        along, across = last.distance - first.distance, last.offset - first.offset
        if alone and hasattr(item(spec, ref), "side"):
            return drag.to_side(along, last.offset, editor.grid, branch_under(last)), last
        return drag.on_track(along, across, editor.grid, branch_under(last)), last

    return follow
