import math
import random
from itertools import pairwise

import pytest

from game.modes import RaceSetup, Session
from game.replay import RecordedSession
from game.replay.playback import Playback
from game.sim import FULL, Controls
from game.track.forks import SCALES
from tests.racing import Ride, forked, make_track, one_of_everything

ON_THE_BRANCH = (0, 1)  # no turn, and way 1
# A ring with a short cut across it, to tempt a lap counter.
RING = [(0, -70), (70, -70), (110, 0), (70, 70), (0, 70), (-70, 70), (-110, 0), (-70, -70)]
CUT = {
    "name": "Cut",
    "leaves": 30,
    "joins": 290,
    "line": [{"x": 66, "y": -20, "width": 9}, {"x": 62, "y": 25, "width": 9}],
}


@pytest.mark.parametrize("aside", [-30, 30])
@pytest.mark.parametrize("offset", [-5, -2, 0, 2, 5])
def test_keeping_to_a_side_takes_that_way_without_touching_a_rail(aside, offset):
    ride = Ride(forked(aside, rise=4, width=8), (90, offset, 26))
    ride.time_to(420, turbo=False, throttle=True)
    assert ride.seen("branch") == ([{"name": "Loop"}] if offset * aside > 0 else [])
    assert ride.rider.body.way == 0
    assert not ride.seen("rail") + ride.seen("rescue") + ride.seen("takeoff")


@pytest.mark.parametrize("turns", [0, 1, -2])
@pytest.mark.parametrize("offset", [6.5, 7.2, 7.8, 8.5])
def test_the_nose_of_a_fork_stops_nobody_however_many_laps_they_have_turned_through(offset, turns):
    track = forked()
    ride = Ride(track, (track.branches[0].parts - 12, 0, 26))
    ride.session.place(ride.rider, track.branches[0].parts - 12, offset, 26, turns * math.tau)
    ride.run(0.7, steer=0, throttle=True).run(1.5, throttle=True)
    assert ride.rider.body.speed > 12
    assert ride.rider.body.distance > track.branches[0].parts + 12
    assert not ride.seen("rescue")


@pytest.mark.parametrize("start", [(95, -4, 20), (350, 6, 15), (350, -4, 15, *ON_THE_BRANCH)])
def test_weaving_between_the_ways_never_jumps_in_the_ranking(start):
    ride, reached, ways = Ride(forked(), start), [], set()
    for _ in range(150):
        body = ride.rider.body
        course = 0.35 if body.way else -0.35  # toward the other way
        ride.step(steer=round(min(max(4 * (body.yaw - course), -1), 1) * FULL), throttle=True)
        reached.append(ride.rider.body.distance + ride.rider.progress.slack)
        ways.add(ride.rider.body.way)
    assert all(0 < after - before < 0.45 for before, after in pairwise(reached))
    assert ways == {0, 1}


def test_riders_on_two_ways_are_ranked_by_the_main_line():
    ride = Ride(forked(70), (160, 0, 22, *ON_THE_BRANCH), (150, 0, 22))
    ride.step(throttle=True)
    assert [rider.progress.place for rider in ride.riders] == [1, 2]
    ride.time_to(400, throttle=True)  # the long way round
    assert [rider.progress.place for rider in ride.riders] == [2, 1]


@pytest.mark.parametrize("seed", range(3))
def test_no_mix_of_branches_reversing_and_rescue_gains_a_lap(seed):
    track, chance = make_track(RING, branches=[CUT], laps=2), random.Random(seed)
    session = Session(RaceSetup(track, riders=1, laps=2))
    race, rider, (cut,) = session.race, session.player, track.branches
    race.tick, body = 0, rider.body
    ridden = 0.0
    for _ in range(10):
        start = chance.choice([cut.leaves, cut.parts, cut.meets, cut.joins]) + chance.uniform(-15, 5)
        session.place(rider, start, chance.uniform(-3, 3), 18, chance.choice([0, 3.14]), way=chance.randrange(2))
        for _ in range(8):
            held = Controls(chance.choice([-FULL, 0, 0, FULL]), throttle=True, rescue=chance.random() < 0.15)
            for _ in range(20):
                before, teleports = body.distance + rider.progress.slack, body.teleports
                raw = body.distance
                session.step(held)
                if body.teleports != teleports:
                    assert body.distance < raw + body.speed / 60 / SCALES[0]  # it rides on in the same tick
                else:
                    assert abs(body.distance + rider.progress.slack - before) < 1.5
                    ridden += abs(body.distance - raw)
        # Wherever it has got to, its distance is that of the spot that it is on.
        way = track.way(body.way)
        assert way.point(body.distance, body.offset)[:2] == pytest.approx((body.x, body.y), abs=0.3)
        assert abs(body.offset) < way.half_width(body.distance) + 0.5
        assert rider.progress.lap == 1
    assert ridden > 200


def test_a_rescue_on_a_branch_stays_on_it():
    ride = Ride(forked(), (250, 2, 20, *ON_THE_BRANCH)).run(0.1, rescue=True)
    assert ride.seen("rescue")
    assert (ride.rider.body.way, round(ride.rider.body.x / 10)) == (1, 4)


@pytest.mark.parametrize(
    ("thrower", "target"), [((60, -3, 20), (140, 0, 20, 0, 1)), ((200, 0, 20, 0, 1), (300, 0, 20))]
)
def test_a_bauble_finds_its_target_on_the_other_way(thrower, target):
    ride = Ride(forked(), thrower, target, items=True)
    ride.step(throttle=True)
    ride.rider.item = "bauble"
    ride.run(12, until=lambda: ride.seen("item-break"), item=1)
    assert [event["on"] for event in ride.seen("item-break")] == ["rider"]
    assert ride.seen("struck", rider=1)


def test_a_field_races_everything_repeatably_and_its_replay_shows_the_ways():
    setup = RaceSetup(one_of_everything(), riders=4, laps=1, player="expert", seed=2)
    session, ways = RecordedSession(setup), {}
    events = []
    while not session.over:
        events += session.step()
        if session.race.tick % 600 == 0:
            ways[session.race.tick] = [rider.body.way for rider in session.race.riders]
    assert all(rider.finish_time for rider in session.race.riders)
    names = [type(event).__name__ for event in events]
    assert names.count("TookBranch") >= 2
    assert not {"Rescued", "HitHazard"} & set(names)
    playback = Playback(session.replay())
    for tick, expected in ways.items():
        playback.seek(tick)
        assert [rider.way for rider in playback.snapshot().riders] == expected
    assert {way for row in ways.values() for way in row} > {0}


def test_a_rival_who_is_forced_on_to_the_wrong_way_takes_a_path_of_that_one():
    paths = [
        {"group": "best", "waypoints": [[200, 3], [450, 3]], "branch": "loop"},
        {"group": "worst", "waypoints": [[200, -4], [450, -4]]},
    ]
    ride = Ride(forked(decisions=[{"at": 10, "paths": paths}]), (0, 0, 0), (20, 0, 20), rivals=1, rival_paths="best")
    rival = ride.riders[1]
    ride.run(8, until=lambda: rival.body.way == 1 and rival.body.distance > 130)
    rival.body.x -= 12
    rival.body.way = 0
    ride.race.hulls[1].place()
    ride.run(8, until=lambda: rival.body.distance > 230)
    assert [event["group"] for event in ride.seen("decision")] == ["best", "worst"]
    assert {"intent": "astray"} in ride.seen("intent")
    assert (rival.body.way, round(rival.body.offset)) == (0, -4)


def test_sixty_riders_fit_on_the_narrowest_grid():
    track = make_track([(0, 0, 0, 8), (0, 150, 0, 8)], shape="point-to-point")
    session = Session(RaceSetup(track, riders=60, player="none"))
    assert all(abs(rider.body.offset) < 3 and rider.body.distance > -75 for rider in session.race.riders)
