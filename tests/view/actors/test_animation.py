import numpy as np
import pytest

from game.sim import FULL, TRICKS
from game.view.actors import Figure
from game.view.actors.rigs import REACH
from game.view.actors.toys import Bone


def position_of(ride, bone):
    """In the vehicle's own axes."""
    return np.array([ride.racer.puppet.bones[bone](3, axis) for axis in range(3)])


def alone(ride):
    """The rider's pixels, seen square on from its right however it is tilted."""
    node, studio = ride.racer.node, ride.studio
    studio.camera.set_pos(node, 14, 0, 1.5)
    studio.camera.set_hpr(node, 90, 0, 0)
    return studio.changed_by(node) > 20


def test_the_elf_rises_in_a_jump_and_sits_down_again(ride):
    def top_row():
        return np.nonzero(alone(ride))[0].min()

    ride.start(60)
    ride.run(40)
    seated, seated_top = position_of(ride, Bone.TORSO)[2], top_row()
    ride.until("takeoff")
    ride.run(30)
    assert ride.player.airborne
    assert position_of(ride, Bone.TORSO)[2] > seated + 0.4
    assert top_row() < seated_top - 20

    ride.until("touchdown")
    ride.run(50)
    assert not ride.player.airborne
    assert position_of(ride, Bone.TORSO)[2] == pytest.approx(seated, abs=0.04)
    assert top_row() == pytest.approx(seated_top, abs=8)


def test_a_landing_compresses_the_struts(ride):
    ride.start(70)
    ride.until("takeoff")
    ride.until("touchdown")
    sunk = []
    for _ in range(15):
        ride.step()
        sunk.append(position_of(ride, Bone.BODY)[2])
    assert min(sunk) < -0.08


def test_every_trick_has_its_own_outline(ride):
    outlines = []
    for number, trick in enumerate(TRICKS, 1):
        ride.start(90)
        ride.until("takeoff")
        ride.run(2)
        ride.run(14, trick=number)
        assert ride.player.phase.trick == trick
        outlines.append(alone(ride))
    for index, one in enumerate(outlines):
        for other in outlines[:index]:
            assert (one ^ other).sum() > 0.2 * one.sum()


@pytest.mark.parametrize(("vehicle", "least", "most"), [("sled", 1, 8), ("bike", 22, 45)])
def test_riders_lean_into_a_turn_and_the_skis_steer(make_ride, vehicle, least, most):
    ride = make_ride(vehicle=vehicle)
    ride.start(20, speed=16)
    ride.run(22, steer=FULL)
    assert least < ride.racer.node.get_r() - np.degrees(ride.player.body.roll) < most
    assert ride.racer.puppet.bones[Bone.SKI_LEFT](1, 0) > 0.25


def test_a_wipeout_throws_the_elf_and_the_remount_puts_it_back(ride):
    ride.start(70)
    ride.run(20)
    seat = position_of(ride, Bone.TORSO)
    ride.until("takeoff")
    ride.until("wipeout", lean=FULL)
    away = []
    while ride.player.down:
        away.append(np.linalg.norm(position_of(ride, Bone.TORSO)))
        ride.step()
    assert 2 < max(away) < REACH - 1
    ride.run(30)
    assert position_of(ride, Bone.TORSO) == pytest.approx(seat, abs=0.1)


def test_nothing_moves_while_the_race_stands_still(ride):
    ride.start(20)
    ride.run(30, turbo=True)
    before = ride.studio.picture()
    ride.draw()
    assert (ride.studio.picture() == before).all()


def test_a_figure_runs_its_track_and_cheers(studio):
    figure = Figure(studio.scene, "sled", "shy", (0, 0.5, 1))
    studio.aim((0, 0, 1.2), (9, 0, 0))
    below_the_wheels = slice(int(studio.pixel_of((0.3, 0, 0.04))[0]), None)
    idle = studio.picture()
    figure.animate(0.2)
    assert (studio.picture() != idle)[below_the_wheels].any(axis=2).sum() > 100
    figure.animate(0.3, "cheer")
    assert np.nonzero(studio.picture() < 235)[0].min() < np.nonzero(idle < 235)[0].min() - 20
