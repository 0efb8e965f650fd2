import math

import numpy as np
import pytest

from game.sim import FULL, TICK, Controls
from game.sim.events import event_name
from game.sim.flight import landing_ahead
from game.view.effects.landing_guide import Match
from tests.racing import BIG_RAMP, straight
from tests.view.editing import edited

JUMP = straight(260, ramps=[BIG_RAMP])
CAMERAS = ["side", "chase"]


def jumping(show, track=JUMP, **view):
    ride = show(track, player="player", view=view).start((85, 0, 22))
    for _ in range(120):
        ride.step(Controls(throttle=True))
        if ride.player.airborne:
            return ride
    pytest.fail("it never took off")


def fly(ride, ticks, error=0.0):
    """Leans to keep the nose this far above the landing slope."""
    events = []
    for _ in range(ticks):
        body = ride.player.body
        wanted = landing_ahead(ride.race.track, ride.race.tuning, body).slope + error
        lean = np.clip(6 * (wanted - body.pitch) - 0.4 * body.pitch_rate, -1, 1)
        events += ride.step(Controls(throttle=True, lean=round(lean * FULL)))
    ride.view.draw(1.0, TICK)
    return events


def pixels_of(ride, part):
    return ride.changed_by(ride.pane.guide.node.find(f"landing {part}"))


def middle_of(pixels):
    rows, columns = np.nonzero(pixels)
    return (columns.min() + columns.max()) / pixels.shape[1] - 1, 1 - (rows.min() + rows.max()) / pixels.shape[0]


@pytest.mark.parametrize("camera", CAMERAS)
def test_the_target_lies_where_the_rider_comes_down(show, camera):
    scout = jumping(show)
    while scout.player.airborne:
        fly(scout, 1)
    body = scout.player.body
    scout.view.destroy()

    ride = jumping(show, camera=camera)
    fly(ride, 35)
    ride.view.actors.root.hide()
    assert middle_of(pixels_of(ride, "target")) == pytest.approx(ride.pane.on_screen((body.x, body.y, 0)), abs=0.06)


def test_leaning_back_moves_the_target_further_on(show):
    places = []
    for error in (-0.4, 0.6):
        ride = jumping(show)
        fly(ride, 30, error)
        places.append(middle_of(pixels_of(ride, "target"))[0])
        ride.view.destroy()
    assert places[1] > places[0] + 0.05


@pytest.mark.parametrize(
    ("error", "before", "after"), [(0.0, Match.ON, Match.PERFECT), (0.22, Match.OFF, Match.MISSED)]
)
def test_the_guide_foretells_the_verdict_locks_and_goes(show, error, before, after):
    ride, matches, events = jumping(show), [], []
    while ride.player.airborne:
        matches.append(ride.pane.guide.match)
        events += fly(ride, 1, error)
    locked = matches.index(after)
    assert matches[locked - 1] == before and set(matches[locked:]) == {after}
    assert [event.perfect for event in events if event_name(event) == "landing"] == [after == Match.PERFECT]
    assert not ride.changed_by(ride.pane.guide.node).any()


def show_as(ride, error, aim=None):
    race = ride.session.snapshot()
    moment = edited(race, 0, pitch=error, aim=aim)
    for _ in range(12):
        ride.pane.guide.after_tick(moment, moment.riders[0], landing_ahead(race.track, race.tuning, race.riders[0]))
    ride.view.draw(1.0, 0.0)


@pytest.mark.parametrize("camera", CAMERAS)
def test_each_state_has_its_own_shape(show, camera):
    ride = jumping(show, camera=camera)
    fly(ride, 25)
    shapes = []
    for error, aim in (0.4, None), (-0.4, None), (0, None), (0, "perfect"), (0, "off"):
        show_as(ride, error, aim)
        shapes.append(pixels_of(ride, "gauge"))
    for index, one in enumerate(shapes):
        for other in shapes[:index]:
            assert (one ^ other).sum() > 0.2 * one.sum() > 20


@pytest.mark.parametrize("camera", CAMERAS)
def test_the_needle_rises_with_the_nose(show, camera):
    ride = jumping(show, camera=camera)
    fly(ride, 25)
    nose_side = np.s_[:, round((ride.pane.screen_position(0)[0] + 1) * 320) :]
    rows = []
    for error in (0.4, -0.4):
        show_as(ride, error)
        red, green, blue = np.moveaxis(ride.picture(), -1, 0)
        needle = pixels_of(ride, "gauge") & (red > 240) & (green < 130) & (blue < 50)
        rows.append(np.nonzero(needle[nose_side])[0].mean())
    assert rows[0] < rows[1] - 30


@pytest.mark.parametrize("theme", ["morning", "aurora", "candy", "workshop"])
def test_the_target_stands_out_in_every_theme(show, theme):
    ride = jumping(show, theme=theme)
    fly(ride, 30)
    with_it = ride.picture()
    ride.pane.guide.node.hide()
    assert (np.abs(with_it - ride.picture()).max(axis=2) > 90).sum() > 500


def test_a_hop_too_short_to_be_judged_has_no_guide(show):
    ride = jumping(show, straight(260, ramps=[{"kind": "ramp", "at": 100, "length": 8, "height": 0.5}]))
    while ride.player.airborne:
        assert ride.pane.guide.match is None
        ride.step(Controls(throttle=True))


def test_a_pane_shows_only_its_own_players_guide(show):
    split = show(JUMP, player="player", guests=("sled",), riders=2, view={"follow": (0, 1)})
    split.start((105, -2, 22), (104, 2, 22))
    for _ in range(45):
        split.step(Controls(throttle=True), Controls(throttle=True))
    split.view.draw(1.0, TICK)
    for number, pane in enumerate(split.view.panes):
        halves = np.split(split.changed_by(pane.guide.node), 2)
        assert halves[number].sum() > 200 and not halves[1 - number].any()


@pytest.mark.parametrize("camera", CAMERAS)
def test_the_camera_keeps_rider_and_target_in_frame_down_a_big_drop(show, camera):
    ride = jumping(show, straight(260, ramps=[{**BIG_RAMP, "length": 16, "height": 6}]), camera=camera)
    fly(ride, 15)
    while ride.player.airborne:
        spot = landing_ahead(ride.race.track, ride.race.tuning, ride.player.body)[3:]
        assert max(map(math.fabs, (*ride.pane.on_screen(spot), *ride.pane.screen_position(0)))) < 0.9
        fly(ride, 1)


def test_a_flight_into_a_hill_is_marked_as_short(show):
    ride = jumping(show, straight(260, ramps=[{"kind": "double", "at": 100, "length": 10, "height": 2.2, "top": 30}]))
    for _ in range(35):
        ride.step(Controls(throttle=True))
    assert ride.pane.guide.match == Match.SHORT
