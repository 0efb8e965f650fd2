import re

import numpy as np
import pytest
from msgspec.structs import replace

from game.editor.editing.reports import run_rivals
from game.editor.editing.riding import ride_from
from game.errors import UserError
from game.modes import Session
from game.sim import recovery
from game.track import Track
from game.track.files import read_spec
from game.track.schema import DecisionSpec, Medals, ObstacleSpec, PickupSpec, RampSpec, Speeds, SurfaceSpec
from game.workshop.calibration import calibrated
from game.workshop.check import check
from game.workshop.overlaps import overlaps
from game.workshop.routing import route
from game.workshop.trial_race import TrialRace, full_check
from tests.racing import SHIPPED_FILES, shipped
from tests.workshop.handwriting import CASES
from tests.workshop.shapes import OVAL, eight, spec_of


@pytest.fixture(scope="module")
def straight():
    return route(spec_of([(0, 0), (0, 260)], shape="point-to-point")).spec


def assert_found(problems, *patterns):
    """Exactly these, each written as place, severity, cause and mend."""
    assert len(problems) == len(patterns), list(map(str, problems))
    for problem, pattern in zip(problems, patterns, strict=True):
        assert re.fullmatch(pattern, str(problem)), str(problem)
        assert problem.mend


def with_paths(spec, point, change):
    decisions = list(spec.decisions)
    decisions[point] = replace(decisions[point], paths=tuple(change(decisions[point].paths)))
    return replace(spec, decisions=tuple(decisions))


def with_waypoint(spec, waypoint):
    """One more at the end of the second decision point's best path."""
    return with_paths(spec, 1, lambda p: [replace(p[0], waypoints=(*p[0].waypoints, waypoint)), *p[1:]])


def of_the_line(points, **more):
    return [problem for problem in check(spec_of(points, **more)) if problem.place[0] == "line"]


def test_a_sound_track_has_no_problem(sound_oval):
    assert full_check(sound_oval) == []


@pytest.mark.parametrize("name", SHIPPED_FILES)
def test_shipped_tracks_have_no_problem_at_rest(name):
    assert check(shipped(name).spec, shipped(name)) == []


def test_a_waypoint_off_the_track(sound_oval):
    spec = with_waypoint(sound_oval, (sound_oval.decisions[2].at - 0.5, 8.5))
    place = r"decisions #2\.paths #1\.waypoints #\d+, at \d+ m"
    assert_found(full_check(spec), rf"{place}: error: The waypoint is off the track.* Bring the offset within ±6\.")


def test_a_waypoint_out_of_order(sound_oval):
    spec = with_waypoint(sound_oval, (20.0, 0.0))
    assert_found(full_check(spec), r"decisions #2\.paths #1.*: error: .*out of order: 20 m is not past .* List .*")


def test_a_waypoint_past_the_next_decision_point(sound_oval):
    assert_found(check(with_waypoint(sound_oval, (600.0, 0.0))), r"decisions #2.*at 600 m: warning: .*nobody reaches.*")


def test_a_missing_group(sound_oval):
    spec = with_paths(sound_oval, 2, lambda paths: paths[:1])
    assert_found(check(spec), r"decisions #3, at \d+ m: error: There is no medium or worst path here.*track route.*")


def test_no_decision_points(sound_oval):
    assert_found(check(replace(sound_oval, decisions=())), r"decisions: error: There are no decision points.*")


def test_two_decision_points_in_one_place(sound_oval):
    spec = replace(sound_oval, decisions=(*sound_oval.decisions, sound_oval.decisions[3]))
    assert_found(check(spec)[:1], r"decisions #4, .*error: The next decision point is in the same place.*")


def test_a_decision_point_past_the_end(sound_oval):
    spec = replace(sound_oval, decisions=(*sound_oval.decisions, DecisionSpec(5000.0)))
    assert_found(check(spec)[:1], r"decisions #5, .*error: The decision point is at 5000 m, past the end.*")


def test_wrong_group_shares(sound_oval):
    spec = sound_oval
    for point in range(4):
        spec = with_paths(spec, point, lambda paths: [*paths[:2], replace(paths[0], group="worst")])
    assert_found(check(spec), r"decisions: warning: The worst paths meet a pickup at 4 of 4 \(wanted 1\).* Steer .*")


def test_a_best_path_that_misses_its_pickup_is_named(sound_oval):
    spec = replace(sound_oval, pickups=sound_oval.pickups[1:])
    assert "decisions #1, at 10 m: warning: A best path here meets neither" in " ".join(map(str, check(spec)))


def test_a_bend_too_tight_for_its_width():
    elbow = [(0, 0), (0, 50), (0, 88), (0, 94), (0, 100), (5, 97), (10, 94), (45, 72), (90, 45)]
    tight = [problem for problem in of_the_line(elbow, shape="point-to-point") if "bend" in problem.cause]
    assert_found(tight, r"line #5, at \d+ m: error: The bend is too tight .* or narrow the track\.")


def test_a_slope_too_steep():
    cliff = [(0, 0, 0), (0, 100, 0), (0, 120, 25), (0, 220, 25)]
    assert_found(of_the_line(cliff, shape="point-to-point"), r"line #[23], at 1\d\d m: error: The slope is .*%.*")


def test_a_crossing_needs_a_bridge():
    assert_found(of_the_line(eight(rise=3)), r"line #5, .*error: .*overlaps the stretch at \d+ m.* Raise this one .*")
    assert of_the_line(eight(rise=9)) == []


def test_the_turns_of_a_spiral_are_as_far_apart_as_they_are():
    spiral = read_spec(CASES / "spiral.toml")
    assert [problem for problem in full_check(spiral) if problem.severity == "error"] == []
    squashed = replace(spiral, line=tuple(replace(point, z=point.z / 4) for point in spiral.line))
    assert re.search(r"with [45]\.\d m between the decks", check(squashed)[0].cause)


@pytest.mark.parametrize("start", range(0, 16, 2))
def test_a_bridge_is_found_wherever_the_lap_starts(start):
    points = eight(rise=9)
    track = Track(spec_of(points[start:] + points[:start]), "eight")
    (bridge,) = overlaps(track)
    assert bridge.headroom == pytest.approx(9, abs=0.2)
    assert min(track.point(at, 0)[2] for at in bridge.upper_span) > 4 > -4 > track.point(bridge.lower, 0)[2]


def test_stretches_too_near_each_other():
    waisted = [(x, 58 if (x, y) == (60, 0) else y) for x, y in OVAL]
    assert_found(of_the_line(waisted), r"line #(2|10), .*error: .* rail to rail, and needs 12 m\. Move them .*")


def test_points_on_top_of_each_other_and_a_line_too_short():
    assert_found(of_the_line([*OVAL, OVAL[0]]), r"line #17: error: .* Remove it: a circuit closes by itself\.")
    assert_found(of_the_line([(0, 0), (10, 0), (5, 9)]), r"line: error: The track is 31 m long; it must be 100 .*")


def test_many_laps_given_as_one_line_are_refused_without_comparing_them_all():
    turns = np.arange(0, 300 * np.pi, 0.5)
    coil = np.column_stack([np.cos(turns), np.sin(turns)]) * 20
    assert_found(of_the_line(coil), r"line #\d+, .*error: The track passes this spot .* set `laps`\.")


@pytest.mark.parametrize(
    ("key", "thing", "pattern"),
    [
        ("ramps", RampSpec("ramp", 178.0, 12.0, 3.0), r"ramps #1, at 178 m: error: .*lands off the track.* Lower .*"),
        ("ramps", RampSpec("ramp", 342.0, 10.0, 2.0), r"obstacles #3, .*error: The jump from ramps #1 lands on .*"),
        ("obstacles", ObstacleSpec("cone", 720.0), r"obstacles #5, at 720 m: error: The cone is on the grid.*"),
        ("obstacles", ObstacleSpec("cone", 250.0, -8.5), r"obstacles #5, .*error: The cone is off the track.*"),
        ("pickups", PickupSpec("gift", 900.0), r"pickups #5, .*error: The gift is at 900 m, past the end.*"),
    ],
)
def test_a_misplaced_piece(sound_oval, key, thing, pattern):
    problems = check(replace(sound_oval, **{key: (*getattr(sound_oval, key), thing)}))
    assert_found([problem for problem in problems if problem.severity == "error"], pattern)


def test_a_heap_of_obstacles_is_refused_without_racing_it(straight, monkeypatch):
    monkeypatch.setattr(Session, "__init__", None)
    heaped = replace(straight, obstacles=(ObstacleSpec("snowman", 50.0),) * 2000)
    errors = [problem for problem in full_check(heaped) if problem.severity == "error"]
    assert_found(errors, r"obstacles #1, at 50 m: error: 2,000 obstacles are heaped within 2 m.* Spread them .*")
    for race in (calibrated, lambda spec: run_rivals(spec, 1), lambda spec: ride_from(spec, None, "sled")):
        with pytest.raises(UserError, match="heaped"):
            race(heaped)
    assert "heaped" not in str(check(replace(heaped, obstacles=heaped.obstacles[:40])))


def test_a_ramp_far_past_the_finish(straight):
    errors = check(replace(straight, ramps=(RampSpec("ramp", 900.0, 10.0, 2.0),)))[:1]
    assert_found(errors, r"ramps #1, at 260 m: error: The ramp is at 900 m, past the end.* Move it before 260 m.*")


def test_a_jump_into_a_bridge():
    spec = spec_of(eight(rise=8))
    under = 3 / 4 * 917
    jump = replace(spec, ramps=(RampSpec("kicker", under - 30, 8.0, 3.0),))
    assert "The jump flies into the bridge" in " ".join(map(str, check(jump)))


def test_too_many_coolers_unless_a_rider_must_choose(sound_oval):
    slush = SurfaceSpec("slush", 240.0, 12.0, 4.0, 3.0)
    in_turn = replace(sound_oval, surfaces=(slush, replace(slush, at=600.0)))
    assert_found(check(in_turn), r"surfaces #2, at 606 m: warning: One line passes 2 coolers .* Remove some.*")
    assert check(replace(sound_oval, surfaces=(slush, replace(slush, offset=-4.0)))) == []


def test_speeds_and_medals_out_of_order(sound_oval):
    spec = replace(sound_oval, speeds=Speeds(1.2, 1.0, 1.1), medals=Medals(50.0, 40.0))
    assert_found(check(spec), r"speeds: warning: .*calibrate.*", r"medals: warning: .*calibrate.*")


def test_a_place_where_rivals_get_stuck(straight):
    wall = RampSpec("whoops", 8.0, 24.0, 6.0)
    errors = [problem for problem in full_check(replace(straight, ramps=(wall,))) if "stuck" in problem.cause]
    assert_found(errors, r"ramps #1, at [12]?\d m: error: Rivals get stuck here.* Lower or lengthen the ramp.*")


def wipe_out(race, rider):
    recovery.wipe_out(race, rider, "forward")


@pytest.mark.parametrize(
    ("mishap", "victims", "patterns"),
    [
        (recovery.rescue, 1, [r"line.*, at 1[45]\d m: warning: A rival needed rescuing here\..*"]),
        (recovery.rescue, 2, [r"line.*, at 1[45]\d m: error: Rivals get stuck here and need rescuing\..*"]),
        (wipe_out, 2, []),
        (wipe_out, 3, [r"line.*, at 1[45]\d m: warning: 3 of 6 rivals wipe out here\. Lower the jump.*"]),
    ],
)
def test_mishaps_in_the_trial_race_count_by_how_many_rivals_have_them(straight, monkeypatch, mishap, victims, patterns):
    waiting = set(range(victims))

    def strike_at_150_metres(race, rider, moved):
        if rider.id in waiting and rider.body.distance > 150:
            waiting.remove(rider.id)
            mishap(race, rider)

    monkeypatch.setattr(recovery, "watch_over", strike_at_150_metres)
    assert_found(list(TrialRace(Track(straight, "straight")).problems()), *patterns)
    assert not waiting
