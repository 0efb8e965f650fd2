import numpy as np
import pytest
from msgspec.structs import replace

from game.errors import UserError
from game.track import GROUPS, Track
from game.track.schema import DecisionSpec, PathSpec
from game.workshop.check import check
from game.workshop.checks.forks import lopsided_forks
from game.workshop.edits.ready import SECTIONS, with_section
from game.workshop.leaps import leaps
from game.workshop.routing import hand_placed, route
from tests.workshop.shapes import OVAL, spec_of

ROAD = spec_of(
    [(x, 0) for x in range(0, 701, 100)],
    shape="point-to-point",
    pickups=[{"kind": "cane", "at": at, "offset": -3.5} for at in (60, 620)],
    obstacles=[{"kind": "log", "at": at, "offset": 4} for at in (60, 620)],
)
BY_HAND = tuple(PathSpec(group, ((50, -3.5), (65, -3.5), (240, 1), (605, -3.5), (625, -3.5))) for group in GROUPS)
ADDED = {
    "double": ["double"],
    "rhythm-lane": ["ramp", "ramp", "tabletop"],
    "leap": ["ramp", "landing"],
    "leap-fork": ["ramp", "landing"],
}


@pytest.mark.parametrize("kind", SECTIONS)
def test_each_drops_in_with_a_decision_point_that_meets_the_shares(kind):
    track = Track(with_section(route(ROAD).spec, kind, 150, offset=3), kind)
    assert check(track.spec, track) == []
    assert [ramp.kind for ramp in track.ramps] == ADDED.get(kind, [])
    (point,) = (point for point in track.decisions if point.distance == 150)
    assert {path.group for path in point.paths} == set(GROUPS)
    assert [leap.means for leap in leaps(track)] == ["throttle"] * ("leap" in kind)
    assert [branch.side for branch in track.branches] == [1] * ("fork" in kind)
    assert {path.way for path in point.paths} == set(range(len(track.ways)))
    assert len(point.paths) == len(GROUPS) * len(track.ways)
    assert list(lopsided_forks(track)) == []


def test_a_hairpin_leaves_what_is_beyond_it_and_every_hand_placed_waypoint():
    was = Track(replace(ROAD, decisions=(DecisionSpec(10, BY_HAND),)), "straight")
    bent = Track(with_section(was.spec, "hairpin", 150, offset=-3), "bent")
    assert bent.line.points[:, 1].max() > 70 and bent.length > was.length + 100
    assert np.array(bent.obstacles[1].position) == pytest.approx(was.obstacles[1].position, abs=0.3)
    kept = [waypoint for path in hand_placed(bent.spec) if path.group == "best" for waypoint in path.waypoints]
    assert [offset for _, offset in kept] == [offset for _, offset in BY_HAND[0].waypoints]
    assert np.array(bent.point(*kept[-1])) == pytest.approx(was.point(625, -3.5), abs=0.3)


def test_a_fork_among_hand_placed_paths_keeps_them_and_is_still_ridden():
    spec = with_section(replace(ROAD, decisions=(DecisionSpec(10, BY_HAND),)), "fork", 150)
    kept = [(path.group, each) for path in hand_placed(spec) if not path.branch for each in path.waypoints]
    assert sorted(kept) == sorted((path.group, each) for path in BY_HAND for each in path.waypoints)
    assert any(path.branch for point in spec.decisions for path in point.paths)


@pytest.mark.parametrize(
    ("spec", "kind", "at", "why"),
    [
        (ROAD, "double", 20, "something is in the way at 60 m"),
        (ROAD, "fork", 600, "It needs 250 m of track"),
        (spec_of(OVAL), "leap", 150, "No jump lands well there"),
        (spec_of(OVAL), "hairpin", 150, "m of straight track"),
        (spec_of(OVAL), "leap-fork", 170, "no room for the branch"),
    ],
)
def test_one_that_does_not_fit_says_why(spec, kind, at, why):
    with pytest.raises(UserError, match=why):
        with_section(spec, kind, at)
