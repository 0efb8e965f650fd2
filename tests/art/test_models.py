import numpy as np
import pytest

from art.meshkit import ball, lathe, oval, rounded_box, slab, sweep
from art.models.catalogue import write_model
from game import paths
from game.view.modelfile import load_model


def volume(mesh):
    return np.linalg.det(mesh.points).sum() / 6


@pytest.mark.parametrize(
    ("mesh", "expected"),
    [
        (ball(1, 48), 4 / 3 * np.pi),
        (ball(1, 48).scaled(-1, 1, 1), 4 / 3 * np.pi),
        (lathe([(1, 2), (1, 0)], 48), 2 * np.pi),
        (sweep([(0, 0, 0), (3, 0, 0)], 1, 48, ends="flat"), 3 * np.pi),
        (slab(oval(48), 0.5), np.pi / 2),
        (rounded_box((1, 2, 3), 0.01), 6),
    ],
)
def test_shapes_are_closed_and_face_outward(mesh, expected):
    assert volume(mesh.moved(5, 6, 7)) == pytest.approx(expected, rel=0.01)


def test_painting_part_of_a_mesh_cuts_a_crisp_edge():
    plain = ball(1, 8)
    painted = plain.painted("#FF0000", where=lambda x, y, z: z - 0.123)
    red = painted.colours[:, 0, 1] == 0
    assert painted.points[red, :, 2].min() == pytest.approx(0.123)
    assert painted.points[~red, :, 2].max() == pytest.approx(0.123)
    assert volume(painted) == pytest.approx(volume(plain))


@pytest.mark.parametrize("name", ["bike", "elf-angry", "wreath", "cast/wren", "hats/propeller", "hazards/signal"])
def test_the_shipped_file_is_what_its_program_makes(tmp_path, name):
    write_model(name, tmp_path)
    made, shipped = (load_model(folder / f"{name}.glb") for folder in (tmp_path, paths.MODELS))
    assert made.keys() == shipped.keys()
    for part in made:
        # Triangle by triangle, since another machine may round differently and so order the vertices differently.
        one, other = made[part], shipped[part]
        assert np.allclose(one.points[one.faces], other.points[other.faces], atol=1e-3)
        assert np.allclose(one.colours[one.faces], other.colours[other.faces], atol=1e-2)
