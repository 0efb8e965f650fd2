"""The datagram that a server sends: one tick of the race, as much of it as matters to one client."""

from collections.abc import Iterator
from math import inf
from typing import Annotated, Any, NamedTuple, get_type_hints

import msgspec
from msgspec import Meta, Struct

from game.modes import RaceSetup
from game.modes.setup import MAX_RIDERS
from game.net.codec import Misbehaved
from game.net.messages import RiderId
from game.net.rows import Layout, Limits, Packed
from game.sim import COUNTDOWN_TICKS, FULL, TRICKS, Event, Race, Rider, RiderView, events
from game.sim.controls import MOVES
from game.sim.loose_items import LooseItem
from game.sim.rider import AVALANCHE_RANGE
from game.sim.snapshot import Channel

MOST_WHOLES, MOST_ITEMS = 8, 6
STAMPS = 64  # a glimpse's tick is sent as its remainder by this
Tick = Annotated[int, Meta(ge=-COUNTDOWN_TICKS, lt=10**8)]
Small = Annotated[int, Meta(ge=-(10**6), le=10**6)]
SentEvent = list[Any]  # which kind it is, and its fields


class Beat(NamedTuple):
    """Ticks from one datagram to the next. Packets are most of what a crowd costs."""

    reports: int
    keys: int
    crowded: bool = False


def beat_of(setup: RaceSetup) -> Beat:
    return Beat(3, 2) if setup.player_count <= 12 else Beat(4, 3) if setup.player_count <= 24 else Beat(6, 6, True)


class Whole(Struct, array_like=True, gc=False):
    """All that it takes to ride on from here."""

    id: RiderId
    row: Packed
    taken: dict[Small, Small]  # of the pickups that are near
    coming: bytes  # the next controls, as far as the server has them


class Course(NamedTuple):
    """How a rider is getting along the track, which is enough to carry them forward."""

    id: int
    stamp: int
    way: int
    distance: Annotated[float, Channel(32)]
    offset: Annotated[float, Channel(25)]
    lift: Annotated[float, Channel(25)]  # over the deck
    along: Annotated[float, Channel(4)]  # in distance
    surge: Annotated[float, Channel(2)]  # by which that grows in a second
    across: Annotated[float, Channel(8)]
    climb: Annotated[float, Channel(8)]
    turn: Annotated[float, Channel(80)]  # from the way ahead
    pitch: Annotated[float, Channel(80)]
    roll: Annotated[float, Channel(80)]
    pace: Annotated[float, Channel(64)]


class Report(Struct, array_like=True, gc=False):
    tick: Tick  # the next to be stepped
    heard: Tick | None  # the last tick for which this client's controls have come
    clock: Annotated[int, Meta(gt=-(2**32), lt=2**32)] | None  # a setting that would have had them just in time
    cut_off: Tick | None
    stood_in: Annotated[int, Meta(ge=0, lt=2**MAX_RIDERS)]  # a bit for each rider
    order: bytes
    scattered: list[Small]
    items_used: Small
    items: Packed
    events: list[SentEvent]
    wholes: Annotated[list[Whole], Meta(max_length=MOST_WHOLES)]
    glimpses: Packed


def _of(kind: type, names: str) -> list[str]:
    return [f"{kind.__name__}.{name}" for name in names.split()]


def _no_channels() -> Iterator[str]:
    hints = get_type_hints(RiderView, include_extras=True)
    return (name for name, hint in hints.items() if not hasattr(hint, "__metadata__"))


# What is left out is known to a client already, follows from the rest, or comes in another way.
WHOLE = Layout(
    Rider,
    without=[*_of(Rider, "id entrant build"), "Body.vehicle", "Progress.taken", "Progress.lap_times", "Progress.place"],
)
_FOLLOWING = "x y z yaw vx vy vz speed height ski_gap track_gap airborne surface place"
GLIMPSE = Layout(Course, RiderView, without=_of(RiderView, " ".join([_FOLLOWING, *Course._fields, *_no_channels()])))
ITEM = Layout(LooseItem)
_KINDS = list(events.EVENT_TYPES.values())
_DECODER, _SKIMMER = msgspec.msgpack.Decoder(Report), msgspec.msgpack.Decoder(msgspec.Raw)


def limits_in(race: Race) -> Limits:
    """Wide enough for any true race, and narrow enough for Bullet, the rules and the view."""
    reach = max(float(abs(way.line.points).max()) for way in race.ways) + 500
    last_rider = len(race.riders) - 1
    spans = {
        "float": (-200, 200),
        "int turbo_held_ticks": (0, 30_000),
        "x y z centre stuck_at": (-reach, reach),
        "height lift threat": (-reach, reach),
        "plane yaw hull_yaw hpr time distance carried_to": (-4e6, 4e6),
        "score combo_points trick_ticks LooseItem.id": (0, 1e7),
        "last_touch_tick": (-1, inf),
        "Course.id target owner": (0, last_rider),
        "way": (0, len(race.ways) - 1),
        "pace": (0.1, 4),
        "speed": (0, 200),
        "heat": (0, race.tuning.heat.limit),
        "avalanche": (0, AVALANCHE_RANGE),
        "rpm trick_progress": (0, 1),
        "steering scraping Controls.item": (-1, 1),
        "pitch roll turn wheelie slide_angle": (-4, 4),
        "radius": (0, 10),
        "steer lean": (-FULL, FULL),
        "Controls.trick": (0, len(TRICKS)),
        "Controls.move": (0, len(MOVES)),
    }
    return {name: span for names, span in spans.items() for name in names.split()}


def read_report(datagram: bytes, riders: int) -> Report:
    try:
        _SKIMMER.decode(datagram)  # proves every count in it, before memory is set aside for any
        report = _DECODER.decode(datagram)
    except (msgspec.DecodeError, ValueError, TypeError, OverflowError, RecursionError):
        raise Misbehaved("a malformed report") from None
    check_order(report.order, riders)
    if any(whole.id >= riders for whole in report.wholes):
        raise Misbehaved("a rider who isn't in the race")
    return report


def check_order(order: bytes, riders: int) -> None:
    if sorted(order) != list(range(riders)):
        raise Misbehaved("places that make no sense")


def sent_event(event: Event) -> SentEvent:
    return [_KINDS.index(type(event)), *msgspec.structs.astuple(event)]


def read_event(sent: SentEvent) -> Event:
    try:
        kind = _KINDS[sent[0]]
        return msgspec.convert(dict(zip(kind.__struct_fields__, sent[1:], strict=True)), kind)
    except (msgspec.ValidationError, ValueError, TypeError, IndexError):
        raise Misbehaved("a malformed event") from None
