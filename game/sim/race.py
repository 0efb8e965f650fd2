"""A race: a deterministic function of track, tuning, entrants and controls, stepped one tick at a time."""

from collections.abc import Sequence

from msgspec import Struct

from game.sim import combos, grid, items, pace, progress, recovery
from game.sim.controls import TICK_RATE, Controls
from game.sim.events import NO_RIDER, Event, Light, LightShown
from game.sim.hull import restore_riders
from game.sim.loose_items import LooseItem
from game.sim.movement import move_riders
from game.sim.props import SavedStack
from game.sim.rider import Body, Entrant, Rider, copied
from game.sim.state import RaceState, Rules
from game.sim.tuning import Tuning
from game.track import Track

LIGHTS: dict[int, Light] = {-2 * TICK_RATE: "ready", -TICK_RATE: "set", 0: "go"}


class SavedRace(Struct, frozen=True):
    """All that changes in a race. It holds nothing of the drivers, who only send controls."""

    tick: int
    riders: list[Rider]
    finishers: list[int]
    items: list[LooseItem]
    items_used: int
    gifts_drawn: int
    props: list[SavedStack]


class Race(RaceState):
    def __init__(self, track: Track, tuning: Tuning, entrants: Sequence[Entrant], rules: Rules) -> None:
        riders = [Rider(n, e, tuning.vehicles[e.vehicle], body=Body(e.vehicle)) for n, e in enumerate(entrants)]
        super().__init__(track, tuning, riders, rules)
        rivals, players = len(self.rivals), len(self.players)
        places = grid.packs(track, rivals, rules.laps, tuning.stampede) if rules.stampede else []
        if rules.online and players > 1:
            self.order[rivals:] = grid.by_lot(self.players, rules.seed)
            places += grid.tight_grid(track, rivals - len(places), players)
        else:
            places += grid.starting_grid(track, rivals - len(places), players)
        for slot, rider in enumerate(self.order):
            rider.progress.place = slot + 1
            if not rider.is_player:
                rider.pace = pace.rival_target(rider.entrant.skill, 0, 0, rules.track_speed, tuning.catch_up)
            recovery.put(self, rider, *places[slot], speed=0.0)
            progress.start_at(self, rider, rider.body.distance)

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """One tick, with each rider's controls. Returns what happened in it."""
        self.events = []
        if self.tick in LIGHTS:
            self.events.append(LightShown(self.tick, NO_RIDER, LIGHTS[self.tick]))
        move_riders(self, controls)
        if self.tick >= 0:
            progress.rank(self)
            rules = self.rules
            pace.adjust_paces(self.players, self.rivals, rules.track_speed, rules.catch_up, self.tuning.catch_up)
            if self.items:
                items.move_loose(self)
            if rules.stampede:
                combos.count(self)
            if self.tick % TICK_RATE == 0:
                self.props.stand_up(self.tick, [(rider.body.x, rider.body.y) for rider in self.riders])
        self.tick += 1
        return self.events

    def save(self) -> SavedRace:
        finishers = [rider.id for rider in self.finishers]
        props = self.props.save()
        return copied(
            SavedRace(self.tick, self.riders, finishers, self.items, self.items_used, self.gifts_drawn, props)
        )

    def restore(self, saved: SavedRace) -> None:
        """Go back, or on, to a moment of a race with the same track, tuning, entrants and rules."""
        saved = copied(saved)
        self.tick, self.items, self.items_used = saved.tick, saved.items, saved.items_used
        self.shuffle_gifts(saved.gifts_drawn)
        restore_riders(self.physics, self.hulls.values(), saved.riders)
        self.props.restore(saved.props)
        self.order.sort(key=lambda rider: rider.progress.place)
        self.finishers = [self.riders[number] for number in saved.finishers]


class LoneRide(RaceState):
    """One rider taken out of a race, to go on alone from `tick`. Its place and its pace stay as they were."""

    def __init__(self, track: Track, tuning: Tuning, rider: Rider, rules: Rules, tick: int) -> None:
        self.rider = copied(rider)
        super().__init__(track, tuning, [self.rider], rules)
        self.restore(rider, tick)

    def step(self, controls: Controls) -> list[Event]:
        self.events, self.items = [], []
        move_riders(self, [controls])
        self.tick += 1
        return self.events

    def restore(self, rider: Rider, tick: int) -> None:
        self.tick = tick
        restore_riders(self.physics, self.hulls.values(), [copied(rider)])
