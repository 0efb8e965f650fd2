"""One rider's whole state: a plain value that can be copied, sent and stepped alone."""

from dataclasses import dataclass
from math import hypot
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from game.sim.controls import HANDS_OFF, Controls, Move, TrickKind
from game.sim.item_kinds import ItemKind
from game.sim.tuning import Vehicle
from game.track.surfaces import SurfaceKind

LENGTH = 2.4
HALF_WIDTH = 0.55
STOCK_VEHICLES = ("sled", "bike")  # what rivals ride, and what tracks and medals are measured with
VEHICLES = (*STOCK_VEHICLES, "hover", "sleigh")
WHEELIE_FROM = 0.1  # radians; the tuning's least `wheelie_angle` is above it
AVALANCHE_RANGE = 40.0

Vector = tuple[float, float, float]
Aim = Literal["perfect", "off"]
Value = TypeVar("Value", bound=Struct)


def copied(value: Value) -> Value:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


class Outfit(Struct, frozen=True, gc=False):
    """A player's look, by names. It changes nothing in the race, and an empty name is the usual thing."""

    colour: str = ""
    hat: str = ""
    paint: str = ""
    trail: str = ""


class Entrant(Struct, frozen=True):
    name: str
    driver: str
    look: str
    is_player: bool
    vehicle: str
    skill: float = 0.0
    outfit: Outfit = Outfit()


class Riding(Struct, tag=True, gc=False): ...


class Airborne(Struct, tag=True, gc=False):
    predicted_seconds: float = 0.0
    spin: float | None = 0.0  # the pitch rate that the lip gave, until the rider leans
    ticks: int = 0
    trick: TrickKind | None = None
    trick_progress: float = 0.0
    trick_ticks: int = 0  # in this jump's finished tricks
    aim: Aim | None = None  # as judged when the landing assist began


class Motion(NamedTuple):
    centre: Vector
    hpr: Vector  # in degrees
    velocity: Vector
    spin: Vector


class Down(Struct, tag=True, gc=False):
    ticks_left: int
    launch: Motion  # of the tumbling hull
    now: Motion
    steps: int = 0  # of physics, from the one to the other
    fell: bool = False  # into a gap or off an edge


class Finish(Struct, tag=True, frozen=True):
    time: float


class Retirement(Struct, tag=True, frozen=True): ...


# The three that change in every tick are dataclasses, whose fields are set in a quarter of a Struct's time.
@dataclass(slots=True)
class Body:
    vehicle: str = "sled"
    # The point under the vehicle's middle. Yaw 0 faces +Y and turns left; roll dips the right side.
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    yaw: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    speed: float = 0.0
    pitch_rate: float = 0.0
    roll_rate: float = 0.0
    hull_yaw: float = 0.0  # steering and knocks turn the rider, and the hull follows in the next step
    teleports: int = 0
    # The same point, on the track.
    distance: float = 0.0
    offset: float = 0.0
    height: float = 0.0
    surface: SurfaceKind = "groomed"
    way: int = 0  # the branch that it is on, whose centre line the offset is from; 0 for the main line

    def metres_to(self, other: "Body") -> float:
        return hypot(self.x - other.x, self.y - other.y, self.z - other.z)

    def scale_speed(self, share: float) -> None:
        self.vx *= share
        self.vy *= share
        self.vz *= share
        self.speed *= abs(share)

    def lose_speed(self, loss: float, slowest: float) -> None:
        if self.speed > slowest:
            self.scale_speed(max(self.speed - loss, slowest) / self.speed)


@dataclass(slots=True)
class Handling:
    slip: float = 0.0
    steering: float = 0.0
    wheelie: float = 0.0
    scraping: int = 0  # -1 on the left rail, 1 on the right
    ski_gap: float = 0.0  # from where the spring rests to the snow; under 0 it is compressed
    track_gap: float = 0.0
    rough_ground: bool = False  # on or beside a ramp
    plane: tuple[float, float, float, float] | None = None  # of the last tick's ray: its constant and its normal
    skis_off_ticks: int = 0  # past a lip, with the track still on it
    sliding: bool = False
    slide_angle: float = 0.0  # of the nose, to the left of the course
    slide_seconds: float = 0.0  # spent cornering
    slide_lapse: float = 0.0  # since it last was
    belt: tuple[float, float] | None = None  # the velocity of the conveyor under it
    drift: float = 0.0  # m/s to the right, in a gust


@dataclass(slots=True)
class Engine:
    heat: float = 0.0
    overheated: bool = False
    turbo: bool = False
    turbo_held_ticks: int = 0
    rpm: float = 0.0


class Effects(Struct, gc=False):
    """Ticks left of each. A fall ends them all."""

    boost: int = 0
    rough: int = 0
    wobble: int = 0
    scrape: int = 0
    burst: int = 0
    grounded: int = 0
    wet: int = 0


class Shields(Struct, gc=False):
    """Ticks left of each. They wait while the rider is down."""

    star: int = 0
    immune: int = 0  # to rams and hits
    ghost: int = 0  # passes through riders
    vault: int = 0  # passes over hard obstacles
    spared: int = 0  # by the avalanche
    harmless: int = 0  # online: passes through riders and items, and can neither hit nor be hit


class Attack(Struct, gc=False):
    """As a rival's controls asked, unless a touch or a fall has ended it since."""

    charging: bool = False
    move: Move | None = None
    lunging: bool = False
    spent: bool = False
    shown_ticks: int = 0
    # From the start of a strike: the player, their offset then, and whether they have swerved or braked since.
    target: int | None = None
    aimed_at: float = 0.0
    evaded: bool = False
    last_touch_tick: int = -1

    def end(self) -> None:
        if self.move is not None:
            self.move, self.lunging, self.spent = None, False, True


class Watch(Struct, gc=False):
    """For a rider who is getting nowhere."""

    stuck_at: tuple[float, float] = (0.0, 0.0)
    stuck_ticks: int = 0
    backward_ticks: int = 0
    wrong_way: bool = False
    carried_to: float | None = None  # after a rescue, it is carried over the gaps up to this distance


class Progress(Struct, gc=False):
    gates: int = 0
    lap: int = 1
    lap_times: tuple[float, ...] = ()
    place: int = 1
    slack: float = 0.0  # added to its distance for ranking, and worked off as it rides
    hits: int = 0
    trick_ticks: int = 0  # in all finished tricks
    chain: int = 0  # of perfect landings
    combo: int = 1
    combo_ticks: int = 0
    combo_points: int = 0
    # Pickup -> the last lap on which it was taken. Snapshots share it, so it is replaced and never changed.
    taken: dict[int, int] = field(default_factory=dict)


class Rider(Struct, gc=False):
    id: int
    entrant: Entrant
    build: Vehicle
    controls: Controls = HANDS_OFF
    pace: float = 1.0
    phase: Riding | Airborne | Down = field(default_factory=Riding)
    outcome: Finish | Retirement | None = None  # a rider who has one still rides, jumps and falls
    body: Body = field(default_factory=Body)
    handling: Handling = field(default_factory=Handling)
    engine: Engine = field(default_factory=Engine)
    effects: Effects = field(default_factory=Effects)
    shields: Shields = field(default_factory=Shields)
    attack: Attack = field(default_factory=Attack)
    watch: Watch = field(default_factory=Watch)
    progress: Progress = field(default_factory=Progress)
    item: ItemKind | None = None
    threat: float | None = None  # metres to the nearest bauble that is homing on this rider
    avalanche: float = 0.0  # metres that its own has come in from AVALANCHE_RANGE behind; 0 with none

    @property
    def is_player(self) -> bool:
        return self.entrant.is_player

    @property
    def turbo_stat(self) -> float:
        return self.build.turbo if self.entrant.is_player else 1.0

    @property
    def airborne(self) -> bool:
        return type(self.phase) is Airborne

    @property
    def down(self) -> bool:
        return type(self.phase) is Down

    @property
    def in_wheelie(self) -> bool:
        return self.handling.wheelie > WHEELIE_FROM

    @property
    def racing(self) -> bool:
        return self.outcome is None

    @property
    def retired(self) -> bool:
        return type(self.outcome) is Retirement

    @property
    def finish_time(self) -> float | None:
        return self.outcome.time if type(self.outcome) is Finish else None

    @property
    def state(self) -> Literal["riding", "passive", "aggressive", "down", "finished", "retired"]:
        """In the testers' terms."""
        if not self.racing:
            return "retired" if self.retired else "finished"
        if self.down:
            return "down"
        if self.is_player:
            return "riding"
        return "aggressive" if self.attack.charging else "passive"
