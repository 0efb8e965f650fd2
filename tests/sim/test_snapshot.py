"""A snapshot's riders are filled in by position, so a field that is out of order would swap two values silently."""

from operator import attrgetter

import msgspec
import pytest

from game.modes import RaceSetup, Session
from game.sim import RiderView
from game.sim.rider import Airborne, Down, Finish, Retirement
from tests.racing import shipped

GROUPS = {
    "entrant": "name driver look is_player vehicle",
    "progress": "gates lap lap_times taken place hits",
    "body": "x y z yaw pitch roll vx vy vz speed distance offset height teleports surface",
    "handling": "slip steering wheelie scraping",
    "engine": "heat rpm overheated turbo",
    "attack": "charging lunging",
    "watch": "wrong_way",
    "controls": "throttle brake",
    "phase": "trick trick_progress",
}
SOURCES = {name: f"{group}.{name}" for group, names in GROUPS.items() for name in names.split()} | {
    "id": "id",
    "item": "item",
    "threat": "threat",
    "air_ticks": "phase.ticks",
    "boost_ticks": "effects.boost",
    "wobble_ticks": "effects.wobble",
    "immune_ticks": "shields.immune",
    "star_ticks": "shields.star",
    "turbo_held": "controls.turbo",
}
WORKED_OUT = {"finish_time", "retired", "airborne", "down_ticks"}


@pytest.fixture
def session():
    return Session(RaceSetup(shipped("first-frost")))


def marked(value, prefix=""):
    """A copy whose every plain field holds its own path."""
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
    elif hasattr(value, "_asdict"):
        fields = value._asdict()
    else:
        return prefix.removesuffix(".")
    return type(value)(**{name: marked(inner, f"{prefix}{name}.") for name, inner in fields.items()})


def test_each_field_comes_from_its_own_source(session):
    assert {*SOURCES, *WORKED_OUT} == set(RiderView.__struct_fields__)
    rider = session.race.riders[0]
    rider.phase = Airborne()
    session.race.riders[0] = marked(rider)
    view = session.snapshot().riders[0]
    assert {name: getattr(view, name) for name in SOURCES} == SOURCES


@pytest.mark.parametrize(
    ("phase", "outcome", "shown"),
    [
        (Airborne(), Finish(61.5), (True, 0, 61.5, False)),
        (Down(7, None, None), Retirement(), (False, 7, None, True)),
    ],
)
def test_the_phase_and_the_outcome_are_shown(session, phase, outcome, shown):
    rider = session.race.riders[0]
    rider.phase, rider.outcome = phase, outcome
    assert attrgetter("airborne", "down_ticks", "finish_time", "retired")(session.snapshot().riders[0]) == shown
