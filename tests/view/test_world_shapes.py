"""The world round forks, gaps, edges and covers."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from game.track import Track, load_track
from game.track.schema import BranchSpec, ControlPoint, CoverSpec, EdgeSpec, GapSpec, LandSpec, RampSpec
from game.view.background import finish
from game.view.quality import QUALITIES
from game.view.themes import THEMES
from game.view.world import build_world
from game.view.world.geometry import TILE, Mesh, group_by_square, merge
from game.view.world.land import Land
from game.view.world.landscape import Landscape
from tests.racing import straight
from tests.view.test_readability import magenta

AWKWARD = str(Path(__file__).parents[1] / "cases" / "awkward-shapes.toml")
LOW, MORNING = QUALITIES["low"], THEMES["morning"]


class Survey:
    """Measures what a landscape's tiles draw."""

    def __init__(self, track):
        self.track, self.landscape = track, Landscape(track, MORNING, LOW)
        self.ground, self.tile = cache(self.landscape.ground), cache(self.landscape.tile)

    def tops(self, places, drawn=None):
        """The highest of the land, or of what is `drawn` in a tile, over or under each place; or minus infinity."""
        places, tops = np.array(places), np.full(len(places), -np.inf)
        for rows in group_by_square(places, 16).values():
            low, high = places[rows, :2].min(axis=0), places[rows, :2].max(axis=0)
            cells = {
                (int(x // TILE), int(y // TILE)) for x in (low[0] - 8, high[0] + 8) for y in (low[1] - 8, high[1] + 8)
            }
            found = np.concatenate([mesh.points[mesh.faces] for mesh in map(drawn or self.ground, cells)])
            found = found[((found[..., :2].max(axis=1) >= low) & (found[..., :2].min(axis=1) <= high)).all(axis=1)]
            x, y = np.moveaxis(found[None, ..., :2] - places[rows, None, None, :2], -1, 0)
            shares = np.roll(x, 1, -1) * np.roll(y, 2, -1) - np.roll(x, 2, -1) * np.roll(y, 1, -1)
            areas = shares.sum(axis=-1, keepdims=True)
            shares /= np.where(np.abs(areas) > 1e-6, areas, np.nan)
            heights = np.where((shares >= -1e-6).all(axis=-1), (shares * found[..., 2]).sum(axis=-1), -np.inf)
            tops[rows] = heights.max(axis=1, initial=-np.inf)
        return tops

    def parts(self, *materials):
        """For `tops`."""

        def drawn(cell):
            parts = [part for part in self.tile(cell).parts if part.material in materials]
            meshes = [
                Mesh(part.vertices[:, :12].copy().view(np.float32), np.empty(0), part.faces.astype(int))
                for part in parts
            ]
            return merge([Mesh(np.empty((0, 3)), np.empty(0), np.empty((0, 3), int)), *meshes])

        return drawn

    def poking(self):
        """The way and distance of each place where the land is over the deck."""
        spots = [
            (way, at, share * (way.half_width(at) - 0.25))
            for way in self.track.ways
            for at in way.line.distances[2:-2:3].tolist()
            for share in (-1, -0.5, 0, 0.5, 1)
            if not any(way.gap_at(at + step) for step in (-1, 0, 1))
        ]
        places = np.array([way.point(at, offset) for way, at, offset in spots])
        over = self.tops(places) - places[:, 2]
        return [(spots[row][0].number, round(spots[row][1]), over[row].round(2)) for row in np.flatnonzero(over > 0.05)]


@pytest.fixture(scope="module")
def survey(offscreen_base):
    return Survey(load_track(AWKWARD))


def test_the_land_stays_under_every_deck(survey):
    assert not survey.poking()


def test_a_gap_is_open_and_deep_and_the_land_falls_from_a_drop(survey):
    track = survey.track
    places = np.array([track.point(873, 0), track.point(873, -9), track.point(1350, 7), track.point(1350, -7)])
    levels = [track.level(at) for at in (873, 873, 1350, 1350)]
    depths = levels - survey.tops(places)
    assert ((depths > 7) & (depths < 30)).all()
    lip, middle = survey.tops([track.point(866, 0), places[0]], survey.parts("track", "open_track"))
    assert lip == pytest.approx(track.point(866, 0)[2], abs=0.05) and middle == -np.inf


def test_a_high_road_bridges_the_main_line_with_its_piers_off_it(survey):
    track, (main, high, cave) = survey.track, (road.bridges for road in survey.landscape._land.roads)
    line = track.way(1).line
    assert high.deck[line.row_at(410)] and main.beneath[track.row_index(410)]
    assert not main.deck.any() and not cave.deck.any() and high.pier.sum() > 4
    assert (np.abs(line.points[high.pier, 1]) > line.half_widths[high.pier] + track.half_width(410)).all()


@pytest.mark.parametrize(("distance", "material"), [(300, "always"), (830, "open_ground")])
def test_a_fence_and_a_snowbank_stand_at_the_edge_of_the_deck(survey, distance, material):
    track = survey.track
    for side in (-1, 1):
        half = track.half_width(distance)
        places = np.array([track.point(distance + 0.4, side * (half + out)) for out in (-0.2, 0.2, 0.4)])
        inside, *outside = survey.tops(places, survey.parts(material)) - places[:, 2]
        assert inside < 0 and 0.5 < max(outside) < 1.6


def test_riders_are_seen_in_and_behind_covers_and_the_ground_has_no_holes(show):
    ride = show(AWKWARD, player="player", view={"theme": "morning"})
    ride.race.tick = 0
    ride.view.stage.buffer.set_clear_color((0, 1, 0, 1))
    # Behind the high road; behind a tunnel; in it, from both views; and by a gap.
    for camera, way, distance in (
        ("side", 0, 345),
        ("side", 0, 810),
        ("side", 2, 810),
        ("chase", 2, 810),
        ("side", 0, 858),
    ):
        ride.session.place(ride.player, distance, way=way)
        ride.pane.camera_mode = camera
        ride.snap()
        ride.view.actors.racers[0].puppet.flash(1, 0, 1, 5)
        picture = ride.picture()
        ride.view.world.node.hide()
        whole = magenta(ride.picture()).sum()
        ride.view.world.node.show()
        assert whole > 150 and magenta(picture).sum() > 0.9 * whole, (camera, way, distance)
        assert (picture[220:] == (0, 255, 0)).all(axis=2).sum() < 5, (camera, way, distance)
    x, y, z = ride.race.track.way(2).point(810, 0)
    roofs = ride.view.world.roofs
    assert ((np.hypot(roofs[..., 0] - x, roofs[..., 1] - y) < 8) & (roofs[..., 2] > z + 5)).any()


def test_a_draft_with_everything_misplaced_is_still_drawn(offscreen_base):
    spec = replace(
        straight(200).spec,
        branches=(BranchSpec("b", 120, 100, (ControlPoint(1, 112),)),),
        ramps=(RampSpec("landing", 0, 20, 2, branch="b"), RampSpec("half-pipe", 900, 30, 3)),
        gaps=(GapSpec(900, 20), GapSpec(0, 100, "b"), GapSpec(50, 3), GapSpec(53, 30)),
        edges=(EdgeSpec("drop", 0, 5000), EdgeSpec("snowbank", 20, 3), EdgeSpec("fence", 900, 3, branch="b")),
        covers=(CoverSpec("tunnel", 40, 3), CoverSpec("roof", 900, 9), CoverSpec("tunnel", 0, 2000, branch="b")),
        land=(LandSpec("lake", 900, 3), LandSpec("cliff", 0, 5000, branch="nowhere"), LandSpec("lake", 0, 100)),
    )
    parts = Landscape(Track(spec, "", strict=False), THEMES["glacier"], LOW).tile((0, 0)).parts
    assert "rock" in {part.material for part in parts}
    assert np.isfinite([part.low + part.high for part in parts]).all()


def test_a_change_of_land_alone_makes_a_new_world(offscreen_base):
    plain = straight(100)
    valley = Track(replace(plain.spec, land=(LandSpec("valley", 10, 50),)), "")
    first, again, second = (finish(build_world(track, MORNING, LOW)) for track in (plain, plain, valley))
    assert first is again and second is not first


def test_overlapping_lakes_have_no_shore_between_them():
    def ice(*sections):
        land = tuple(LandSpec("lake", at, length, side="both") for at, length in sections)
        return Land(Track(replace(straight(300).spec, land=land), ""), MORNING).works

    whole = ice((0, 200), (100, 200))
    (sheet,) = whole.lakes
    assert np.allclose(np.maximum(sheet.inside, 0), np.maximum(whole.water[sheet.tiles], 0))
    assert (sheet.inside > 0).sum() > 1.2 * (ice((0, 200)).lakes[0].inside > 0).sum()
