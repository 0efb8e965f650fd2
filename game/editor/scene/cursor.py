"""A ring round what a click would pick up, or a ghost of what it would put down."""

from collections.abc import Iterator

from game.editor.editing import shaping
from game.editor.editing.branching import Fork, add_branch
from game.editor.editing.commands import Commands
from game.editor.editing.editor import Editor
from game.editor.editing.items import Ref, item
from game.editor.editing.measuring import Hit
from game.editor.editing.pieces import Piece, place_piece
from game.editor.editing.placing import on_track
from game.editor.editing.sketch import fork_of
from game.editor.editing.snapping import snapped
from game.editor.editing.stretches import length_of, span_of
from game.editor.editing.tools import Ready, landing_place
from game.editor.scene.extents import draw_extent, draw_stretch
from game.editor.scene.following import branch_under
from game.editor.scene.handles import deck_points, handle_points
from game.editor.scene.layer_marks import draw_bar, path_points
from game.editor.scene.picking import Spot
from game.editor.scene.pins import Pin
from game.editor.scene.pointer import Pointer
from game.editor.scene.styles import GROUP_STYLES
from game.errors import UserError
from game.text import tr
from game.track import Track
from game.track.line import Floats
from game.ui.palette import GOLD, WHITE
from game.view.marks import Marks, Style
from game.workshop.edits.ready import SECTIONS


def draw_cursor(editor: Editor, pointer: Pointer, marks: Marks) -> Iterator[Pin]:
    track, at = editor.track, pointer.at
    if editor.tool == "branch" and track is not None:
        yield from _branch_so_far(editor, track, pointer, marks)
    elif pointer.hovered is not None:
        _ring(editor, pointer.hovered, marks)
    elif editor.tool is None or at is None or pointer.busy:
        return
    elif editor.tool == "point" or (editor.tool == "paste" and pointer.commands.pastes_points):
        last = item(editor.spec, shaping.last_point(*editor.now))
        x, y = _on_the_grid(editor, pointer, at)
        if (hit := pointer.hit) is not None and hit.away < 0:
            marks.dots((x, y, hit.way.deck(hit.distance, hit.offset)), GOLD, 7)
        else:
            marks.line([(last.x, last.y, last.z), (x, y, last.z)], GOLD, 2, Style.DASHED)
            marks.dots((x, y, last.z), GOLD, 7)
    elif track is not None and pointer.hit is not None:
        yield from _ghost(editor, track, pointer.hit, marks)


def _on_the_grid(editor: Editor, pointer: Pointer, at: Spot) -> Spot:
    x, y = pointer.new_point(*at)
    return snapped(x, editor.grid.map), snapped(y, editor.grid.map)


def _ring(editor: Editor, hovered: Ref, marks: Marks) -> None:
    spec, track = editor.spec, editor.track
    if hovered.kind == "path" and track is not None:
        marks.line(path_points(track, spec, hovered), GROUP_STYLES[item(spec, hovered).group].colour, 5)
    elif hovered.kind == "branch" and track is not None:
        marks.line(track.way(hovered.row + 1).line.points[::4], WHITE, 3)
    elif hovered.kind == "decision" and track is not None:
        draw_bar(marks, track, item(spec, hovered).at, WHITE, 6)
    else:
        marks.dots(handle_points(spec, track, [hovered]), WHITE, 16 if hovered.kind == "piece" else 12, Style.RING)


def _branch_so_far(editor: Editor, track: Track, pointer: Pointer, marks: Marks) -> Iterator[Pin]:
    fork, hit, ahead = editor.fork, pointer.hit, []
    if hit is not None and pointer.on_the_main_line:
        ahead = [track.point(snapped(hit.distance, editor.grid.along), 0)]
        marks.dots(ahead, GOLD, 8, Style.DIAMOND)
        yield Pin("tag", tr("Leave here") if fork is None else tr("Join here"), ahead[0], raised=26)
    elif fork is not None and pointer.at is not None:
        ahead = [(*_on_the_grid(editor, pointer, pointer.at), track.level(fork.leaves))]
        marks.dots(ahead, GOLD, 7)
    if fork is not None:
        start = track.point(fork.leaves, 0)
        drawn = [start, *((x, y, start[2]) for x, y in fork.places)]
        if (
            hit is not None
            and pointer.on_the_main_line
            and (joined := _as_joined(editor, track, fork, hit)) is not None
        ):
            marks.line(joined, GOLD, 4)
        else:
            marks.line(drawn, GOLD, 3)
            marks.line([drawn[-1], *ahead], GOLD, 2, Style.DASHED)
        marks.dots(drawn[1:], WHITE, 6)
        marks.dots(start, GOLD, 8, Style.DIAMOND)


def _as_joined(editor: Editor, track: Track, fork: Fork, hit: Hit) -> Floats | None:
    """The curve that the branch would have, if it can join there."""
    try:
        branch = add_branch(editor.spec, fork, snapped(hit.distance, editor.grid.along)).spec.branches[-1]
    except UserError:
        return None
    return fork_of(track.line, branch).line.points[::3]


def _ghost(editor: Editor, track: Track, hit: Hit, marks: Marks) -> Iterator[Pin]:
    spec, tool, branch = editor.spec, editor.tool, branch_under(hit)
    at, offset = landing_place(spec, tool, editor.grid, hit.distance, hit.offset, branch)
    if isinstance(tool, Piece):
        placed, (ref,) = place_piece(spec, tool, at, offset, branch)
        piece = item(placed, ref)
        draw_extent(marks, track, tool.table, piece, chosen=True)
        point = deck_points(hit.way, piece.at, getattr(piece, "offset", 0.0))
        yield Pin("badge", tool.picture, point, "selected", raised=30 if length_of(piece) else 0)
    elif isinstance(tool, Ready):
        draw_stretch(marks, track, at, SECTIONS[tool.kind].length)
        yield Pin("badge", tool.kind, deck_points(track, at, 0.0), "selected", raised=30)
    elif tool == "paste" and Commands.copied is not None:
        start, end = span_of(*Commands.copied)
        draw_stretch(marks, track, at, max(end - start, 1.0))
    elif tool == "decision":
        draw_bar(marks, track, at, GOLD, 3)
    else:
        marks.dots(deck_points(hit.way, *on_track(spec, at, offset, branch)), WHITE, 7, Style.RING)
