"""The race's datagrams: what they carry, and what they refuse."""

from math import isfinite
from random import Random

import msgspec
import pytest

from game.modes import Session
from game.net import keys, reports
from game.net.carried import course_of
from game.net.codec import Misbehaved
from game.net.race_messages import Timings
from game.net.reports import GLIMPSE, ITEM, WHOLE
from game.net.rows import FINE, joined, packed
from game.sim import Controls, Rider, events, recovery
from game.sim.snapshot import view_of
from tests.net.meet import Meet, online
from tests.racing import one_of_everything, straight
from tests.sweeps import sampled


def leaves(value):
    if isinstance(value, dict | list | tuple):
        return [leaf for part in (value.values() if isinstance(value, dict) else value) for leaf in leaves(part)]
    return [value]


def test_all_that_a_rider_can_be_goes_through_whole_and_within_its_limits():
    session = Session(online(one_of_everything(), 1, riders=4, laps=1, items=True, player="novice"))
    race, phases = session.race, set()
    limits = reports.limits_in(race)
    readers = {layout: layout.reader(limits) for layout in (WHOLE, GLIMPSE, ITEM)}

    def sent(layout, *values):
        [row] = layout.unpacked(packed(layout.row(*values)))
        assert (readers[layout](row) == row / layout.steps)[row != 0].all(), "a true value was out of its limits"
        return layout.fields(readers[layout](row).tolist())

    for tick in range(1200):
        session.step()
        if tick == 400:
            recovery.wipe_out(race, race.riders[1], "forward")
        for rider in race.riders if tick % 20 == 0 else ():
            phases.add(type(rider.phase).__name__)
            sent(GLIMPSE, course_of(race, rider), view_of(rider, race))
            copy = Rider(rider.id, rider.entrant, rider.build, **sent(WHOLE, rider)[0])
            copy.body.vehicle = rider.body.vehicle
            for name in ("taken", "lap_times", "place"):
                setattr(copy.progress, name, getattr(rider.progress, name))
            assert leaves(msgspec.to_builtins(copy)) == pytest.approx(leaves(msgspec.to_builtins(rider)), abs=1 / FINE)
        for item in race.items if tick % 20 == 0 else ():
            assert sent(ITEM, item)[0] == pytest.approx(msgspec.structs.asdict(item), abs=1 / FINE)
    assert phases == {"Riding", "Airborne", "Down"}


def test_a_persons_controls_go_through_and_a_rivals_cannot_be_said():
    own = Controls(-100, 37, True, False, True, 5, True, -1, True)
    assert keys.read_controls(keys.written([own._replace(lunge=True, move=2, charge=True)])) == [own]


@pytest.fixture(scope="module")
def meet():
    meet = Meet(online(straight(200), riders=3), parties=[(0,)])
    meet.run(0.5)
    return meet


@pytest.mark.parametrize(
    "datagram",
    [
        b"",
        keys.Keys(0, 0, -1, bytes(5)).encoded(),
        keys.Keys(0, 0, -1, bytes(4 * 31)).encoded(),
        keys.Keys(0, 0, 3, b"").encoded(),
        keys.Keys(-100, 0, -1, b"\x65\0\0\0").encoded(),
        keys.Keys(-100, 0, -1, b"\0\0\xff\xff").encoded(),
    ],
)
def test_a_server_refuses_controls_that_nobody_has(meet, datagram):
    with pytest.raises(Misbehaved):
        meet.hosted.received(meet.guests[0].far_end, datagram)


@pytest.mark.parametrize(
    "lie",
    [
        {"order": b"\0\0\1"},
        {"tick": 10**9},
        {"scattered": [0]},
        {"glimpses": (b"\1", [1])},
        {"events": [[999, 0, 0]]},
        {"events": [reports.sent_event(events.Rammed(0, 0, 3))]},
        {"events": [reports.sent_event(events.PickedUp(0, 0, "cane", 0))]},
        {"events": [reports.sent_event(events.TookOff(0, 0, float("nan")))]},
        {"events": [reports.sent_event(events.Finished(0, 0, 1.0, 1))]},
    ],
)
def test_a_client_refuses_a_report_that_makes_no_sense(meet, lie):
    remote = meet.guests[0].remote
    report = msgspec.structs.replace(remote._last, **{"tick": 1} | lie)
    with pytest.raises(Misbehaved):
        remote.received(msgspec.msgpack.encode(report), 0)


@pytest.mark.parametrize(
    "timings",
    [
        Timings([events.Retired(0, 3)]),
        Timings([events.Finished(0, 0, 1.0, 2)]),
        Timings([events.FinishedLap(0, 0, 2, 1.0)]),
        Timings([], final_order=b"\0"),
    ],
)
def test_or_such_timings(meet, timings):
    with pytest.raises(Misbehaved):
        meet.guests[0].remote.told(timings)


def wild(layout, rows, chance):
    """With some of their numbers at an extreme."""
    rows = layout.unpacked(rows)
    for row in rows:
        for column in chance.sample(range(len(row)), min(chance.choice((1, 4, 30, 999)), len(row))):
            row[column] = chance.choice((0, 1, 2, -1, 2**39, -(2**39), chance.randrange(-(10**6), 10**6)))
    return joined([packed(row) for row in rows])


@pytest.mark.parametrize("seed", sampled(range(20), every=20))
def test_any_numbers_at_all_are_ridden_and_drawn(seed):
    chance, meet = Random(seed), Meet(online(one_of_everything(), riders=4, items=True), parties=[(0,)], rtt=0.1)
    [guest] = meet.guests
    hear, blank_item = guest.remote.received, packed(ITEM.steps.astype(int))

    def lie(datagram, now):
        report = reports.read_report(datagram, 4)
        report.tick += 180
        report.glimpses, report.items = wild(GLIMPSE, report.glimpses, chance), wild(ITEM, blank_item, chance)
        for whole in report.wholes:
            whole.row = wild(WHOLE, whole.row, chance)
        hear(msgspec.msgpack.encode(report), now)

    guest.remote.received = lie
    meet.run(3)
    shown = [
        value for snapshot in guest.snapshots for rider in snapshot.riders for value in msgspec.structs.astuple(rider)
    ]
    assert len(guest.snapshots) > 100 and all(isfinite(value) for value in shown if type(value) is float)
