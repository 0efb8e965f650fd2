import numpy as np
import pytest
from panda3d.core import Point3, Texture

from game.view.actors import Figure


def shadow_of(ride):
    """Aim at the ground under the player, and give how much the shadow darkens each pixel."""
    ground = ride.race.track.point(ride.player.body.distance, ride.player.body.offset)
    ride.studio.aim(ground, (33, 0, 21))
    ride.racer.node.stash()
    darkening = ride.studio.changed_by(ride.part("shadows"))
    ride.racer.node.unstash()
    return ground, darkening


def test_the_shadow_lies_on_the_ground_under_a_jumping_sled(ride):
    ride.start(70)
    ride.until("takeoff")
    ride.run(30)
    assert ride.player.body.height > 3

    ground, darkening = shadow_of(ride)
    rows, columns = np.nonzero(darkening > 20)
    assert len(rows) > 300
    assert np.array([rows.mean(), columns.mean()]) == pytest.approx(ride.studio.pixel_of(ground), abs=3)
    sled = ride.studio.pixel_of((ride.player.body.x, ride.player.body.y, ride.player.body.z))
    assert sled[0] < rows.min() - 50


def test_the_shadow_follows_the_slope(ride):
    ride.start(170)
    ride.run(5)
    _, darkening = shadow_of(ride)
    rows, columns = np.nonzero(darkening > 20)
    behind, ahead = (ride.studio.pixel_of(ride.race.track.point(ride.player.body.distance + d, 0)) for d in (-1, 1))
    slope_on_screen = (ahead[0] - behind[0]) / (ahead[1] - behind[1])
    assert slope_on_screen > 0.1
    assert np.polyfit(columns, rows, 1)[0] == pytest.approx(slope_on_screen, abs=0.03)


def test_the_shadow_shrinks_and_fades_with_height(ride):
    ride.start(70)
    ride.run(5)
    _, grounded = shadow_of(ride)
    ride.until("takeoff")
    ride.run(30)
    _, flying = shadow_of(ride)
    assert 20 < flying.max() < 0.85 * grounded.max()
    assert (flying > flying.max() / 2).sum() < 0.7 * (grounded > grounded.max() / 2).sum()


def sky_with(lit_face):
    """A black cube map with one green face."""
    faces = np.zeros((6, 4, 4, 3), np.uint8)
    if lit_face is not None:
        faces[lit_face, ..., 1] = 255
    sky = Texture("sky")
    sky.setup_cube_map(4, Texture.T_unsigned_byte, Texture.F_rgb8)
    sky.set_ram_image(faces.tobytes())
    return sky


@pytest.mark.parametrize("heading", [0, 180])
def test_a_hood_reflects_the_part_of_the_sky_that_it_faces(studio, heading):
    figure = Figure(studio.scene, "sled", "player", (1, 0, 0))
    figure.node.set_h(heading)
    hood = studio.scene.get_relative_point(figure.node, Point3(0, 0.75, 0.7))
    studio.aim(hood, (0, -0.01, 5))
    row, column = studio.pixel_of(hood).astype(int)

    def reflection(face):
        pictures = []
        for sky in (sky_with(face), sky_with(None)):
            studio.scene.set_shader_input("env_map", sky)
            pictures.append(studio.picture()[row - 25 : row + 25, column - 75 : column + 75, 1])
        return np.nonzero(pictures[0] - pictures[1] > 8)[1] - 75

    east, west = reflection(0), reflection(1)
    assert len(east) > 200 and len(west) > 200
    assert east.mean() > 30 and west.mean() < -30
