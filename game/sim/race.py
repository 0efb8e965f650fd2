"""A race: a deterministic function of track, tuning, entrants and controls, stepped one tick at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.sim import contacts, pace, pickups, progress, recovery, riding
from game.sim.controls import TICK, TICK_RATE, Controls
from game.sim.events import NOBODY, Event
from game.sim.items import ItemPlay
from game.sim.physics import Hull, Physics
from game.sim.props import Props
from game.sim.rider import Entrant, Rider
from game.sim.tuning import Tuning
from game.track import Track
from game.track.built import surface_in

COUNTDOWN_TICKS = 3 * TICK_RATE
_LIGHTS = {-2 * TICK_RATE: "ready", -TICK_RATE: "set", 0: "go"}


@dataclass(frozen=True)
class Rules:
    laps: int
    track_speed: float = 1.0
    catch_up: bool = True
    items: bool = False
    stampede: bool = False
    seed: int = 1


class Race:
    def __init__(self, track: Track, tuning: Tuning, entrants: Sequence[Entrant], rules: Rules) -> None:
        self.track = track
        self.tuning = tuning
        self.rules = rules
        self.laps = rules.laps
        self.tick = -COUNTDOWN_TICKS
        self.gate_spacing = track.length / progress.GATES_PER_LAP
        self.surfaces = tuning.surfaces.by_name()
        self.pickups = track.pickups + (track.gifts if rules.items else [])
        self._pickups_near = pickups.by_metre(self.pickups, tuning.contact.pickup_radius)
        self._events: list[Event] = []

        self.play_of_items = ItemPlay(self)
        self.items = self.play_of_items.loose
        self.physics = Physics(track)
        self.scenery = Props(self.physics, track, tuning.riding.gravity)
        self.props = self.scenery.pieces
        self.riders = [
            Rider(
                number, e.name, e.driver, e.look, e.is_player, e.vehicle, e.skill, getattr(tuning.vehicles, e.vehicle)
            )
            for number, e in enumerate(entrants)
        ]
        self.players = [rider for rider in self.riders if rider.is_player]
        self.rivals = [rider for rider in self.riders if not rider.is_player]
        self.hulls = [Hull(self.physics, rider, tuning.riding.gravity) for rider in self.riders]
        self.order = self.rivals + self.players
        self.finishers: list[Rider] = []
        grid = progress.starting_grid(track, len(self.rivals), len(self.players))
        for slot, rider in enumerate(self.order):
            rider.place = slot + 1
            if not rider.is_player:
                rider.pace = pace.rival_target(rider.skill, 0, 0, rules.track_speed, tuning.catch_up)
            recovery.put(self, rider, *grid[slot], speed=0.0)

    @property
    def time(self) -> float:
        return max(self.tick, 0) * TICK

    def emit(self, rider: int, kind: str, /, **data: Any) -> None:
        self._events.append(Event(self.tick, rider, kind, data))

    def pickup_available(self, rider: Rider, index: int) -> bool:
        return pickups.available(self.track, rider, index, self.pickups[index])

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """One tick, with each rider's controls. Returns what happened in it."""
        if self.tick in _LIGHTS:
            self.emit(NOBODY, "light", light=_LIGHTS[self.tick])
        for rider, held in zip(self.riders, controls, strict=True):
            if held.retire and rider.racing:
                self._retire(rider)
        if self.tick < 0:
            for rider, held in zip(self.riders, controls, strict=True):
                riding.rev_on_the_grid(rider, held)
        else:
            self._move(controls)
            self._rank()
            rules = self.rules
            pace.adjust_paces(self.players, self.rivals, rules.track_speed, rules.catch_up, self.tuning.catch_up)
            if self.items:
                self.play_of_items.step()
            if self.tick % TICK_RATE == 0:
                self.scenery.stand_up(self.tick - self.tuning.contact.prop_return_ticks, self.riders)
        self.tick += 1
        events, self._events = self._events, []
        return events

    def _retire(self, rider: Rider) -> None:
        """From here on the rider touches only the rails."""
        rider.retired = True
        self.hulls[rider.id].update_mask()
        self.emit(rider.id, "retire")

    def _move(self, controls: Sequence[Controls]) -> None:
        for rider, hull, held in zip(self.riders, self.hulls, controls, strict=True):
            if rider.down_ticks:
                recovery.lie_down(self, rider)
                continue
            if held.rescue and not rider.controls.rescue and not rider.ghost_ticks:
                recovery.rescue(self, rider)
            if held.item and not rider.controls.item:
                self.play_of_items.use(rider, backward=held.item < 0)
            lift = riding.ride(self, rider, held)
            if not rider.down_ticks:
                hull.send(lift)
            _count_down(rider, hull)

        self.physics.step()

        blows = {}
        for rider, hull in zip(self.riders, self.hulls, strict=True):
            if rider.down_ticks:
                hull.receive_tumble()
            elif (blow := hull.receive()) is not None:
                blows[rider.id] = blow
            self._follow(rider)
        contacts.resolve(self, blows)
        if self.rules.stampede:
            for player in self.players:
                contacts.count_near_misses(self, player)

    def _follow(self, rider: Rider) -> None:
        """Find the rider on the track, and act on what is there."""
        track = self.track
        before = rider.distance
        distance, offset, row = track.locate(rider.x, rider.y, before)
        rider.distance, rider.offset = distance, offset
        rider.surface = surface_in(row, offset) if row.surfaces else "groomed"
        if distance >= (rider.gates + 1) * self.gate_spacing and rider.racing:
            progress.pass_gate(self, rider, before)
        if rider.down_ticks:
            return
        if nearby := self._pickups_near.get(int(distance % track.length if track.closed else distance)):
            pickups.collect(self, rider, nearby)
        if self.surfaces[rider.surface].cools and not rider.airborne:
            pickups.cool(self, rider, rider.surface)
        if (self.tick + rider.id) % recovery.WATCH_TICKS == 0:
            progress.check_direction(rider, distance - before, recovery.WATCH_TICKS)
            recovery.watch_over(self, rider)

    def _rank(self) -> None:
        self.order.sort(key=progress.standing)
        for place, rider in enumerate(self.order, 1):
            rider.place = place
            if rider.finish_time is not None and place > len(self.finishers):
                self.finishers.append(rider)
                self.emit(rider.id, "finish", time=rider.finish_time, place=place)


def _count_down(rider: Rider, hull: Hull) -> None:
    if rider.boost_ticks:
        rider.boost_ticks -= 1
    if rider.star_ticks:
        rider.star_ticks -= 1
    if rider.rough_ticks:
        rider.rough_ticks -= 1
    if rider.wobble_ticks:
        rider.wobble_ticks -= 1
    if rider.immune_ticks:
        rider.immune_ticks -= 1
    if rider.scrape_ticks:
        rider.scrape_ticks -= 1
        if not rider.scrape_ticks:
            rider.scraping = 0
    if rider.ghost_ticks or rider.vault_ticks:
        rider.ghost_ticks = max(rider.ghost_ticks - 1, 0)
        rider.vault_ticks = max(rider.vault_ticks - 1, 0)
        hull.update_mask()
