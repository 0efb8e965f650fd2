import math

import numpy as np
import pytest

from game.screens.ticks import TickClock
from game.sim import TICK, Controls
from game.sim.events import event_name
from tests.racing import straight
from tests.view.editing import edited


def is_cane(event):
    return event.rider == 0 and event_name(event) == "pickup" and event.kind == "cane"


@pytest.mark.parametrize("camera", ["side", "chase"])
def test_the_camera_is_still_while_the_rider_is(show, camera):
    idle = show(player="player", view={"camera": camera})
    idle.run(420)
    places = []
    for _ in range(60):
        idle.run(1)
        places.append([*idle.pane.camera.get_pos(), *idle.pane.on_screen((0, 0, 0))])
    assert np.ptp(places, axis=0).max() < 0.002


def filmed(showing, rate, seconds):
    """Where the camera is, and where the player is on the screen, in every frame."""
    clock, frames = TickClock(), []
    for _ in range(seconds * rate):
        for _ in range(clock.ticks_due(1 / rate)):
            showing.step()
        showing.view.draw(clock.alpha, 1 / rate)
        frames.append([*showing.pane.camera.get_pos(), *showing.pane.screen_position(0)])
    return np.array(frames)


@pytest.mark.parametrize("camera", ["side", "chase"])
def test_the_camera_takes_one_smooth_path_at_any_frame_rate(show, camera):
    films = {rate: filmed(show(view={"camera": camera, "calm": True}), rate, 16) for rate in (30, 60, 144)}
    for rate, film in films.items():
        assert film[rate // 6 - 1 :: rate // 6] == pytest.approx(films[30][4::5], abs=0.01)
        speeds = np.diff(film[3 * rate :], axis=0) * rate
        assert np.linalg.norm(speeds[:, :3], axis=1).max() > 20
        assert np.linalg.norm(np.diff(speeds[:, :3], axis=0), axis=1).max() < 4  # m/s from one frame to the next
        assert np.abs(speeds[:, 3:]).max() < 2.5  # half screens a second


def test_the_side_view_has_the_player_on_the_left_and_the_way_ahead_in_sight(show):
    ride = show(view={"calm": True})
    ride.run(180)
    for _ in range(30):
        ride.run(20)
        x, _ = ride.pane.screen_position(0)
        ahead = ride.pane.on_screen(ride.race.track.point(ride.player.body.distance + 42, 0))
        assert -0.7 < x < -1 / 3 and x < ahead[0] < 1 and abs(ahead[1]) < 1


@pytest.mark.parametrize("calm", [False, True])
def test_a_cane_cuts_close_and_shakes_unless_calm(show, calm):
    ride = show(view={"calm": calm})
    ride.until(is_cane)
    ride.run(15)
    heights, reaches = [], []
    for _ in range(20):
        ride.run(1)
        heights.append(ride.pane.screen_position(0)[1])
        reaches.append(
            math.dist(ride.pane.camera.get_pos(), (ride.player.body.x, ride.player.body.y, ride.player.body.z))
        )
    assert (max(reaches) < 6) != calm
    assert (np.abs(np.diff(heights, 2)).max() > 0.01) != calm
    ride.run(60)
    assert math.dist(ride.pane.camera.get_pos(), (ride.player.body.x, ride.player.body.y, ride.player.body.z)) > 12


@pytest.mark.parametrize("camera", ["side", "chase"])
def test_neither_a_slide_nor_the_springs_move_the_camera(show, camera):
    def path(swung):
        ride, places = show(straight(200), player="player", view={"camera": camera}).start((40, 0, 20)), []
        for tick in range(60):
            ride.session.step(Controls(throttle=True))
            race = ride.session.snapshot()
            rider, sunk = race.riders[0], 0.25 * math.sin(tick / 5) ** 2
            if swung:
                race = edited(race, 0, yaw=rider.yaw + 0.5, z=rider.z - sunk, ski_gap=-sunk, track_gap=-sunk)
            ride.view.after_tick(race)
            ride.view.draw(1.0, TICK)
            places.append([*ride.pane.camera.get_pos(), *ride.pane.camera.get_hpr()])
        return np.array(places)

    assert path(swung=True) == pytest.approx(path(swung=False), abs=0.02)
