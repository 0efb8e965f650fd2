import numpy as np
import pytest

from art.meshkit import Finish, Part, ball, rounded_box, write_glb
from game import paths
from game.errors import UserError
from game.sim import VEHICLES
from game.view.actors.rigs import ELF_PARTS, LOOKS, vehicle_parts
from game.view.actors.toys import model_levels
from game.view.modelfile import load_model


def test_a_written_model_reads_back_the_same(tmp_path):
    top = Finish("tint_top", gloss=0.75, glow=0.5)
    knob = ball(0.5).painted("#102030").painted("#FF8000", top, where=lambda x, y, z: z).moved(1, 2, 3)
    write_glb(tmp_path / "toy.glb", {"knob": Part(knob, (1, 2, 2.5)), "box": rounded_box((1, 2, 3), 0.1)})

    parts = load_model(tmp_path / "toy.glb")
    assert parts["box"].points.max(axis=0) == pytest.approx((0.5, 1, 1.5))
    read = parts["knob"]
    assert read.pivot == pytest.approx((1, 2, 2.5))
    assert len(read.faces) == len(knob)
    assert read.normals == pytest.approx((read.points - (1, 2, 3)) * 2, abs=0.1)
    upper = read.materials == "tint_top"
    assert read.points[upper, 2].min() == pytest.approx(3)
    assert np.allclose(read.colours[upper] * 255, (255, 128, 0), atol=0.5)
    assert np.allclose(read.colours[~upper] * 255, (16, 32, 48), atol=0.5)
    assert set(zip(read.gloss, read.glow, upper, strict=True)) == {(0.75, 0.5, True), (0, 0, False)}


@pytest.mark.parametrize(
    ("name", "required"),
    [*((vehicle, vehicle_parts(vehicle)) for vehicle in VEHICLES), *((f"elf-{k}", ELF_PARTS) for k in LOOKS)],
)
def test_shipped_riders_have_their_named_parts_and_cheaper_levels(name, required):
    levels = model_levels(name)
    assert set(required) <= set(levels[0])
    close, racing, distant = (sum(len(part.faces) for part in parts.values()) for parts in levels)
    assert close > 4 * racing > 8 * distant


def test_a_model_with_no_normals_gets_flat_ones(tmp_path):
    write_glb(tmp_path / "ball.glb", {"ball": ball(1)})
    (tmp_path / "bare.glb").write_bytes((tmp_path / "ball.glb").read_bytes().replace(b"NORMAL", b"_OTHER"))
    part = load_model(tmp_path / "bare.glb")["ball"]
    assert len(part.points) == 3 * len(ball(1))
    assert (part.normals * part.points).sum(axis=1).min() > 0.8


def test_a_model_with_one_level_uses_it_at_every_distance(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "MODELS", tmp_path)
    write_glb(tmp_path / "log.glb", {"trunk": ball(1), "trunk.001": ball(2)})
    levels = model_levels("log")
    assert [list(parts) for parts in levels] == [["trunk"]] * 3
    assert len(levels[2]["trunk"].faces) == 2 * len(ball(1))


def test_a_missing_part_is_named(tmp_path):
    write_glb(tmp_path / "sled.glb", {"hood": ball(1)})
    with pytest.raises(UserError, match=r"sled\.glb.*no part named 'seat'.*parts are: hood"):
        load_model(tmp_path / "sled.glb", ["hood", "seat"])


@pytest.mark.parametrize("kept", [None, 0, 10, 500, -2000])
def test_a_missing_or_cut_off_file_gets_a_message(tmp_path, kept):
    path = tmp_path / "cone.glb"
    if kept is not None:
        path.write_bytes((paths.MODELS / "cone.glb").read_bytes()[:kept])
    with pytest.raises(UserError, match=r"cone\.glb"):
        load_model(path)


def test_a_model_with_nothing_in_it_gets_a_message(tmp_path):
    path = tmp_path / "empty.gltf"
    path.write_text('{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}]}')
    with pytest.raises(UserError, match="no triangles"):
        load_model(path)
