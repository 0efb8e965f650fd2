"""A client's clock, and what the server does with controls that come late or not at all."""

from itertools import cycle, pairwise
from unittest import mock

import pytest

from game.net import keys
from game.net.hosted_race import HostedRace
from game.net.reins import Reins
from game.replay.recording import verify
from game.sim import HANDS_OFF, Controls
from tests.net.meet import POOR, Meet, online
from tests.racing import straight
from tests.sweeps import swept

TRACK = straight(900)


def riding(**weather):
    """Its lean counts the ticks, so that the server's controls show whether they were in time."""
    meet = Meet(online(TRACK, 1, riders=1), **weather)
    [guest] = meet.guests
    race = guest.remote.race
    guest.keys = lambda: [Controls(0, -(race.tick % 100), throttle=True)]
    meet.run(1.5)
    return meet, guest


def assert_in_step(meet, guest, seconds=1.5, lead=20):
    first, late = len(guest.snapshots), 0
    for _ in range(round(seconds * 60)):
        meet.tick()
        late += meet.hosted.session.controls[0].lean != -((meet.race.tick - 1) % 100)
    assert late <= 4 and 0 < guest.remote.race.tick - meet.race.tick < lead
    assert {after.tick - before.tick for before, after in pairwise(guest.snapshots[first:])} == {1}
    assert len(guest.snapshots) - first == pytest.approx(seconds * 60, abs=9)


@pytest.mark.parametrize("rate", [0.97, swept(1.03)])
def test_it_keeps_step_though_its_clock_drifts(rate):
    meet, guest = riding(**POOR)
    guest.clock_rate = rate
    meet.run(4)
    assert_in_step(meet, guest)


def test_and_in_a_slow_window_with_uneven_frames():
    meet, guest = riding(**POOR)
    guest.frames = cycle((2, 4, 3, 5, 2, 4))
    meet.run(1.5)
    assert_in_step(meet, guest)


@pytest.mark.parametrize("harm", ["its own stall", "the server's stall", "loss", swept("a blockage")])
def test_it_is_soon_in_step_again_after(harm):
    meet, guest = riding(**POOR)
    wire = guest.caller.wire
    thing, switch = {"loss": (wire, "cut"), "a blockage": (wire, "stalled"), "its own stall": (guest, "frozen")}.get(
        harm, (meet, "frozen")
    )
    setattr(thing, switch, True)
    meet.run(1.5)
    assert guest.remote.silent_for(guest.now) > 1
    setattr(thing, switch, False)
    meet.run(3 if thing is meet else 0.7)
    assert_in_step(meet, guest, lead=24)
    assert all(after.tick > before.tick for before, after in pairwise(guest.snapshots))


def test_a_silent_players_keys_are_let_go_and_then_a_driver_rides_until_they_are_back():
    meet, guest = riding(rtt=0.05)
    meet.run(2)
    guest.frozen = True
    meet.run(0.25)
    assert meet.hosted.session.controls[0].throttle
    meet.run(0.3)
    assert meet.hosted.session.controls[0] == HANDS_OFF
    meet.run(2)
    assert meet.hosted.session.controls[0].throttle and meet.hosted.stood_in_ticks[0]
    guest.frozen = False
    meet.run(0.6)
    assert_in_step(meet, guest, seconds=0.5)
    assert not guest.remote.stood_in
    verify(meet.hosted.session.replay())


def test_a_bot_in_a_crowd_rides_no_more_ticks_again_than_it_rides():
    meet = Meet(online(TRACK, 25, riders=25), parties=[(0,)], drawn=False, rtt=0.5)
    [guest], meet.race.tick = meet.guests, 0
    mirror = guest.remote.race
    meet.run(0.5)
    with mock.patch.object(mirror, "advance", wraps=mirror.advance) as advance:
        for _ in range(90):
            meet.race.riders[0].engine.heat += 1  # so that no report agrees
            meet.tick()
    assert 120 < advance.call_count < 270


def test_a_press_of_one_tick_that_comes_late_is_still_made_once():
    race = HostedRace(online(TRACK, 1, riders=1)).session.race
    reins, race.tick = Reins(race, race.riders[0]), 10
    for tick in range(5, 13):
        reins.give(tick, Controls(throttle=True, item=-(tick == 6)))
    taken = []
    for race.tick in range(10, 13):
        taken.append(reins.take().item)
    assert taken == [-1, 0, 0]


def test_a_client_that_sends_ticks_too_fast_rides_no_faster_and_moves_nobody_else():
    def distances(ticks_at_once):
        meet = Meet(online(TRACK, 2, riders=2, catch_up=False), parties=[(0,)])
        [guest], held = meet.guests, keys.written([Controls(throttle=True)] * ticks_at_once)
        guest.frozen, meet.race.tick = True, 0
        for tick in range(60):
            meet.hosted.received(guest.far_end, keys.Keys(tick * ticks_at_once, 0, 1, held).encoded())
            meet.tick()
        return [rider.body.distance for rider in meet.race.riders]

    assert distances(30) == distances(1)


def test_a_server_that_is_short_of_time_leaves_out_reports_in_turn():
    hosted = HostedRace(online(TRACK, 60, mode="stampede"))
    links = [mock.Mock() for _ in range(60)]
    for rider, link in enumerate(links):
        hosted.attach(link, (rider,))
    for _ in range(30):
        hosted.step(overdue=lambda: True)
    assert min(link.send_datagram.call_count for link in links) >= 2
    assert (hosted.reports_due, hosted.reports_missed) == (300, 120)
    for _ in range(6):
        hosted.step()
    assert (hosted.reports_due, hosted.reports_missed) == (360, 120)
