import numpy as np
import pytest
from msgspec.structs import replace

from game.sim import default_tuning
from game.track import Track
from game.track.schema import RampSpec, SurfaceSpec
from game.workshop import arcs, jumps
from game.workshop.check import check
from game.workshop.jumps import Jump, flights
from tests.racing import Ride, make_track, ring, straight

RAMP = {"kind": "ramp", "at": 150, "length": 10, "height": 2}
DOUBLE = {"kind": "double", "at": 150, "length": 9, "height": 1.8, "top": 26}
TRACKS = {
    "ramp": lambda: straight(300, ramps=[RAMP]),
    "kicker": lambda: straight(300, ramps=[{**RAMP, "kind": "kicker", "length": 8, "height": 1.7}]),
    "double": lambda: straight(300, ramps=[DOUBLE]),
    "descent": lambda: make_track([(0, 0, 45), (0, 300, 0)], shape="point-to-point", ramps=[RAMP]),
    "banked bend": lambda: ring(140, bank=15, ramps=[RAMP]),
    "over the line": lambda: ring(140, ramps=[{**RAMP, "at": 860}]),
}


@pytest.fixture
def rides(monkeypatch):
    """Every ride from here on, with none remembered."""
    made = []
    monkeypatch.setattr(jumps, "_ridden", {})
    monkeypatch.setattr(jumps, "ride", lambda *terms: made.append(terms) or arcs.ride(*terms))
    return made


def arc_of(track, drive):
    return Jump(track, track.ramps[0]).arc(drive)


def raced_landing(track, run_up, drive):
    ramp, held = track.ramps[0], {drive: True}
    ride = Ride(track, (ramp.start - run_up, 0, 24))
    ride.time_to(ramp.lip + 6, **held)
    assert ride.rider.airborne
    ride.run(5, until=lambda: not ride.rider.airborne, **held)
    body = ride.rider.body
    return (body.x, body.y, body.z, body.distance), ride.seen("landing")[-1]["result"]


@pytest.mark.parametrize("drive", ["throttle", "turbo"])
@pytest.mark.parametrize("name", TRACKS)
def test_an_arc_lands_where_racers_do_and_as_well(name, drive):
    """Racers differ a little, by where in a tick they meet the lip."""
    track = TRACKS[name]()
    places, results = zip(*(raced_landing(track, 120 + step / 10, drive) for step in range(5)), strict=True)
    arc = arc_of(track, drive)
    assert np.linalg.norm(np.array(places) - (*arc.points[-1], arc.landing), axis=1).min() < 1.5
    assert arc.ending.replace("bottomed", "clean") in (*results, "cased")


def test_arcs_follow_the_tuning_that_races_use(rides, monkeypatch):
    track, tuning = TRACKS["ramp"](), default_tuning()
    usual = [arc_of(track, drive).landing for drive in arcs.DRIVES]
    assert np.diff(usual).min() > 5
    jumps._ridden.clear()
    monkeypatch.setattr(arcs, "default_tuning", lambda: replace(tuning, air=replace(tuning.air, lift=25.0)))
    assert arc_of(track, "turbo").landing > usual[1] + 2


def test_a_ramp_that_is_only_planned_has_the_arcs_that_it_will_have():
    planned = Jump(straight(300), RampSpec(**DOUBLE)).arc("turbo")
    assert np.array_equal(planned.points, arc_of(TRACKS["double"](), "turbo").points)


def test_a_flight_down_a_long_hill_is_followed_to_its_end():
    kicker = {"kind": "kicker", "at": 60, "length": 10, "height": 3}
    track = make_track([(0, 0, 120), (0, 400, 0)], shape="point-to-point", ramps=[kicker])
    arc = arc_of(track, "cane")
    assert arc.on_track and arc.landing > 150 and arc.heights[-1] < 1.5


def test_the_throttle_cases_a_double_that_turbo_clears():
    track = TRACKS["double"]()
    assert arc_of(track, "throttle").ending == "cased"
    assert arc_of(track, "turbo").ending in arcs.LANDED


def test_a_double_that_no_speed_clears_is_warned_of_unless_a_cane_helps():
    def warnings(top, **more):
        track = straight(300, ramps=[{**DOUBLE, "top": top}], **more)
        return [(problem.severity, problem.cause) for problem in check(track.spec) if problem.place[0] == "ramps"]

    ((severity, cause),) = warnings(40)
    assert severity == "warning" and cause.startswith("No speed clears the double: at turbo speed")
    assert warnings(26) == warnings(40, pickups=[{"kind": "cane", "at": 130}]) == []


def test_an_edit_rides_only_the_ramps_that_it_touches(rides):
    spec = ring(140, ramps=[RAMP, {**RAMP, "at": 500, "height": 1.5}]).spec
    first, second = flights(Track(spec, ""))
    assert len(rides) == 4
    snowed = replace(spec, surfaces=(SurfaceSpec("deep-snow", 495.0, 20.0),))
    same, slowed = flights(Track(snowed, ""))
    assert len(rides) == 6
    assert same.furthest == first.furthest and slowed.furthest < second.furthest - 1


def test_a_thousand_like_ramps_share_a_few_rides(rides):
    ramps = [{"kind": "ramp", "at": 20 + 12 * number, "length": 6, "height": 0.6} for number in range(1000)]
    ramps[500]["height"] = 2
    track = ring(2000, ramps=ramps)
    found = flights(track)
    assert len(rides) < 60
    for flight in found[100::200]:
        assert flight.furthest == pytest.approx(Jump(track, flight.ramp).arc("turbo").landing, abs=4)
