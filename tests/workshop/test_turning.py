"""Mirroring and reversing a whole track."""

import math

import msgspec
import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.track import GROUPS, Track
from game.track.schema import PLACED, TrackSpec
from game.workshop.check import draft_track
from game.workshop.edits.mirror import mirrored
from game.workshop.edits.reverse import reversed_track
from game.workshop.routing import hand_placed
from tests.workshop.shapes import EVERYTHING, OVAL, spec_of

ALONG, ACROSS = st.floats(0, 540), st.floats(-6, 6)
SIDES = st.sampled_from(["both", "left", "right"])


def pieces(*kinds, **keys):
    return st.lists(st.fixed_dictionaries({"kind": st.sampled_from(kinds), "at": ALONG, **keys}), max_size=3)


@st.composite
def decisions(draw):
    marks = sorted(draw(st.sets(st.integers(0, 6000), max_size=12)))
    runs = [[mark / 10 for mark in marks[first : first + 4]] for first in range(0, len(marks) - 1, 4)]
    return [
        {"at": at, "paths": [{"group": group, "waypoints": [(to, draw(ACROSS)) for to in rest]} for group in GROUPS]}
        for at, *rest in runs
    ]


TRACKS = st.builds(
    spec_of,
    st.just(OVAL),
    shape=st.sampled_from(["circuit", "point-to-point"]),
    ramps=pieces("kicker", "tabletop", "double", "whoops", length=st.floats(3, 20), height=st.floats(0.5, 3)),
    surfaces=pieces("ice", length=st.floats(3, 100), offset=ACROSS, width=st.just(4)),
    obstacles=pieces("log", offset=ACROSS, turn=st.floats(-180, 180)),
    pickups=pieces("cane", offset=ACROSS, height=st.floats(0, 5)),
    hazards=pieces("train", "bell", "snowball", "conveyor", direction=st.sampled_from(["usual", "left"])),
    edges=pieces("fence", "drop", length=st.floats(3, 100), side=SIDES),
    scenery=pieces("fir", offset=st.floats(-30, 30), turn=st.floats(-179, 180)),
    decisions=decisions(),
)


def places(spec):
    """Where everything is on the map. A stretch is known by its middle."""
    track = draft_track(spec)
    named = [(track.way_named(p.branch).number, p.at, p.offset) for p in spec.obstacles + spec.pickups]
    named += [(track.way_named(p.branch).number, p.at + p.length / 2, p.offset) for p in spec.scenery]
    named += [(gap.way, (gap.start + gap.end) / 2, 0) for gap in track.gaps]
    named += [(r.way, (r.start + r.end) / 2, r.offset) for r in track.ramps if not track.gaps]
    named += [(zone.way, *np.mean([(at, (a + b) / 2) for at, a, b in zone.spans], axis=0)) for zone in track.zones]
    named += [(hazard.way, (hazard.start + hazard.end) / 2, hazard.offset) for hazard in track.hazards]
    for p in spec.edges + spec.land:
        named.append((track.way_named(p.branch).number, p.at + p.length / 2, {"left": -9, "right": 9}.get(p.side, 0)))
    return np.array([track.way(way).point(at, offset)[:2] for way, at, offset in named]).reshape(-1, 2)


def waypoints(spec):
    track = draft_track(spec)
    paths = [(track.way_named(path.branch), path.waypoints) for path in hand_placed(spec)]
    return np.array([way.point(*waypoint)[:2] for way, run in paths for waypoint in run]).reshape(-1, 2)


def assert_the_same_spots(one, other):
    assert len(one) == len(other)
    assert all(np.hypot(*(other - spot).T).min() < 0.5 for spot in one)


def assert_reverses(spec):
    turned = reversed_track(spec)
    Track(msgspec.convert(msgspec.to_builtins(turned), TrackSpec), "within the format, and fit to ride")
    assert places(turned) == pytest.approx(places(spec), abs=1.6)
    assert_the_same_spots(waypoints(turned), waypoints(spec))
    back = reversed_track(turned)
    assert back.line == spec.line
    for table in PLACED:
        for was, now in zip(getattr(spec, table), getattr(back, table), strict=True):
            assert now.at == pytest.approx(was.at, abs=1 if was.branch else 0.01)
            assert getattr(now, "turn", 0) == pytest.approx(getattr(was, "turn", 0), abs=1e-6)
    assert [point.at for point in back.decisions[1:]] == pytest.approx([point.at for point in spec.decisions[1:]])
    assert hand_placed(back) == hand_placed(spec)


def assert_mirrors(spec):
    flipped = mirrored(spec)
    assert places(flipped) * (-1, 1) == pytest.approx(places(spec), abs=0.01)
    assert waypoints(flipped) * (-1, 1) == pytest.approx(waypoints(spec), abs=0.01)
    assert [h.rightward for h in draft_track(flipped).hazards] == [-h.rightward for h in draft_track(spec).hazards]
    assert [math.sin(o.yaw) for o in draft_track(flipped).obstacles] == pytest.approx(
        [-math.sin(o.yaw) for o in draft_track(spec).obstacles], abs=1e-3
    )
    assert mirrored(flipped) == spec


@settings(max_examples=12, deadline=None, derandomize=True, phases=[Phase.generate])
@given(TRACKS)
def test_everything_stays_where_it_stood_and_twice_gives_the_track_back(spec):
    assert_reverses(spec)
    assert_mirrors(spec)


def test_so_it_does_with_branches_and_gaps():
    assert_reverses(EVERYTHING)
    assert_mirrors(EVERYTHING)


def test_a_reversed_leap_has_its_takeoff_before_the_gap_and_its_landing_after():
    def from_the_gaps(track):
        leaps = zip(track.gaps, (track.ramps[:2], track.ramps[4:6]), strict=True)
        return np.array([(gap.start - takeoff.lip, landing.crest - gap.end) for gap, (takeoff, landing) in leaps])

    track = Track(reversed_track(EVERYTHING), "reversed")
    assert from_the_gaps(track) == pytest.approx(from_the_gaps(Track(EVERYTHING, "")), abs=1.1)
    chosen = [(point.distance, track.way(path.way)) for point in track.decisions for path in point.paths if path.way]
    assert len(chosen) == 2 and all(at < branch.leaves for at, branch in chosen)
