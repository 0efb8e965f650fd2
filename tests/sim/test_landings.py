"""Leaning, and what a perfect landing earns."""

import pytest

from game.sim import FULL
from game.sim.flight import landing_ahead
from game.sim.jump_rules import perfect_burst, well_aimed
from tests.racing import BIG_RAMP, TUNING, Ride, straight

TRACK = straight(900, ramps=[BIG_RAMP | {"at": at} for at in (100, 220, 340, 460)])
LANDING = TUNING.landing


def jump(ride, pitch=None, trick=0):
    """Over the next ramp, leaning to this pitch."""
    rider, landed = ride.rider, len(ride.seen("landing"))
    ride.run(8, until=lambda: rider.airborne, throttle=True)
    while len(ride.seen("landing")) == landed:
        off = 0 if pitch is None else pitch - rider.body.pitch - rider.body.pitch_rate / 10
        lean = 0 if pitch is None else round(min(max(off * 10, -1), 1) * FULL) or 1
        ride.step(throttle=True, lean=lean, trick=trick * (rider.phase.ticks > 20))
    return ride.seen("landing")[-1]


def start(vehicle="sled"):
    return Ride(TRACK, (80, 0, 22), vehicles=[vehicle])


@pytest.mark.parametrize("vehicle", ["sled", "bike"])
def test_the_assist_makes_a_landing_clean_but_only_the_rider_makes_it_perfect(vehicle):
    idle, aimed = start(vehicle), start(vehicle)
    assert jump(idle) == {"result": "clean", "perfect": False, "chain": 0, "burst": 0}
    assert abs(idle.rider.body.pitch) < LANDING.perfect_angle  # so it was judged before the assist acted
    assert jump(aimed, 0)["perfect"]
    assert aimed.run(0.5, throttle=True).rider.body.speed > idle.run(0.5, throttle=True).rider.body.speed + 1.5


@pytest.mark.parametrize(("pitch", "perfect"), [(-0.15, False), (-0.06, True), (0.06, True), (0.15, False)])
def test_the_angle_that_counts(pitch, perfect):
    assert jump(start(), pitch)["perfect"] == perfect


def test_flying_into_a_hill_is_never_perfect():
    assert well_aimed(-0.3, -0.3, LANDING) and not well_aimed(0.3, 0.3, LANDING)


def test_a_chain_gives_more_and_any_other_landing_ends_it():
    ride = start()
    landings = [jump(ride, pitch) for pitch in (0, 0, None, 0)]
    assert [landing["chain"] for landing in landings] == [1, 2, 0, 1]
    assert landings[1]["burst"] > landings[0]["burst"] == landings[3]["burst"]
    longest = TUNING.bursts.longest_chain
    assert perfect_burst(longest + 5, 0, TUNING.bursts) == perfect_burst(longest, 0, TUNING.bursts)


def test_a_finished_trick_adds_to_the_burst():
    assert jump(start(), 0, trick=1)["burst"] > jump(start(), 0)["burst"] + 0.5


def test_leaning_back_stretches_a_flight_and_forward_shortens_it_but_too_far_back_stalls():
    reach = {}
    for pitch in (-0.3, None, 0.65, 1.4):
        jump(ride := start(), pitch)
        reach[pitch] = ride.rider.body.distance
    assert reach[-0.3] + 2 < reach[None] < reach[0.65] - 2
    assert reach[1.4] < reach[0.65] - 2


@pytest.mark.parametrize("speed", [15, 22, 30])
def test_the_landing_is_foreseen_from_the_top_of_the_flight(speed):
    ride = Ride(TRACK, (95, 0, speed))
    ride.run(3, until=lambda: ride.rider.airborne and ride.rider.body.vz < 0, throttle=True)
    foreseen = landing_ahead(TRACK, TUNING, ride.rider.body)
    ride.run(3, until=lambda: ride.seen("landing"), throttle=True)
    assert foreseen.distance == pytest.approx(ride.rider.body.distance, abs=1.5)
