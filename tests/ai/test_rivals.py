"""Passive rivals: their paths, their pace and their mistakes."""

from collections import Counter
from statistics import fmean

import pytest

from game.modes import RaceSetup, Session
from game.sim import events
from tests.racing import BIG_RAMP, race_out, straight
from tests.sweeps import swept


def alone(track, seed=1, **setup):
    return Session(RaceSetup(track, player="none", riders=1, rivals=("shy",), seed=seed, **setup))


def test_high_speed_mode_is_when_it_uses_turbo():
    session = alone(straight(2000), difficulty="beat-this")
    (rider,), (driver,) = session.race.riders, session.drivers
    on_turbo = {True: [], False: []}
    while not session.over:
        session.step()
        if session.race.tick > 0 and rider.engine.heat < 10_000:
            on_turbo[driver.high_speed].append(rider.controls.turbo)
    assert fmean(on_turbo[True]) > 0.95 and fmean(on_turbo[False]) < 0.05


@pytest.mark.parametrize(("odds", "share"), [(1, 0.5), (4, 0.8), (0.25, 0.2)])
def test_paths_are_picked_by_their_odds(odds, share):
    def point(at):
        paths = [{"group": "best", "odds": odds}, {"group": "worst"}]
        return {"at": at, "paths": [path | {"waypoints": [[at + 2, 0]]} for path in paths]}

    track = straight(1210, decisions=[point(at) for at in range(0, 1200, 4)])
    picks = [event.group for event in race_out(alone(track)) if isinstance(event, events.ChosePath)]
    assert len(picks) == 300
    assert picks.count("best") / 300 == pytest.approx(share, abs=0.08)


@pytest.mark.parametrize("seeds", [3, swept(10)])
def test_rivals_make_every_kind_of_mistake_and_fewer_on_a_harder_level(seeds):
    track = straight(2000, ramps=[BIG_RAMP | {"at": at} for at in range(100, 1900, 130)])
    counts = {level: Counter() for level in ("easy", "beat-this")}
    for level, made in counts.items():
        for seed in range(seeds):
            for event in race_out(alone(track, seed, difficulty=level)):
                made[event.result if isinstance(event, events.Landed) else events.event_name(event)] += 1
    for mistake in ("overheat", "rough", "wipeout"):
        assert counts["easy"][mistake] > counts["beat-this"][mistake]
    assert counts["easy"]["clean"] > 3 * (counts["easy"]["rough"] + counts["easy"]["wipeout"])
