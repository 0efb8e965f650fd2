"""Branches, and what stands on them."""

import math

import pytest
from msgspec.structs import replace

from game.editor.editing import branching, shaping
from game.editor.editing.branching import Fork
from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Layer
from game.editor.editing.items import Ref, branch_of, item, piece_refs, place_of, route_refs
from game.editor.editing.leaps import far_end
from game.editor.editing.measuring import sketch_of
from game.errors import UserError
from game.text import Phrase
from game.track import Track
from tests.editor.editing.steps import field, piece, put, select
from tests.workshop.shapes import EVERYTHING

HIGH_ROAD = Ref("branches", 0)


def on_the_map(spec):
    """Every branch's points, and every piece and waypoint."""
    track = sketch_of(spec)
    refs = [*piece_refs(spec), *(ref for ref in route_refs(spec) if ref.kind == "waypoint")]
    places = [track.way_named(branch_of(spec, ref)).point(*place_of(spec, ref))[:2] for ref in refs]
    return places + [(point.x, point.y) for branch in spec.branches for point in branch.line]


def furthest_move(before, after):
    assert len(before) == len(after)
    return max(min(math.dist(old, new) for new in after) for old in before)


@pytest.mark.parametrize(
    ("fork", "joins"),
    [(Fork(250, ((35, 135), (0, 135))), 420), (Fork(420, ((0, 135), (35, 135))), 250), (Fork(250), 420)],
)
def test_a_branch_drawn_from_either_end_or_with_no_points_can_be_ridden_and_needs_version_2(editor, fork, joins):
    bare = replace(editor.spec, ramps=(), surfaces=())
    assert editor.do(Phrase("Branch"), lambda _: branching.add_branch(bare, fork, joins))
    (branch,) = Track(editor.spec, "").branches
    assert (round(branch.leaves), round(branch.joins), branch.name, editor.spec.version) == (250, 420, "Branch 1", 2)
    editor.undo()
    assert editor.spec.version == 1


@pytest.mark.parametrize(
    ("fork", "joins", "why"),
    [(Fork(500), 540, "at least 60 m"), (Fork(700), 900, "The Leap"), (Fork(1700, ((0, -40),)), 100, "start line")],
)
def test_a_branch_that_is_too_short_overlaps_or_passes_the_start_is_refused(fork, joins, why):
    with pytest.raises(UserError, match=why):
        branching.add_branch(EVERYTHING, fork, joins)


def test_a_junction_stops_short_of_the_next_branch_and_of_its_own_other_end():
    assert branching.move_junction(EVERYTHING, HIGH_ROAD.end(True), 1000).branches[0].joins == 843
    assert branching.move_junction(EVERYTHING, HIGH_ROAD.end(False), 1000).branches[0].leaves == 390


@pytest.mark.parametrize(
    "change",
    [
        lambda spec: shaping.start_at(spec, 5),
        lambda spec: shaping.add_point(spec, 75, 0).spec,
        lambda spec: shaping.move_points(spec, [Ref("line", 9)], 0, 0, 3),
        lambda spec: shaping.delete_points(spec, [Ref("line", 2)]),
        lambda spec: shaping.set_shape(shaping.set_shape(spec, "point-to-point"), "circuit"),
        lambda spec: branching.move_junction(spec, HIGH_ROAD.end(False), 130),
    ],
)
def test_changes_to_the_line_leave_branches_and_all_that_stands_on_them_in_place(change):
    assert furthest_move(on_the_map(EVERYTHING), on_the_map(change(EVERYTHING))) < 4


def test_a_section_keeps_both_of_its_ends_and_a_leap_stays_whole_when_the_line_is_stretched():
    spec = shaping.move_points(EVERYTHING, [Ref("line", 0), Ref("line", 9), Ref("branches", 1, 1)], -25, 0, 0)
    spec = shaping.move_points(spec, [Ref("line", 5)], 30, 0, 0)
    assert spec.edges[2].length > EVERYTHING.edges[2].length + 15
    for takeoff, gap, landing in ((0, 0, 1), (4, 1, 5)):
        for first, second in ((Ref("ramps", takeoff), Ref("gaps", gap)), (Ref("gaps", gap), Ref("ramps", landing))):
            was, now = (item(each, second).at - far_end(each, item(each, first)) for each in (EVERYTHING, spec))
            assert now == pytest.approx(was, abs=0.2)


def test_a_branch_goes_along_with_the_line_that_it_leaves_and_joins():
    moved = shaping.move_points(EVERYTHING, [Ref("line", row) for row in range(16)], 100, 0, 5)
    assert [(point.x, point.z) for point in moved.branches[0].line] == [(340, 8), (400, 11), (460, 8)]


def test_the_start_line_is_not_moved_into_a_fork():
    with pytest.raises(UserError, match="High Road"):
        shaping.start_at(EVERYTHING, 2)


def test_what_refers_to_a_branch_follows_its_name_however_that_was_typed(forked, told):
    forked.do(Phrase("Type"), lambda spec: replace(spec, surfaces=(replace(spec.surfaces[0], branch=" high road"),)))
    select(forked, HIGH_ROAD)
    assert not forked.do(Phrase("Name"), lambda spec: field(forked, "Name").typed(spec, "the leap"))
    assert not forked.do(Phrase("Name"), lambda spec: field(forked, "Name").typed(spec, " "))
    assert forked.do(Phrase("Name"), lambda spec: field(forked, "Name").typed(spec, "Über"))
    assert Track(forked.spec, "").zones[0].way == 1 and "High" not in str(forked.spec.decisions + forked.spec.edges)


def test_deleting_a_branch_takes_what_is_on_it_says_so_and_leaves_a_track_that_loads(forked, told):
    select(forked, *(Ref("branches", 0, point) for point in range(3)))
    forked.delete()
    assert "10 pieces and waypoints" in told[-1][0]
    assert [branch.name for branch in Track(forked.spec, "").branches] == ["The Leap"]
    assert forked.spec.decisions[0].paths[0].waypoints == ((480, 0),)


def test_a_point_clicked_on_a_branch_goes_into_it_and_can_be_raised_and_deleted(forked):
    put(forked, Layer.LINE, "point", 270, -35)
    assert forked.selection == {Ref("branches", 0, 1)} and forked.spec.line == EVERYTHING.line
    height = forked.spec.branches[0].line[1].z
    forked.lift(2)
    assert forked.spec.branches[0].line[1].z == height + 1
    forked.delete()
    assert forked.spec.branches == EVERYTHING.branches


def test_a_piece_goes_on_the_way_that_it_is_dragged_to_within_that_ways_rails(forked):
    log = Ref("obstacles", 0)
    select(forked, log)
    moved = item(Drag(forked.now, log).on_track(-45, 9, forked.grid, "High Road").spec, log)
    assert (moved.branch, moved.at, moved.offset) == ("High Road", 300, 4.5)
    assert item(Drag(forked.now, log).on_track(200, 0, forked.grid, "High Road").spec, log).branch == ""


def test_a_path_takes_the_branch_that_its_waypoint_is_put_on_and_only_one(forked, told):
    forked.do(Phrase("Clear"), lambda spec: replace(spec, decisions=()))
    put(forked, Layer.PATHS, "worst", 300, 1, "High Road")
    assert forked.spec.decisions[0].at < 150 and forked.spec.decisions[0].paths[0].branch == "High Road"
    assert not put(forked, Layer.PATHS, "waypoint", 1000, 1, "The Leap") and "one branch" in told[-1][0]
    assert not put(forked, Layer.PATHS, "waypoint", 330, 1, "") and "High Road" in told[-1][0]
    (waypoint,) = forked.selection
    assert not Drag(forked.now, waypoint).on_track(0, 0, forked.grid, "").spec.decisions[0].paths[0].branch
    assert put(forked, Layer.PATHS, "waypoint", 600, 1) and put(forked, Layer.PATHS, "decision", 500, 0)
    assert [point.paths[0].branch for point in forked.spec.decisions] == ["High Road", ""]


def test_the_parts_of_a_leap_snap_together_on_a_branch(forked):
    for name, at in (("Ramp", 250), ("Gap", 263), ("Landing ramp", 270)):
        put(forked, Layer.PIECES, piece(name), at, 0, "High Road")
    track = Track(forked.spec, "")
    (takeoff, landing), (gap,) = ([each for each in some if each.way == 1] for some in (track.ramps, track.gaps))
    assert (takeoff.lip, landing.crest) == pytest.approx((gap.start, gap.end), abs=1.1)


def test_the_sketch_of_a_drag_borrows_distant_branches_and_is_true_to_a_row(forked):
    select(forked, Ref("line", 5))
    forked.preview = Drag(forked.now, Ref("line", 5)).on_map(5, 0, forked.grid)
    rough, true = forked.track, Track(forked.spec, "")
    assert rough.borrowed
    for way in (1, 2):
        for at in range(100, 1300, 37):
            assert math.dist(rough.way(way).point(at, 2)[:2], true.way(way).point(at, 2)[:2]) < 1.2
