"""One moment of a race: all that the view, the sound and the HUD read, whether it is live or replayed."""

from collections.abc import Mapping, Sequence
from math import hypot
from typing import Annotated, NamedTuple

from msgspec import Struct

from game.sim import combos, pickups
from game.sim.controls import TICK, Move, TrickKind
from game.sim.events import Event
from game.sim.item_kinds import ItemKind
from game.sim.props import PropPose
from game.sim.rider import AVALANCHE_RANGE, WHEELIE_FROM, Aim, Airborne, Down, Outfit, Rider
from game.sim.state import RaceState, Rules
from game.sim.tuning import Tuning
from game.track import Pickup, Track
from game.track.surfaces import SurfaceKind


class Channel(NamedTuple):
    """Marks a field that a replay records a few times a second, and says what it does between two of those."""

    steps: float = 1  # per unit
    blends: bool = False
    angle: bool = False
    per_tick: int = 0  # while it is above zero


def _blended(steps: float, angle: bool = False) -> Channel:
    return Channel(steps, True, angle)


Flag = Annotated[bool, Channel()]
Count = Annotated[int, Channel()]
Timer = Annotated[int, Channel(per_tick=-1)]


class RiderView(Struct, frozen=True, gc=False):
    id: int
    name: str
    driver: str
    look: str
    is_player: bool
    vehicle: str
    outfit: Outfit
    # A replay works these out from its events.
    gates: int
    lap: int
    lap_times: tuple[float, ...]
    finish_time: float | None
    retired: bool
    taken: Mapping[int, int]
    # Replays know a channel by its name.
    x: Annotated[float, _blended(200)]
    y: Annotated[float, _blended(200)]
    z: Annotated[float, _blended(200)]
    yaw: Annotated[float, _blended(500, angle=True)]
    pitch: Annotated[float, _blended(300, angle=True)]
    roll: Annotated[float, _blended(200, angle=True)]
    vx: Annotated[float, _blended(4)]
    vy: Annotated[float, _blended(4)]
    vz: Annotated[float, _blended(4)]
    speed: Annotated[float, _blended(10)]
    distance: Annotated[float, _blended(50)]
    offset: Annotated[float, _blended(20)]
    height: Annotated[float, _blended(50)]
    slip: Annotated[float, _blended(2)]
    steering: Annotated[float, _blended(20)]
    wheelie: Annotated[float, _blended(100)]
    heat: Annotated[float, _blended(0.02)]
    rpm: Annotated[float, _blended(100)]
    trick_progress: Annotated[float, _blended(100)]
    teleports: Count
    place: Count
    scraping: Count
    hits: Count
    air_ticks: Annotated[int, Channel(per_tick=1)]
    boost_ticks: Timer
    down_ticks: Timer
    wobble_ticks: Timer
    immune_ticks: Timer
    star_ticks: Timer
    airborne: Flag
    overheated: Flag
    turbo: Flag
    charging: Flag
    lunging: Flag
    wrong_way: Flag
    throttle: Flag
    turbo_held: Flag
    brake: Flag
    surface: Annotated[SurfaceKind, Channel()]
    trick: Annotated[TrickKind | None, Channel()]
    item: Annotated[ItemKind | None, Channel()]
    threat: Annotated[float | None, Channel()]
    ski_gap: Annotated[float, _blended(40)]
    track_gap: Annotated[float, _blended(40)]
    sliding: Flag
    slide_seconds: Annotated[float, _blended(20)]
    burst_ticks: Timer
    chain: Count
    aim: Annotated[Aim | None, Channel()]
    move: Annotated[Move | None, Channel()]
    combo: Count
    combo_ticks: Timer
    score: Count  # in the Stampede
    way: Count
    carried: Flag
    fallen: Flag
    avalanche: Annotated[float, _blended(20)]  # as a `Rider` has it
    harmless: Flag  # online: others pass through it

    @property
    def racing(self) -> bool:
        return self.finish_time is None and not self.retired

    @property
    def in_wheelie(self) -> bool:
        return self.wheelie > WHEELIE_FROM

    @property
    def avalanche_behind(self) -> float | None:
        return AVALANCHE_RANGE - self.avalanche if self.avalanche else None

    def metres_to(self, other: "RiderView") -> float:
        return hypot(self.x - other.x, self.y - other.y, self.z - other.z)


class ItemView(NamedTuple):
    kind: ItemKind
    id: int
    x: float
    y: float
    z: float
    locked: bool
    distance: float
    offset: float
    vx: float
    vy: float
    age: int
    way: int = 0


class Snapshot(Struct, frozen=True):
    track: Track
    tuning: Tuning
    rules: Rules
    pickups: Sequence[Pickup]
    tick: int
    events: Sequence[Event]  # of the tick that has just ended
    riders: Sequence[RiderView]  # by id
    items: Sequence[ItemView]
    scattered: Mapping[int, Sequence[PropPose]]  # by obstacle
    cut_off_tick: int | None  # when the people who are still out are retired

    @property
    def time(self) -> float:
        return max(self.tick, 0) * TICK

    @property
    def players(self) -> list[RiderView]:
        return [rider for rider in self.riders if rider.is_player]

    def pickup_available(self, rider: RiderView, index: int) -> bool:
        return pickups.available(self.track, rider.distance, rider.taken, index, self.pickups[index])


def snapshot_of(race: RaceState, events: Sequence[Event] = (), cut_off_tick: int | None = None) -> Snapshot:
    riders = [view_of(rider, race) for rider in race.riders]
    items, props = items_in(race), race.props.poses()
    return Snapshot(
        race.track, race.tuning, race.rules, race.pickups, race.tick, events, riders, items, props, cut_off_tick
    )


def items_in(race: RaceState) -> list[ItemView]:
    return [
        ItemView(i.kind, i.id, i.x, i.y, i.z, i.locked, i.distance, i.offset, i.vx, i.vy, i.age, i.way)
        for i in race.items
    ]


_ON_THE_GROUND = Airborne()
_HANGING = 0.5  # a wider gap looks the same


def view_of(rider: Rider, race: RaceState) -> RiderView:
    """By position, in the order of the fields: keywords take twice as long, for every rider in every tick."""
    entrant, body, handling, engine = rider.entrant, rider.body, rider.handling, rider.engine
    phase, progress, held = rider.phase, rider.progress, rider.controls
    effects, shields, attack = rider.effects, rider.shields, rider.attack
    air = phase if type(phase) is Airborne else _ON_THE_GROUND
    time, retired = (None, False) if rider.outcome is None else (rider.finish_time, rider.retired)
    score = combos.points(progress, race.tuning.stampede) if entrant.is_player and race.rules.stampede else 0
    # fmt: off
    return RiderView(
        rider.id, entrant.name, entrant.driver, entrant.look, entrant.is_player, entrant.vehicle, entrant.outfit,
        progress.gates, progress.lap, progress.lap_times, time, retired, progress.taken,
        body.x, body.y, body.z, body.yaw, body.pitch, body.roll, body.vx, body.vy, body.vz, body.speed,
        body.distance, body.offset, body.height, handling.slip, handling.steering, handling.wheelie,
        engine.heat, engine.rpm, air.trick_progress, body.teleports, progress.place, handling.scraping, progress.hits,
        air.ticks, effects.boost, phase.ticks_left if type(phase) is Down else 0, effects.wobble,
        shields.immune, shields.star, air is phase, engine.overheated, engine.turbo, attack.charging, attack.lunging,
        rider.watch.wrong_way, held.throttle, held.turbo, held.brake, body.surface, air.trick, rider.item, rider.threat,
        handling.ski_gap if handling.ski_gap < _HANGING else _HANGING,
        handling.track_gap if handling.track_gap < _HANGING else _HANGING,
        handling.sliding, handling.slide_seconds, effects.burst, progress.chain, air.aim, attack.move,
        progress.combo, progress.combo_ticks, score,
        body.way, rider.watch.carried_to is not None, type(phase) is Down and phase.fell, rider.avalanche,
        shields.harmless != 0,
    )
    # fmt: on
