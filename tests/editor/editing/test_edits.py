import math
from typing import get_args

import pytest

from game.editor.editing import reports, shaping
from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Layer
from game.editor.editing.items import Ref
from game.editor.editing.labels import kind_of, label_of
from game.editor.editing.limits import type_of
from game.editor.editing.measuring import sketch_of
from game.editor.editing.pieces import PALETTE
from game.editor.editing.riding import ride_from
from game.errors import UserError
from game.text import Phrase
from game.track import GROUPS, load_track
from game.track.looks import PAVING_KINDS, THEME_NAMES
from game.track.schema import PLACED, GapSpec, PavingSpec, PickupSpec, RampSpec, TrackSpec
from game.workshop.nouns import noun
from game.workshop.routing import route
from tests.editor.editing.steps import field, put

WAYPOINT = Ref("decisions", 0, 0, 1)


def test_the_palette_has_at_least_19_different_pieces_and_each_can_be_placed(editor):
    assert len({piece.pattern for piece in PALETTE}) >= 19
    for piece in PALETTE:
        before = len(getattr(editor.spec, piece.table))
        assert put(editor, Layer.PIECES, piece, 401.2, 30.0)
        (ref,) = editor.selection
        placed = getattr(editor.spec, piece.table)[ref.row]
        assert len(getattr(editor.spec, piece.table)) == before + 1
        assert (kind_of(placed), placed.at) == (piece.kind, 402)
        assert placed.offset == 30 if piece.table == "scenery" else abs(getattr(placed, "offset", 0)) < 7.5
        editor.undo()


@pytest.mark.parametrize(
    "reshape",
    [
        lambda spec: shaping.move_points(spec, [Ref("line", 2)], 60, 0, 0),
        lambda spec: shaping.add_point(spec, 40, 0).spec,
        lambda spec: shaping.start_at(spec, 2),
    ],
)
def test_pieces_on_another_stretch_stay_put_when_the_line_changes(editor, reshape):
    before = editor.track.point(editor.spec.surfaces[0].at, 0)
    assert editor.do(Phrase("Reshape"), reshape)
    assert math.dist(editor.track.point(editor.spec.surfaces[0].at, 0), before) < 4


def test_a_point_clicked_on_the_track_joins_that_stretch_and_one_beside_it_follows_the_selection(editor):
    x, y, _ = editor.track.point(45, 0)
    put(editor, Layer.LINE, "point", x, y)
    assert editor.selection == {Ref("line", 1)}
    editor.select(frozenset({Ref("line", 4)}))
    put(editor, Layer.LINE, "point", 11, 161)
    assert (editor.spec.line[5].x, editor.spec.line[5].y) == (10, 160)


def test_a_dragged_waypoint_snaps_and_stops_at_the_rail_and_short_of_its_neighbour(editor):
    editor.select(frozenset({WAYPOINT}))
    drag = Drag(editor.now, WAYPOINT)
    assert drag.on_track(4.9, -1.2, editor.grid).spec.decisions[0].paths[0].waypoints[1] == (104, 3)
    assert drag.on_track(200, 50, editor.grid).spec.decisions[0].paths[0].waypoints[1] == (139, 7)


def test_a_new_decision_point_takes_over_the_waypoints_after_it(editor):
    put(editor, Layer.PATHS, "decision", 80, 0)
    assert [point.paths[0].waypoints for point in editor.spec.decisions] == [((60, 2),), ((100, 4), (140, 0))]


def test_a_thirteenth_path_is_refused(editor, told):
    placed = [put(editor, Layer.PATHS, "worst", 100, 0) for _ in range(12)]
    assert placed == [True] * 11 + [False]
    assert "12" in told[-1][0]


def test_a_routed_path_becomes_the_designers_when_moved_and_is_then_left_alone(editor):
    editor.do(Phrase("Route"), lambda spec: route(spec).spec)
    assert [(path.group, path.auto) for path in editor.spec.decisions[0].paths] == list(
        zip(GROUPS, (False, True, True), strict=True)
    )
    editor.select(frozenset({Ref("decisions", 0, 2)}))
    editor.nudge(0, -1)
    moved = editor.spec.decisions[0].paths[2]
    assert not moved.auto
    assert moved in route(editor.spec).spec.decisions[0].paths


def test_a_path_reports_what_it_really_meets(editor):
    assert reports.review(editor.spec).paths[WAYPOINT.its_path].outcome == "reward"
    editor.select(frozenset({WAYPOINT}))
    editor.do(Phrase("Type"), lambda spec: field(editor, "Across").typed(spec, "-4"))
    review = reports.review(editor.spec)
    assert review.paths[WAYPOINT.its_path].outcome == "hazard"
    assert "log" in review.paths[WAYPOINT.its_path].summary
    assert not review.shares["best"].ok


def test_the_routers_notes_point_at_their_decision_point(editor):
    put(editor, Layer.PATHS, "decision", 450, 0)
    problem = reports.routing_problems(route(editor.spec))[0]
    assert (reports.culprit(editor.spec, problem), problem.distance) == (Ref("decisions", 1), 450)
    assert problem.mend


@pytest.mark.parametrize("text", ["nan", "inf", "7.9", "1e9", "wide", ""])
def test_a_typed_number_out_of_range_is_refused_with_the_range(editor, text):
    editor.select(frozenset(editor.handles()))
    with pytest.raises(UserError, match="Width must be a number from 8 to 30"):
        field(editor, "Width").typed(editor.spec, text)


def test_a_number_may_be_typed_with_a_decimal_comma_and_its_unit_for_a_whole_selection(editor):
    editor.select(frozenset(editor.handles()))
    assert {point.width for point in field(editor, "Width").typed(editor.spec, " 16,5 m").line} == {16.5}


@pytest.mark.parametrize("name", ["tinsel-valley", "summit-run"])
def test_the_editors_sketch_has_the_shape_of_the_track_that_is_raced(name):
    track = load_track(name)
    sketch = sketch_of(track.spec)
    assert (sketch.ramps, sketch.zones) == (track.ramps, track.zones)
    for distance in range(-100, int(track.length) + 100, 7):
        x, y, z = track.point(distance, 3)
        assert sketch.point(distance, 3) == pytest.approx((x, y, z))
        assert sketch.row(distance).surfaces == track.row(distance).surfaces
        assert sketch.locate(x, y, distance + 2)[:2] == pytest.approx(track.locate(x, y, distance + 2)[:2])


def test_a_test_ride_starts_at_the_place_given_but_not_inside_an_obstacle(editor):
    rider = ride_from(editor.spec, (350, 3), "bike").race.riders[0]
    assert (rider.body.distance, rider.body.offset, rider.entrant.vehicle) == (350, 3, "bike")
    assert ride_from(editor.spec, (100, -4), "sled").race.riders[0].body.distance == 94


def test_a_track_that_the_game_would_refuse_is_not_ridden():
    with pytest.raises(UserError, match="three points"):
        ride_from(shaping.blank_track("circuit"), None, "sled")


def test_every_kind_of_every_piece_is_in_the_palette():
    tables = {type(piece.pattern) for piece in PALETTE}
    assert {piece.table for piece in PALETTE} == set(PLACED)
    for table in tables - {GapSpec, PavingSpec}:  # there is one piece of paving, whose kind is a field
        offered = {piece.kind for piece in PALETTE if isinstance(piece.pattern, table)}
        assert offered == set(type_of(table, "kind")[0].values)


def test_every_word_that_a_file_chooses_between_has_a_label_and_every_piece_a_noun():
    kinds = [kind for table in (RampSpec, PickupSpec) for kind in get_args(table.__annotations__["kind"])]
    shapes = get_args(TrackSpec.__annotations__["shape"])
    assert all(label_of(word) for word in (*kinds, *GROUPS, *THEME_NAMES, *PAVING_KINDS, *shapes))
    assert all(noun(word) for word in (*kinds, *GROUPS))
