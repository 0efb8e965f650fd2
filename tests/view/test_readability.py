"""The player can always read the race."""

from pathlib import Path

import numpy as np
import pytest

from game.sim import TICK_RATE
from game.sim.events import Bounced
from game.view import pane
from game.view.pane import Area
from tests.courses import EVERYTHING_FILE, plain

LOOK_EVERY_TICKS = 32
TICKS_TO_OPEN_UP = 24  # the ground drops away at a lip, and the chase view takes a moment to follow it
SAMPLE = (EVERYTHING_FILE,)
HALFPIPE = str(Path(__file__).parents[1] / "cases" / "halfpipe-hides-player.toml")


def magenta(picture):
    red, green, blue = np.moveaxis(picture, -1, 0)
    return (red - green > 90) & (blue - green > 90)


def magenta_in_each_half(picture):
    found = magenta(picture[:180])
    return np.array([found[:, :320].sum(), found[:, 320:].sum()])


def in_frame(matrix, point):
    x, y, _, w = matrix.xform((*point, 1))
    return max(abs(x), abs(y)) < w


def check_flight(flight):
    """`flight` has the two views' matrices and the shadow's place, for every fourth tick in the air."""
    landing = flight[-1][1]
    for frame, ((side, chase), shadow) in enumerate(flight):
        where = f"{4 * frame} ticks into the flight to {landing}"
        assert in_frame(side, landing) and in_frame(chase, landing), where
        assert in_frame(side, shadow), where
        assert in_frame(chase, shadow) or 4 * frame < TICKS_TO_OPEN_UP, where


def pytest_generate_tests(metafunc):
    """scripts/checks/readability.py chooses other tracks."""
    if "track" in metafunc.fixturenames:
        metafunc.parametrize("track", metafunc.config.getoption("tracks", SAMPLE), ids=lambda name: Path(name).stem)


def test_a_whole_lap_shows_the_player_and_every_jump_its_shadow_and_landing(show, monkeypatch, track):
    monkeypatch.setitem(pane.LAYOUTS, 2, (Area(0, 0.5, 0.5, 1), Area(0.5, 1, 0.5, 1)))
    lap = show(track, laps=1, view={"follow": (0, 0)})
    view, flight, jumps = lap.view, [], 0
    view.panes[1].cut_to(view.race, 0, "chase")
    puppet, world = view.actors.racers[0].puppet, view.world.node
    while lap.player.finish_time is None:
        bounced = Bounced in {type(event) for _ in range(4) for event in lap.step()}  # which ends a flight
        lap.run(0)
        rider, where = view.race.riders[0], f"at {lap.player.body.distance:.0f} m"
        for each in view.panes:
            assert np.abs(each.screen_position(0)).max() < 0.8, f"{each.camera_mode} view {where}"
        if rider.airborne and not bounced:
            cameras = [each.camera for each in view.panes]
            matrices = [view.root.get_mat(each) * each.node().get_lens().get_projection_mat() for each in cameras]
            way = view.race.track.way(rider.way)
            under = way.deck(rider.distance, rider.offset) if way.row(rider.distance).drops else rider.z - rider.height
            flight.append((matrices, (rider.x, rider.y, under)))
        elif flight:
            check_flight(flight)
            jumps += 4 * len(flight) > TICK_RATE / 2
            flight = []
        if lap.race.tick % LOOK_EVERY_TICKS == 0 and lap.race.tick >= -48:
            puppet.flash(1, 0, 1, 5)
            for image in lap.parts("reflection"):
                image.hide()
            seen = magenta_in_each_half(lap.picture())
            world.hide()
            whole = magenta_in_each_half(lap.picture())
            world.show()
            assert (whole > 60).all() and (seen > 0.6 * whole).all(), f"{seen} of {whole} pixels {where}"
    assert jumps


def test_an_outline_shows_through_the_land_that_hides_the_player(show):
    ride = show(HALFPIPE)
    racer = ride.view.actors.racers[0]
    racer_pixels, outline_pixels = [], []
    ride.run(-ride.race.tick + 6 * TICK_RATE)
    for _ in range(8):
        ride.run(20)
        racer.puppet.flash(1, 0, 1, 5)
        racer_pixels.append(magenta(ride.picture()).sum())
        outline_pixels.append(ride.changed_by(racer.node.find("**/outline")).sum())
    hidden = np.argmin(racer_pixels)
    assert racer_pixels[hidden] < 50 and outline_pixels[hidden] > 600


@pytest.mark.parametrize("camera", ["side", "chase"])
def test_neither_the_pack_nor_its_effects_hide_the_player(show, camera):
    pack = show(plain("circuit"), mode="stampede", riders=None, view={"camera": camera, "calm": True})
    racer = pack.view.actors.racers[0]
    pack.run(-pack.race.tick + TICK_RATE)
    for _ in range(10):
        pack.run(24)
        seen = pack.changed_by(racer.node).sum()
        pack.view.root.hide()
        racer.node.show_through()
        whole = pack.changed_by(racer.node).sum()
        racer.node.show()
        pack.view.root.show()
        assert whole > 300 and seen > 0.75 * whole, f"{seen} of {whole} pixels at tick {pack.race.tick}"


def test_no_snow_falls_under_a_bridge(show):
    ride = show(plain("figure-eight"), view={"camera": "chase"})
    (start, end), *_ = ride.view.world.roofs[:, :, :3]
    ride.run(1)
    camera, snow = ride.pane.camera, ride.view.root.find("snowfall")
    ride.pane._shelter.follow(*start[:2])
    flakes, up = {}, np.array([0, 0, 1])
    for name, rise in (("under", -2.5), ("over", 4.0)):
        camera.set_pos(*(start + (end - start) * 0.1 + up * rise))
        camera.look_at(*(end + up * rise))
        camera.node().get_lens().set_near_far(0.6, 6)
        flakes[name] = 0
        for _ in range(12):
            ride.view._clock[0] += 0.4
            flakes[name] += ride.changed_by(snow).sum()
    assert flakes["over"] > 100 and flakes["under"] < flakes["over"] / 10
