"""Checking, routing and drawing a track that forks, leaps and tunnels."""

import re

import pytest
from msgspec.structs import replace

from game.track import GROUPS, Track
from game.track.schema import DecisionSpec
from game.workshop.check import check, draft_track
from game.workshop.checks.assets import asset_problems
from game.workshop.checks.forks import lopsided_forks
from game.workshop.crossings import ridden_line, shares
from game.workshop.fork_times import fork_times
from game.workshop.jumps import flights
from game.workshop.maps import draw_map
from game.workshop.routing import route
from game.workshop.sections import things_on
from game.workshop.trial_race import TrialRace
from tests.workshop.shapes import EVERYTHING, spec_of

RAMP = {"kind": "ramp", "at": 130, "length": 10, "height": 1.8}
BEND = [(0, 0), (0, 60), (20, 110), (60, 170), (20, 230), (0, 280), (0, 340)]


def run(width=15, **more):
    return spec_of([(0, 0, 0, width), (0, 300, 0, width)], shape="point-to-point", **more)


def branch(*points, leaves=60, joins=240):
    line = [dict(zip("xyz", point, strict=False)) | {"width": 10} for point in points]
    return [{"name": "B", "leaves": leaves, "joins": joins, "line": line}]


def shortcut(**more):
    return spec_of(BEND, shape="point-to-point", branches=branch((-3, 170), leaves=50, joins=322), **more)


def on_b(**piece):
    return {**piece, "branch": "B"}


RISKY = shortcut(ramps=[on_b(**RAMP | {"at": 170})], gaps=[on_b(at=182, length=26)])


def assert_says(spec, *patterns):
    """Exactly these, but for the want of paths."""
    found = [str(problem) for problem in check(spec) if problem.place != ("decisions",)]
    assert len(found) == len(patterns), found
    assert all(re.match(pattern, said) for pattern, said in zip(patterns, found, strict=True)), found


@pytest.mark.parametrize(
    ("length", "more", "patterns"),
    [
        (12, {}, []),
        (26, {}, [r"gaps #1, at 140 m: warning: The throttle alone can't .* takes turbo, .* add a branch"]),
        (60, {}, [r"gaps #1, at 140 m: error: The gap is impossible: it is 60 m long, .* crosses [34]\d m .* Shorten"]),
        (12, {"ramps": []}, [r"gaps #1, .*error: The gap is impossible.* Put a ramp just before it"]),
        (36, {"pickups": [{"kind": "cane", "at": 110}]}, [r"gaps #1, .*warning: .* it takes a cane"]),
        (30, {"surfaces": [{"kind": "deep-snow", "at": 60, "length": 80}]}, [r"gaps #1, .*error: The gap is imp"]),
        (26, {"branches": branch((35, 150))}, []),
    ],
)
def test_a_gap_is_judged_by_the_speed_that_can_be_had_there(length, more, patterns):
    assert_says(run(**{"ramps": [RAMP], "gaps": [{"at": 140, "length": length}], **more}), *patterns)


@pytest.mark.parametrize(
    ("spec", "verdict"),
    [
        (shortcut(), "always"),
        (RISKY, "fair"),
        (run(branches=branch((50, 150))), "never"),
        (run(branches=branch((50, 150)), pickups=[on_b(kind="wreath", at=150)]), "fair"),
    ],
    ids=["free shortcut", "risky shortcut", "bare detour", "detour with a wreath"],
)
def test_a_branch_must_be_a_choice(spec, verdict):
    said = [str(problem) for problem in lopsided_forks(Track(spec, ""))]
    assert [re.match(r'branches #1, .*warning: The branch "B" is (\w+) worth taking', each)[1] for each in said] == (
        [] if verdict == "fair" else [verdict]
    )


def test_a_fall_is_in_the_time_of_a_way():
    gains = fork_times(Track(RISKY, ""), 1, ["cruise", "expert"]).gains
    assert gains["cruise"] < -1 and gains["expert"] > 0.5


LANE = {"kind": "snowball", "at": 140, "length": 20, "width": 5, "period": 2, "speed": 4}
BOULDERS = [{"kind": "boulder", "at": 150, "offset": offset} for offset in (1.5, 3.2)]
TRAIN = {"kind": "train", "at": 150, "length": 40, "period": 3}


@pytest.mark.parametrize(
    ("width", "hazards", "more", "cause"),
    [
        (15, [{"kind": kind, "at": 100 + 50 * n} for n, kind in enumerate(["train", "bell", "snowball"])], {}, None),
        (15, [TRAIN], {}, "the train: it meets every line"),
        (15, [TRAIN], {"ramps": [{"kind": "kicker", "at": 128, "length": 8, "height": 2.2}]}, None),
        (8, [LANE | {"offset": -2}], {}, None),
        (8, [LANE | {"offset": -2}], {"obstacles": BOULDERS}, "the snowball: hard obstacles close the lanes"),
        (8, [LANE | {"offset": -2}, LANE | {"offset": 2}], {}, "the snowball: with the hazards from 138 m"),
        (8, [{"kind": "conveyor", "at": 100, "width": 8}], {}, None),
        (8, [{"kind": "conveyor", "at": 100, "width": 8, "speed": 18}], {}, "the conveyor"),
    ],
)
def test_a_hazard_needs_a_way_past(width, hazards, more, cause):
    assert_says(
        run(width, hazards=hazards, **more), *[rf"hazards #\d, .*error: There is no way past {cause}"] * bool(cause)
    )


KICKER = {"kind": "kicker", "at": 130, "length": 8, "height": 2.2}


@pytest.mark.parametrize(
    ("more", "pattern"),
    [
        ({"covers": [{"kind": "roof", "at": 120, "length": 80, "height": 6}]}, "ramps #1, .*the ceiling of the roof"),
        ({"covers": [{"kind": "tunnel", "at": 156, "length": 30, "height": 5}]}, "ramps #1, .*the mouth of the tunnel"),
        ({"covers": [{"kind": "tunnel", "at": 120, "length": 80, "height": 18}]}, None),
        ({"hazards": [{"kind": "bell", "at": 180}]}, "hazards #1, .*error: The jump from ramps #1 lands on this bell"),
        ({"pickups": [{"kind": "cane", "at": 155, "height": 6}]}, None),
        ({"pickups": [{"kind": "cane", "at": 255, "height": 3}]}, "pickups #1, .*warning: Nothing reaches the cane"),
        ({"scenery": [{"kind": "cabin", "at": 50, "offset": 9}]}, "scenery #1, .*warning: .* Move it 3 m further"),
        ({"scenery": [{"kind": "candy-arch", "at": 50}, {"kind": "cabin", "at": 90, "offset": 14}]}, None),
        ({"hazards": [{"kind": "bell", "at": 40, "branch": "B"}]}, "hazards #1, at 40 m: error: There is no branch n"),
    ],
)
def test_what_stands_near_a_jump_or_the_deck(more, pattern):
    assert_says(run(ramps=[KICKER], **more), *[pattern] * bool(pattern))


@pytest.mark.parametrize(
    ("spec", "patterns"),
    [
        (run(branches=branch((35, 150))), []),
        (run(branches=branch((2, 150))), [r"branches #1, at 60 m: error: It never gets clear .* Move its points"]),
        (run(branches=branch((35, 150)), ramps=[RAMP | {"at": 65}]), [r"ramps #1, .*error: It reaches into .* Move"]),
        (
            run(branches=branch((30, 60), (17, 150), (30, 240), leaves=5, joins=295)),
            [r"(branches #1\.)?line #\d, .*error: .* rail to rail, and needs 12 m"],
        ),
        (run(branches=branch((35, 75), (0, 150), (-35, 225), leaves=5, joins=295)), [r".*error: .* overlaps .*"]),
        (run(branches=branch((35, 75, 6), (0, 150, 9), (-35, 225, 6), leaves=5, joins=295)), []),
    ],
    ids=["sound", "never clear", "ramp in a mouth", "too near", "level crossing", "bridge"],
)
def test_the_shape_of_a_fork(spec, patterns):
    assert_says(spec, *patterns)


def test_a_missing_asset_is_a_warning(tmp_path):
    found = asset_problems(EVERYTHING, tmp_path)
    assert {(problem.severity, problem.place[0]) for problem in found} == {("warning", "music"), ("warning", "scenery")}


def test_a_pickup_in_the_air_counts_only_where_a_jump_reaches_it():
    (flight,) = flights(Track(run(ramps=[KICKER]), ""))
    low = flight.arcs[0].heights[3], flight.arcs[0].distances[3]
    canes = [{"kind": "cane", "at": float(at), "height": float(height)} for height, at in (low, (4, 250))]
    assert [thing.always_missed for thing in things_on(Track(run(ramps=[KICKER], pickups=canes), ""))] == [False, True]


@pytest.fixture(scope="module")
def forked():
    """With a cane and a log on the main line, and nothing on the branch."""
    things = {
        "pickups": [{"kind": "cane", "at": 150, "offset": 3}],
        "obstacles": [{"kind": "log", "at": 150, "offset": -4}],
    }
    return route(run(branches=branch((35, 150)), **things)).spec


def test_a_fork_gets_a_decision_point_and_paths_by_both_ways(forked):
    (decision,) = forked.decisions
    assert decision.at == 10 and {path.branch for path in decision.paths} == {"", "B"}
    assert check(forked) == [] and route(forked) == (forked, [])
    plain = replace(forked, decisions=(replace(decision, paths=tuple(p for p in decision.paths if not p.branch)),))
    assert_says(plain, r'branches #1, .*warning: No path takes the branch "B"')


def test_forks_that_would_share_a_decision_point_get_one_each():
    routed = route(replace(EVERYTHING, decisions=(DecisionSpec(30.0),))).spec
    assert [point.at for point in routed.decisions] == [30, 795]
    assert [{path.branch for path in point.paths} for point in routed.decisions] == [
        {"", "High Road"},
        {"", "The Leap"},
    ]
    assert all(share.ok for share in shares(draft_track(routed)).values())


def test_paths_use_a_wide_track_and_keep_off_what_runs_against_them():
    hazards = [{"kind": "conveyor", "at": 60, "width": 8}, {"kind": "snowball", "at": 60, "offset": 6}]
    spec = run(30, hazards=hazards, pickups=[{"kind": "cane", "at": 200, "offset": 12}], decisions=[{"at": 0}])
    track = draft_track(route(spec).spec)
    lines = {path.group: ridden_line(track, 0, path) for path in track.decisions[0].paths}
    assert all(offsets[(along > 60) & (along < 90)].max() < -4.5 for along, offsets in lines.values())
    assert lines["best"][1].max() > 11 and tuple(lines) == GROUPS


def test_the_trial_race_rides_both_ways_and_counts_falls(forked):
    gap = run(gaps=[on_b(at=150, length=20)]).gaps
    paths = [replace(path, branch=name) for path in forked.decisions[0].paths if not path.branch for name in ("", "B")]
    trial = TrialRace(Track(replace(forked, gaps=gap, decisions=(DecisionSpec(10.0, tuple(paths)),)), ""))
    assert [max(way for *_, way in line) for line in trial.lines.values()] == [0, 0, 0, 1, 1, 1]
    (problem,) = trial.problems()
    assert (problem.place, problem.way, problem.cause) == (("gaps", 0), 1, "Rivals fall here 3 times in a lap by 6.")


def test_the_map_names_all_that_it_draws(tmp_path):
    draw_map(draft_track(EVERYTHING), [], out := tmp_path / "map.svg")
    words = set(re.findall("<!-- (.*) -->", out.read_text(encoding="utf-8")))
    assert words >= {"High Road", "landmark", "gap", "tunnel", "drop", "train", "conveyor", "lake", "in the air"}


def test_drums_are_a_gaps_takeoff_and_its_stepping_stones_and_their_flights_are_checked():
    def problems(*drums, **more):
        hazards = [{"kind": "drum", "at": at, "width": 14} for at in drums]
        found = check(run(hazards=hazards, gaps=[{"at": 108, "length": 46}], **more))
        return [problem.cause for problem in found if problem.place[0] != "decisions"]

    assert not problems(100, 132)
    assert "The gap is impossible" in problems(100)[0]
    assert "The jump from hazards #2 lands on this log" in problems(100, 132, obstacles=[{"kind": "log", "at": 164}])[0]
