"""What a client shows of a race on a poor network. A sample of `scripts/acceptance online`."""

from itertools import pairwise
from math import dist

import numpy as np
import pytest

from game.ai import assisted_steer
from game.replay.recording import verify
from game.sim import Controls, events, recovery
from tests.net import measures
from tests.net.meet import AWFUL, POOR, Meet, online
from tests.racing import BIG_RAMP, straight

COURSE = straight(190, ramps=[BIG_RAMP], pickups=[{"kind": "gift", "at": 40, "offset": side} for side in (-2, 0, 2)])
FLAT = straight(300)


def under_way(track=FLAT, people=1, **weather):
    """At Go, with no rivals, and everybody holding their line on the throttle."""
    meet = Meet(online(track, people, riders=people, catch_up=False), **weather)
    meet.race.tick = -40
    for guest in meet.guests:
        hold(guest)
    meet.until(lambda: meet.race.tick == 0)
    return meet


def hold(guest, across=0.0, **held):
    race, riders = guest.remote.race, guest.remote.riders
    guest.keys = lambda: [Controls(assisted_steer(race, race.riders[n], across), throttle=True, **held) for n in riders]


def place_of(view):
    return view.x, view.y, view.z


@pytest.fixture(scope="module")
def pack():
    return Meet(online(COURSE, 2, riders=4, items=True), **POOR).finish()


def test_corrections_are_small_and_all_agree(pack):
    for guest in pack.guests:
        assert len(guest.remote.corrections) > 120 and np.percentile(guest.remote.corrections, 98) < 0.5
        assert measures.agrees(pack, guest)
    assert all(player.finish_time for player in pack.race.players) and not pack.hosted.stood_in_ticks
    verify(pack.hosted.session.replay())


def test_the_others_are_shown_near_where_they_truly_are_and_smoothly(pack):
    strays = measures.strays(pack, pack.guests[0])
    for band, metres in (("near", 0.6), ("far", 1.5)):
        errors, jolts = strays[band]
        assert np.percentile(errors, 90) < metres and np.percentile(jolts, 90) < 1


def test_every_tick_is_shown_and_every_event_once(pack):
    for own, guest in enumerate(pack.guests):
        assert {after.tick - before.tick for before, after in pairwise(guest.snapshots)} == {1}
        assert [event.light for event in guest.events if isinstance(event, events.LightShown)] == ["ready", "set", "go"]
        shown, true = (measures.own_events(each, own) for each in (guest.events, pack.hosted.events))
        for kind in ("takeoff", "landing", "pickup", "item", "split", "lap", "finish"):
            assert shown[kind] == true[kind], kind
        assert true["landing"] and true["finish"]


def test_at_300_ms_and_a_tenth_lost_the_race_ends_properly():
    meet = Meet(online(straight(100), riders=3), drawn=False, **AWFUL).finish()
    assert all(player.finish_time for player in meet.race.players)
    assert all(measures.agrees(meet, guest) for guest in meet.guests)


def test_a_key_shows_in_the_very_next_snapshot():
    meet = under_way(**POOR)
    meet.run(1)
    remote = meet.guests[0].remote
    before = remote.snapshot().riders[0]
    remote.step(Controls(100, throttle=True, turbo=True))
    after = remote.snapshot().riders[0]
    assert after.turbo and not before.turbo and after.steering > before.steering + 0.1


def test_rails_and_obstacles_are_predicted():
    track = straight(
        300, obstacles=[{"kind": kind, "at": at, "offset": 6.3} for kind, at in (("cone", 40), ("log", 60))]
    )
    meet = under_way(track, rtt=0.15)
    [guest] = meet.guests
    race = guest.remote.race
    guest.keys = lambda: [Controls(25 if race.riders[0].body.yaw > -0.3 and race.tick < 130 else 0, throttle=True)]
    meet.until(lambda: measures.own_events(meet.hosted.events, 0)["rail"])
    hold(guest)
    meet.until(lambda: meet.race.riders[0].body.distance > 75)
    shown, true = (measures.own_events(each, 0) for each in (guest.events, meet.hosted.events))
    assert true["obstacle"] == shown["obstacle"] == 2 and true["rail"] == shown["rail"]
    assert max(guest.remote.corrections) < 0.05
    assert list(guest.remote.snapshot().scattered) == [0]


def test_a_correction_is_blended_out_and_a_teleport_is_cut_to():
    meet = under_way(rtt=0.15)
    [guest], [rider] = meet.guests, meet.race.riders
    rider.body.x += 2
    meet.race.hulls[0].place()
    meet.run(1)
    across = [snapshot.riders[0].x for snapshot in guest.snapshots]
    assert max(guest.remote.corrections) == pytest.approx(2, abs=0.1) and across[-1] == pytest.approx(2, abs=0.1)
    assert max(np.diff(across)) < 0.3 and len({snapshot.riders[0].teleports for snapshot in guest.snapshots[-60:]}) == 1

    recovery.put(meet.race, rider, rider.body.distance, -3.0, 10.0)
    meet.run(0.5)
    views = [snapshot.riders[0] for snapshot in guest.snapshots[-60:]]
    [(before, after)] = [pair for pair in pairwise(views) if pair[0].teleports != pair[1].teleports]
    assert (before.x, after.x) == pytest.approx((2, -3), abs=0.1)


def test_a_ram_lands_where_and_when_it_is_seen_on_both_screens():
    meet = under_way(straight(400), people=2, **POOR)
    meet.race.tick = 180  # past the time of grace
    meet.run(0.5)
    for rider, distance in zip(meet.race.riders, (100, 112), strict=True):
        recovery.put(meet.race, rider, distance, 0.0, 20.0)
    hold(meet.guests[0], turbo=True)
    meet.until(lambda: any(isinstance(event, events.Rammed) for event in meet.hosted.events))
    meet.run(0.6)
    for guest in meet.guests:
        [(ticks_late, metres)], phantoms = measures.blows(meet, guest)
        assert abs(ticks_late) <= 2 and metres < 0.2 and not phantoms


def test_only_the_server_says_that_a_rider_has_finished():
    meet = under_way(straight(100), rtt=0.15)
    [guest] = meet.guests
    meet.until(lambda: meet.race.riders[0].body.distance > 90)
    guest.caller.wire.cut = True
    meet.until(lambda: not guest.remote.race.riders[0].racing)
    assert guest.remote.snapshot().riders[0].racing and not measures.own_events(guest.events, 0)["finish"]
    guest.caller.wire.cut = False
    meet.finish()
    assert measures.agrees(meet, guest) and measures.own_events(guest.events, 0)["finish"] == 1
    meet.run(5)
    parked = guest.remote.snapshot().riders[0]
    assert parked.distance > 130 and not measures.own_events(guest.events, 0)["rail"]


def test_four_on_one_screen_and_a_late_watcher_and_a_rejoin():
    meet = Meet(online(straight(170), 5, riders=6), parties=[(0, 1, 2, 3), (4,)], drawn=False, **POOR)
    meet.race.tick = -40
    meet.until(lambda: meet.race.tick == 200)
    meet.guests[1].frozen = True
    meet.hosted.detach(meet.guests[1].far_end)
    watcher = meet.join()
    watcher.remote.watch(5)
    meet.run(1)
    seen = watcher.remote.snapshot()
    assert dist(place_of(seen.riders[5]), meet.truth[seen.tick][5]) < 0.1 and watcher.remote.stood_in == {4}
    assert [rider.gates for rider in seen.riders] <= [rider.progress.gates for rider in meet.race.riders]
    assert seen.riders[4].gates and not any(isinstance(event, events.LightShown) for event in watcher.events)
    meet.join((4,), drawn=False)
    del meet.guests[1], meet.ends.callers[1]
    meet.run(1)
    assert not watcher.remote.stood_in
    meet.finish()
    assert set(meet.hosted.stood_in_ticks) == {4} and all(player.finish_time for player in meet.race.players)
    assert all(measures.agrees(meet, guest) for guest in meet.guests)


def test_one_of_sixty_is_sent_under_20_kb_a_second_and_shown_them_all():
    meet = Meet(online(straight(1000), 60, mode="stampede"), parties=[(0,)], player="cruise", rtt=0.05)
    [guest] = meet.guests
    meet.race.tick = 0
    meet.run(0.5)
    before = guest.far_end.bytes_sent
    meet.run(1.5)
    assert guest.far_end.bytes_sent - before < 1.5 * 15_000
    seen = guest.snapshots[-20]
    assert max(map(dist, map(place_of, seen.riders), meet.truth[seen.tick])) < 3
