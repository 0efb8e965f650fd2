import pytest

from game.sim import FULL
from tests.racing import TUNING, Ride, ring, straight

SLIDE = {"throttle": True, "brake": True}
BEND = ring(29)


@pytest.mark.parametrize("vehicle", ["sled", "bike"])
def test_a_slide_holds_a_bend_that_is_too_tight_for_grip_with_the_nose_swung_in(vehicle):
    gripping, sliding = (Ride(BEND, (5, 0, 28), vehicles=[vehicle]) for _ in range(2))
    assert gripping.run(1.2, turbo=True).rider.body.offset > 3
    body = sliding.run(1.2, turbo=True, brake=True).rider.body
    assert abs(body.offset) < 1.5 and body.speed > 25
    assert body.yaw - BEND.heading(body.distance) > 0.35


@pytest.mark.parametrize(
    ("seconds", "burst"), [(0.4, 0), (0.9, TUNING.slide.short_burst), (1.5, TUNING.slide.long_burst)]
)
def test_letting_go_gives_a_burst_by_its_length(seconds, burst):
    ride = Ride(BEND, (5, 0, 21)).run(0.3, throttle=True).run(seconds, **SLIDE)
    before = ride.rider.body.speed
    ride.step(throttle=True)
    assert ride.seen("slide") == [{"seconds": pytest.approx(seconds, abs=0.05), "burst": burst}]
    assert ride.rider.body.speed - before == pytest.approx(burst, abs=0.2)


def test_on_a_straight_the_brake_is_a_brake_and_weaving_earns_nothing():
    assert Ride(straight(), (0, 0, 22)).run(1, **SLIDE).rider.body.speed < 12
    ride = Ride(straight(), (0, 0, 22))
    for turn in range(8):
        ride.run(0.3, steer=FULL // 2 * (1 if turn % 4 in (0, 3) else -1), **SLIDE)
    assert ride.rider.handling.sliding
    assert ride.run(0.1, throttle=True).seen("slide") == [{"seconds": 0, "burst": 0}]


def test_touching_the_rail_loses_the_burst():
    ride = Ride(ring(24), (5, 0, 21)).run(1.5, **SLIDE)
    ride.run(2, until=lambda: ride.rider.handling.scraping, steer=-FULL // 4, **SLIDE).run(0.1, throttle=True)
    assert ride.seen("slide")[0]["seconds"] > TUNING.slide.long_time and ride.seen("slide")[0]["burst"] == 0


def test_a_rail_costs_real_speed():
    ride = Ride(ring(60), (5, 4, 22)).run(4, throttle=True, steer=0)
    assert ride.seen("rail") and ride.rider.body.speed < 17
