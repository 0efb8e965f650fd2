import json
import random
import struct
import zlib

import numpy as np
import pytest

from game.track import load_track
from game.track.assets import assets_of, in_brief, limits, music_of, notices, on_offer
from game.track.scenery import SCENERY
from game.track.schema import ScenerySpec
from game.track.stances import footprints, stance
from tests.track.dressing import FACES, glb, ogg, png, sign, track_text, write


def assets(folder, files, *props, music=""):
    track = load_track(write(folder, {"run.toml": track_text(*props, music=music), **files}))
    return assets_of(track.spec, track.folder)


def cause(folder, files, *props, music=""):
    found = assets(folder, files, *props, music=music)
    assert not found.files
    (problem,) = found.problems
    return problem.cause


def huge_png(side):
    """Only its header says so."""
    header = b"IHDR" + struct.pack(">II", side, side) + png()[24:29]
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


def test_a_prop_stands_on_the_origin_and_faces_the_track(tmp_path):
    prop = assets(tmp_path, {"sign.glb": glb()}, "sign.glb").props["sign.glb"]
    (piece,) = prop.pieces
    assert (prop.triangles, prop.radius, prop.height) == (2, 2, 2)
    assert piece.points.min(axis=0).tolist() == [-2, 0, 0] and np.allclose(piece.normals, (0, 1, 0))
    assert piece.picture[0, 0].tolist() == [255, 0, 0, 255]


def test_objects_are_moved_by_their_parents_and_a_mirrored_one_keeps_its_outside(tmp_path):
    quarter_turn = [0, 0.5**0.5, 0, 0.5**0.5]
    nodes = [{"children": [1], "rotation": quarter_turn}, {"mesh": 0, "scale": [-1, 3, 1]}]
    paint = [{"pbrMetallicRoughness": {"baseColorFactor": [0.214, 0, 1, 1]}}]
    prop = assets(tmp_path, {"a.glb": glb(nodes=nodes, materials=paint)}, "a.glb").props["a.glb"]
    assert prop.height == pytest.approx(6) and np.allclose(prop.pieces[0].normals, (-1, 0, 0), atol=1e-5)
    assert np.allclose(prop.pieces[0].colours, (0.5, 0, 1, 1), atol=0.01)


@pytest.mark.parametrize(
    "typed", ["props/Café.glb", "PROPS\\CAFÉ.GLB", "./props//cafe\u0301.glb ", "a/../props/café.glb"]
)
def test_a_path_is_found_however_it_is_typed(tmp_path, typed):
    assert assets(tmp_path, {"props/Café.glb": glb()}, typed).files == ["props/Café.glb"]


@pytest.mark.parametrize(
    "typed", ["../out.glb", "a\\..\\..\\out.glb", "{folder}/out.glb", "C:out.glb", "\\\\pc\\a.glb"]
)
def test_a_path_cannot_leave_the_folder(tmp_path, typed):
    write(tmp_path, {"out.glb": glb()})
    assert "outside the track's folder" in cause(tmp_path / "track", {}, typed.format(folder=tmp_path))


def test_nor_can_a_link(tmp_path):
    write(tmp_path, {"away/out.glb": glb(), "track/keep": ""})
    (tmp_path / "track/a.glb").symlink_to(tmp_path / "away/out.glb")
    (tmp_path / "track/props").symlink_to(tmp_path / "away")
    assert all("is a link" in cause(tmp_path / "track", {}, typed) for typed in ("a.glb", "props/out.glb"))


@pytest.mark.parametrize(
    "uri", ["../../out.png", "..%2F..%2Fout.png", "..\\..\\out.png", "file://{}/out.png", "{}/out.png"]
)
def test_nor_can_a_path_inside_a_model(tmp_path, uri):
    write(tmp_path, {"out.png": png()})
    model = glb(images=[{"uri": uri.format(tmp_path)}])
    assert "outside the track's folder" in cause(tmp_path / "track", {"props/a.glb": model}, "props/a.glb")


def test_a_model_in_several_files_brings_them_all_and_is_read_again_when_one_changes(tmp_path):
    document, data = sign(images=[{"uri": "../Paint/my%20sign.png"}], buffers=[{"uri": "a.bin"}])
    files = {"props/a.gltf": json.dumps(document), "props/a.bin": data, "paint/my sign.png": png()}
    assert "'a.bin': it is not in" in cause(tmp_path, {"props/a.gltf": files["props/a.gltf"]}, "props/a.gltf")
    first = assets(tmp_path, {name: files[name] for name in list(files)[1:]}, "props/a.gltf")
    assert first.files == sorted(files)
    assert assets(tmp_path, {}, "props/a.gltf").props == first.props
    wider = assets(tmp_path, {"paint/my sign.png": png((2048, 4))}, "props/a.gltf")
    assert wider.props["props/a.gltf"].pieces[0].picture.shape == (4, limits.DRAWN_PICTURE_SIDE, 4)


@pytest.mark.parametrize(
    ("model", "told"),
    [
        (lambda: glb()[:-40], "damaged"),
        (lambda: b"", "damaged"),
        (lambda: glb(faces=FACES + 2), "damaged"),
        (lambda: glb(picture=b"GIF89a"), "damaged"),
        (lambda: glb(nodes=[{"children": [0]}]), "2,000 objects"),
        (lambda: glb(faces=np.tile(FACES, 25_001)), "50,000 triangles"),
        (lambda: glb(faces=np.tile(FACES, 15_000), scenes=[{"nodes": [0, 0]}]), "50,000 triangles"),
        (lambda: glb(picture=huge_png(4097)), "4096 pixels a side"),
        (lambda: glb(picture=huge_png(60_000)), "4096 pixels a side"),
        (lambda: glb(nodes=[{"mesh": 0, "scale": [100, 100, 100]}]), "400 m across"),
        (lambda: glb(extensionsRequired=["KHR_draco_mesh_compression"]), "no compression"),
        (lambda: glb(buffers=[{"uri": "run.toml"}]), "only to .bin"),
        (lambda: glb(nodes=[{}]), "no triangles"),
        (lambda: glb() + bytes(limits.PROP_BYTES), "16 MB"),
    ],
)
def test_a_bad_prop_is_left_out_with_its_cause(tmp_path, model, told):
    assert told in cause(tmp_path, {"a.glb": model()}, "a.glb")


def test_a_prop_with_bytes_changed_at_random_is_drawn_or_reported(tmp_path):
    chance, spec = random.Random(1), load_track(write(tmp_path, {"run.toml": track_text("a.glb")})).spec
    for number in range(150):
        data = bytearray(glb())
        data[chance.randrange(len(data))] = chance.choice(b"0129-\xff")
        found = assets_of(spec, write(tmp_path / str(number), {"a.glb": data}).parent)
        assert len(found.props) + len(found.problems) == 1


def test_the_limits_of_a_whole_track_leave_out_only_what_is_over(tmp_path):
    names = [f"{number}.glb" for number in range(limits.PROPS + 1)]
    found = assets(tmp_path, dict.fromkeys(names, glb()), *names)
    assert list(found.props) == names[:-1] and found.problems[0].place == ("scenery", limits.PROPS, "file")
    found = assets(tmp_path, {"big.glb": glb(faces=np.tile(FACES, 5_000))}, *["big.glb"] * 101, "0.glb")
    assert list(found.props) == ["0.glb"] and "Place fewer" in found.problems[0].cause


def test_music_is_checked(tmp_path, monkeypatch):
    tune = ogg(3)
    track = load_track(write(tmp_path, {"run.toml": track_text(music="Music\\TUNE.ogg"), "music/tune.ogg": tune}))
    assert music_of(track) == tmp_path / "music/tune.ogg" and not notices(track)
    assert on_offer(tmp_path, "music") == ["music/tune.ogg"] and not on_offer(tmp_path, "prop")
    assert "cut short" in cause(tmp_path, {"a.ogg": tune[:-9]}, music="a.ogg")
    assert "damaged" in cause(tmp_path, {"d.ogg": tune[:900] + bytes(9) + tune[909:]}, music="d.ogg")
    assert "not mono or stereo Ogg Vorbis" in cause(tmp_path, {"b.ogg": b"ID3" + bytes(400)}, music="b.ogg")
    monkeypatch.setattr(limits, "MUSIC_SECONDS", 2)
    assert "lasts 3 s" in cause(tmp_path, {"c.ogg": tune}, music="c.ogg")


def test_missing_assets_are_told_briefly_and_change_nothing_of_the_ride(tmp_path):
    bare = load_track(write(tmp_path, {"bare.toml": track_text()}))
    track = load_track(write(tmp_path, {"run.toml": track_text("a.glb", "a.glb", "b.glb", music="c.ogg")}))
    assert notices(track) == ["3 track files are left out."]
    first, more = in_brief(assets_of(track.spec, track.folder).problems)
    assert first.startswith("'a.glb' is left out: it is not in the track's folder") and more.startswith("2 more")
    assert music_of(track) is None and track.ride_hash == bare.ride_hash


def test_scenery_faces_the_track_and_an_arch_clears_it(tmp_path):
    track = load_track(write(tmp_path, {"run.toml": track_text()}))
    left = stance(track, ScenerySpec("cabin", 50, -20))
    assert (left.x, left.y, -np.sin(left.yaw), left.on_deck) == pytest.approx((-20, 50, 1, False))
    for offset in (0, 3):
        legs = sorted(footprints(track, ScenerySpec("candy-arch", 50, offset)))
        assert legs[0][0] + legs[0][2] < -7.5 and legs[1][0] - legs[1][2] > 7.5
    fence = footprints(track, ScenerySpec("fence", 50, 10, size=2))
    assert sorted(y for _, y, _ in fence)[0] == pytest.approx(50 - 2 * SCENERY["fence"].reach)
