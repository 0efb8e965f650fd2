"""Small tracks and short races for the headless tests."""

from functools import cache
from pathlib import Path

import msgspec

from game.ai import assisted_steer
from game.modes import RaceSetup, Session
from game.replay.events import saved_event
from game.sim import TICK_RATE, Controls, Entrant, default_tuning
from game.sim.events import EVENT_TYPES, event_name
from game.track import SHIPPED_TRACKS, Track, load_track
from game.track.names import is_shipped
from game.track.schema import TrackSpec

TUNING = default_tuning()
shipped = cache(load_track)
REVERSES = [name for track in SHIPPED_TRACKS if is_shipped(name := f"{track}-reverse")]
SHIPPED_FILES = [*SHIPPED_TRACKS, *REVERSES]
BIG_RAMP = {"kind": "ramp", "at": 100, "length": 12, "height": 3}


def make_track(points, **more):
    line = [dict(zip(("x", "y", "z", "width", "bank"), point, strict=False)) for point in points]
    return Track(msgspec.convert({"version": 1, "line": line, **more}, TrackSpec), "test")


@cache
def one_of_everything():
    return load_track(Path(__file__).parent / "samples" / "track-v2.toml")


def forked(aside=30, rise=0, width=12, **more):
    """A straight, with a branch named Loop from 100 m to 400 m."""
    line = [{"x": aside, "y": y, "z": rise, "width": width} for y in (200, 300)]
    return straight(600, branches=[{"name": "Loop", "leaves": 100, "joins": 400, "line": line}], **more)


def straight(length=700, **more):
    return make_track([(0, 0), (0, length)], shape="point-to-point", **more)


def ring(radius=40, bank=0, **more):
    corners = [(1, 0), (0.707, 0.707), (0, 1), (-0.707, 0.707), (-1, 0), (-0.707, -0.707), (0, -1), (0.707, -0.707)]
    return make_track([(x * radius, y * radius, 0, 15, bank) for x, y in corners], **more)


class Ride:
    """Riders set down just after Go, each as (distance, offset, speed[, turn, way]), and steered by the test."""

    def __init__(self, track, *places, vehicles=("sled",) * 8, rivals=0, **setup):
        people = len(places) - rivals
        entrants = [Entrant("You", "player", "player", True, vehicle) for vehicle in vehicles[:people]]
        entrants += [Entrant("Pip", "shy", "shy", False, "sled")] * rivals
        self.session = Session(RaceSetup(track, **{"catch_up": False} | setup), entrants)
        self.race = self.session.race
        self.race.tick = 0
        self.riders = self.race.riders
        self.rider = self.riders[0]
        self.events = []
        for rider, place in zip(self.riders, places, strict=True):
            rider.pace = 1.0
            self.session.place(rider, *place)

    def step(self, across=0.0, others=None, **held):
        """The first rider holds `held`, and any other person holds the throttle; all have the steering assist."""
        controls = [Controls(**{"steer": assisted_steer(self.race, self.rider, across), **held})]
        controls += [
            Controls(assisted_steer(self.race, rider, 0), **({"throttle": True} if others is None else others))
            for rider in self.riders[1:]
        ]
        self.events += self.session.step(*controls)

    def run(self, seconds, until=None, **held):
        for _ in range(round(seconds * TICK_RATE)):
            self.step(**held)
            if until is not None and until():
                return self
        assert until is None, "what the test waited for never came"
        return self

    def time_to(self, distance, **held):
        self.run(60, until=lambda: self.rider.body.distance >= distance, **held)
        return self.race.time

    def seen(self, kind, rider=None):
        return [fields_of(event) for event in self.events if event_name(event) == kind and rider in (None, event.rider)]


def make_event(tick, rider, name, fields):
    return EVENT_TYPES[name](tick, rider, **fields)


def moment(session, events=()):
    """The session as it stands, just after these events."""
    return msgspec.structs.replace(session.snapshot(), events=events)


def fields_of(event):
    return saved_event(event)[3]


def race_out(session):
    events = []
    while not session.over:
        events += session.step()
    return events
