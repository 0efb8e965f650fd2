"""Gaps, edges, roofs and moving hazards."""

import pytest

from game.sim import FULL
from game.track.hazards import WARNING_SECONDS
from tests.racing import Ride, straight


def leap(length):
    ramps = [
        {"kind": "ramp", "at": 90, "length": 10, "height": 1.8},
        {"kind": "landing", "at": 100 + length, "length": 22, "height": 1.6},
    ]
    return straight(300, ramps=ramps, gaps=[{"at": 100, "length": length}])


def test_a_gap_is_cleared_at_speed_and_fallen_into_without():
    quick, slow = Ride(leap(24), (80, 0, 28)), Ride(leap(24), (80, 0, 19))
    assert quick.time_to(170, turbo=True) < slow.time_to(170, throttle=True) - 4
    assert not quick.seen("fall") + quick.seen("wipeout")
    assert slow.seen("fall") == [{"into": "gap"}]
    assert len(slow.seen("rescue")) == 1
    assert not any(landing["perfect"] for landing in slow.seen("landing"))


@pytest.mark.parametrize("length", [3, 14, 21, 22, 23, 100])
@pytest.mark.parametrize(
    "held", [{"throttle": True}, {"turbo": True, "lean": -FULL, "across": 1}], ids=["calm", "wild"]
)
def test_nobody_falls_into_a_gap_twice_or_is_put_further_on(length, held):
    ride, fell_at = Ride(leap(length), (80, 0, 22)), None
    for _ in range(25 * 60):
        ride.step(**held)
        if ride.seen("fall") and fell_at is None:
            fell_at = ride.rider.body.distance
        if ride.events and type(ride.events[-1]).__name__ == "Rescued":
            assert ride.rider.body.distance < min(fell_at, 100)
            ride.events.append(ride.events[0])
        if ride.rider.body.distance > 130 + length:
            break
    assert ride.rider.body.distance > 130 + length
    assert len(ride.seen("fall")) == len(ride.seen("rescue")) <= 1


def test_gaps_with_no_room_between_them_cannot_trap_a_rider():
    ride = Ride(straight(300, gaps=[{"at": at, "length": 25} for at in (50, 78, 106, 134)]), (30, 0, 20))
    ride.time_to(180, throttle=True)
    assert len(ride.seen("fall")) <= 4


def test_an_open_drop_holds_nobody_and_the_other_edges_do():
    speeds = {}
    for kind in ("rail", "snowbank", "wall", "fence", "drop"):
        edges = [{"kind": kind, "at": 20, "length": 150, "side": "right"}]
        ride = Ride(straight(300, edges=edges), (30, 5, 22)).run(0.4, steer=FULL, throttle=True)
        speeds[kind] = round(ride.run(0.6, steer=20, throttle=True).rider.body.speed, 1)
        ride.run(2.5, throttle=True)
        assert (ride.seen("fall"), bool(ride.seen("rail"))) == (
            ([{"into": "drop"}], False) if kind == "drop" else ([], True)
        )
        assert abs(ride.rider.body.offset) < 7.5 and not ride.rider.down
    assert len(set(speeds.values())) == 5


@pytest.mark.parametrize(("cover_at", "ending"), [(60, "rail"), (122, "wipeout")])
def test_a_roof_is_solid(cover_at, ending):
    ramps = [{"kind": "kicker", "at": 100, "length": 12, "height": 3}]
    ride = Ride(
        straight(300, ramps=ramps, covers=[{"kind": "roof", "at": cover_at, "length": 100, "height": 6}]), (90, 0, 26)
    )
    highest = max(
        ride.step(turbo=True) or ride.rider.body.z * (ride.rider.body.distance > cover_at) for _ in range(150)
    )
    assert highest < 6
    assert ride.seen(ending)
    ride.time_to(230, throttle=True)


@pytest.mark.parametrize("kind", ["half-pipe", "high-bank"])
def test_the_steepest_sides_can_be_ridden(kind):
    ride = Ride(straight(300, ramps=[{"kind": kind, "at": 30, "length": 150, "height": 6}]), (10, 0, 24))
    ride.run(3, across=1, throttle=True)
    assert ride.rider.body.z > 2
    ride.run(3, across=-1, throttle=True).time_to(200, throttle=True)
    assert not ride.seen("wipeout") + ride.seen("rescue")


def test_a_pickup_in_the_air_takes_a_jump():
    pickups = [{"kind": "cane", "at": 120, "height": 4}]
    ramps = [{"kind": "ramp", "at": 100, "length": 10, "height": 2.2}]
    assert not Ride(straight(300, pickups=pickups), (90, 0, 22)).run(2, throttle=True).seen("pickup")
    assert Ride(straight(300, pickups=pickups, ramps=ramps), (90, 0, 22)).run(2, throttle=True).seen("pickup")


@pytest.mark.parametrize(("log", "hit"), [({}, False), ({"size": 2}, True), ({"size": 2, "turn": 90}, False)])
def test_an_obstacle_is_hit_as_it_is_sized_and_turned(log, hit):
    track = straight(200, obstacles=[{"kind": "log", "at": 50, "offset": 2.5, **log}])
    assert bool(Ride(track, (30, 0, 20)).run(2, throttle=True).seen("obstacle")) == hit
    assert (track.obstacles[0].width / 2 > 2.5) == hit


def crossing(kind, phase, **more):
    return straight(300, hazards=[{"kind": kind, "at": 100, "phase": phase, **more}])


@pytest.mark.parametrize(
    ("kind", "more"), [("train", {}), ("bell", {}), ("snowball", {}), ("snowball", {"direction": "left", "width": 5})]
)
def test_a_hazard_hits_the_heedless_and_a_rival_gets_past(kind, more):
    hits = 0
    for phase in (0.0, 0.17, 0.33, 0.5, 0.67, 0.83):
        heedless = Ride(crossing(kind, phase, **more), (40, 0, 22))
        heedless.time_to(145, throttle=True)
        hits += len(heedless.seen("hazard"))
        assert not heedless.seen("rescue")
        ride = Ride(crossing(kind, phase, **more), (0, 0, 0), (40, 0, 22), rivals=1)
        ride.run(10, until=lambda ride=ride: ride.riders[1].body.distance > 145)
        assert not ride.seen("hazard")
    assert hits


@pytest.mark.parametrize("kind", ["train", "snowball"])
def test_it_warns_before_it_sets_off(kind):
    (hazard,) = crossing(kind, 0.3, period=10).hazards
    starts = [t / 20 for t in range(60, 600) if hazard.bodies(t / 20) and not hazard.bodies(t / 20 - 0.05)]
    assert len(starts) == 3
    assert all(hazard.warning(start - lead) for start in starts for lead in (0.1, WARNING_SECONDS - 0.1))
    assert not any(hazard.warning(start - WARNING_SECONDS - 0.2) for start in starts)


def test_a_conveyor_carries_a_rider_its_way():
    def after_it(direction):
        return (
            Ride(crossing("conveyor", 0, direction=direction, length=150, width=15), (100, 0, 20))
            .run(4, throttle=True)
            .rider.body
        )

    plain = Ride(straight(300), (100, 0, 20)).run(4, throttle=True).rider.body
    assert after_it("backward").speed + 4 < plain.speed < after_it("forward").speed - 4
    assert after_it("left").offset < -3 < 3 < after_it("right").offset
