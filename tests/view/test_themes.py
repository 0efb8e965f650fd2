from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from game.cli.options import Theme as ThemeOption
from game.editor.editing.fields import selection_fields
from game.editor.editing.items import Ref
from game.track import Track
from game.track.looks import PAVING_KINDS, THEME_LABELS, THEME_NAMES
from game.track.scenery import DRESSING_KINDS
from game.track.schema import CoverSpec, Dressing, PavingSpec, with_version
from game.view.effects import particles
from game.view.finishes import FINISHES, finish_path, finished
from game.view.panorama import look_at_sky, read_sky
from game.view.pictures import read_picture
from game.view.quality import QUALITIES
from game.view.themes import THEMES, theme_of
from game.view.world.dressing import dress_of
from game.view.world.glows import find_lamps
from game.view.world.materials import material_for
from game.view.world.roads import roads_of
from game.view.world.underfoot import Underfoot
from game.workshop.edits.mirror import mirrored
from tests.courses import plain

PAVING = PavingSpec("tiles", 20, 100), PavingSpec("gold-ribbon", 80, 20)


def triangle(**changes):
    return Track(replace(plain("triangle").spec, **changes), "")


def test_every_theme_can_be_chosen_and_has_scenery_and_a_sky_that_meets_its_fog():
    assert get_args(ThemeOption) == THEME_NAMES == tuple(THEMES) == tuple(THEME_LABELS)
    for theme in THEMES.values():
        dress = dress_of(plain("triangle"), theme)
        assert dress.litter and {*dress.woods, *dress.houses, *dress.litter} <= set(DRESSING_KINDS)
        foot = read_sky(theme, (640, 67))[0, :, ::-1].mean(axis=0) / 255
        assert foot == pytest.approx(theme.fog, abs=0.1), theme.name


def test_every_finish_has_a_picture_that_repeats_without_a_seam():
    assert tuple(FINISHES) == PAVING_KINDS
    for kind in PAVING_KINDS[1:]:
        pixels = read_picture(finish_path(kind), (256, 256)).astype(int)
        for axis in (1,) if FINISHES[kind].fitted else (0, 1):
            steps = np.abs(pixels - np.roll(pixels, 1, axis)).mean(axis=(1 - axis, 2))
            assert steps[0] <= 1.5 * steps[1:].max(), kind


@pytest.mark.parametrize("preset", ["low", "high"])
def test_the_finishes_compile(offscreen_base, preset):
    for name in (finished("lamplit_track", "ribbon"), finished("rock", "grit")):
        assert material_for(name, QUALITIES[preset]).lightmapped


def test_looks_keep_the_ride_but_not_version_1():
    usual = plain("triangle")
    for changes in ({"paving": PAVING}, {"theme": "cave"}, {"dressing": Dressing(ground="carpet", haze=2)}):
        track = triangle(version=1, **changes)
        assert (track.ride_hash, with_version(track.spec).version) == (usual.ride_hash, 2)


def test_the_sky_turns_with_the_sun_and_so_does_a_mirror_image():
    track = triangle(theme="moonlight", dressing=Dressing(sun=-40))
    yaws = np.radians(np.arange(-180, 180, 5, dtype=np.float32))
    rays = np.column_stack([-np.sin(yaws), np.cos(yaws), np.full_like(yaws, 0.22)])
    for spec, heading in ((track.spec, -40), (mirrored(track.spec), 40)):
        brightest = look_at_sky(theme_of(Track(spec, "")), rays).sum(axis=1).argmax()
        assert np.degrees(yaws[brightest]) == pytest.approx(heading, abs=6)


def test_the_editor_steps_through_every_kind_of_paving():
    spec = triangle(paving=PAVING).spec
    (kind,) = (field for field in selection_fields(spec, frozenset({Ref("paving", 0)})) if field.label() == "Kind")
    assert {kind.stepped(spec, steps).paving[0].kind for steps in range(len(PAVING_KINDS))} == set(PAVING_KINDS)


def test_a_rider_takes_the_dust_of_the_paving_and_the_light_of_a_tunnel():
    track = triangle(theme="parlour", paving=PAVING, covers=(CoverSpec("tunnel", 140, 40),))
    underfoot = Underfoot(track, roads_of(track), theme_of(track), [(find_lamps([]), 1.0)])
    riders = [SimpleNamespace(way=0, distance=distance, offset=0.0) for distance in (50, 90, 130, 160)]
    finishes = [underfoot.finish(track, rider) for rider in riders[:3]]
    assert finishes == [FINISHES[kind] for kind in ("tiles", "gold-ribbon", "parquet")]
    assert max(underfoot.light(track, riders[3])) < 0.8 * min(underfoot.light(track, riders[0]))
    dust = particles.kicked_up(particles.SNOW, FINISHES["carpet"].dust)
    assert dust.tint[2] < 0.7 and dust.size < particles.SNOW.size
    assert particles.kicked_up(particles.SPARKS, FINISHES["carpet"].dust) == particles.SPARKS


def test_paving_is_drawn_and_sunlit_snow_keeps_its_shading(show):
    ride = show(triangle(paving=(PavingSpec("tiles", 55, 60),), dressing=Dressing(snowfall=0))).start((40, 0, 0))
    assert ride.view.root.find("snowfall").is_empty()
    tiles, snow = (
        ride.picture()[ride.changed_by(*ride.view.root.find_all_matches(f"**/open_track{finish}"))]
        for finish in (":tiles", "")
    )
    red, green, blue = tiles.mean(axis=0)
    assert red > 1.3 * green > 1.3 * blue
    dim, bright = np.percentile(snow[:, 0], [25, 98])
    assert dim + 8 < bright < 253
