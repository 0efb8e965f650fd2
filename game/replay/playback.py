"""Watching a replay. Riders are posed from the file and nothing is simulated, so the physics may since have changed."""

from bisect import bisect_left
from operator import attrgetter

from game.modes import RaceSetup
from game.modes.cut_off import CutOff
from game.replay import poses
from game.replay.events import shown_events, split_times
from game.replay.format import Replay, SavedItem
from game.replay.recording import recorded_track
from game.sim import COUNTDOWN_TICKS, TICK, TICK_RATE, Event, RiderView, Snapshot, events
from game.sim.physics import Physics
from game.sim.pickups import lap_of
from game.sim.props import Props
from game.sim.rider import Progress
from game.sim.snapshot import ItemView
from game.sim.state import pickups_on
from game.track import Track

_tick_of = attrgetter("tick")
_DISTANCE = poses.CHANNELS.index("distance")


class Playback:
    tick: int
    _snapshot: Snapshot

    def __init__(self, replay: Replay, track: Track | None = None) -> None:
        saved = replay.setup
        self.replay = replay
        self.setup = setup = RaceSetup(
            track or recorded_track(replay),
            mode=saved.mode,
            laps=replay.laps,
            seed=saved.seed,
            difficulty=saved.difficulty,
            vehicle=saved.vehicle,
            catch_up=saved.catch_up,
            items=saved.items,
            online=saved.online,
        )
        self.medals_apply = setup.medals_apply and not replay.tuned
        self.first_tick, self.last_tick = -COUNTDOWN_TICKS, replay.ticks - COUNTDOWN_TICKS
        self._rules = setup.rules()
        self._pickups = pickups_on(setup.track, self._rules)
        frames = replay.ticks // poses.FRAME_TICKS + 1
        self._frames = poses.unpack(replay.poses, replay.channels, len(replay.riders), frames)
        self._events = sorted(shown_events(replay, len(self._pickups), setup.track), key=_tick_of)
        self._uses = [event for event in self._events if isinstance(event, events.UsedItem)]
        self._item_distances = self._follow_items()
        self._physics = Physics(setup.track, setup.tuning)  # only the scattered props move in it
        self._props = Props(self._physics, setup.track, setup.tuning)
        self.seek(self.first_tick)

    @property
    def over(self) -> bool:
        return self.tick >= self.last_tick

    @property
    def player(self) -> RiderView:
        return self._snapshot.riders[self.replay.player]

    def snapshot(self) -> Snapshot:
        return self._snapshot

    def split_times(self) -> list[float]:
        return split_times(self._events, self.replay.player)

    def step(self) -> list[Event]:
        happened: list[Event] = []
        if not self.over:
            happened, riders = self._events_between(self.tick, self.tick + 1), self._snapshot.riders
            self._physics.step()
            for event in happened:
                self._apply(event)
                if isinstance(event, events.HitObstacle) and not self.setup.track.obstacles[event.index].hard:
                    by = riders[event.rider]
                    self._props.scatter(event.index, by.vx, by.vy, by.speed, self.tick)
            if self.tick % TICK_RATE == 0:
                self._props.stand_up(self.tick, [(rider.x, rider.y) for rider in riders])
            self.tick += 1
        self._snapshot = self._moment(happened)
        return happened

    def seek(self, tick: int) -> None:
        self.tick = min(max(tick, self.first_tick), self.last_tick)
        self._props.restore([])
        self._progress = [Progress() for _ in self.replay.riders]
        self._times: dict[int, float] = {}
        self._retired: set[int] = set()
        self._cut_off = CutOff(self.setup, self.replay.riders)
        for event in self._events_between(self.first_tick, self.tick):
            self._apply(event)
        self._snapshot = self._moment([])

    def _events_between(self, first: int, end: int) -> list[Event]:
        return self._events[
            bisect_left(self._events, first, key=_tick_of) : bisect_left(self._events, end, key=_tick_of)
        ]

    def _frame_at(self, tick: int) -> tuple[int, int]:
        frame, ticks_in = divmod(max(tick - self.first_tick, 0), poses.FRAME_TICKS)
        return min(frame, len(self._frames) - 1), ticks_in

    def _distance_at(self, event: Event) -> float:
        return float(self._frames[self._frame_at(event.tick)[0], event.rider, _DISTANCE])

    def _moment(self, happened: list[Event]) -> Snapshot:
        frame, ticks_in = self._frame_at(self.tick)
        posed = poses.poses_between(self._frames[frame], self._frames[min(frame + 1, len(self._frames) - 1)], ticks_in)
        riders = [
            RiderView(
                *(n, who.name, who.driver, who.look, who.is_player, who.vehicle, who.outfit),
                *(got.gates, got.lap, got.lap_times, self._times.get(n), n in self._retired, got.taken),
                *pose,
            )
            for n, (who, got, pose) in enumerate(zip(self.replay.riders, self._progress, posed, strict=True))
        ]
        later = {item[1]: item for item in self.replay.items.get(frame + 1, ())}
        items = [self._item(i, later.get(i[1], i), frame, ticks_in) for i in self.replay.items.get(frame, ())]
        track, tuning, props = self.setup.track, self.setup.tuning, self._props.poses()
        cut_off = self._cut_off.shown_at(self.tick)
        return Snapshot(track, tuning, self._rules, self._pickups, self.tick, happened, riders, items, props, cut_off)

    def _use_of(self, item: int) -> events.UsedItem | None:
        """Items are numbered in the order of their use."""
        return self._uses[item - 1] if 0 < item <= len(self._uses) else None

    def _follow_items(self) -> dict[tuple[int, int], float]:
        """Each item's distance in each frame. The file has only its place, and a track may cross itself there."""
        distances: dict[tuple[int, int], float] = {}
        for frame, items in sorted(self.replay.items.items()):
            for _, item, x, y, _, _ in items:
                use = self._use_of(item)
                near = distances.get((frame - 1, item), self._distance_at(use) if use else 0.0)
                distances[frame, item] = self.setup.track.way_under(x, y, near).locate(x, y, near)[0]
        return distances

    def _item(self, before: SavedItem, after: SavedItem, frame: int, ticks_in: int) -> ItemView:
        kind, item, *_, locked = before
        vx, vy, vz = ((b - a) / (poses.FRAME_TICKS * TICK) for a, b in zip(before[2:5], after[2:5], strict=True))
        x, y, z = (place + speed * ticks_in * TICK for place, speed in zip(before[2:5], (vx, vy, vz), strict=True))
        way = self.setup.track.way_under(x, y, near := self._item_distances[frame, item])
        distance, offset, _ = way.locate(x, y, near)
        use = self._use_of(item)
        age = self.tick - (use.tick if use else 0)
        return ItemView(kind, item, x, y, z, locked, distance, offset, vx, vy, age, way.number)

    def _apply(self, event: Event) -> None:
        progress = self._progress[event.rider]
        self._cut_off.heed(event)
        match event:
            case events.PickedUp(index=index):
                lap = lap_of(self.setup.track, self._distance_at(event), self._pickups[index])
                progress.taken = progress.taken | {index: lap}
            case events.PassedGate():
                progress.gates += 1
            case events.FinishedLap() if len(progress.lap_times) < self._rules.laps:
                progress.gates += 1
                progress.lap_times += (event.time,)
                progress.lap = min(progress.lap + 1, self._rules.laps)
            case events.Finished():
                self._times[event.rider] = event.time
            case events.Retired():
                self._retired.add(event.rider)
