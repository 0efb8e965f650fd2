"""Everything in a race, which the rules read and change."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import TypeVar

from game.sim.controls import TICK, TICK_RATE
from game.sim.events import Event
from game.sim.hull import Hull
from game.sim.loose_items import LooseItem
from game.sim.physics import Physics
from game.sim.props import Props
from game.sim.rider import Rider
from game.sim.tuning import Tuning
from game.track import Pickup, Track
from game.track.forks import SCALES

COUNTDOWN_TICKS = 3 * TICK_RATE
GATES_PER_LAP = 4
_MARGIN = 3.0  # metres that a vehicle reaches ahead of its middle, or rides in a tick or two

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Rules:
    laps: int
    track_speed: float = 1.0
    catch_up: bool = True
    items: bool = False
    stampede: bool = False
    seed: int = 1
    mistakes: float = 0.0  # how prone the rivals are to them, from 0 to 1
    online: bool = False


def pickups_on(track: Track, rules: Rules) -> list[Pickup]:
    return track.pickups + track.gifts if rules.items else track.pickups


class RaceState:
    def __init__(self, track: Track, tuning: Tuning, riders: Sequence[Rider], rules: Rules) -> None:
        self.track = track
        self.tuning = tuning
        self.rules = rules
        self.laps = rules.laps
        self.gate_spacing = track.length / GATES_PER_LAP
        self.pickups = pickups_on(track, rules)
        self.ways = track.ways
        pickups = ((p.distance, p.distance, p.way, index) for index, p in enumerate(self.pickups))
        self.pickups_near = _by_metre(track, pickups, ceil(tuning.contact.pickup_radius) + 1)
        hazards = ((h.start, h.end, h.way, index) for index, h in enumerate(track.hazards) if h.kind != "avalanche")
        self.hazards_near = _by_metre(track, hazards, _MARGIN)
        self.avalanches = [index for index, hazard in enumerate(track.hazards) if hazard.kind == "avalanche"]
        mouths = ((*ends, 0, b) for b in track.branches for ends in ((b.leaves, b.parts), (b.meets, b.joins)))
        self.mouths_near = _by_metre(track, mouths, _MARGIN)

        self.tick = -COUNTDOWN_TICKS
        self.riders = list(riders)
        self.players = [rider for rider in riders if rider.is_player]
        self.rivals = [rider for rider in riders if not rider.is_player]
        self.order = self.rivals + self.players
        self.finishers: list[Rider] = []
        self.items: list[LooseItem] = []
        self.items_used = 0
        self.shuffle_gifts(0)
        self.events: list[Event] = []  # of the tick that is being stepped

        self.physics = Physics(track, tuning)
        self.props = Props(self.physics, track, tuning)
        self.hulls = {rider.id: Hull(self.physics, rider, tuning) for rider in riders}

    @property
    def time(self) -> float:
        return max(self.tick, 0) * TICK

    def shuffle_gifts(self, drawn: int) -> None:
        """Each gift takes one random number, so their count is all that a saved race needs."""
        self.gifts_drawn, self.gift_chance = drawn, random.Random(f"gifts {self.rules.seed}")
        for _ in range(drawn):
            self.gift_chance.random()


def _by_metre(track: Track, things: Iterable[tuple[float, float, int, Thing]], reach: float) -> dict[int, list[Thing]]:
    """What could be in reach from each whole metre of a lap. Each thing comes with its start, its end and its way."""
    near: dict[int, list[Thing]] = {}
    for start, end, way, thing in things:
        margin = ceil(reach / SCALES[0] if way else reach)
        for metre in range(floor(start) - margin, floor(end) + margin + 1):
            near.setdefault(metre % ceil(track.length) if track.closed else metre, []).append(thing)
    return near
