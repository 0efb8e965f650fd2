"""A session that records itself, and re-running a recording to check it."""

from array import array
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from game.errors import UserError
from game.modes import RaceSetup, Session
from game.modes.profile import Profile
from game.modes.setup import BOT, PERSON
from game.replay import held, poses
from game.replay.events import saved_event, split_times
from game.replay.format import (
    MAX_EVENTS,
    MAX_ITEM_POSES,
    MAX_POSES,
    MAX_TICKS,
    Replay,
    SavedItem,
    SavedRider,
    SavedSetup,
)
from game.sim import RIDING_VERSION, Controls, Event, Snapshot, Tuning, default_tuning
from game.sim.events import FinishedLap, PassedGate
from game.sim.tuning_file import changed_tuning
from game.text import tr
from game.track import Track

_WHO = ("name", "driver", "look", "is_player", "vehicle", "outfit")


class RecordedSession(Session):
    _frame: Snapshot

    def __init__(self, setup: RaceSetup) -> None:
        super().__init__(setup)
        self._steps = self._item_poses = 0
        people = len(self.race.players) if setup.player in (PERSON, BOT) else 0
        self._changes = held.Changes(0 if setup.online else people)
        self._table = held.Table(people if setup.online else 0)
        self._poses = array("f")
        self._items: dict[int, list[SavedItem]] = {}
        self._happened: list[Event] = []  # as they are, which the garbage collector doesn't track
        self._gates: list[Event] = []
        self._record_frame()

    @property
    def too_long(self) -> bool:
        return (
            self._steps > MAX_TICKS
            or len(self._poses) > MAX_POSES * len(poses.CHANNELS)
            or len(self._happened) > MAX_EVENTS
            or self._item_poses > MAX_ITEM_POSES
        )

    def snapshot(self) -> Snapshot:
        """A tick that was recorded as a frame has one already."""
        return self._frame if self._steps and self._frame.tick == self.race.tick else super().snapshot()

    def step(self, *people: Controls | None) -> list[Event]:
        events = super().step(*people)
        self._gates += (event for event in events if isinstance(event, PassedGate | FinishedLap))
        if self.too_long:
            return events
        if self.setup.player == BOT:  # stored as a person's are, so that verifying them runs no policy
            people = tuple(self.controls[bot.id] for bot in self.race.players)
        (self._table if self.setup.online else self._changes).add(people)
        self._happened += events
        self._steps += 1
        if self._steps % poses.FRAME_TICKS == 0:
            self._record_frame()
        return events

    def split_times(self) -> list[float]:
        return split_times(self._gates, self.race.players[0].id)

    def replay(self) -> Replay:
        """Everything so far."""
        if self.too_long:
            raise UserError(tr("This race is too long to be saved as a replay."))
        setup, race = self.setup, self.race
        return Replay(
            track_name=setup.track.name,
            track=setup.track.spec,
            riding=RIDING_VERSION,
            tuned=setup.tuning != default_tuning(),
            tuning=every_value(setup.tuning),
            setup=msgspec.convert(setup, SavedSetup, from_attributes=True),
            laps=race.laps,
            riders=[
                SavedRider(**{key: getattr(r, key) for key in _WHO}, time=r.finish_time, place=r.place)
                for r in self.snapshot().riders
            ],
            ticks=self._steps,
            checksum=self.checksum,
            controls=self._changes.saved(),
            held=self._table.saved(),
            channels=poses.CHANNELS,
            poses=poses.pack(np.frombuffer(self._poses, np.float32), len(race.riders)),
            items=dict(self._items),
            events=list(map(saved_event, self._happened)),
        )

    def _record_frame(self) -> None:
        self._frame = now = super().snapshot()
        for rider in now.riders:
            self._poses.fromlist(poses.pose_of(rider))
        if now.items:
            self._item_poses += len(now.items)
            self._items[self._steps // poses.FRAME_TICKS] = [
                (i.kind, i.id, round(i.x, 2), round(i.y, 2), round(i.z, 2), i.locked) for i in now.items
            ]


def every_value(tuning: Tuning) -> dict[str, Any]:
    """A personality's defaults too, which would otherwise be left out, and come back as the shipped values."""
    personalities = {name: msgspec.structs.asdict(table) for name, table in tuning.personalities.items()}
    return {**msgspec.to_builtins(tuning), "personalities": msgspec.to_builtins(personalities)}


def recorded_track(replay: Replay) -> Track:
    return Track(replay.track, replay.track_name)


def verify(replay: Replay) -> None:
    """Ride the recorded controls again, and refuse the replay unless the same race comes out."""
    if replay.riding != RIDING_VERSION:
        when = "earlier" if replay.riding < RIDING_VERSION else "newer"
        raise UserError(
            f"it was ridden under {when} riding rules (version {replay.riding}; these are {RIDING_VERSION}), "
            "so it can be watched here, but verified only by the release that recorded it."
        )
    tuning = changed_tuning(replay.tuning, Path("the replay's tuning"))
    profiles = tuple(Profile(name=rider.name, outfit=rider.outfit) for rider in replay.riders if rider.is_player)
    setup = RaceSetup(recorded_track(replay), tuning=tuning, profiles=profiles, **msgspec.structs.asdict(replay.setup))
    session = RecordedSession(setup)
    size = len(session.race.riders), replay.ticks // poses.FRAME_TICKS + 1
    recorded = poses.by_channel(replay.poses, replay.channels, *size)
    for people in held.each_step(replay):
        session.step(*people)
    again = session.replay()
    if again.checksum != replay.checksum:
        raise UserError(
            f"its controls give checksum {again.checksum}, not the recorded {replay.checksum}. "
            "It was changed, or recorded on another platform or with other physics."
        )
    if tuning != default_tuning() and not replay.tuned:
        raise UserError("it was ridden with other tuning than this release's, and doesn't say so.")
    ridden = poses.by_channel(again.poses, again.channels, *size)
    # A channel that the file lacks is zero.
    same_poses = all(np.all(recorded.get(name, 0) == planes) for name, planes in ridden.items())
    for part in ("laps", "riders", "poses", "items", "events"):
        if not (same_poses if part == "poses" else getattr(again, part) == getattr(replay, part)):
            raise UserError(f"its controls give the recorded checksum, but not the recorded {part}.")
