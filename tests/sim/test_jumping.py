"""The simulation uses the jump rules."""

import pytest
from msgspec.structs import replace

from game.sim import FULL, TRICKS
from game.sim.events import event_name
from tests.racing import BIG_RAMP, TUNING, Ride, straight

TRACK = straight(ramps=[BIG_RAMP])
LIP = 112
vehicles = pytest.mark.parametrize("vehicle", ["sled", "bike"])


def airborne(vehicle="sled", speed=22, **setup):
    ride = Ride(TRACK, (80, 0, speed), vehicles=[vehicle], **setup)
    return ride.run(5, until=lambda: ride.rider.airborne, throttle=True)


def land(ride, **held):
    ride.run(6, until=lambda: ride.seen("landing"), throttle=True, **held)
    return ride.seen("landing")[0]["result"]


@vehicles
@pytest.mark.parametrize("speed", [12, 22, 34])
def test_a_hands_off_jump_lands_clean(vehicle, speed):
    assert land(airborne(vehicle, speed)) == "clean"


def test_the_assist_is_what_makes_it_clean():
    tuning = replace(TUNING, landing=replace(TUNING.landing, assist_max_rate=0))
    assert land(airborne(tuning=tuning)) != "clean"
    assert land(airborne(tuning=replace(tuning, landing=TUNING.landing))) == "clean"


@vehicles
@pytest.mark.parametrize(("lean", "direction"), [(FULL, "backward"), (-FULL, "forward")])
def test_holding_lean_through_a_big_jump_wipes_out_and_racing_resumes(vehicle, lean, direction):
    ride = airborne(vehicle)
    assert land(ride, lean=lean) == "wipeout"
    assert ride.seen("wipeout") == [{"direction": direction}]
    ride.run(2.5, until=lambda: ride.seen("remount"), throttle=True)
    assert ride.run(0.2, throttle=True).rider.body.speed > 5
    assert not ride.seen("rescue")


def test_a_rough_landing_costs_about_a_third_of_the_speed_and_most_of_a_second():
    clean, rough = airborne(), airborne()
    rough.run(3, until=lambda: rough.rider.body.height < 1 and rough.rider.body.vz < 0, throttle=True)
    rough.rider.body.pitch = 0.4
    rough.race.hulls[0].place()
    assert (land(clean), land(rough)) == ("clean", "rough")
    rough.run(2, until=lambda: rough.rider.effects.rough == 0, throttle=True)
    assert rough.race.tick - next(e.tick for e in rough.events if event_name(e) == "landing") == 59
    clean.run(2, until=lambda: clean.race.tick == rough.race.tick, throttle=True)
    assert 0.62 < rough.rider.body.speed / clean.rider.body.speed < 0.75
    assert rough.time_to(350, throttle=True) - clean.time_to(350, throttle=True) == pytest.approx(0.8, abs=0.15)


def boosted(press_at, **setup):
    ride = Ride(TRACK, (98, 0, 12), **setup)
    ride.run(3, until=lambda: ride.rider.body.distance > press_at, throttle=True)
    return ride.run(3, until=lambda: ride.rider.airborne, turbo=True)


def test_a_takeoff_boost_gains_speed_and_kicks_the_nose_up():
    timed, early = boosted(LIP - 1), boosted(LIP - 4)
    assert not early.seen("takeoff-boost")
    assert timed.seen("takeoff-boost")[0]["gain"] > 2
    assert timed.rider.body.speed > early.rider.body.speed + 1.5
    assert timed.run(0.3).rider.body.pitch > early.run(0.3).rider.body.pitch + 0.1


def test_rivals_get_no_takeoff_boost():
    ride = Ride(TRACK, (LIP - 1, 0, 14))
    ride.rider.entrant = replace(ride.rider.entrant, is_player=False)
    assert not ride.run(1, until=lambda: ride.rider.airborne, turbo=True).seen("takeoff-boost")


@pytest.mark.parametrize("number", range(1, len(TRICKS) + 1))
def test_a_finished_trick_sheds_heat(number):
    ride = airborne()
    ride.rider.engine.heat = 7000
    ride.step(trick=number, throttle=True)
    ride.run(1, until=lambda: ride.seen("trick"), throttle=True)
    assert ride.seen("trick") == [{"name": TRICKS[number - 1]}]
    assert ride.rider.engine.heat < 6100
    assert land(ride) == "clean"


def test_a_trick_started_too_late_wipes_out():
    ride = airborne()
    ride.run(2, until=lambda: ride.rider.body.vz < -6)
    assert land(ride, trick=3) == "wipeout"


def test_the_drive_does_nothing_in_the_air():
    assert airborne().run(0.8, turbo=True).rider.body.y == airborne().run(0.8).rider.body.y


def test_pace_keeps_a_jump_s_shape():
    landings = []
    for pace in (0.8, 1.2):
        ride = Ride(TRACK, (60, 0, 22 * pace))
        ride.rider.pace = pace
        land(ride)
        landings.append((ride.rider.body.distance, ride.race.time * pace))
    assert landings[0] == pytest.approx(landings[1], rel=0.02)
