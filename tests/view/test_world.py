import numpy as np
import pytest

from game import paths
from game.errors import UserError
from game.view.quality import QUALITIES, preset_for
from game.view.shaders import load_shader
from game.view.themes import THEMES
from game.view.world.crossovers import find_bridges
from game.view.world.land import Land
from game.view.world.scenery_plan import SceneryPlan
from tests.courses import plain
from tests.sweeps import swept

# Vertex shaders that go with a fragment shader of another name.
FRAGMENTS = {
    "ground": (
        *(light + snow for light in ("", "open_", "lamplit_") for snow in ("ground", "track")),
        *("deep_snow", "ramp_paint", "landing_paint", "pipe_paint", "brink_paint", "arrow_paint", "start_line"),
        "lake",
    ),
    "scenery": ("scenery", "solid_scenery"),
    "stage": ("stage", "stage_glow", "glow_gather", "glow_blur"),
    "sheen": ("ice", "slush"),
    "sky": ("sky", "sky_aurora"),
    "hazard_paint": ("hazard_paint", "drum_skin", "thin_ice"),
    **dict.fromkeys(("gust", "floes"), ("vertex_colour",)),
    "particle": ("sprite",),
    "ui_picture": ("ui_picture", "showroom"),
}


@pytest.mark.parametrize("preset", QUALITIES)
def test_every_shader_compiles(offscreen_base, preset):
    def names(suffix):
        return {path.stem for path in paths.SHADERS.glob(f"*{suffix}")}

    pairs = [(vertex, fragment) for vertex in names(".vert") for fragment in FRAGMENTS.get(vertex, [vertex])]
    assert {fragment for _, fragment in pairs} == names(".frag")
    for pair in pairs:
        assert not load_shader(*pair, preset=preset).get_error_flag()


def test_a_shader_that_does_not_compile_is_an_error(offscreen_base, tmp_path):
    (tmp_path / "bad.vert").write_text("#version 150\nvoid main() { gl_Position = vec4(0.0); }")
    (tmp_path / "bad.frag").write_text("#version 150\nout vec4 colour; void main() { colour = undeclared; }")
    with pytest.raises(UserError, match=r"bad\.frag does not compile"):
        load_shader("bad", folder=tmp_path)


def test_snow_falls_with_no_change_to_its_vertex_data(show):
    still = show(player="player")
    still.run(400)
    snow = still.view.root.find("snowfall")

    def vertex_bytes():
        return snow.node().get_geom(0).get_vertex_data().get_array(0).get_handle().get_data()

    vertices, before = vertex_bytes(), still.changed_by(snow)
    still.view.draw(1.0, 0.0)
    assert (still.changed_by(snow) == before).all()
    still.view.draw(1.0, 0.5)
    after = still.changed_by(snow)
    assert before.sum() > 200 and after.sum() > 200
    assert (before & after).sum() < 0.2 * before.sum()
    assert vertex_bytes() == vertices


@pytest.mark.parametrize("theme", ["morning", swept("aurora"), swept("glacier"), "parlour"])
def test_the_ground_has_no_holes(show, theme):
    ride = show(plain("figure-eight"), view={"theme": theme})
    ride.run(180)
    ride.view.stage.buffer.set_clear_color((0, 1, 0, 1))
    for distance in (40, 60, 300, 520, 640):  # under the bridge, and at both its ends
        ride.session.place(ride.player, distance)
        ride.snap()
        picture = ride.picture()
        assert (picture[200:] == (0, 255, 0)).all(axis=2).sum() < 5, f"at {distance} m"


def test_only_a_crossing_has_a_bridge_and_its_piers_are_off_the_track():
    assert not find_bridges(plain("descent"))[0].deck.any()
    track = plain("figure-eight")
    bridges, points = find_bridges(track)[0], track.line.points
    assert points[bridges.deck, 2].min() > points[bridges.beneath, 2].max() + 3
    assert bridges.pier.sum() >= 2
    gaps = np.linalg.norm(points[bridges.pier, None, :2] - points[bridges.beneath, :2], axis=2)
    assert gaps.min() > track.line.half_widths.max()


def test_scenery_is_the_same_every_time_and_keeps_off_the_track():
    track, theme = plain("figure-eight"), THEMES["glacier"]
    plans = (SceneryPlan(track, Land(track, theme), theme, QUALITIES["low"]) for _ in range(2))
    one, other = (np.concatenate([copies.positions for copies in plan.copies]) for plan in plans)
    assert (one == other).all() and len(one) > 1000
    grounded = ~find_bridges(track)[0].deck
    gaps = np.linalg.norm(one[:, None, :2] - track.line.points[grounded, :2], axis=2)
    assert (gaps - track.line.half_widths[grounded]).min() > 1


@pytest.mark.parametrize(
    ("renderer", "preset"),
    [("llvmpipe (LLVM 15.0.6, 256 bits)", "low"), ("Mesa Intel(R) UHD 620", "medium"), ("NVIDIA GeForce RTX", "high")],
)
def test_the_preset_suits_the_renderer(renderer, preset):
    assert preset_for(renderer) == preset
