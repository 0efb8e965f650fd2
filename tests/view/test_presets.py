"""What the high preset adds, and the render scale."""

import numpy as np
import pytest

from game.view.quality import QUALITIES
from game.view.render_scale import AutoScale
from tests.courses import plain


def test_high_smooths_edges(show):
    def blended_share(quality):
        ride = show(view={"quality": quality})
        ride.run(200)
        racer = ride.view.actors.racers[0]
        ride.view.stage.buffer.set_clear_color((0, 0, 0, 1))
        ride.view.root.hide()
        racer.node.show_through()
        racer.node.find("**/outline").remove_node()
        racer.puppet.flash(1, 1, 1, 50)
        red = ride.picture()[..., 0]
        ride.view.destroy()
        left_edge = red[:, 1:][(red[:, :-1] == 0) & (red[:, 1:] > 0)]
        return (left_edge < 150).mean()

    assert blended_share("low") < 0.15 and blended_share("high") > 0.5


@pytest.mark.parametrize(("quality", "casts"), [("medium", False), ("high", True)])
def test_on_high_a_rider_casts_a_true_shadow(show, quality, casts):
    ride = show(view={"quality": quality})
    ride.run(300)
    racer = ride.view.actors.racers[0]
    racer.node.hide(ride.pane.camera.node().camera_mask)
    assert (ride.changed_by(racer.node).sum() > 200) == casts


def test_on_high_lights_glow_at_night(show):
    ride = show(plain("streets"), view={"quality": "high"})
    ride.run(300)
    glowing = ride.picture()
    for buffer in ride.view.stage._glow_buffers:
        buffer.get_display_region(1).set_active(False)
        buffer.set_clear_color((0, 0, 0, 0))
    gain = (glowing - ride.picture()).max(axis=2)
    assert 0.002 < (gain > 12).mean() < 0.25 and gain.min() >= -1


def test_a_smaller_view_fills_the_window_with_the_same_picture(show):
    ride = show()
    ride.run(300)
    full = ride.picture()
    ride.view.scale = 0.6
    ride.view.draw(1.0, 0.0)
    small = ride.picture()
    assert tuple(ride.view.stage.buffer.size) == (384, 216)
    assert 0.5 < np.abs(full - small).mean() < 10


def scales_over(seconds, frame_seconds, vsync=False):
    scale, seen, now = AutoScale(vsync), [], 0.0
    while now < seconds:
        now += (frame := frame_seconds(scale.scale, now))
        scale.after_frame(frame)
        seen.append(scale.scale)
    return np.array(seen)


def test_a_fast_machine_keeps_the_full_size_through_a_hitch():
    assert (scales_over(30, lambda _, now: 0.3 if 5 < now % 10 < 5.2 else 1 / 60, vsync=True) == 1).all()


def test_a_slow_machine_goes_down_to_60_percent_and_no_further():
    scales = scales_over(30, lambda scale, _: 0.02 + 0.03 * scale**2)
    assert (scales[len(scales) // 10 :] == 0.6).all() and scales.min() == 0.6


def test_the_scale_settles_where_frames_are_fast_enough_and_seldom_tries_a_larger():
    scales = scales_over(300, lambda scale, _: 0.02 * scale**2)
    assert (scales == 0.8).mean() > 0.97 and np.count_nonzero(np.diff(scales)) < 16


def test_the_full_size_comes_back_after_a_slow_stretch():
    assert scales_over(40, lambda scale, now: (0.05 if now < 10 else 0.01) * scale**2)[-1] == 1


def test_a_30_hz_display_keeps_a_sharp_picture():
    assert (scales_over(300, lambda *_: 1 / 30, vsync=True) == 1).mean() > 0.95


def test_a_scene_that_grows_as_the_scale_falls_is_not_taken_for_a_slow_display():
    scales = scales_over(6, lambda scale, now: (0.01 + 0.02 * scale**2) * (1 if now < 1 else 1.8))
    assert (scales[len(scales) // 2 :] == 0.6).all()


@pytest.mark.parametrize("quality", QUALITIES)
def test_every_pane_of_a_split_screen_is_drawn(show, quality):
    picture = show(view={"quality": quality, "follow": (0, 1, 2, 3)}, riders=4).picture()
    for half in np.split(picture, 2):
        for quarter in np.split(half, 2, axis=1):
            assert quarter.mean() > 100 and quarter.std() > 20
