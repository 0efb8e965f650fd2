"""Seeded scenery from a track's dressing, rows of scenery, and the kinds of land."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.datafile.mistakes import Mistakes
from game.track import Track
from game.track.rows import MOST_COPIES
from game.track.scenery import SCENERY
from game.track.schema import CoverSpec, Dressing, EdgeSpec, GapSpec, LandSpec, ScenerySpec, with_version
from game.track.stances import stances
from game.view.panorama import read_sky
from game.view.themes import THEMES
from game.view.world import models
from game.view.world.geometry import Mesh, clipped
from game.view.world.land import Land
from game.view.world.landscape import models_for
from game.view.world.scenery_plan import SceneryPlan
from game.view.world.vista import with_vista
from game.workshop.checks.assets import scenery_on_the_deck
from tests.racing import straight
from tests.view.test_world_shapes import LOW, MORNING, Survey

PLAIN = straight(200).spec


def dressed(**changes):
    return Track(replace(PLAIN, **changes), "")


def seeded(track, theme):
    return SceneryPlan(track, Land(track, theme), theme, LOW).copies


def test_looks_leave_the_ride_alone():
    plain = dressed(edges=(EdgeSpec("wall", 9, 50),), covers=(CoverSpec("roof", 9, 50),))
    edges, covers = (EdgeSpec("wall", 9, 50, look="hedge"),), (CoverSpec("roof", 9, 50, look="none"),)
    assert dressed(edges=edges, covers=covers, dressing=Dressing(woods=())).ride_hash == plain.ride_hash
    assert with_version(replace(PLAIN, version=1, dressing=Dressing(fences=False))).version == 2


def test_woods_are_of_the_kinds_named_and_wide_ones_keep_apart():
    dressing = Dressing(woods=("chalet",), houses=(), litter=(), forest=1, strings="none", fences=False, crowds=False)
    copies = seeded(dressed(dressing=dressing), MORNING)
    assert {each.model for each in copies} == {"chalet"}
    places, scales = (np.concatenate([getattr(each, key) for each in copies]) for key in ("positions", "scales"))
    apart = np.linalg.norm(places[:, None, :2] - places[:, :2], axis=2) + 99 * np.eye(len(places))
    assert len(places) > 50 and (apart > 0.8 * SCENERY["chalet"].radius * (scales + scales[:, None])).mean() > 0.999


def test_indoors_the_floor_is_level_and_has_no_firs():
    track, theme = dressed(dressing=Dressing(crowds=False)), THEMES["parlour"]
    assert not {"fir", "sapling", "cabin", "fence-post"} & {copies.model for copies in seeded(track, theme)}
    assert np.ptp(Land(track, theme).heights) < 0.01


def test_a_row_hugs_the_rail_and_skips_a_gap():
    row = ScenerySpec("cabin", 20, -1, length=100, every=10)
    track = dressed(gaps=(GapSpec(65, 10),), scenery=(row,))
    found = stances(track, row)
    assert [round(one.y) for one in found] == [20, 30, 40, 50, 60, 80, 90, 100, 110, 120]
    assert all(0 < -one.x - track.half_width(one.at) - SCENERY["cabin"].radius < 1 for one in found)
    assert not list(scenery_on_the_deck(track))


def test_scenery_over_and_under_the_deck_passes_the_check_and_a_row_on_it_does_not():
    hung, on_it = (ScenerySpec("rock", 20, height=height, length=50) for height in (6, 0))
    under = ScenerySpec("cabin", 150, on="land")
    for land, wrong in (((LandSpec("air", 100, 90),), [1]), ((), [1, 2])):
        problems = scenery_on_the_deck(dressed(scenery=(hung, on_it, under), land=land))
        assert [problem.place[1] for problem in problems] == wrong


def test_rows_have_a_limit():
    with pytest.raises(Mistakes) as refused:
        dressed(scenery=(ScenerySpec("rock", 0, -20, length=MOST_COPIES, every=1),))
    assert "5,001 copies" in refused.value.found[0].cause


@pytest.mark.parametrize("kind", ["air", "town"])
def test_the_ground_lies_far_under_a_deck_that_is_aloft(kind, monkeypatch):
    track = dressed(land=(LandSpec(kind, 0, 200, height=20),), edges=(EdgeSpec("rail", 0, 200, look="iron"),))
    models._shipped_model.cache_clear()
    for model in models_for(track, MORNING):
        models.scenery_model(model)
    monkeypatch.delattr(models, "load_model")  # which the background thread must never call
    survey = Survey(track)
    assert (np.abs(survey.tops([(0, 60, 0), (-30, 120, 0)]) + 20) < 6).all()
    roofs = survey.tops([(x, y, 0) for x in (-17, -29) for y in range(40, 90, 3)], survey.parts("always", "far"))
    assert ((roofs > -5).mean() > 0.6) == (kind == "town")


def test_a_lake_mirrors_the_rider_and_the_sky(show):
    showing = show(dressed(land=(LandSpec("lake", 0, 200),), dressing=Dressing(paving="glass"))).start((100, 0, 0))
    showing.run(1)
    image, rider = showing.view.root.find("**/reflection"), showing.view.actors.racers[0].node
    below, above = (np.nonzero(showing.changed_by(node))[0] for node in (image, rider))
    assert len(below) > 200 and below.mean() > above.mean() + 10
    assert showing.changed_by(showing.view.world.node.find("sky image"))[-100:].mean() > 0.5


def test_the_far_valley_goes_under_the_sky_and_takes_its_light():
    day, night = (with_vista(read_sky(THEMES[name], (512, 54)), THEMES[name]) for name in ("alpine", "aurora"))
    valley = np.s_[len(day) // 8 : len(day) // 3]
    assert day[valley].std() > 20 and night[valley].mean() < 0.75 * day[valley].mean()


def test_a_clipped_mesh_keeps_just_what_is_inside():
    corners = np.array([(0, 0, 0), (4, 0, 0), (4, 4, 0), (0, 4, 0)], float)
    mesh = clipped(Mesh(corners, np.zeros((4, 4)), np.array([[0, 1, 2], [0, 2, 3]])), 1 - corners[:, 0])
    a, b, c = np.moveaxis(mesh.points[mesh.faces], 1, 0)
    assert np.cross(b - a, c - a)[:, 2].sum() / 2 == pytest.approx(4)
