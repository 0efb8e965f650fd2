from math import atan2, hypot

import pytest
from msgspec.structs import replace

from game.modes import RaceSetup, Session
from game.sim import ITEMS
from game.sim.events import event_name
from game.sim.items import odds
from game.sim.items import use as use_item
from game.sim.loose_items import bauble_target
from tests.racing import TUNING, Ride, fields_of, race_out, ring, shipped, straight
from tests.sweeps import swept

TRACK = straight(1200)


def use(ride, item, way=1, **held):
    ride.step(**held)
    ride.rider.item = item
    ride.step(item=way, **held)
    return ride.race.items[-1] if ride.race.items else None


def breaks(ride):
    ride.run(20, until=lambda: ride.seen("item-break"), throttle=True)
    return [(broken["item"], broken["on"]) for broken in ride.seen("item-break")]


@pytest.mark.parametrize(("thrower", "target"), [(0, 1), (1, 0), (2, 1), (3, 2), (4, 3), (5, 4)])
def test_the_bauble_s_target_from_every_rank(thrower, target):
    ride = Ride(TRACK, *[(600 - 100 * rank, 0, 22) for rank in range(6)])
    ride.step()
    ride.riders[thrower].item = "bauble"
    use_item(ride.race, ride.riders[thrower], backward=False)
    assert breaks(ride) == [("bauble", "rider")]
    assert [event.rider for event in ride.events if event_name(event) == "wipeout"] == [target]


def test_a_lone_rider_s_bauble_has_no_target():
    alone = Ride(TRACK, (50, 0, 22))
    assert bauble_target(alone.rider, alone.riders) is None


def test_it_leaves_along_the_direction_of_travel_at_its_own_speed():
    ride = Ride(TRACK, (50, 0, 10, 0.3), (300, 0, 0))
    bauble = use(ride, "bauble", steer=0)
    assert hypot(bauble.vx, bauble.vy) == pytest.approx(TUNING.items.bauble_speed)
    assert atan2(-bauble.vx, bauble.vy) == pytest.approx(0.3, abs=0.01)


def test_it_follows_the_waypoints_round_a_bend_and_warns_its_target():
    path = {"group": "best", "waypoints": [[40, 4], [70, -4], [100, 0]]}
    ride = Ride(ring(decisions=[{"at": 5, "paths": [path]}]), (10, 0, 15), (125, 0, 0))
    bauble = use(ride, "bauble", others={})
    for distance, offset in path["waypoints"][:2]:
        ride.run(2, until=lambda: bauble.distance >= distance, others={})  # noqa: B023
        assert bauble.offset == pytest.approx(offset, abs=0.6)
    assert ride.riders[1].threat > TUNING.items.bauble_lock_on
    assert breaks(ride) == [("bauble", "rider")]
    assert ride.riders[1].threat is None


def test_within_the_lock_on_distance_it_re_aims_every_tick():
    ride = Ride(TRACK, (50, 0, 22), (120, 5, 22))
    bauble, target = use(ride, "bauble"), ride.riders[1]
    ride.run(5, until=lambda: bauble.locked)
    assert hypot(target.body.x - bauble.x, target.body.y - bauble.y) == pytest.approx(
        TUNING.items.bauble_lock_on, abs=1.2
    )
    for offset in (-5, 5, -5):
        ride.session.place(target, target.body.distance, offset, 22)
        before = bauble.x, bauble.y
        ride.step()
        assert atan2(bauble.vx, bauble.vy) == pytest.approx(atan2(target.body.x - before[0], target.body.y - before[1]))


def test_thrown_backward_it_flies_straight_with_no_target():
    ride = Ride(TRACK, (100, 0, 22), (70, 3, 22))
    bauble = use(ride, "bauble", -1)
    ride.run(3, throttle=True)
    assert (bauble.target, bauble.x) == (None, pytest.approx(0, abs=0.01))
    assert bauble.y < 50
    assert not ride.seen("wipeout")


def test_it_breaks_on_a_wall():
    ride = Ride(ring(), (100, 0, 22))
    use(ride, "bauble", -1)
    assert breaks(ride) == [("bauble", "wall")]


def test_it_breaks_on_another_item_and_takes_that_with_it():
    ride = Ride(TRACK, (100, 0, 22))
    use(ride, "ice", throttle=True)
    ride.run(0.5, throttle=True)
    use(ride, "bauble", -1)
    assert sorted(breaks(ride)) == [("bauble", "item"), ("ice", "item")]
    assert not ride.race.items


def test_things_further_apart_than_the_test_distance_never_touch():
    tuning = replace(TUNING, items=replace(TUNING.items, test_distance=0.5))
    for rules, wipeouts in ((TUNING, 1), (tuning, 0)):
        ride = Ride(TRACK, (100, 0, 22), (70, 1, 22), tuning=rules)
        use(ride, "bauble", -1)
        assert len(ride.run(2, throttle=True).seen("wipeout")) == wipeouts


def test_a_star_flings_aside_whoever_is_touched():
    ride = Ride(TRACK, (100, 0, 26), (105, 0.3, 15))
    use(ride, "star", throttle=True)
    ride.run(2, until=lambda: ride.seen("struck", 1), throttle=True)
    star, victim = ride.riders
    assert (victim.body.vx, victim.body.vz) == pytest.approx(
        (TUNING.items.star_fling.shove, TUNING.items.star_fling.hop)
    )
    assert star.body.speed > 26
    ride.run(5, until=lambda: not star.shields.star, throttle=True)


def test_a_star_shrugs_off_a_bauble():
    ride = Ride(TRACK, (50, 0, 22), (80, 0, 22))
    ride.riders[1].shields.star = 600
    use(ride, "bauble")
    assert breaks(ride) == [("bauble", "rider")]
    assert not ride.seen("wipeout")


def test_an_ice_patch_skids_the_rider_behind_and_a_spare_cane_boosts():
    ride = Ride(TRACK, (100, 0, 22), (70, 0, 22))
    use(ride, "ice", throttle=True)
    assert breaks(ride) == [("ice", "rider")]
    assert ride.riders[1].body.speed < 15
    use(ride, "cane", throttle=True)
    assert ride.run(1, throttle=True).rider.body.speed > 30


def test_a_gift_box_gives_one_item_at_a_time_and_only_with_items_on():
    track = straight(pickups=[{"kind": "gift", "at": at} for at in (20, 40)])
    ride = Ride(track, (0, 0, 22), items=True).run(3, throttle=True)
    assert [gift["item"] for gift in ride.seen("pickup")] == [ride.rider.item]
    assert not Ride(track, (0, 0, 22)).run(3, throttle=True).seen("pickup")


def test_the_odds_are_better_further_back():
    stars = [dict(zip(ITEMS, odds(place, 6, TUNING.items), strict=True))["star"] for place in range(1, 7)]
    assert stars[0] == 0
    assert stars == sorted(set(stars))


@pytest.mark.parametrize("laps", [1, swept(None)])
def test_mad_rivals_throw_baubles_forward_and_shy_ones_never_do(laps):
    field = {"player": "none", "riders": 8, "rivals": ("mad", "shy")}
    session = Session(RaceSetup(shipped("tinsel-valley"), laps=laps, items=True, **field))
    used = [
        (session.race.riders[e.rider].entrant.driver, fields_of(e))
        for e in race_out(session)
        if event_name(e) == "item"
    ]
    assert {driver for driver, use in used if use == {"item": "bauble", "backward": False}} == {"mad"}
    assert any(driver == "shy" for driver, _ in used)
