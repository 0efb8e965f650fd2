"""No edit drops or moves a hand-placed waypoint unless that is what it is asked to do."""

import math
import random

import pytest
from msgspec.structs import replace

from game.editor.editing import selection, shaping, waypoints
from game.editor.editing.items import Ref
from game.editor.editing.measuring import course_of, sketch_of
from game.editor.editing.placing import slide
from game.errors import UserError
from game.track import GROUPS
from game.track.files import read_spec
from game.track.schema import DecisionSpec, PathSpec
from game.workshop.check import check
from game.workshop.routing import hand_placed, route
from tests.workshop.handwriting import CASES

HILL = read_spec(CASES / "start-here-before.toml")


def points(*rows):
    return [Ref("line", row) for row in rows]


def placed(spec):
    return [(path.group, *waypoint) for path in hand_placed(spec) for waypoint in path.waypoints]


def on_the_map(spec):
    """By group and offset, which no edit of the line changes, and then by place."""
    track = sketch_of(spec)
    return sorted((group, offset, *track.point(at, offset)[:2]) for group, at, offset in placed(spec))


def furthest_move(before, after):
    assert sorted(spot[:2] for spot in before) == sorted(spot[:2] for spot in after)
    return max(min(math.dist(old[2:], new[2:]) for new in after if new[:2] == old[:2]) for old in before)


def in_order(spec):
    runs = ([point.at, *(at for at, _ in path.waypoints)] for point in spec.decisions for path in point.paths)
    return all(run == sorted(run) and len(set(run[1:])) == len(run[1:]) for run in runs)


def crowded(chance):
    """With waypoints on their decision point, a hair apart, by the rail and at the very end."""
    starts = [0.0, *sorted(float(start) for start in chance.sample(range(20, 900, 20), 3))]
    decisions = []
    for start, end in zip(starts, [*starts[1:], course_of(HILL).length], strict=True):
        paths = []
        for group in GROUPS:
            spot = round(chance.uniform(start + 1, end - 1), 2)
            distances = sorted(chance.sample([start, spot, spot + 0.01, spot + 0.04, end], chance.randint(1, 5)))
            paths.append(PathSpec(group, tuple((at, round(chance.uniform(-7.5, 7.5), 3)) for at in distances)))
        decisions.append(DecisionSpec(start, tuple(paths)))
    return replace(HILL, decisions=tuple(decisions))


@pytest.mark.parametrize("row", range(len(HILL.line)))
def test_moving_the_start_keeps_every_waypoint_where_it_is_and_every_group(row):
    moved = shaping.start_at(HILL, row)
    assert len(placed(moved)) == 36
    assert furthest_move(on_the_map(HILL), on_the_map(moved)) < 0.3
    assert not [problem for problem in check(moved) if problem.severity == "error" and problem.place[0] == "decisions"]


def test_changing_the_shape_and_back_changes_nothing():
    assert shaping.set_shape(shaping.set_shape(HILL, "point-to-point"), "circuit") == HILL


@pytest.mark.parametrize("seed", range(12))
def test_no_edit_of_the_line_loses_a_waypoint_or_changes_its_offset_or_order(seed):
    chance = random.Random(seed)
    spec = crowded(chance)
    offsets = sorted((group, offset) for group, _, offset in placed(spec))
    edits = [
        lambda row: shaping.move_points(spec, points(row), chance.uniform(-70, 70), chance.uniform(-70, 70), 1),
        lambda row: shaping.change_points(spec, {Ref("line", row): replace(spec.line[row], width=12.0)}),
        lambda row: shaping.add_point(spec, chance.uniform(-200, 200), chance.uniform(-50, 200), Ref("line", row)).spec,
        lambda row: shaping.split_after(spec, points(row)).spec,
        lambda row: shaping.delete_points(spec, points(row)),
        lambda row: shaping.start_at(spec, row),
        lambda _: shaping.set_shape(spec, chance.choice(["circuit", "point-to-point"])),
    ]
    done = 0
    for _ in range(25):
        try:
            spec = chance.choice(edits)(chance.randrange(len(spec.line)))
        except UserError:
            continue
        done += 1
        assert sorted((group, offset) for group, _, offset in placed(spec)) == offsets
        assert in_order(spec)
    assert done > 10


@pytest.mark.parametrize("seed", range(6))
def test_edits_that_leave_the_plan_alone_leave_every_waypoint_exactly(seed):
    chance = random.Random(seed)
    spec = crowded(chance)
    edits = [
        lambda: shaping.move_points(spec, points(chance.randrange(9)), 0, 0, 2),
        lambda: shaping.change_points(
            spec, {Ref("line", row): replace(point, width=12.0) for row, point in enumerate(spec.line)}
        ),
        lambda: waypoints.add_decision(spec, chance.randrange(10, 900, 20)).spec,
        lambda: waypoints.add_waypoint(spec, Ref("decisions", 1, 0), chance.uniform(0, 900), 1).spec,
        lambda: selection.duplicate(spec, frozenset({Ref("decisions", chance.randrange(4), 0)})).spec,
        lambda: slide(spec, [Ref("decisions", chance.randrange(4))], chance.uniform(-40, 40), 0),
        lambda: route(spec).spec,
    ]
    for edit in edits:
        assert set(placed(spec)) <= set(placed(edit()))


def test_a_path_moved_across_keeps_its_distances_even_past_the_end():
    run = shaping.set_shape(HILL, "point-to-point")
    moved = slide(run, [Ref("decisions", 1, 0)], 0, 0.5)
    assert moved.decisions[1].paths[0].waypoints == tuple(
        (at, off + 0.5) for at, off in run.decisions[1].paths[0].waypoints
    )


def test_a_waypoint_is_not_added_in_place_of_another():
    with pytest.raises(UserError, match="has a waypoint this far along"):
        waypoints.add_waypoint(HILL, Ref("decisions", 0, 0), 138.5, 6)


@pytest.mark.parametrize(("rows", "more"), [([0], [0, 1]), ([8], [3, 4, 5, 6, 7, 8])])
def test_an_end_of_a_run_is_cut_off_only_if_no_waypoint_is_on_it_and_the_others_stay(rows, more):
    late = DecisionSpec(600.0, (PathSpec("best", ((640.0, 1.0), (700.0, 2.0))),))
    run = replace(HILL, shape="point-to-point", decisions=(HILL.decisions[0], late))
    # The end of a spline straightens, so the ground itself shifts a little.
    assert furthest_move(on_the_map(run), on_the_map(shaping.delete_points(run, points(*rows)))) < 10
    with pytest.raises(UserError, match=r"would cut off \d+ waypoints placed by hand"):
        shaping.delete_points(run, points(*more))


def test_deleting_a_decision_point_says_what_went_with_it(editor, told):
    editor.select(frozenset({Ref("decisions", 0)}))
    editor.delete()
    assert "3 waypoints placed by hand" in told[-1][0]


def test_routing_leaves_hand_placed_paths_in_their_order():
    first, second = HILL.decisions
    backward = replace(first, paths=first.paths[:0:-1])
    routed = route(replace(HILL, decisions=(backward, second))).spec.decisions[0]
    assert tuple(path for path in routed.paths if not path.auto) == backward.paths
    assert len(routed.paths) == 3
