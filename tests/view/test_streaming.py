"""The world is built near the cameras, a little at a time."""

import time
from concurrent.futures import Future

import pytest

from game.view.background import NEXT_FRAME, Gradual, finish, in_background, result_of
from tests.courses import plain
from tests.racing import straight


def test_only_the_tiles_near_the_camera_are_kept(show):
    ride = show(straight(4000), player="player")
    world, counts = ride.view.world, []
    for distance in range(300, 3800, 350):
        ride.start((distance, 0, 0))
        counts.append((len(world.node.find_all_matches("tile")), len(world._built)))
    assert all(4 <= shown <= kept < 45 for shown, kept in counts)
    assert counts[-1][1] < 1.3 * counts[3][1]


def test_a_picture_does_not_depend_on_what_was_built_before(show):
    ride = show(plain("figure-eight"), player="player")

    def picture_at(distance):
        ride.start((distance, 0, 0))
        ride.view.actors.root.hide()
        return ride.picture()

    arriving = picture_at(600)
    picture_at(100)
    time.sleep(0.2)
    assert (picture_at(600) == arriving).all()


def test_steps_wait_for_a_job_or_a_frame_without_holding_the_frame_up():
    job, done = Future(), []

    def steps():
        done.append((yield from result_of(job)))
        yield NEXT_FRAME
        done.append("next frame")

    gradual = Gradual(steps())
    assert not gradual.advance(60) and not done
    job.set_result("job")
    assert not gradual.advance(60) and done == ["job"]
    assert gradual.advance(60) and done == ["job", "next frame"]


def test_an_error_in_the_background_is_raised_in_the_foreground():
    with pytest.raises(ZeroDivisionError):
        finish(result_of(in_background(lambda: 1 / 0)))
