"""The hull is a free body on springs: the ground moves it, and righting torques keep it the right way up."""

import random

import pytest

from game.sim import FULL
from tests.racing import TUNING, Ride, ring, straight

vehicles = pytest.mark.parametrize("vehicle", ["sled", "bike"])


def over(ramp, speed=22, vehicle="sled"):
    return Ride(straight(300, ramps=[{"at": 30, **ramp}]), (25, 0, speed), vehicles=[vehicle])


def dropped(height):
    ride = Ride(straight(), (50, 0, 10))
    ride.rider.body.z += height
    ride.race.hulls[0].place()
    return ride, [ride.run(1 / 60).rider.body.z for _ in range(150)]


def test_the_springs_take_a_small_drop_and_the_hull_a_big_one_without_a_bounce():
    (small, dip), (big, heights) = dropped(0.6), dropped(8)
    assert -TUNING.springs.clearance < min(dip) < -0.05 and not small.seen("ground")
    assert big.seen("ground")[0]["impact"] > 3
    assert max(heights[heights.index(min(heights)) :]) < 0.1
    assert heights[-1] == pytest.approx(0, abs=0.01)


@vehicles
def test_whoops_rattle_it(vehicle):
    ride = over({"kind": "whoops", "length": 40, "height": 0.4}, vehicle=vehicle)
    pitches = [ride.run(1 / 60, throttle=True).rider.body.pitch for _ in range(130)]
    assert max(pitches) > 0.1 > -0.1 > min(pitches)
    assert len(ride.seen("touchdown")) >= 2 and not ride.seen("wipeout")


def test_a_kicker_throws_the_nose_up_and_it_does_not_follow_the_arc():
    ride = over({"kind": "kicker", "length": 8, "height": 2})
    body = ride.rider.body
    at_the_lip = ride.run(2, until=lambda: ride.rider.airborne, throttle=True).rider.body.pitch
    ride.run(2, until=lambda: body.vz < -4, throttle=True)
    assert body.pitch > at_the_lip > 0.35


def test_casing_a_double_digs_the_hull_in_and_clearing_it_does_not():
    double = {"kind": "double", "length": 9, "height": 2, "top": 26}
    cased, cleared = over(double, 22), over(double, 30)
    for ride in (cased, cleared):
        ride.run(4, until=lambda: ride.seen("landing"), throttle=True).run(0.2, throttle=True)  # noqa: B023
    assert cased.seen("ground") and cased.rider.body.speed < 16
    assert not cleared.seen("ground") and cleared.rider.body.speed > cased.rider.body.speed + 8


def test_it_rolls_with_a_bank_and_rights_itself_after_a_knock():
    assert Ride(ring(bank=20), (5, 0, 15)).run(1, throttle=True).rider.body.roll < -0.3
    ride = Ride(straight(), (50, 0, 20))
    ride.rider.body.roll_rate = 8
    rolls = [ride.run(1 / 60, throttle=True).rider.body.roll for _ in range(60)]
    assert max(rolls) > 0.1 and abs(rolls[-1]) < 0.01


def test_a_vehicle_on_its_side_wipes_out():
    ride = Ride(straight(), (50, 0, 20))
    ride.rider.body.roll = 2
    ride.race.hulls[0].place()
    assert ride.run(0.1).seen("wipeout")


def test_a_rider_who_has_just_remounted_passes_through_others():
    ride = Ride(straight(), (50, 0, 20), (56, 0, 0))
    ride.rider.shields.ghost = 90
    assert ride.run(1, throttle=True, others={}).rider.body.distance > 65 and not ride.seen("bump")


@pytest.mark.parametrize("seed", range(6))
def test_no_mashing_of_keys_over_ramps_sinks_it_or_flings_it(seed):
    chance = random.Random(seed)
    kinds = chance.sample(["ramp", "kicker", "tabletop", "double", "whoops", "moguls"], 4)
    ramps = [
        {"kind": kind, "at": 20 + 60 * n, "length": chance.uniform(7, 14), "height": chance.uniform(0.4, 2), "top": 15}
        for n, kind in enumerate(kinds)
    ]
    ride = Ride(straight(500, ramps=ramps), (0, 0, 20), vehicles=[chance.choice(["sled", "bike"])])
    for _ in range(50):
        held = {"lean": chance.choice([-FULL, 0, 0, FULL]), "brake": chance.random() < 0.1, "turbo": True}
        body = ride.run(0.3, across=chance.choice([-1, 0, 1]), **held).rider.body
        assert -1 < body.z - ride.race.track.point(body.distance, body.offset)[2] < 12
        assert body.speed < 36
    assert not ride.seen("rescue")
