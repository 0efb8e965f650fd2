from math import pi

import pytest

from game.sim import FULL, events
from tests.racing import TUNING, Ride, make_track, ring, straight


def over(surface, vehicle="sled", **held):
    track = straight(surfaces=[{"kind": surface, "at": 10, "length": 200}] if surface else [])
    return Ride(track, (0, 0, 22), vehicles=[vehicle]).run(6, throttle=True, **held).rider.body.speed


def test_surfaces_slow_in_order_and_a_wheelie_softens_deep_snow():
    assert over("deep-snow") + 3 < over("slush") < over(None) - 3 < over("ice")
    assert over("deep-snow", lean=FULL) > over("deep-snow") + 4


def widest(track, speed, vehicle="sled"):
    ride = Ride(track, (5, 0, speed), vehicles=[vehicle])
    offsets = []
    for _ in range(90):
        ride.rider.body.scale_speed(speed / ride.rider.body.speed)
        ride.step(throttle=True)
        offsets.append(ride.rider.body.offset)
    return max(offsets)


def test_the_assist_holds_a_bend_until_the_speed_is_too_much():
    assert widest(ring(), 22) < 1
    assert widest(ring(), 33) > 4


def test_banking_and_the_bike_hold_a_bend_better_and_ice_worse():
    plain = widest(ring(), 31)
    assert widest(ring(bank=20), 31) < plain - 1
    assert widest(ring(), 31, "bike") < plain - 1
    assert widest(ring(surfaces=[{"kind": "ice", "at": 0, "length": 200}]), 22) > 4


def test_neither_vehicle_is_better_everywhere():
    def time(track, vehicle):
        return Ride(track, (0, 0, 20), vehicles=[vehicle]).time_to(150, turbo=True)

    snowy = straight(surfaces=[{"kind": "deep-snow", "at": 40, "length": 80}])
    assert time(ring(26), "bike") < time(ring(26), "sled") - 0.1
    assert time(snowy, "sled") < time(snowy, "bike") - 0.1


def test_the_bike_loses_a_shoving_match():
    ride = Ride(straight(), (50, -1.5, 20), (50, 1.5, 20), vehicles=["sled", "bike"])
    sled, bike = ride.riders
    sled.body.vx, bike.body.vx = 9, -9
    ride.run(1, until=lambda: ride.seen("bump"))
    assert bike.body.vx > -sled.body.vx + 1


@pytest.mark.parametrize("numbers", [(0, 1, 2), (2, 1, 0), (1, 0, 2), (1, 2, 0)])
def test_a_shunt_passed_on_by_the_rider_in_the_middle_is_reported(numbers):
    places = [(50, 0, 25), (52.6, 0, 20), (55.2, 0, 15)]  # the middle one's speed hardly changes
    ride = Ride(straight(), *(places[number] for number in numbers))
    ride.run(0.2, throttle=True)
    front = numbers.index(2)
    assert any(front in (event.rider, event.other) for event in ride.events if isinstance(event, events.Bumped))


def test_running_in_under_a_rider_in_the_air_lifts_them_no_more_than_a_hop():
    ride = Ride(straight(), (50, 0, 30), (54, 0, 2))
    above = ride.riders[1].body
    above.z, above.vz = above.z + 0.6, 2.0
    ride.race.hulls[1].place()
    climbs = []
    for _ in range(20):
        ride.step(throttle=True)
        climbs.append(above.vz)
    assert ride.seen("bump") and 2 < max(climbs) <= TUNING.contact.hard_hop


@pytest.mark.parametrize("side", [-1, 1])
def test_the_assist_turns_a_rider_who_faces_back_along_a_rail_away_from_it(side):
    ride = Ride(straight(), (100, 6.95 * side, 7, -2.6 * side))
    assert ride.time_to(110, throttle=True) < 3.5


def test_a_rail_glances_rather_than_stops():
    ride = Ride(straight(), (50, 3, 25, -0.5))
    ride.run(1.5, throttle=True, steer=0)
    assert ride.seen("rail")[0]["side"] == 1
    assert ride.rider.body.speed > 17
    assert abs(ride.rider.body.yaw) < 0.3


@pytest.mark.parametrize("turn", [pi / 2, -pi / 2, 0.8])
def test_rails_hold_at_boost_speed_and_at_any_height(turn):
    for height in (0, 15):
        ride = Ride(ring(), (50, 0, 45, turn))
        ride.rider.body.z += height
        ride.race.hulls[0].place()
        for _ in range(90):
            ride.step(turbo=True, steer=0)
            assert abs(ride.rider.body.offset) < 7.7


@pytest.mark.parametrize("height", [5, 50])
def test_a_long_fall_does_not_go_through_the_ground(height):
    ride = Ride(straight(), (50, 0, 34))
    ride.rider.body.z += height
    ride.race.hulls[0].place()
    for _ in range(360):
        ride.step(throttle=True)
        assert ride.rider.body.z > -1
    assert ride.rider.body.z == pytest.approx(0, abs=0.05)
    assert not ride.seen("rescue")


def cost_of(kind, vehicle):
    hit, clear = (Ride(straight(obstacles=[{"kind": kind, "at": 30}]), (0, x, 22), vehicles=[vehicle]) for x in (0, 5))
    cost = hit.time_to(200, throttle=True) - clear.time_to(200, throttle=True)
    assert len(hit.seen("obstacle")) == 1
    return cost


@pytest.mark.parametrize("vehicle", ["sled", "bike"])
def test_hard_obstacles_cost_half_a_second_or_more_and_easy_ones_less(vehicle):
    assert all(0.5 <= cost_of(kind, vehicle) < 1.5 for kind in ("log", "boulder", "ice-block"))
    assert all(0 < cost_of(kind, vehicle) < 0.25 for kind in ("snowman", "presents", "cone"))


def test_light_things_scatter_come_to_the_ground_and_stand_up_again():
    ride = Ride(straight(obstacles=[{"kind": "presents", "at": 30}]), (20, 0, 22))
    ride.run(5, throttle=True)
    pieces = ride.session.snapshot().scattered[0]
    assert len(pieces) == 3 and all(piece.position[1] > 40 for piece in pieces)
    assert any(0 < piece.position[2] < 1 for piece in pieces)
    ride.run(5, throttle=True)
    assert not ride.session.snapshot().scattered
    ride.session.place(ride.rider, 20, 0, 22)
    assert len(ride.run(1, throttle=True).seen("obstacle")) == 2


def test_a_vehicle_comes_to_rest_and_stays_there():
    ride = Ride(ring(bank=15), (10, 0, 10)).run(6)
    before = ride.rider.body.x, ride.rider.body.y, ride.rider.body.z
    assert (ride.run(1).rider.body.x, ride.rider.body.y, ride.rider.body.z) == pytest.approx(before, abs=0.01)


def test_a_cane_boosts_past_turbo_speed_at_no_cost_in_heat():
    ride = Ride(straight(pickups=[{"kind": "cane", "at": 10}]), (0, 0, 22))
    ride.rider.engine.heat = 7000
    ride.run(1.4, throttle=True)
    assert 30 < ride.rider.body.speed < 34.1
    assert ride.rider.engine.heat <= 7020


def test_pickups_are_per_rider_and_return_each_lap():
    ride = Ride(ring(50, pickups=[{"kind": "wreath", "at": 40}]), (10, 0, 20), (25, 0, 20))
    ride.run(2, throttle=True)
    assert len(ride.seen("pickup", 0)) == len(ride.seen("pickup", 1)) == 1
    ride.session.place(ride.rider, 30, 0, 20)
    assert len(ride.run(1, throttle=True).seen("pickup", 0)) == 1
    ride.session.place(ride.rider, 30 + ride.race.track.length, 0, 20)
    assert len(ride.run(1, throttle=True).seen("pickup", 0)) == 2


@pytest.mark.parametrize("grade", [-0.55, -0.2, -0.02, 0, 0.2])
def test_holding_the_brake_stops_and_then_backs_up_on_any_slope(grade):
    ride = Ride(make_track([(0, 0, 0), (0, 300, 300 * grade)], shape="point-to-point"), (150, 0, 10))
    furthest = max(ride.run(0.1, brake=True).rider.body.distance for _ in range(40))
    assert ride.rider.body.distance < furthest - 6
