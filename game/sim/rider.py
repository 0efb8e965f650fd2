"""One rider's whole state."""

from dataclasses import dataclass, field
from math import hypot

from game.sim.controls import HANDS_OFF, Controls
from game.sim.tuning import Vehicle
from game.track.surfaces import SurfaceKind

LENGTH = 2.4
HALF_WIDTH = 0.55
VEHICLES = ("sled", "bike")
_WHEELIE_FROM = 0.1


@dataclass(frozen=True)
class Entrant:
    name: str
    driver: str
    look: str
    is_player: bool
    vehicle: str
    skill: float = 0.0


@dataclass(slots=True, eq=False)
class Rider:
    id: int
    name: str
    driver: str
    look: str
    is_player: bool
    vehicle: str
    skill: float
    build: Vehicle
    controls: Controls = HANDS_OFF
    pace: float = 1.0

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
    slip: float = 0.0
    steering: float = 0.0
    pitch_rate: float = 0.0
    wheelie: float = 0.0
    teleports: int = 0

    heat: float = 0.0
    overheated: bool = False
    turbo: bool = False
    turbo_held_ticks: int = 0
    boost_ticks: int = 0
    rpm: float = 0.0

    surface: SurfaceKind = "groomed"
    height: float = 0.0
    airborne: bool = False
    air_ticks: int = 0
    predicted_air: float = 0.0
    rough_ticks: int = 0
    trick: str | None = None
    trick_progress: float = 0.0

    scraping: int = 0  # -1 on the left rail, 1 on the right
    scrape_ticks: int = 0
    down_ticks: int = 0
    wobble_ticks: int = 0
    immune_ticks: int = 0
    ghost_ticks: int = 0  # passes through riders
    vault_ticks: int = 0  # passes over hard obstacles
    stuck_ticks: int = 0
    stuck_at: tuple[float, float] = (0.0, 0.0)

    distance: float = 0.0
    offset: float = 0.0
    gates: int = 0
    lap: int = 1
    lap_times: list[float] = field(default_factory=list)
    place: int = 1
    wrong_way: bool = False
    backward_ticks: int = 0
    finish_time: float | None = None
    retired: bool = False
    taken: dict[int, int] = field(default_factory=dict)  # pickup -> the last lap on which it was taken

    item: str | None = None
    star_ticks: int = 0
    threat: float | None = None  # metres to the nearest bauble that is homing on this rider
    hits: int = 0
    trick_ticks: int = 0  # in all finished tricks

    # Set by a rival's driver.
    charging: bool = False
    lunging: bool = False
    ramming: bool = False  # a touch now counts as a ram
    last_ram_tick: int = -1

    @property
    def in_wheelie(self) -> bool:
        return self.wheelie > _WHEELIE_FROM

    @property
    def racing(self) -> bool:
        return self.finish_time is None and not self.retired

    @property
    def state(self) -> str:
        if not self.racing:
            return "retired" if self.retired else "finished"
        if self.down_ticks:
            return "down"
        if self.is_player:
            return "riding"
        return "aggressive" if self.charging else "passive"

    def metres_to(self, other: "Rider") -> float:
        return hypot(self.x - other.x, self.y - other.y, self.z - other.z)

    def scale_speed(self, share: float) -> None:
        self.vx *= share
        self.vy *= share
        self.vz *= share
        self.speed *= share
