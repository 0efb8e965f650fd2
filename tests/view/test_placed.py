from types import SimpleNamespace

import numpy as np
import pytest
from msgspec.structs import replace

from game.track import Track, load_track
from game.track.scenery import SCENERY, SCENERY_KINDS
from game.track.schema import Colours, ScenerySpec
from game.view.panorama import read_sky
from game.view.themes import THEMES, theme_of
from game.view.world.dressing import WALLS
from game.view.world.placed import Placed, placed_node
from tests.track.dressing import RUN, glb, write


@pytest.fixture
def run(tmp_path):
    def dressed(**changes):
        return Track(replace(spec, **changes), "run", folder=tmp_path)

    spec = load_track(write(tmp_path, {"run.toml": RUN, "sign.glb": glb()})).spec
    return dressed


def test_every_kind_is_as_tall_and_as_wide_as_the_checks_take_it_to_be(offscreen_base):
    for kind in set(SCENERY_KINDS) - {"model"}:
        _, (half_width, _, height) = placed_node(kind, "", None).get_tight_bounds()
        stated = SCENERY[kind]
        assert height == pytest.approx(stated.height, rel=0.2), kind
        assert half_width == pytest.approx(stated.radius + stated.reach, rel=0.3, abs=0.2), kind


def test_scenery_stands_on_the_land_and_a_missing_prop_is_left_out(run):
    pieces = ScenerySpec("fence", 50, -20, height=1), ScenerySpec("candy-arch", 90), ScenerySpec("model", 9, file="no")
    slope = SimpleNamespace(lowest=lambda x, y, reach: y / 10, in_a_lane=lambda x, y: x > 1e3)
    (posts, rails), (arch,) = Placed(run(scenery=pieces)).copies(slope, WALLS)
    assert np.allclose(posts.positions[:, 2], posts.positions[:, 1] / 10 + 1) and np.allclose(abs(rails.slopes), 0.1)
    assert np.allclose(arch.positions, (0, 90, 0), atol=0.01)


def test_a_prop_shows_its_picture_and_nothing_placed_hides_the_rider(run, show):
    sign, tower = ScenerySpec("model", 52, -11, size=2, file="sign.glb"), ScenerySpec("clock-tower", 43, 11)
    showing = show(run(scenery=(sign, tower))).start((40, 0, 0))
    showing.run(1)
    drawn = sorted(showing.view.root.find_all_matches("**/placed"), key=lambda node: node.get_x())
    red, green, blue = showing.picture().transpose(2, 0, 1)
    prop = showing.changed_by(drawn[0])
    left, right = (
        np.nonzero(prop & (one > other + 100) & (green < 90))[1] for one, other in ((red, blue), (blue, red))
    )
    assert min(len(left), len(right)) > 300 and left.mean() < right.mean()
    assert showing.changed_by(drawn[1]).mean() < 0.01
    drawn[1].set_shader_input("subject", (0, 0, 1e5), priority=2)  # as with no rider
    assert showing.changed_by(drawn[1]).mean() > 0.2


def test_a_tracks_colours_go_over_its_own_theme_alone(run):
    track = run(colours=Colours(sky="#FF0000", shade="00ff00"))
    own = theme_of(track)
    assert (own.shade, own.sunlit) == ((0, 1, 0), THEMES["morning"].sunlit)
    assert np.allclose(read_sky(own, (512, 54))[-1, :, ::-1], (255, 0, 0), atol=6)
    assert theme_of(track, "aurora") == THEMES["aurora"] and theme_of(run()) == THEMES["morning"]
