import numpy as np
import pytest

from game.sim import TICK, Controls
from game.sim.controls import MOVES
from tests.racing import straight
from tests.view.editing import edited

FLAT = straight(300)


def chased(show, behind, aside=0, **view):
    """The second rider is a person too, so that it keeps its place while it is shown attacking."""
    ride = show(FLAT, player="player", guests=("sled",), riders=2, view=view)
    return ride.start((60, 0, 20), (60 - behind, aside, 20))


def attack(ride, move, ticks):
    """Gives where the camera was, from the player, in each tick."""
    places = []
    for _ in range(ticks):
        ride.session.step(Controls(throttle=True), Controls(throttle=True))
        ride.view.after_tick(edited(ride.session.snapshot(), 1, move=move, is_player=False))
        ride.view.draw(1.0, TICK)
        places.append(np.array(ride.pane.camera.get_pos()) - (ride.player.body.x, ride.player.body.y, 0))
    return places


@pytest.mark.parametrize("camera", ["side", "chase"])
@pytest.mark.parametrize("aside", [-4, 4])
def test_the_camera_eases_back_to_show_an_attack_from_behind(show, camera, aside):
    ride = chased(show, 15, aside, camera=camera)
    path = attack(ride, None, 90)
    assert np.abs(ride.pane.screen_position(1)).max() > 1
    path += attack(ride, "wind-up", 36)
    for _ in range(3):
        assert np.abs([ride.pane.screen_position(0), ride.pane.screen_position(1)]).max() < 0.9
        path += attack(ride, "charge", 15)
    assert ride.changed_by(ride.view.actors.racers[1].node).sum() > 200
    path += attack(ride, None, 240)
    assert path[-1] == pytest.approx(path[89], abs=0.4)
    assert np.linalg.norm(np.diff(path, 2, axis=0), axis=1).max() < 0.1  # metres a tick, from one tick to the next


@pytest.mark.parametrize("camera", ["side", "chase"])
@pytest.mark.parametrize("move", MOVES)
def test_every_move_has_a_sign_from_its_first_tick(show, camera, move):
    ride = chased(show, -4, 3, camera=camera)

    def signs():
        ride.view.world.node.hide()  # its red rails show through a badge's soft edge
        (red, green, blue), sign = np.moveaxis(ride.picture(), -1, 0), ride.changed_by(*ride.parts("badges"))
        ride.view.world.node.show()
        return (sign & (red > 200) & (green < 70) & (blue < 70)).sum(), (sign & (blue > 200) & (green < 70)).sum()

    attack(ride, None, 10)
    assert signs() == (0, 0)
    attack(ride, move, 1)
    red, violet = signs()
    shown, other = (red, violet) if move in ("wind-up", "charge") else (violet, red)
    assert shown > 60 and other < 10


def test_mad_rears_up_and_angry_lies_low(show):
    ride, tops = chased(show, -4), {}
    for move in (None, "wind-up", "stalk"):
        attack(ride, move, 25)
        tops[move] = np.nonzero(ride.changed_by(ride.view.actors.racers[1].node))[0].min()
    assert tops["wind-up"] < tops[None] - 5 and tops["stalk"] > tops[None] + 3


@pytest.mark.parametrize("aside", [-3, 3])
def test_a_swipe_tips_toward_the_player(show, aside):
    ride = chased(show, 0, aside)
    attack(ride, "swipe", 20)
    assert ride.view.actors.racers[1].node.get_quat().get_up().x * -np.sign(aside) > 0.25


@pytest.mark.parametrize("behind", [-9, 9])
def test_mads_arrows_lie_between_it_and_the_player(show, behind):
    ride = chased(show, behind)
    attack(ride, "wind-up", 50)
    red, green, _ = np.moveaxis(ride.picture(), -1, 0)
    columns = np.nonzero(ride.changed_by(*ride.parts("shadows")) & (red > 200) & (green < 70))[1]
    left, right = sorted(ride.pane.screen_position(rider)[0] for rider in (0, 1))
    assert len(columns) > 30 and left < columns.mean() / 320 - 1 < right
