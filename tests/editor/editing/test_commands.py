"""The clipboard, straights and arcs, and the new pieces' values."""

import math

import numpy as np
import pytest
from msgspec.structs import replace

from game.editor.editing.commands import Commands
from game.editor.editing.continuing import Bend
from game.editor.editing.draft import Draft
from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.fields import selection_fields, track_fields
from game.editor.editing.items import Ref, item, piece_refs
from game.editor.editing.look_fields import colour_fields
from game.editor.editing.shaping import blank_track
from game.errors import UserError
from game.text import Phrase
from game.track import Track
from tests.editor.editing.steps import field, piece, put, select
from tests.workshop.shapes import EVERYTHING, spec_of


@pytest.fixture
def run(told):
    straight = spec_of([(0, 0), (0, 400), (0, 800)], shape="point-to-point")
    return Editor(Draft.new(straight), lambda message, complaint: told.append((message, complaint)))


def paste(editor, *where):
    return editor.do(Phrase("Paste"), lambda _: Commands(editor, None).pasted(*where))


def test_pieces_are_pasted_into_another_track_with_their_waypoints(editor, run):
    select(editor, Ref("obstacles", 0), Ref("pickups", 0))
    commands = Commands(editor, None)
    commands.select_with_waypoints()
    commands.copy()
    assert paste(run, 260, 5)
    assert [(each.at, each.offset) for each in (*run.spec.obstacles, *run.spec.pickups)] == [(300, -4), (300, 4)]
    (decision,) = Track(run.spec, "").decisions
    assert (decision.distance, decision.paths[0].waypoints) == (230, ((260, 2), (300, 4), (340, 0)))
    run.nudge(1, 0)
    assert (run.spec.pickups[0].at, run.spec.decisions[0].paths[0].waypoints[1][0]) == (302, 302)


def test_pasted_paths_keep_every_waypoint_that_was_there(editor):
    select(editor, Ref("decisions", 0, 0, 1))
    Commands(editor, None).copy()
    assert paste(editor, 120, -3)
    waypoints = [place for point in editor.spec.decisions for path in point.paths for place in path.waypoints]
    assert sorted(waypoints) == [(60, 2), (100, 4), (120, -3), (140, 0)]


def test_a_cut_piece_is_pasted_on_the_way_under_the_pointer_and_each_is_one_step(forked):
    select(forked, Ref("hazards", 3))
    Commands(forked, None).cut()
    assert len(forked.spec.hazards) == 7 and paste(forked, 300, 2, "High Road")
    assert forked.spec.hazards[-1] == replace(EVERYTHING.hazards[3], at=300, offset=2, branch="High Road")
    forked.undo()
    forked.undo()
    assert forked.spec == EVERYTHING


def test_a_branch_is_pasted_turned_to_fit_with_all_that_is_on_it(forked, run, told):
    select(forked, Ref("branches", 0))
    Commands(forked, None).copy()
    assert paste(run, 100, 0) and paste(run, 450, 0)
    track = Track(run.spec, "")
    assert [(way.name, round(way.leaves)) for way in track.branches] == [("High Road", 100), ("Branch 1", 450)]
    assert track.branches[1].point(600, 0) == pytest.approx((38, 600, 6), abs=1)
    assert [each.way for each in (*track.obstacles, *track.zones)] == [1, 2, 1, 2]
    assert [path.way for point in track.decisions for path in point.paths] == [1, 2]
    assert not paste(run, 760, 0) and "past the finish" in told[-1][0]


def test_points_are_pasted_to_go_on_the_way_the_line_comes_with_what_stood_between_them(forked, run):
    select(forked, *(Ref("line", row) for row in range(5)))
    Commands(forked, None).copy()
    assert paste(run, 0, 900)
    track = Track(run.spec, "")
    assert track.branches[0].leaves == pytest.approx(1050, abs=2)
    assert [(gap.start, gap.end) for gap in track.gaps] == [pytest.approx((970, 982), abs=1)]
    assert len(piece_refs(run.spec)) > 12 and len(track.decisions[0].paths) == 3


def test_nothing_is_pasted_before_something_is_copied(run, told):
    assert not paste(run, 100, 0) and told[-1] == ("Nothing has been copied yet.", True)


def test_straights_and_arcs_make_the_shape_that_they_are_asked_for(told):
    editor = Editor(Draft.new(blank_track("point-to-point")), told.append)
    commands = Commands(editor, None)
    commands.bend = Bend(straight=100, radius=60, angle=90, climb=3)
    for way in (1, 1, 0, -1, 0):
        commands.go_on(way)
    last, track = editor.spec.line[-1], Track(editor.spec, "")
    assert math.dist((last.x, last.y, last.z), (-80, 280, 15)) < 0.5
    assert track.length == pytest.approx(280 + 90 * math.pi, abs=2)
    assert np.allclose([1 / track.row(at).curvature for at in range(130, 220, 10)], 60, atol=3)


def test_flipping_changes_sides_and_twice_changes_nothing(forked):
    select(forked, Ref("obstacles", 0), Ref("edges", 0), Ref("hazards", 0), Ref("decisions", 0, 2))
    commands = Commands(forked, None)
    commands.flip()
    spec = forked.spec
    assert (spec.obstacles[0].turn, spec.edges[0].side, spec.hazards[0].direction) == (-30, "right", "right")
    assert spec.decisions[0].paths[2].waypoints[1] == (330, -3) and spec.line == EVERYTHING.line
    commands.flip()
    assert forked.spec == EVERYTHING


def test_a_section_takes_the_side_that_it_is_put_on_and_is_stretched_by_either_end(run):
    for offset, side in ((-6, "left"), (0, "both"), (20, "right")):
        put(run, Layer.PIECES, piece("Wall"), 200, offset)
        (wall,) = run.selection
        assert item(run.spec, wall).side == side
    for far, along, wanted in ((True, 40, (200, 100)), (False, -50, (150, 110)), (True, -90, (170, 30))):
        stretched = item(Drag(run.now, wall.end(far)).stretch(along, run.grid).spec, wall)
        assert (stretched.at, stretched.length) == wanted


def test_a_hazard_shows_and_steps_from_its_usual_values(forked):
    select(forked, Ref("hazards", 3))
    assert "Speed" not in [each.label() for each in selection_fields(*forked.now)]
    assert (field(forked, "Every").shown, field(forked, "Going").choices) == ("4 s", ("right", "left"))
    assert field(forked, "Every").stepped(forked.spec, 1).hazards[3].period == 4.5


def test_mixed_pieces_share_the_fields_and_keys_that_they_all_have(forked):
    select(forked, Ref("obstacles", 0), Ref("scenery", 0))
    commands = Commands(forked, None)
    commands.turn(165)
    commands.resize(1.5)
    assert [(it.turn, it.size) for it in (forked.spec.obstacles[0], forked.spec.scenery[0])] == [
        (-165, 2.5),
        (-175, 2.5),
    ]
    assert [each.label() for each in selection_fields(*forked.now)] == ["Along", "Across", "Turn"]


def test_a_colour_is_typed_in_hex_or_left_to_the_theme():
    sky = colour_fields(EVERYTHING)[0]
    assert [sky.typed(EVERYTHING, text).colours.sky for text in (" a9d3ff", "", "Theme's")] == ["#A9D3FF", None, None]
    with pytest.raises(UserError, match="six hex digits"):
        sky.typed(EVERYTHING, "blue")


def test_the_music_steps_through_the_files_in_the_tracks_folder(tmp_path):
    with pytest.raises(UserError, match="Save the track first"):
        track_fields(EVERYTHING)[-1].stepped(EVERYTHING, 1)
    (tmp_path / "waltz.ogg").touch()
    assert track_fields(EVERYTHING, tmp_path)[-1].stepped(EVERYTHING, 1).music == "waltz.ogg"
