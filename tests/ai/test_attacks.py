"""What a player sees of an attack, and what they can do about it."""

import pytest

from game.lab import Scenario
from game.sim import TICK_RATE, Controls
from game.sim.controls import MOVES
from tests.racing import Ride, straight

each_attacker = pytest.mark.parametrize("name", ["mad", "angry"])


def attacked(name, ahead=-9, offset=0, seed=1):
    scenario = Scenario(seed=seed)
    player = scenario.add_player(100, speed=22, stand_in=None)
    rival = scenario.add_rival(name, 100 + ahead, offset=offset, speed=22, roll=True)
    player.hold(throttle=True)
    return scenario, player, rival


def test_mad_winds_up_and_charges_from_behind_and_angry_stalks_a_lane_away_and_swipes():
    for name, moves, (least, most) in (
        ("mad", ["wind-up", "charge"], (0, 1.2)),
        ("angry", ["stalk", "swipe"], (2, 3.2)),
    ):
        scenario, player, rival = attacked(name)
        seen = {}
        scenario.run(4, until=lambda: seen.setdefault(rival._rider.attack.move) or scenario.events("release"))  # noqa: B023
        scenario.step()
        assert list(seen | {rival._rider.attack.move: None}) == moves
        assert least <= abs(rival.offset - player.offset) < most


@each_attacker
@pytest.mark.parametrize(("ahead", "offset"), [(-2.4, 0), (0, 1.1), (0, -3), (3, 0), (-6, 0)])
def test_no_ram_comes_without_half_a_second_of_warning_even_from_a_rival_who_is_touching(name, ahead, offset):
    scenario, _, _ = attacked(name, ahead, offset)
    scenario.run(7)
    began = scenario.events("encounter")[0]["tick"]
    assert all(ram["tick"] - began >= TICK_RATE / 2 for ram in scenario.events("ram"))


class Scripted:
    def __init__(self, held):
        self.controls = held


def shoved(closing, warning_ticks):
    """Whether a rival who runs into a player's back, having shown a charge for this long, rams them."""
    ride = Ride(straight(), (100, 0, 0), (40, 0, 0), rivals=1)
    ride.session.drivers[1] = Scripted(lambda: Controls(throttle=True, move=MOVES.index("charge") + 1))
    ride.run(warning_ticks / TICK_RATE)
    ride.session.place(ride.rider, 100, 0, 20)
    ride.session.place(ride.riders[1], 97.59, 0, 20 + closing)
    ride.run(0.2, throttle=True)
    assert ride.riders[1].attack.spent
    return bool(ride.seen("ram"))


def test_the_race_itself_holds_a_ram_to_its_warning_and_its_closing_speed():
    assert (shoved(6, 40), shoved(6, 10), shoved(1, 40)) == (True, False, False)


def test_an_overheated_rival_cannot_lunge():
    speeds = []
    for overheated in (False, True):
        ride = Ride(straight(), (300, 0, 0), (40, 0, 20), rivals=1)
        ride.session.drivers[1] = Scripted(lambda: Controls(throttle=True, move=2, lunge=True))
        ride.riders[1].engine.heat, ride.riders[1].engine.overheated = 11000, overheated
        speeds.append(ride.run(1).riders[1].body.speed)
    assert speeds[0] > 30 and speeds[1] < 20


def test_dodging_mad_pays_and_mad_crashes():
    scenario, player, rival = attacked("mad", -14)
    assert scenario.run(4, until=lambda: player.distance - rival.distance < 8)
    player.hold(throttle=True, steer=1)
    scenario.run(0.4)
    player.hold(throttle=True)
    assert scenario.run(2, until="dodge")
    assert scenario.events("dodge")[0]["other"] == rival.id
    assert player.speed > 24 and rival.state == "down"


@pytest.mark.parametrize("how", ["away", "brake"])
def test_angry_s_swipe_is_dodged_by_steering_away_or_braking(how):
    scenario, player, rival = attacked("angry")
    assert scenario.run(4, until="release")
    scenario.run(0.1)
    player.hold(throttle=how == "away", brake=how == "brake", steer=(how == "away") * (-1 if rival.offset > 0 else 1))
    assert scenario.run(2, until="dodge")
    assert not scenario.events("ram") and rival.state != "down"


def test_mad_sometimes_misses_a_player_who_does_nothing_and_that_earns_nothing():
    missed = 0
    for seed in range(30):
        scenario, _, _ = attacked("mad", -14, seed=seed)
        missed += not scenario.run(3.5, until="ram")
        assert not scenario.events("dodge")
    assert 0 < missed < 12


def test_a_side_hit_ends_an_attack():
    scenario, player, rival = attacked("angry", 0, 3)
    player.hold(throttle=True, steer=1)
    assert scenario.run(1, until="hit")
    scenario.step(2)
    assert rival.state == "passive" and not scenario.events("ram")


def test_shy_gets_out_of_the_way():
    scenario = Scenario()
    player = scenario.add_player(100, speed=28, stand_in="flat-out")
    shy = scenario.add_rival("shy", 118, speed=12)
    assert scenario.run(6, until=lambda: player.distance > shy.distance)
    assert abs(shy.offset) > 2 and abs(player.offset) < 0.1 and not scenario.events("bump")
