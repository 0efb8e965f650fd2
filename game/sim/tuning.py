"""The shape of tuning.toml, which describes each number."""

from typing import Annotated, Literal

from msgspec import Meta

from game.datafile import Table
from game.sim.controls import TrickKind
from game.sim.item_kinds import ItemKind
from game.track.surfaces import SurfaceKind

Signed = Annotated[float, Meta(ge=-100_000, le=100_000)]
Amount = Annotated[float, Meta(ge=0, le=100_000)]
Positive = Annotated[float, Meta(ge=0.001, le=100_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Lean = Annotated[float, Meta(ge=-1, le=1)]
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
    creep_brake: Share
    reverse_speed: Amount
    reverse_divisor: Positive


class Revs(Table, frozen=True):
    idle: Share
    per_speed: Share
    per_drive: Share
    in_air: Share
    response: Share
    grid_throttle: Share
    grid_turbo: Share
    grid_response: Share
    kept_when_down: Share


class Riding(Table, frozen=True):
    gravity: Positive
    drag: Positive
    suspension: Positive
    steer_rate: Rate
    straighten_rate: Rate
    wheelie_angle: Annotated[float, Meta(ge=0.15, le=1)]
    wheelie_rate: Rate
    wheelie_drag_share: Share
    wheelie_steering: Share


class Springs(Table, frozen=True):
    sag: Annotated[float, Meta(ge=0.05, le=0.5)]
    clearance: Annotated[float, Meta(ge=0.05, le=0.5)]
    damping: Rate
    stiffening: Amount
    rebound: Annotated[float, Meta(ge=0.5, le=30)]
    nose_drop: Annotated[float, Meta(ge=0.05, le=1)]
    righting_rate: Annotated[float, Meta(ge=1, le=20)]


class Slide(Table, frozen=True):
    slowest: Amount
    least_steering: Share
    full_steering: Annotated[float, Meta(ge=0.05, le=1)]
    least_bend: Amount
    lapse_time: Amount
    angle: Share
    swing_rate: Annotated[float, Meta(ge=1, le=30)]
    scrub: Amount
    short_time: Positive
    short_burst: Rate
    long_time: Positive
    long_burst: Rate


class Bursts(Table, frozen=True):
    perfect: Rate
    per_chain: Rate
    longest_chain: Annotated[int, Meta(ge=1, le=100)]
    per_trick_tick: Share
    dodge: Rate
    drive: Rate
    ticks_per_speed: Annotated[float, Meta(ge=0, le=600)]


class Air(Table, frozen=True):
    lift: Rate
    level_pitch: Share
    lift_pitch: Share
    max_spin: Rate
    spin_fade: Rate
    steepest: Annotated[float, Meta(ge=0, le=1.57)]
    response: Rate
    max_pitch: Annotated[float, Meta(ge=0, le=1.57)]
    levelling: Share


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
    perfect_angle: Share
    perfect_uphill: Share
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

    def ticks(self, trick: TrickKind) -> int:
        return int(getattr(self, f"{trick.replace('-', '_')}_ticks"))


class Contact(Table, frozen=True):
    pickup_radius: Annotated[float, Meta(ge=0, le=20)]
    pickup_height: Amount
    bounce: Share
    ground_friction: Rate
    ground_bite: Rate
    felt_blow: Amount
    vault_ticks: Ticks
    rail_glance_rate: Rate
    rail_friction: Amount
    rail_bite: Rate
    rail_slowest: Amount
    rail_scrape_ticks: Ticks
    hard_speed_kept: Share
    hard_hop: Amount
    hard_spin: Rate
    hard_min_speed: Amount
    hard_graze: Share
    easy_speed_kept: Share
    prop_return_ticks: Ticks
    ram_speed_kept: Share
    ram_shove: Amount
    ram_recoil: Share
    ram_wobble_ticks: Ticks
    ram_immune_ticks: Ticks


class Props(Table, frozen=True):
    mass: Positive
    friction: Rate
    damping: Share
    spin_damping: Share
    carry: Rate
    carry_step: Share
    hop: Rate
    lift: Share
    lift_step: Share
    fan: tuple[Lean, Lean, Lean]
    roll: Rate
    twirl: Annotated[float, Meta(ge=0, le=100)]
    return_clearance: Amount


class Recovery(Table, frozen=True):
    capsize_roll: Positive
    wipeout_ticks: Ticks
    wipeout_speed_kept: Share
    wipeout_hop: Rate
    tumble_rate: Rate
    tumble_twist: Rate
    tumble_friction: Rate
    tumble_damping: Share
    remount_speed: Amount
    immune_ticks: Ticks
    stuck_ticks: Ticks
    stuck_distance: Amount
    run_up: Annotated[float, Meta(ge=0, le=100)]
    clear_ahead: Amount
    clear_beside: Amount
    off_course: Positive
    wrong_way_speed: Amount
    wrong_way_ticks: Ticks


class Vehicle(Table, frozen=True):
    mass: Annotated[float, Meta(ge=10, le=10_000)]
    force: Positive
    resistance: Amount
    turbo: Positive
    grip: Positive
    turn: Positive
    slide_grip: Positive
    slide_turn: Positive
    turn_radius: Positive
    pivot_speed: Positive
    air_turn: Positive
    air_grip: Amount
    air_lean: Rate
    buoyancy: Annotated[float, Meta(ge=0, le=0.5)]
    skim: Share
    buffeting: Annotated[float, Meta(ge=0, le=3)]


class Vehicles(Table, frozen=True):
    sled: Vehicle
    bike: Vehicle
    hover: Vehicle
    sleigh: Vehicle

    def __getitem__(self, name: str) -> Vehicle:
        build: Vehicle = getattr(self, name)
        return build


class Falls(Table, frozen=True):
    depth: Positive
    beside: Positive
    lip_grace: Amount
    speed_kept: Share
    ticks: Ticks
    carry_reach: Annotated[float, Meta(ge=0, le=500)]
    carry_speed: Annotated[float, Meta(ge=2, le=60)]
    carry_height: Annotated[float, Meta(ge=0.2, le=4)]


class Fling(Table, frozen=True):
    shove: Amount
    hop: Amount
    speed_kept: Share


class Hazards(Table, frozen=True):
    train_rebound: Share
    knock: Fling


class Drums(Table, frozen=True):
    least_speed: Annotated[float, Meta(ge=2, le=60)]
    chain_reach: Rate
    aim: Annotated[float, Meta(ge=0, le=0.9)]
    nose: Lean
    botched_angle: Amount
    botched_speed_kept: Share
    grace: Positive


class Water(Table, frozen=True):
    splash_speed_kept: Share
    drag: Rate
    slowest: Positive
    wheelie_share: Share
    dry_ticks: Ticks


class Gusts(Table, frozen=True):
    on_the_snow: Share
    in_the_air: Share


class Avalanche(Table, frozen=True):
    lag: Annotated[float, Meta(ge=1, le=30)]
    gain: Rate
    rush: Annotated[float, Meta(ge=1, le=100)]
    bowl_speed: Rate
    spared_ticks: Ticks


class Edge(Table, frozen=True):
    friction: Rate
    bite: Rate


class Surface(Table, frozen=True):
    drag: Amount
    grip: Positive
    cools: bool

    def under(self, vehicle: Vehicle) -> "Surface":
        """As this vehicle feels it."""
        drag, grip = (value + (1 - value) * vehicle.skim for value in (self.drag, self.grip))
        return Surface(drag, grip, self.cools)


class PathLikings(Table, frozen=True):
    best: Amount = 1.0
    medium: Amount = 1.0
    worst: Amount = 1.0


class Personality(Table, frozen=True):
    range: Amount
    attack_chance: Share
    release_line: Amount
    high_speed_share: Share
    look: Literal["mad", "angry", "shy"] = "angry"
    style: Literal["charge", "swipe"] = "charge"
    paths: PathLikings = PathLikings()
    mistakes: Annotated[float, Meta(ge=0, le=10)] = 1.0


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
    warning_time: Amount
    wind_up_time: Amount
    wildness: Amount
    homing: Amount
    stalk_width: Amount
    swipe_margin: Amount
    ram_closing: Amount
    dodge_width: Amount
    dodge_range: Amount
    crash_closing: Amount


class Mistakes(Table, frozen=True):
    easy: Share
    normal: Share
    hard: Share
    beat_this: Share
    stampede: Share


class Rivals(Table, frozen=True):
    stretch_time: Annotated[float, Meta(ge=0.5, le=1000)]
    heat_margin: Amount
    corner_grip: Positive
    follow_time: Amount
    passing_room: Amount
    trick_chance: Share
    slide_chance: Share
    mistakes: Mistakes
    overheat_chance: Share
    botch_chance: Share
    aim_error: Share
    yield_range: Amount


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
    crowd: Annotated[int, Meta(ge=1, le=60)]
    crowd_share: Share


class Items(Table, frozen=True):
    odds_in_front: dict[ItemKind, Amount]
    odds_at_back: dict[ItemKind, Amount]
    test_distance: Amount
    rider_radius: Amount
    bauble_radius: Amount
    bauble_height: Rate
    bauble_speed: Annotated[float, Meta(ge=1, le=200)]
    bauble_back_speed: Annotated[float, Meta(ge=1, le=200)]
    bauble_launch_ticks: Ticks
    bauble_lock_on: Amount
    bauble_swerve: Share
    bauble_rail_margin: Rate
    bauble_sink_speed: Amount
    bauble_ticks: Ticks
    ice_radius: Amount
    ice_speed_kept: Share
    ice_turn: Rate
    ice_wobble_ticks: Ticks
    ice_lengths_behind: Rate
    ice_own_ticks: Ticks
    ice_ticks: Ticks
    star_ticks: Ticks
    star_drive: Amount
    star_fling: Fling


class Hits(Table, frozen=True):
    reach: Amount
    length: Amount
    closing: Amount
    immune_ticks: Ticks
    back_width: Amount
    fling: Fling


class Online(Table, frozen=True):
    harmless_speed: Amount
    harmless_ticks: Ticks
    immune_ticks: Ticks
    hit: Fling
    hit_reach: Amount
    hit_length: Amount
    hit_closing: Amount
    hit_lag: Amount
    ram_shove: Amount
    ram_rough_ticks: Ticks
    ram_closing: Positive
    ram_width: Amount
    charge_time: Annotated[float, Meta(ge=0, le=3)]
    run_up: Amount


class Stampede(Table, frozen=True):
    laps: Annotated[int, Meta(ge=1, le=99)]
    qualifiers: Annotated[int, Meta(ge=1, le=60)]
    first_speed: Annotated[float, Meta(ge=0.3, le=1.5)]
    last_speed: Annotated[float, Meta(ge=0.3, le=1.5)]
    trims: Annotated[tuple[Annotated[float, Meta(ge=-0.2, le=0.2)], ...], Meta(max_length=60)]
    pack_size: Annotated[int, Meta(ge=1, le=60)]
    head_start: Annotated[float, Meta(ge=0, le=0.5)]
    back_speed_kept: Share
    combo_ticks: Ticks
    combo_limit: Annotated[int, Meta(ge=1, le=99)]
    hit_points: Annotated[int, Meta(ge=0, le=100_000)]
    place_points: Annotated[tuple[Annotated[int, Meta(ge=0, le=100_000)], ...], Meta(max_length=60)]
    trick_points_per_tick: Annotated[int, Meta(ge=0, le=1000)]


class Tuning(Table, frozen=True):
    version: int
    heat: Heat
    drive: Drive
    revs: Revs
    riding: Riding
    springs: Springs
    slide: Slide
    bursts: Bursts
    air: Air
    takeoff: Takeoff
    landing: Landing
    tricks: Tricks
    contact: Contact
    edges: dict[Literal["rail", "snowbank", "wall", "fence"], Edge]
    falls: Falls
    hazards: Hazards
    drums: Drums
    water: Water
    gusts: Gusts
    avalanche: Avalanche
    props: Props
    recovery: Recovery
    vehicles: Vehicles
    surfaces: dict[SurfaceKind, Surface]
    personalities: Annotated[dict[str, Personality], Meta(max_length=100)]
    attack: Attack
    rivals: Rivals
    catch_up: CatchUp
    items: Items
    hits: Hits
    online: Online
    stampede: Stampede
