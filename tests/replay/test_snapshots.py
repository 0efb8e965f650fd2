"""A replay shows what the live race showed, to the precision of each channel."""

from math import dist, remainder, tau
from typing import get_type_hints

import pytest

from game.modes import RaceSetup
from game.replay import Playback, RecordedSession
from game.replay.poses import CHANNELS, FRAME_TICKS
from game.sim import RiderView
from game.sim.rider import LENGTH
from tests.courses import plain
from tests.sweeps import swept

CHANNEL = {name: get_type_hints(RiderView, include_extras=True)[name].__metadata__[0] for name in CHANNELS}


@pytest.fixture(scope="module", params=[swept(("descent", 2)), ("figure-eight", 7)], ids=lambda param: param[0])
def moments(request):
    """Each tick's live and replayed snapshots."""
    track, seed = request.param
    setup = RaceSetup(
        plain(track), laps=1, items=True, player="cruise", rivals=("mad", "angry", "mad", "shy", "mad"), seed=seed
    )
    session, live = RecordedSession(setup), []
    while not session.over:
        session.step()
        live.append(session.snapshot())
    playback, shown = Playback(session.replay()), []
    while not playback.over:
        playback.step()
        shown.append(playback.snapshot())
    return list(zip(live, shown, strict=True))


def frames(moments):
    return [(live, shown) for live, shown in moments if live.tick % FRAME_TICKS == 0]


def test_every_field_of_every_rider_matches_in_every_frame(moments):
    for live, shown in frames(moments):
        for one, other in zip(live.riders, shown.riders, strict=True):
            for name in RiderView.__struct_fields__:
                expected, got = getattr(one, name), getattr(other, name)
                if name in CHANNEL and isinstance(expected, float):
                    error = remainder(got - expected, tau) if CHANNEL[name].angle else got - expected
                    assert abs(error) <= 0.55 / CHANNEL[name].steps, (live.tick, name)
                elif name in ("lap_times", "finish_time"):
                    assert got == expected or got == pytest.approx(expected, abs=0.001), (live.tick, name)
                else:
                    assert got == expected, (live.tick, name)
    for name in ("lunging", "move", "aim", "ski_gap"):
        assert any(getattr(rider, name) for _, shown in moments for rider in shown.riders), name


def test_between_frames_riders_are_near_and_the_rest_is_the_same(moments):
    for live, shown in moments[:-FRAME_TICKS]:
        assert (shown.tick, shown.rules, shown.cut_off_tick) == (live.tick, live.rules, live.cut_off_tick)
        assert shown.events == live.events
        assert shown.scattered.keys() == live.scattered.keys()
        assert [pickup.position for pickup in shown.pickups] == [pickup.position for pickup in live.pickups]
    for (live, shown), (later, _) in zip(moments, moments[FRAME_TICKS:], strict=False):
        for one, other, after in zip(live.riders, shown.riders, later.riders, strict=True):
            if other.teleports == after.teleports:
                assert one.metres_to(other) < LENGTH / 2, live.tick


def test_loose_items_are_where_they_were_on_the_track(moments):
    for live, shown in frames(moments):
        for one, other in zip(live.items, shown.items, strict=True):
            assert (other.kind, other.id, other.locked, other.age) == (one.kind, one.id, one.locked, one.age)
            assert dist((one.x, one.y, one.z), (other.x, other.y, other.z)) < 0.02
            assert abs(live.track.gap(one.distance, other.distance)) < 0.1
            assert other.offset == pytest.approx(one.offset, abs=0.1)
    assert any(item.kind == "bauble" for _, shown in moments for item in shown.items)
