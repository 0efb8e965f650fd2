"""A snapshot's riders are filled in by position, so a field that is out of order would swap two values silently."""

import dataclasses
from operator import attrgetter

import msgspec
import pytest

from game.modes import RaceSetup, Session
from game.sim import RiderView
from game.sim.rider import Airborne, Down, Finish, Retirement
from tests.courses import plain

GROUPS = {
    "entrant": "name driver look is_player vehicle",
    "progress": "gates lap lap_times taken place hits chain combo combo_ticks",
    "body": "x y z yaw pitch roll vx vy vz speed distance offset height teleports surface way",
    "handling": "slip steering wheelie scraping sliding slide_seconds",
    "engine": "heat rpm overheated turbo",
    "attack": "charging lunging move",
    "watch": "wrong_way",
    "controls": "throttle brake",
    "phase": "trick trick_progress aim",
}
SOURCES = {name: f"{group}.{name}" for group, names in GROUPS.items() for name in names.split()} | {
    "id": "id",
    "item": "item",
    "threat": "threat",
    "avalanche": "avalanche",
    "air_ticks": "phase.ticks",
    "boost_ticks": "effects.boost",
    "burst_ticks": "effects.burst",
    "wobble_ticks": "effects.wobble",
    "immune_ticks": "shields.immune",
    "star_ticks": "shields.star",
    "turbo_held": "controls.turbo",
}
WORKED_OUT = {"finish_time", "retired", "airborne", "down_ticks", "ski_gap", "track_gap", "score", "carried", "fallen"}
WORKED_OUT |= {"harmless"}


@pytest.fixture
def session():
    return Session(RaceSetup(plain("triangle")))


def marked(value, prefix=""):
    """A copy whose every plain field holds its own path."""
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
    elif dataclasses.is_dataclass(value):
        fields = dataclasses.asdict(value)
    elif hasattr(value, "_asdict"):
        fields = value._asdict()
    else:
        return prefix.removesuffix(".")
    return type(value)(**{name: marked(inner, f"{prefix}{name}.") for name, inner in fields.items()})


def test_each_field_comes_from_its_own_source(session):
    assert {*SOURCES, *WORKED_OUT, "outfit"} == set(RiderView.__struct_fields__)
    rider = session.race.riders[0]
    rider.phase = Airborne()
    session.race.riders[0] = rider = marked(rider)
    rider.handling.ski_gap, rider.handling.track_gap = -0.1, 9.0
    view = session.snapshot().riders[0]
    assert {name: getattr(view, name) for name in SOURCES} == SOURCES
    assert view.outfit.hat == "entrant.outfit.hat"
    assert (view.ski_gap, view.track_gap, view.score) == (-0.1, 0.5, 0)


@pytest.mark.parametrize(
    ("phase", "outcome", "shown"),
    [
        (Airborne(), Finish(61.5), (True, 0, 61.5, False, False)),
        (Down(7, None, None), Retirement(), (False, 7, None, True, False)),
        (Down(7, None, None, fell=True), None, (False, 7, None, False, True)),
    ],
)
def test_the_phase_and_the_outcome_are_shown(session, phase, outcome, shown):
    rider = session.race.riders[0]
    rider.phase, rider.outcome = phase, outcome
    assert (
        attrgetter("airborne", "down_ticks", "finish_time", "retired", "fallen")(session.snapshot().riders[0]) == shown
    )
