import random
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.track import SHIPPED_TRACKS, find_track
from game.track.files import read_spec
from game.track.ride import ride_hash
from game.track.schema import ControlPoint, SurfaceSpec, TrackSpec

SPEC = read_spec(Path(__file__).parents[1] / "samples" / "track-v1.toml")


def spelled_out(value):
    if isinstance(value, msgspec.Struct):
        return {name: spelled_out(item) for name, item in msgspec.structs.asdict(value).items()}
    return (
        [spelled_out(item) for item in value]
        if isinstance(value, tuple)
        else float(str(value))
        if type(value) is float
        else value
    )


@pytest.mark.parametrize("name", SHIPPED_TRACKS)
def test_writing_every_default_and_shuffling_the_features_is_the_same_ride(name):
    spec = read_spec(find_track(name))
    data = spelled_out(spec)
    for key in ("ramps", "obstacles", "pickups"):
        random.Random(1).shuffle(data[key])
    assert ride_hash(msgspec.convert(data, TrackSpec)) == ride_hash(spec)


def test_what_does_not_shape_the_ride_leaves_the_hash():
    line = (ControlPoint(-0.0, 0, -0.0, 16), *SPEC.line[1:])
    assert ride_hash(replace(SPEC, line=line, title="", theme="sunset", seed=9, decisions=())) == ride_hash(SPEC)
    kickers = [replace(SPEC, ramps=(replace(SPEC.ramps[0], kind="kicker", top=top),)) for top in (4, 9)]
    assert ride_hash(kickers[0]) == ride_hash(kickers[1])


@pytest.mark.parametrize("key", ["line", "ramps", "surfaces", "obstacles", "pickups"])
def test_every_number_that_shapes_the_ride_changes_it(key):
    first, *rest = getattr(SPEC, key)
    numbers = {name: value for name, value in msgspec.structs.asdict(first).items() if isinstance(value, float)}
    specs = [replace(SPEC, **{key: (replace(first, **{name: value + 0.01}), *rest)}) for name, value in numbers.items()]
    specs += [SPEC, replace(SPEC, laps=2), replace(SPEC, shape="point-to-point")]
    assert len(set(map(ride_hash, specs))) == len(specs) > 4


@pytest.mark.parametrize(("at", "hashes"), [(20, 2), (60, 1)])
def test_the_order_of_surfaces_counts_only_where_they_overlap(at, hashes):
    pair = (SurfaceSpec("ice", 10, 20), SurfaceSpec("slush", at, 20))
    assert len({ride_hash(replace(SPEC, surfaces=order)) for order in (pair, pair[::-1])}) == hashes
