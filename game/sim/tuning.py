"""The shape of tuning.toml, which describes each number, and loading it with a user's changes."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from game import datafile
from game.datafile import Table

FORMAT_VERSION = 1
_SHIPPED = Path(__file__).with_name("tuning.toml")

Signed = Annotated[float, Meta(ge=-100_000, le=100_000)]
Amount = Annotated[float, Meta(ge=0, le=100_000)]
Positive = Annotated[float, Meta(ge=0.001, le=100_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Nudge = Annotated[float, Meta(ge=0, le=0.2)]
Rate = Annotated[float, Meta(ge=0, le=30)]
Ticks = Annotated[int, Meta(ge=1, le=100_000)]


class Heat(Table, frozen=True):
    limit: Positive
    warm: Positive
    turbo_cold: Signed
    turbo_hot: Signed
    throttle_cold: Signed
    throttle_hot: Signed
    idle_cold: Signed
    idle_hot: Signed
    overheated: Signed


class Drive(Table, frozen=True):
    throttle: Amount
    turbo: Amount
    overheated: Amount
    cane: Amount
    lunge: Amount
    cane_ticks: Ticks
    cane_kick: Amount
    launch: Amount
    launch_speed: Positive
    brake: Positive
    engine_brake: Amount
    creep_speed: Amount
    reverse_speed: Amount


class Riding(Table, frozen=True):
    gravity: Positive
    drag: Positive
    suspension: Positive
    settle_rate: Rate
    steer_rate: Rate
    straighten_rate: Rate
    wheelie_angle: Annotated[float, Meta(ge=0.15, le=1)]
    wheelie_rate: Rate
    wheelie_drag_share: Share
    wheelie_steering: Share


class Air(Table, frozen=True):
    arc_share: Share
    arc_rate: Rate
    response: Rate
    max_pitch: Annotated[float, Meta(ge=0, le=1.57)]


class Takeoff(Table, frozen=True):
    press_ticks: Ticks
    slow_speed: Amount
    fast_speed: Amount
    slow_air: Amount
    fast_air: Amount
    gain: Amount
    kick: Amount
    kick_limit_degrees: Amount


class Landing(Table, frozen=True):
    assist_after_ticks: Ticks
    assist_time: Positive
    assist_softening: Positive
    assist_gain: Amount
    assist_max_rate: Amount
    assist_min_normal: Share
    judged_ticks: Ticks
    trick_ticks: Ticks
    probe_spacing: Positive
    flipped: Signed
    tail_heavy: Signed
    clean_from: Signed
    clean_to: Signed
    nose_heavy: Signed
    soft_impact: Signed
    rough_drag: Amount
    rough_drive: Share
    rough_ticks: Ticks


class Tricks(Table, frozen=True):
    cooling_per_tick: Amount
    salute_ticks: Ticks
    superman_ticks: Ticks
    handstand_ticks: Ticks
    star_jump_ticks: Ticks
    spin_ticks: Ticks

    def ticks(self, trick: str) -> int:
        return int(getattr(self, f"{trick.replace('-', '_')}_ticks"))


class Contact(Table, frozen=True):
    pickup_radius: Annotated[float, Meta(ge=0, le=20)]
    rail_glance_rate: Rate
    rail_friction: Amount
    hard_speed_kept: Share
    hard_hop: Amount
    hard_min_speed: Amount
    hard_graze: Share
    easy_speed_kept: Share
    prop_return_ticks: Ticks
    ram_speed_kept: Share
    ram_shove: Amount
    ram_wobble_ticks: Ticks
    ram_immune_ticks: Ticks


class Recovery(Table, frozen=True):
    wipeout_ticks: Ticks
    remount_speed: Amount
    immune_ticks: Ticks
    stuck_ticks: Ticks
    stuck_distance: Amount
    run_up: Annotated[float, Meta(ge=0, le=100)]


class Vehicle(Table, frozen=True):
    mass: Annotated[float, Meta(ge=10, le=10_000)]
    force: Positive
    resistance: Amount
    turbo: Positive
    grip: Positive
    turn: Positive
    turn_radius: Positive
    air_turn: Positive
    air_grip: Amount
    air_lean: Rate


class Vehicles(Table, frozen=True):
    sled: Vehicle
    bike: Vehicle


class Surface(Table, frozen=True):
    drag: Amount
    grip: Positive
    cools: bool


class Surfaces(Table, frozen=True, rename="kebab"):
    groomed: Surface
    deep_snow: Surface
    ice: Surface
    slush: Surface

    def by_name(self) -> dict[str, Surface]:
        return {"groomed": self.groomed, "deep-snow": self.deep_snow, "ice": self.ice, "slush": self.slush}


class Personality(Table, frozen=True):
    range: Amount
    attack_chance: Share
    release_line: Amount
    high_speed_share: Share
    look: Literal["mad", "angry", "shy"] = "angry"


class Attack(Table, frozen=True):
    grace_time: Amount
    rearm_range: Amount
    rearm_time: Amount
    escape_range: Amount
    timeout: Amount
    max_attackers: Annotated[int, Meta(ge=0, le=60)]
    run_up: Amount
    lunge_time: Amount
    lunge_margin: Amount
    coast_time: Amount


class Rivals(Table, frozen=True):
    stretch_time: Annotated[float, Meta(ge=0.5, le=1000)]
    heat_margin: Amount
    corner_grip: Positive
    follow_time: Amount
    passing_room: Amount
    trick_chance: Share


class CatchUp(Table, frozen=True):
    rival_rate: Share
    skill: Nudge
    runaway: Nudge
    runaway_lead: Amount
    pack_slack: Amount
    pack_scale: Positive
    pack_limit: Nudge
    duel: Annotated[float, Meta(ge=0.5, le=1.5)]
    beat_this: Nudge
    player_rate: Share
    player_scale: Positive
    player_limit: Nudge
    player_bonus: Amount
    player_bonus_after: Amount


class Fling(Table, frozen=True):
    shove: Amount
    hop: Amount
    speed_kept: Share


class Odds(Table, frozen=True):
    bauble: Amount
    star: Amount
    ice: Amount
    cane: Amount


class Items(Table, frozen=True):
    odds_in_front: Odds
    odds_at_back: Odds
    test_distance: Amount
    rider_radius: Amount
    bauble_radius: Amount
    bauble_speed: Annotated[float, Meta(ge=1, le=200)]
    bauble_back_speed: Annotated[float, Meta(ge=1, le=200)]
    bauble_launch_ticks: Ticks
    bauble_lock_on: Amount
    bauble_ticks: Ticks
    ice_radius: Amount
    ice_speed_kept: Share
    ice_ticks: Ticks
    star_ticks: Ticks
    star_drive: Amount
    star_fling: Fling


class Stampede(Table, frozen=True):
    laps: Annotated[int, Meta(ge=1, le=99)]
    qualifiers: Annotated[int, Meta(ge=1, le=60)]
    first_speed: Annotated[float, Meta(ge=0.3, le=1.5)]
    last_speed: Annotated[float, Meta(ge=0.3, le=1.5)]
    hit_reach: Amount
    hit_length: Amount
    hit_closing: Amount
    hit_immune_ticks: Ticks
    back_width: Amount
    back_speed_kept: Share
    fling: Fling
    hit_points: Annotated[int, Meta(ge=0, le=100_000)]
    place_points: Annotated[tuple[Annotated[int, Meta(ge=0, le=100_000)], ...], Meta(max_length=60)]
    trick_points_per_tick: Annotated[int, Meta(ge=0, le=1000)]


class Tuning(Table, frozen=True):
    version: int
    heat: Heat
    drive: Drive
    riding: Riding
    air: Air
    takeoff: Takeoff
    landing: Landing
    tricks: Tricks
    contact: Contact
    recovery: Recovery
    vehicles: Vehicles
    surfaces: Surfaces
    personalities: Annotated[dict[str, Personality], Meta(max_length=100)]
    attack: Attack
    rivals: Rivals
    catch_up: CatchUp
    items: Items
    stampede: Stampede


@cache
def default_tuning() -> Tuning:
    return changed_tuning({}, _SHIPPED)


def load_tuning(path: Path) -> Tuning:
    """The shipped tuning, with whatever the file names replaced."""
    shipped = datafile.read_toml(_SHIPPED, Tuning, FORMAT_VERSION)
    return datafile.convert(_merged(shipped, datafile.read_toml(path, Tuning, FORMAT_VERSION, shipped)), Tuning, path)


def changed_tuning(changes: dict[str, Any], source: Path) -> Tuning:
    return datafile.convert(_merged(datafile.read_toml(_SHIPPED, Tuning, FORMAT_VERSION), changes), Tuning, source)


def _merged(base: Any, changes: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
