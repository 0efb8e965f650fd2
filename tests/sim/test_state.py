"""A race is a function of its controls, and its state is a value that can be put back or stepped alone."""

import random
from functools import cache
from math import dist
from typing import NamedTuple

import msgspec
import pytest

from game.ai import assisted_steer
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE, Controls, Race, events
from game.sim.controls import MOVES
from game.sim.race import LoneRide, SavedRace
from game.sim.rider import copied
from game.sim.snapshot import snapshot_of
from tests.courses import plain_file
from tests.racing import shipped

CENTIMETRE = 0.01
RACES = [("first-frost", 1), (plain_file("streets"), 4), ("drummer-boy", 3)]
CHASED = {"player": "skilled", "difficulty": "hard", "rivals": ("mad", "mad", "angry")}  # attacked from behind


class Recording(NamedTuple):
    setup: RaceSetup
    controls: list
    snapshots: list
    saved: dict  # by the number of the step that follows

    def new_race(self):
        return Race(self.setup.track, self.setup.tuning, self.setup.entrants(), self.setup.rules())

    def second_from(self, step):
        return zip(self.controls[step : step + TICK_RATE], self.snapshots[step:], strict=False)


@cache
def recording(track, seed, steps=3000, **setup):
    """It is saved at random ticks, and more often during wipeouts."""
    session = Session(RaceSetup(shipped(track), **{"player": "cruise", "items": True, "seed": seed, **setup}))
    made, chance = Recording(session.setup, [], [], {}), random.Random(seed)
    for step in range(steps):
        if chance.random() < (0.08 if any(rider.down for rider in session.race.riders) else 0.01):
            made.saved[step] = session.race.save()
        session.step()
        made.controls.append(session.controls)
        made.snapshots.append(session.snapshot())
    return made


def place_of(thing):
    return thing.x, thing.y, thing.z


@pytest.mark.parametrize(
    ("track", "seed", "setup"),
    [(*race, {}) for race in RACES]
    + [("first-frost", 1, CHASED), ("first-frost", 1, {"mode": "stampede", "steps": 600})],
)
def test_recorded_controls_alone_reproduce_every_rider(track, seed, setup):
    made = recording(track, seed, **setup)
    race = made.new_race()
    for controls, expected in zip(made.controls, made.snapshots, strict=True):
        race.step(controls)
        got = snapshot_of(race)
        assert (got.riders, got.items, got.scattered) == (expected.riders, expected.items, expected.scattered)


def test_those_races_have_every_kind_of_attack():
    made = [recording(*race) for race in RACES] + [recording("first-frost", 1, **CHASED)]
    held = [one for race in made for controls in race.controls for one in controls]
    assert all(any(getattr(one, name) for one in held) for name in ("charge", "lunge", "item"))
    assert {one.move for one in held} == set(range(len(MOVES) + 1))
    assert any(isinstance(event, events.Rammed) for race in made for now in race.snapshots for event in now.events)


def test_a_player_gains_nothing_by_sending_a_rivals_controls():
    def ridden(**attack):
        session = Session(RaceSetup(shipped("first-frost")))
        for _ in range(8 * TICK_RATE):
            session.step(Controls(assisted_steer(session.race, session.player, 0), throttle=True, **attack))
        return session.checksum

    assert ridden(charge=True, move=2, lunge=True) == ridden()


@pytest.mark.parametrize("race", RACES)
def test_a_race_restored_at_a_random_tick_goes_on_within_a_centimetre(race):
    made = recording(*race)
    restored, steps = made.new_race(), list(made.saved)
    random.Random(1).shuffle(steps)  # forward and back, over whatever the last one left
    for step in steps:
        restored.restore(msgspec.msgpack.decode(msgspec.msgpack.encode(made.saved[step]), type=SavedRace))
        for controls, expected in made.second_from(step):
            restored.step(controls)
            got = snapshot_of(restored)
            for one, other in zip([*got.riders, *got.items], [*expected.riders, *expected.items], strict=True):
                assert dist(place_of(one), place_of(other)) < CENTIMETRE, (step, got.tick, one, other)
            assert [(r.item, r.down_ticks, r.gates, r.place) for r in got.riders] == [
                (r.item, r.down_ticks, r.gates, r.place) for r in expected.riders
            ]
            assert got.scattered.keys() == expected.scattered.keys()


def test_those_restores_go_through_wipeouts_and_items():
    made = [recording(*race) for race in RACES]
    saved = [one for race in made for one in race.saved.values()]
    assert sum(any(rider.down for rider in one.riders) for one in saved) >= 20
    assert sum(bool(one.items) for one in saved) >= 20
    assert any(one.props for one in saved)
    seen = {
        type(event) for race in made for step in race.saved for _, now in race.second_from(step) for event in now.events
    }
    assert {events.WipedOut, events.Remounted, events.PickedUp, events.UsedItem, events.Struck} <= seen


def test_a_saved_race_is_not_changed_by_going_on_from_it():
    made = recording(*RACES[0])
    step, saved = max(made.saved.items())
    before, race = copied(saved), made.new_race()
    race.restore(saved)
    for controls, _ in made.second_from(step):
        race.step(controls)
    assert saved == before != race.save()


def undisturbed(number, saved, second):
    """Near no rider, item or scattered stack, and at one pace: those are the rest of the race's doing."""
    track = second[0][1].track
    stacks = [track.obstacles[index].position for index in second[-1][1].scattered]
    return all(
        dist(place_of(now.riders[number]), other) > 3
        for _, now in second
        for other in (*map(place_of, (*now.riders[:number], *now.riders[number + 1 :], *now.items)), *stacks)
    ) and (saved.riders[number].is_player or all(now.riders[number].down_ticks for _, now in second))


def test_one_rider_stepped_alone_goes_the_same_way_while_nothing_is_near():
    were_down = []
    for made in (recording(*race) for race in RACES):
        setup = made.setup
        for number, rider in enumerate(made.new_race().riders):
            alone = LoneRide(setup.track, setup.tuning, rider, setup.rules(), 0)
            for step, saved in made.saved.items():
                if undisturbed(number, saved, second := list(made.second_from(step))):
                    alone.restore(saved.riders[number], saved.tick)
                    were_down.append(alone.rider.down)
                    for controls, expected in second:
                        alone.step(controls[number])
                        assert dist(place_of(alone.rider.body), place_of(expected.riders[number])) < CENTIMETRE, step
    assert were_down.count(True) >= 5 and were_down.count(False) >= 20
