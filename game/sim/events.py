"""What a race tells everything that presents or studies it. The bounds are checked when an event is read from a file.

Tags and fields are public: `simulate --events` writes them. See docs/testers.md.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.sim.controls import Move, TrickKind
from game.sim.item_kinds import ItemKind
from game.track.obstacles import ObstacleKind
from game.track.schema import HazardKind, PickupKind
from game.track.surfaces import SurfaceKind

NO_RIDER = -1

Number = Annotated[float, Meta(gt=-1e6, lt=1e6)]
Count = Annotated[int, Meta(ge=0, lt=1_000_000)]
Light = Literal["ready", "set", "go"]
Direction = Literal["forward", "backward"]
BrokeOn = Literal["rider", "wall", "item", "time"]
ReleaseReason = Literal["contact", "line", "escaped", "timeout"]
Intent = Literal[
    "cruise", "hurry", "cool", "pass", "follow", "yield", Move, "drop-back", "run-up", "evade", "wait", "astray"
]
Pitfall = Literal["gap", "drop"]
Hindrance = Literal[
    "grace",
    "crowded",
    "down",
    "player-down",
    "airborne",
    "immune",
    "overheated",
    "bend",
    "no-opening",
    "knocked",
    "unwarned",
    "slow",
    "course",
]
DrumLanding = Literal["none", "perfect", "off", "botched"]
Blunder = Literal["overheat", "landing"]


class Event(msgspec.Struct, frozen=True, gc=False, omit_defaults=True, tag_field="event"):
    tick: int
    rider: int


class LightShown(Event, frozen=True, tag="light"):
    light: Light


class TookOff(Event, frozen=True, tag="takeoff"):
    air: Number


class TakeoffBoosted(Event, frozen=True, tag="takeoff-boost"):
    gain: Number


class TouchedDown(Event, frozen=True, tag="touchdown"):
    impact: Number
    air_ticks: Count


class Landed(Event, frozen=True, tag="landing", omit_defaults=False):
    result: Literal["clean", "rough", "wipeout"]
    perfect: bool = False
    chain: Count = 0  # perfect landings in a row, with this one
    burst: Number = 0.0


class HitGround(Event, frozen=True, tag="ground"):
    impact: Number


class Slid(Event, frozen=True, tag="slide"):
    seconds: Number
    burst: Number


class DidTrick(Event, frozen=True, tag="trick"):
    name: TrickKind


class WipedOut(Event, frozen=True, tag="wipeout"):
    direction: Direction


class Fell(Event, frozen=True, tag="fall"):
    into: Pitfall


class TookBranch(Event, frozen=True, tag="branch"):
    name: Annotated[str, Meta(max_length=30)]


class HitHazard(Event, frozen=True, tag="hazard"):
    kind: HazardKind
    index: Count


class Bounced(Event, frozen=True, tag="bounce"):
    """Off a drum. A perfect landing on one is also a `Landed`."""

    index: Count
    landing: DrumLanding


class Remounted(Event, frozen=True, tag="remount"): ...


class Rescued(Event, frozen=True, tag="rescue"): ...


class Retired(Event, frozen=True, tag="retire"): ...


class Overheated(Event, frozen=True, tag="overheat"): ...


class Cooled(Event, frozen=True, tag="cooled"):
    by: Literal["wreath", "rest", SurfaceKind]


class PickedUp(Event, frozen=True, tag="pickup"):
    kind: PickupKind
    index: Count
    item: ItemKind | None = None  # from a gift box


class HitRail(Event, frozen=True, tag="rail"):
    impact: Number
    side: Annotated[int, Meta(ge=-1, le=1)]


class HitObstacle(Event, frozen=True, tag="obstacle"):
    kind: ObstacleKind
    hard: bool
    index: Count


class Bumped(Event, frozen=True, tag="bump"):
    other: Count
    impact: Number


class Rammed(Event, frozen=True, tag="ram"):
    other: Count  # the victim


class Blocked(Event, frozen=True, tag="blocked"):
    """A rival's attack couldn't start, strike or ram."""

    reason: Hindrance
    other: Count


class Dodged(Event, frozen=True, tag="dodge"):
    other: Count  # the attacker


class HitRival(Event, frozen=True, tag="hit"):
    other: Count


class PassedGate(Event, frozen=True, tag="split"):
    gate: Annotated[int, Meta(ge=0, lt=1000)]
    time: Number


class FinishedLap(Event, frozen=True, tag="lap"):
    lap: Annotated[int, Meta(ge=0, lt=100)]
    time: Number


class Finished(Event, frozen=True, tag="finish"):
    time: Number
    place: Annotated[int, Meta(ge=1, le=60)]


class UsedItem(Event, frozen=True, tag="item"):
    item: ItemKind
    backward: bool


class ItemBroke(Event, frozen=True, tag="item-break"):
    item: ItemKind
    on: BrokeOn
    x: Number
    y: Number
    z: Number


class Struck(Event, frozen=True, tag="struck"):
    by: ItemKind
    other: Count  # whose item it was


# The rest are drivers' reports, which change nothing in the race.
class Encountered(Event, frozen=True, tag="encounter"):
    distance: Number
    attack: bool
    other: Count


class Released(Event, frozen=True, tag="release"):
    reason: ReleaseReason
    behind: Number
    charge: bool


class ChosePath(Event, frozen=True, tag="decision"):
    point: Count
    group: str


class Intended(Event, frozen=True, tag="intent"):
    """What a rival means to do, from now until its next."""

    intent: Intent
    other: Count | None = None


class Erred(Event, frozen=True, tag="mistake"):
    kind: Blunder


DriversReport = Encountered | Released | ChosePath | Intended | Erred | Blocked  # for testers; nothing shows one
EVENT_TYPES = {str(kind.__struct_config__.tag): kind for kind in Event.__subclasses__()}


def event_name(event: Event) -> str:
    return str(event.__struct_config__.tag)


def event_record(event: Event) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(event)
    return {"tick": event.tick, "rider": event.rider} | fields
