"""People against people, online."""

from math import pi

import pytest

from game.ai import assisted_steer
from game.sim import TICK_RATE, Controls
from game.sim.events import event_name
from game.sim.rider import Finish
from tests.racing import Ride, ring, straight

ROAD = straight(400)
THROTTLE, TURBO = {"throttle": True}, {"turbo": True}


def online(*places, track=ROAD, **setup):
    ride = Ride(track, *places, **{"online": True} | setup)
    ride.race.tick = 5 * TICK_RATE
    return ride


def steered(ride, seconds, *acrosses):
    for _ in range(round(seconds * TICK_RATE)):
        pairs = zip(ride.riders, acrosses, strict=True)
        ride.events += ride.session.step(*(Controls(assisted_steer(ride.race, r, a), **THROTTLE) for r, a in pairs))
    return ride


def blows(ride):
    told = (event for event in ride.events if event_name(event) in ("hit", "ram", "struck"))
    return [(event_name(event), event.rider, event.other) for event in told]


def test_a_side_hit_scores_costs_the_victim_under_half_a_second_and_is_not_repeated():
    ride = steered(online((20, -3, 22), (20, 0, 22), mode="stampede"), 0.6, 1, 0)
    assert blows(ride) == [("hit", 0, 1)] and ride.session.snapshot().riders[0].score == 200
    victim, left_alone = steered(ride, 3, 0, 0).riders[1], steered(online((20, 0, 22)), 3.6, 0).rider
    assert 0.1 < (left_alone.body.distance - victim.body.distance) / 22 < 0.5
    ride.session.place(ride.rider, victim.body.distance, victim.body.offset - 2.5, 22)
    assert len(blows(steered(ride, 0.5, 1, 0))) == 1


def test_offline_players_only_bump():
    ride = steered(online((20, -3, 22), (20, 0, 22), online=False), 0.8, 1, 0)
    assert not blows(ride) and ride.seen("bump")


@pytest.mark.parametrize("side", [-1, 1])
def test_a_mutual_hit_is_the_same_for_both(side):
    ride = steered(online((20, -2 * side, 22), (20, 2 * side, 22), mode="stampede"), 0.6, side, -side)
    one, other = ride.session.snapshot().riders
    assert sorted(blows(ride)) == [("hit", 0, 1), ("hit", 1, 0)] and one.score == other.score == 200
    assert (one.speed, one.offset) == pytest.approx((other.speed, -other.offset), abs=0.01)


def test_a_person_still_hits_the_cast():
    ride = online((20, -3, 22), (20, 0, 22), rivals=1)
    ride.session.drivers[1] = None
    assert blows(ride.run(0.6, across=1, **THROTTLE)) == [("hit", 0, 1)]


def test_a_ram_shows_first_and_lets_the_rammer_through():
    ride = online((20, 0, 27), (32, 0.2, 21), mode="stampede")
    warned_at = ride.run(2, until=lambda: ride.session.snapshot().riders[0].move == "charge", **TURBO).race.time
    assert ride.run(2, until=lambda: blows(ride), **TURBO).race.time - warned_at >= 0.5
    rammer, victim = ride.run(1.5, **TURBO).session.snapshot().riders
    assert blows(ride) == [("ram", 0, 1)] and not ride.seen("bump")
    assert (rammer.place, rammer.score, rammer.move) == (1, 200, None) and victim.immune_ticks


def test_a_ram_costs_under_half_a_second_and_nobody_rides_through_anybody():
    ride, alone = online((20, 0, 30), (34, 0.2, 21)), online((34, 0.2, 21))
    ride.run(2, until=lambda: blows(ride), **TURBO)
    rammer, victim = (rider.body for rider in ride.riders)
    for _ in range(TICK_RATE):
        ride.run(1 / TICK_RATE, **TURBO)
        assert abs(rammer.distance - victim.distance) > 2.2 or abs(rammer.offset - victim.offset) > 0.9
    alone.run(ride.run(2, **TURBO).race.time - alone.race.time, **THROTTLE)
    assert 0.1 < (alone.rider.body.distance - victim.distance) / 22 < 0.5


@pytest.mark.parametrize(("gap", "held"), [(3.5, TURBO), (6, THROTTLE)])
def test_running_into_a_back_unwarned_or_off_turbo_is_a_bump(gap, held):
    ride = online((20, 0, 27), (20 + gap, 0, 19)).run(1, **held)
    assert not blows(ride) and ride.seen("bump")


@pytest.mark.parametrize("spared", ["at the start", "before a gap", "a lap ahead"])
def test_where_nobody_is_hit(spared):
    track = {"before a gap": straight(400, gaps=[{"at": 70, "length": 10}]), "a lap ahead": ring(90)}.get(spared, ROAD)
    ride = online((20, -3, 22), (20 + track.length * track.closed, 0, 22), track=track)
    if spared == "at the start":
        ride.race.tick = TICK_RATE
    assert not blows(steered(ride, 0.8, 1, 0)) and ride.seen("bump")


@pytest.mark.parametrize(("speed", "turn", "held"), [(20, pi, TURBO), (0, pi / 2, {})], ids=["wrong way", "parked"])
def test_a_rider_who_is_not_racing_onward_is_passed_through(speed, turn, held):
    ride, alone = online((60, 0, speed, turn), (20, 0, 22)), online((20, 0, 22))
    shown = [ride.run(1 / 6, steer=0, **held).session.snapshot().riders[0].harmless for _ in range(15)]
    assert all(shown) and not blows(ride) and not ride.seen("bump")
    assert ride.riders[1].body.distance == pytest.approx(alone.run(2.5, **THROTTLE).rider.body.distance)


@pytest.mark.parametrize("item", ["bauble", "ice", "star"])
def test_a_wrong_way_riders_items_harm_nobody(item):
    ride = online((80, 0, 20, pi), (20, 0, 22), items=True).run(0.2, steer=0, **THROTTLE)
    ride.rider.item = item
    ride.run(3, steer=0, item=1, **THROTTLE)
    assert not blows(ride) and not ride.race.items and ride.riders[1].body.speed > 21


def test_one_who_has_finished_is_passed_through_and_draws_no_bauble():
    ride = online((20, 0, 27), (26, 0, 10), (90, 4, 22), items=True)
    ride.riders[1].outcome = Finish(5.0)
    ride.rider.item = "bauble"
    ride.run(0.1, **TURBO).run(0.9, item=1, **TURBO)
    assert ride.rider.body.distance > ride.riders[1].body.distance and not ride.seen("bump")
    assert ride.riders[2].threat is not None


def test_nobody_turns_solid_inside_another():
    ride = online((20, 0, 0), (20.5, 0.2, 0)).run(0.5, others={})
    steered(ride, 3, 0, 0)
    assert all(rider.shields.harmless and rider.body.speed > 18 for rider in ride.riders)
    steered(steered(ride, 0.5, -1, 1), 0.5, 0, 0)
    assert not any(rider.shields.harmless for rider in ride.riders) and not ride.seen("bump")


def test_a_rival_attacks_the_person_who_is_open_to_it():
    ride = online((28, 0, 22), (32, 3, 22), (24, -3, 0), (20, 0, 22), rivals=1)
    attacker = ride.session.drivers[3].attacker
    attacker.personality, attacker.forced_roll = ride.race.tuning.personalities["mad"], True
    ride.rider.shields.immune = ride.riders[2].shields.harmless = 100
    attacker.update(ride.session.drivers[3].route)
    assert attacker.target is ride.riders[1]


@pytest.mark.parametrize(("people", "catch_up", "most"), [(2, True, 0.05), (6, True, 0.025), (6, False, 0)])
def test_catch_up_is_milder_in_a_crowd(people, catch_up, most):
    ride = online(*((10 + 200 * n / (people - 1), 0, 20) for n in range(people)), catch_up=catch_up).run(1, **THROTTLE)
    assert (ride.riders[0].pace, ride.riders[-1].pace) == pytest.approx((1 + most, 1 - most))
