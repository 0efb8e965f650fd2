"""Laps, ranking and rescue, including the ways in which other racers got them wrong."""

import random
from math import isfinite, pi

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai import Field, make_stand_in
from game.modes import RaceSetup, Session
from game.sim import FULL, Controls
from game.sim.events import event_name
from game.track import SHIPPED_TRACKS
from tests.courses import plain
from tests.racing import BIG_RAMP, Ride, race_out, ring, shipped, straight
from tests.sweeps import sampled


def test_riding_backward_over_the_line_earns_nothing_and_says_wrong_way():
    ride = Ride(ring(), (10, 0, 10, pi))
    for _ in range(3):
        ride.session.place(ride.rider, 10, 0, 10, pi)
        ride.run(1.2, throttle=True, steer=-20)
        assert ride.rider.body.distance < 0
        assert ride.rider.watch.wrong_way
        ride.run(8, until=lambda: ride.rider.body.distance > 10, throttle=True)
        assert not ride.rider.watch.wrong_way
    assert (ride.rider.progress.lap, ride.seen("lap")) == (1, [])


def test_shuttling_over_the_line_after_a_lap_counts_it_once():
    ride = Ride(ring(), (ring().length - 5, 0, 8))
    for _ in range(2):
        ride.run(5, until=lambda: ride.rider.body.distance > ride.race.track.length + 1, throttle=True)
        ride.run(9, until=lambda: ride.rider.body.distance < ride.race.track.length - 1, brake=True, steer=0)
    assert len(ride.seen("lap")) == 1


@pytest.mark.parametrize("offset", [-6.8, 6.8])
def test_a_gate_counts_high_in_the_air_and_at_the_rail(offset):
    ride = Ride(straight(200), (195, offset, 30))
    ride.rider.body.z += 25
    ride.race.hulls[0].place()
    ride.run(1, until=lambda: ride.seen("finish"))
    assert ride.rider.body.height > 20


def test_finish_times_are_interpolated_within_the_tick():
    ride = Ride(straight(200), (190.1, -3, 22), (190.15, 3, 22))
    ride.run(1, throttle=True)
    later, sooner = ride.riders
    assert (later.progress.place, sooner.progress.place) == (2, 1)
    assert later.finish_time == pytest.approx(9.9 / 22, abs=0.002)
    assert later.finish_time - sooner.finish_time == pytest.approx(0.05 / 22, abs=0.001)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.floats(0, 1090), st.floats(-6.5, 6.5), st.floats(-pi, pi), st.floats(0, 34))
def test_a_rescue_never_gains_distance_and_finds_clear_ground(distance, offset, turn, speed):
    track = plain("circuit")
    ride = Ride(track, (distance, offset, speed, turn), (distance - 3, offset, 0))
    ride.step(rescue=True, others={})
    rider, other = ride.riders
    assert len(ride.seen("rescue")) == 1
    assert rider.body.distance <= distance + speed / 60 + 0.05
    assert rider.shields.immune
    assert abs(rider.body.distance - other.body.distance) > 4 or abs(rider.body.offset - other.body.offset) > 2
    assert not ride.run(0.7, throttle=True).seen("obstacle", 0)


def test_rescue_is_harmless_on_the_grid_and_when_hammered():
    hammered, plain = Ride(straight(ramps=[BIG_RAMP]), (-3,)), Ride(straight(ramps=[BIG_RAMP]), (-3,))
    hammered.race.tick = plain.race.tick = -60
    for tick in range(60 + 1200):
        hammered.step(throttle=True, rescue=tick % 2 == 0)
        plain.step(throttle=True)
        assert hammered.rider.body.distance <= plain.rider.body.distance + 0.01
    assert all(event.tick >= 0 for event in hammered.events if event_name(event) == "rescue")
    assert 1 < len(hammered.seen("rescue")) <= 14


def test_a_rider_who_is_off_the_course_or_stuck_is_put_back():
    lost = Ride(straight(), (50, 0, 0))
    lost.rider.body.x = 30
    lost.race.hulls[0].place()
    assert abs(lost.run(1, until=lambda: lost.seen("rescue")).rider.body.offset) < 7
    stuck = Ride(straight(), (-77, 0, 0, pi))
    stuck.run(6, until=lambda: stuck.seen("rescue"), throttle=True, steer=0)
    assert not Ride(straight(), (50,)).run(6).seen("rescue")


@pytest.mark.parametrize("name", SHIPPED_TRACKS)
def test_rivals_dropped_sideways_backward_or_upside_down_ride_on_unaided(name):
    track, chance = shipped(name), random.Random(name)
    session = Session(RaceSetup(track, player="none", riders=8, rivals=("shy",)))
    session.race.tick = 0
    starts = [(number + chance.random()) * (track.length - 150) / 8 for number in range(8)]
    for gap in track.gaps:  # from a standstill it is too far, and a fall ends in a rescue
        starts = [
            gap.end + 10 + row if gap.start - 60 < start < gap.end + 3 else start for row, start in enumerate(starts)
        ]
    for rider, start, turn in zip(session.race.riders, starts, [pi / 2, -pi / 2, pi, 0] * 2, strict=True):
        session.place(rider, start, chance.choice([-5, 0, 5]), 0, turn)
        rider.body.roll = pi * (turn == 0)
    events = [event for _ in range(10 * 60) for event in session.step()]
    assert not [event for event in events if event_name(event) == "rescue"]
    assert all(rider.body.distance > start + 40 for rider, start in zip(session.race.riders, starts, strict=True))


@pytest.mark.parametrize("seed", sampled(range(len(SHIPPED_TRACKS)), every=5))
def test_random_controls_never_break_the_race(seed):
    track, chance = shipped(SHIPPED_TRACKS[seed]), random.Random(seed)
    vehicle = ("sled", "bike")[seed % 2]
    session = Session(RaceSetup(track, riders=2, laps=1, seed=seed, vehicle=vehicle, items=True))
    rider = session.player
    session.place(rider, track.length - 450, 0, 20)
    session.place(session.race.riders[1], track.length - 460, 0, 20)
    for _ in range(90):
        steer, lean = (chance.choice([-FULL, 0, 0, FULL]) for _ in range(2))
        flags = [chance.random() < odds for odds in (0.9, 0.5, 0.1)]
        held = Controls(steer, lean, *flags, chance.randrange(6), chance.random() < 0.02, chance.randint(-1, 1))
        for _ in range(chance.randint(1, 40)):
            session.step(held)
            assert isfinite(
                rider.body.x
                + rider.body.y
                + rider.body.z
                + rider.body.yaw
                + rider.body.pitch
                + rider.body.roll
                + rider.body.speed
            )
            if not (way := track.way(rider.body.way)).row(rider.body.distance).drops:
                assert abs(rider.body.offset) < way.half_width(rider.body.distance) + 1.5
                assert rider.body.z > way.point(rider.body.distance, rider.body.offset)[2] - 2
    session.drivers[0] = make_stand_in("cruise", session.race, rider, seed, Field())
    race_out(session)
    assert rider.finish_time is not None
