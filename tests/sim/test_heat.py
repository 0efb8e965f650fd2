import pytest

from game.sim.heat import drive_share, next_heat
from tests.racing import TUNING, Ride, straight


@pytest.mark.parametrize(
    ("heat", "turbo", "throttle", "change"),
    [
        (7000, True, False, 40),
        (7001, True, True, 20),
        (7000, False, True, 20),
        (7001, False, True, -8),
        (7000, False, False, -20),
        (7001, False, False, -12),
        (5, False, False, -5),
    ],
)
def test_heat_table(heat, turbo, throttle, change):
    assert next_heat(heat, False, turbo, throttle, 1.0, TUNING.heat) == (heat + change, False)


@pytest.mark.parametrize("turbo", [True, False])
def test_an_overheated_engine_cools_whatever_is_held(turbo):
    assert next_heat(7021, True, turbo, True, 1.0, TUNING.heat) == (7001, True)
    assert next_heat(7020, True, turbo, True, 1.0, TUNING.heat) == (7000, False)


def test_the_turbo_stat_divides_the_turbo_rates():
    assert [next_heat(heat, False, True, False, 2.0, TUNING.heat)[0] for heat in (0, 8000)] == [20, 8010]
    assert TUNING.vehicles.sled.turbo == 1.0


@pytest.mark.parametrize(
    ("overheated", "turbo", "throttle", "share"),
    [(False, True, False, 1.225), (False, False, True, 0.75), (True, True, False, 0.3), (True, False, False, 0)],
)
def test_drive_table(overheated, turbo, throttle, share):
    assert drive_share(overheated, turbo, throttle, TUNING.drive) == share


def test_turbo_from_cold_overheats_in_424_ticks_for_250():
    ride = Ride(straight(), (0,))
    ride.run(10, until=lambda: ride.rider.engine.overheated, turbo=True)
    assert (ride.race.tick, ride.rider.engine.heat) == (424, 12000)
    ride.run(10, until=lambda: not ride.rider.engine.overheated, turbo=True)
    assert ride.race.tick == 424 + 250


def test_throttle_alone_hovers_at_7000():
    assert Ride(straight(), (0,)).run(10, throttle=True).rider.engine.heat == pytest.approx(7000, abs=20)


def test_heat_stays_at_zero_until_go_while_the_engine_revs():
    ride = Ride(straight(), (0,))
    ride.race.tick = -180
    ride.run(3, turbo=True)
    assert (ride.rider.engine.heat, ride.rider.body.speed) == (0, 0)
    assert ride.rider.engine.rpm > 0.9
    ride.step()
    assert [light["light"] for light in ride.seen("light")] == ["ready", "set", "go"]


@pytest.mark.parametrize(
    ("state", "held", "speed"),
    [
        ({"overheated": True, "heat": 11000}, "turbo", 14),
        ({}, "throttle", 22),
        ({"heat": 0}, "turbo", 28),
        ({"boost": 5}, "throttle", 34),
    ],
)
def test_top_speeds_on_the_flat(state, held, speed):
    ride = Ride(straight(), (0,))
    for _ in range(12 * 60):
        for name, value in state.items():
            setattr(ride.rider.effects if name == "boost" else ride.rider.engine, name, value)
        ride.step(**{held: True})
    assert ride.rider.body.speed == pytest.approx(speed, abs=0.25)


@pytest.mark.parametrize(
    "cooler", [{"pickups": [{"kind": "wreath", "at": 20}]}, {"surfaces": [{"kind": "slush", "at": 20, "length": 5}]}]
)
def test_a_cooler_ends_an_overheat(cooler):
    ride = Ride(straight(**cooler), (10, 0, 14))
    ride.rider.engine.heat, ride.rider.engine.overheated = 12000, True
    ride.run(2, until=lambda: ride.seen("cooled"), turbo=True)
    assert (ride.rider.engine.heat, ride.rider.engine.overheated) == (0, False)
