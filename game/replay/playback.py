"""Watching a replay. Riders are posed from the file and nothing is simulated, so the physics may since have changed."""

from bisect import bisect_left

from game.modes import RaceSetup, Session
from game.replay import poses
from game.replay.events import shown_events
from game.replay.format import Replay
from game.replay.recording import recorded_track
from game.sim import COUNTDOWN_TICKS, Controls, Entrant, Event, LooseItem, pickups
from game.track import Track


class Playback(Session):
    """Stands in for the session that was recorded, for anything that shows one."""

    def __init__(self, replay: Replay, track: Track | None = None) -> None:
        saved = replay.setup
        setup = RaceSetup(
            track or recorded_track(replay),
            mode=saved.mode,
            laps=replay.laps,
            seed=saved.seed,
            difficulty=saved.difficulty,
            vehicle=saved.vehicle,
            items=saved.items,
            player="expert",  # watching never sets a record
        )
        super().__init__(setup, [Entrant(r.name, "player", r.look, True, r.vehicle) for r in replay.riders])
        race = self.race
        for rider, recorded in zip(race.riders, replay.riders, strict=True):
            rider.driver, rider.is_player = recorded.driver, recorded.is_player
        race.players = [rider for rider in race.riders if rider.is_player]
        race.rivals = [rider for rider in race.riders if not rider.is_player]
        self.replay = replay
        self.medals_apply = self.medals_apply and not replay.tuned
        self.first_tick, self.last_tick = -COUNTDOWN_TICKS, replay.ticks - COUNTDOWN_TICKS
        frames = replay.ticks // poses.FRAME_TICKS + 1
        self._frames = poses.unpack(replay.poses, replay.channels, len(replay.riders), frames)
        self._events = sorted(shown_events(replay, race), key=_tick_of)
        self.seek(self.first_tick)

    @property
    def over(self) -> bool:
        return self.race.tick >= self.last_tick

    @property
    def checksum(self) -> str:
        return self.replay.checksum

    def split_times(self, rider: int = 0) -> list[float]:
        """When the rider passed each gate, the last one of each lap included."""
        times: list[float] = []
        laps = 0.0
        for event in self._events:
            if event.rider == rider and event.kind in ("split", "lap"):
                laps += event.data["time"] if event.kind == "lap" else 0
                times.append(round(laps, 3) if event.kind == "lap" else event.data["time"])
        return times

    def step(self, *people: Controls | None) -> list[Event]:
        race = self.race
        if self.over:
            return []
        events = self._events_between(race.tick, race.tick + 1)
        race.tick += 1
        self._pose(race.tick)
        for event in events:
            self._apply(event)
            if event.kind == "obstacle" and not race.track.obstacles[event.data["index"]].hard:
                race.scenery.scatter(event.data["index"], race.riders[event.rider], race.tick)
        race.scenery.stand_up(race.tick - race.tuning.contact.prop_return_ticks, race.riders)
        race.physics.step()  # only the scattered props move
        return events

    def seek(self, tick: int) -> None:
        race = self.race
        race.tick = min(max(tick, self.first_tick), self.last_tick)
        race.finishers.clear()
        race.scenery.stand_up(self.last_tick + 1, [])
        for rider in race.riders:
            rider.taken.clear()
            rider.lap, rider.gates, rider.lap_times, rider.finish_time = 1, 0, [], None
            rider.retired = False
        for event in self._events_between(self.first_tick, race.tick):
            self._apply(event)
        self._pose(race.tick)

    def _events_between(self, first: int, end: int) -> list[Event]:
        return self._events[
            bisect_left(self._events, first, key=_tick_of) : bisect_left(self._events, end, key=_tick_of)
        ]

    def _frame_at(self, tick: int) -> tuple[int, int]:
        frame, ticks_in = divmod(tick - self.first_tick, poses.FRAME_TICKS)
        return min(frame, len(self._frames) - 1), ticks_in

    def _pose(self, tick: int) -> None:
        race = self.race
        frame, ticks_in = self._frame_at(tick)
        poses.strike_poses(
            race.riders, self._frames[frame], self._frames[min(frame + 1, len(self._frames) - 1)], ticks_in
        )
        race.order.sort(key=lambda rider: rider.place)
        share = ticks_in / poses.FRAME_TICKS
        later = {item[1]: item for item in self.replay.items.get(frame + 1, ())}
        race.items.clear()
        for item in self.replay.items.get(frame, ()):
            x, y, z = (a + (b - a) * share for a, b in zip(item[2:5], later.get(item[1], item)[2:5], strict=True))
            race.items.append(LooseItem(item[0], item[1], x, y, z, item[5]))

    def _apply(self, event: Event) -> None:
        race = self.race
        rider = race.riders[event.rider]
        if event.kind == "pickup":
            frame, _ = self._frame_at(event.tick)
            distance = float(self._frames[frame, rider.id, poses.CHANNELS.index("distance")])
            rider.taken[event.data["index"]] = pickups.lap_of(race.track, distance, race.pickups[event.data["index"]])
        elif event.kind in ("split", "lap"):
            rider.gates += 1
            if event.kind == "lap":
                rider.lap_times.append(event.data["time"])
                rider.lap = min(rider.lap + 1, race.laps)
        elif event.kind == "finish":
            rider.finish_time = event.data["time"]
            race.finishers.append(rider)
        elif event.kind == "retire":
            rider.retired = True


def _tick_of(event: Event) -> int:
    return event.tick
