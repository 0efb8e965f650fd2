"""What the hover tube and the rocket sleigh gain, and what they pay for it."""

import pytest

from game.lab import Scenario
from game.sim import VEHICLES
from game.sim.flight import landing_ahead
from game.sim.ratings import LEAST, ratings
from tests.racing import BIG_RAMP, TUNING, Ride, ring, straight

FLAT, JUMP = straight(400), straight(300, ramps=[BIG_RAMP])


def ranked(measure):
    """From the vehicle with the least of it to the one with the most."""
    return sorted(("sled", "hover", "sleigh"), key=measure)


def ride(track, vehicle, start=(0, 0, 22)):
    return Ride(track, start, vehicles=[vehicle])


def test_the_hover_is_first_off_the_mark_and_the_sleigh_fastest_in_the_end():
    def speed(start, seconds):
        return lambda vehicle: ride(FLAT, vehicle, (0, 0, start)).run(seconds, throttle=True).rider.body.speed

    assert ranked(speed(0, 1.5)) == ["sleigh", "sled", "hover"]
    assert ranked(speed(22, 3)) == ["hover", "sled", "sleigh"]


def test_the_sleigh_runs_hot_and_the_hover_cool():
    assert ranked(lambda v: ride(FLAT, v).run(1, turbo=True).rider.engine.heat) == ["hover", "sled", "sleigh"]


def test_the_hover_skims_deep_snow():
    snowy = straight(200, surfaces=[{"kind": "deep-snow", "at": 10, "length": 150}])
    hover, sled = (ride(snowy, vehicle).run(3, throttle=True).rider.body.speed for vehicle in ("hover", "sled"))
    assert hover > sled + 4


def test_the_hover_drifts_wider_than_the_sled_on_snow_and_less_wide_on_ice():
    def drift(track, vehicle, speed):
        return ride(track, vehicle, (5, 0, speed)).run(0.8, turbo=True).rider.body.offset

    snow, ice = ring(), ring(surfaces=[{"kind": "ice", "at": 0, "length": 200}])
    assert drift(snow, "hover", 26) > drift(snow, "sled", 26) + 0.3
    assert drift(ice, "hover", 22) < drift(ice, "sled", 22) - 0.3


def test_the_hover_floats_further_and_its_landing_is_foreseen():
    landed = {}
    for vehicle in ("sled", "hover"):
        jump = ride(JUMP, vehicle, (95, 0, 22))
        jump.run(2, until=lambda: jump.rider.airborne and jump.rider.body.vz < 0, throttle=True)  # noqa: B023
        foreseen = landing_ahead(JUMP, TUNING, jump.rider.body).distance
        jump.run(3, until=lambda: not jump.rider.airborne, throttle=True)  # noqa: B023
        landed[vehicle] = jump.rider.body.distance
        assert foreseen == pytest.approx(landed[vehicle], abs=1.5)
    assert landed["hover"] > landed["sled"] + 1.5


def test_a_ram_costs_the_sleigh_least_and_the_hover_most():
    def speed_left(vehicle):
        scenario = Scenario()
        player = scenario.add_player(114, speed=22, vehicle=vehicle)
        scenario.add_rival("mad", 100, speed=22, roll=True)
        assert scenario.run(6, until="ram")
        return player.speed

    hover, sled, sleigh = map(speed_left, ("hover", "sled", "sleigh"))
    assert hover + 1 < sled < sleigh - 2


def test_the_bars_show_that_no_vehicle_has_the_most_of_everything():
    bars = {vehicle: ratings(vehicle) for vehicle in VEHICLES}
    assert (bars["sleigh"]["speed"], bars["sleigh"]["pick-up"]) == (1, LEAST)
    assert (bars["hover"]["deep-snow"], bars["hover"]["grip"]) == (1, LEAST)
    for one in VEHICLES:
        for other in set(VEHICLES) - {one}:
            assert any(bars[one][key] < bars[other][key] for key in bars[one])
