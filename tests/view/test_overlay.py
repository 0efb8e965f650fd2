from itertools import combinations

import numpy as np
import pytest
from panda3d.core import Camera, PerspectiveLens, Point2, Point3

from game.ai import Rival
from game.modes import RaceSetup, Session
from game.sim.rider import LENGTH
from game.track import load_track
from game.view.actors import shirt_colour
from game.view.overlay import ALARM, GROUP_LOOKS, RIVALS_SHOWN, Overlay
from game.view.overlay_labels import Box, Labels, Tag, stack_above

TRACK = """
version = 1
shape = "point-to-point"
line = [{ x = 0, y = 0, width = 18 }, { x = 0, y = 600, width = 18 }]
[[decisions]]
at = 110
paths = [
  { group = "best", waypoints = [[115, -6], [140, -6]] },
  { group = "medium", waypoints = [[115, 0], [140, 0]] },
  { group = "worst", waypoints = [[115, 6], [140, 6]] },
]
"""
WIDTH, HEIGHT = 1280, 720


class Scene:
    """The overlay alone, seen from above a straight that runs across the picture."""

    def __init__(self, base, track):
        self.base, self.track = base, track
        self.root = base.render.attach_new_node("scene")
        lens = PerspectiveLens()
        lens.set_film_size(WIDTH, HEIGHT)
        lens.set_focal_length(1400)
        self.camera = self.root.attach_new_node(Camera("above", lens))
        self.camera.node().set_scene(self.root)
        self.camera.set_pos_hpr(0, 110, 80, 90, -90, 0)
        self.buffer = base.win.make_texture_buffer("overlay", WIDTH, HEIGHT, to_ram=True)
        self.buffer.set_clear_color((0.5, 0.5, 0.5, 1))
        self.buffer.set_clear_color_active(True)
        self.buffer.make_display_region().set_camera(self.camera)

    def race(self, **options):
        self.session = Session(RaceSetup(self.track, player="cruise", **options))
        self.session.place(self.session.player, 100, 0, 20)
        self.overlay = Overlay(self.root, self.session, 0)
        return self.session

    def draw(self):
        self.overlay.draw(1.0, self.camera)
        self.render()

    def render(self):
        self.base.graphicsEngine.render_frame()
        pixels = np.frombuffer(self.buffer.get_texture().get_ram_image_as("RGB"), np.uint8)
        self.picture = pixels.reshape(HEIGHT, WIDTH, 3) / 255

    def shows(self, colour, distance, offset, reach=2):
        seen = Point2()
        place = self.camera.get_relative_point(self.root, Point3(*self.track.point(distance, offset)))
        assert self.camera.node().get_lens().project(place, seen)
        x, y = int((seen.x + 1) * WIDTH / 2), int((seen.y + 1) * HEIGHT / 2)
        patch = self.picture[y - reach : y + reach + 1, x - reach : x + reach + 1]
        return bool((np.abs(patch - colour[:3]).max(axis=2) < 0.12).any())

    def labels(self):
        return [card.name for card in self.root.find("**/cards").children]


@pytest.fixture
def scene(offscreen_base, tmp_path):
    (tmp_path / "straight.toml").write_text(TRACK)
    scene = Scene(offscreen_base, load_track(tmp_path / "straight.toml"))
    yield scene
    offscreen_base.graphicsEngine.remove_window(scene.buffer)
    scene.root.remove_node()


def test_each_group_is_drawn_along_its_waypoints_and_told_apart_without_colour(scene):
    scene.race(riders=1)
    scene.draw()
    inked = {
        group: np.mean([scene.shows(GROUP_LOOKS[group][0], at, offset, reach=0) for at in np.arange(122, 138, 0.1)])
        for group, offset in (("best", -6), ("medium", 0), ("worst", 6))
    }
    assert inked["best"] == 1
    assert 0.3 < inked["worst"] < inked["medium"] - 0.1 < 0.8
    assert scene.labels() == ["decision 0", "best", "medium", "worst"]


def test_a_rival_shows_its_range_its_release_line_and_its_state(scene):
    session = scene.race(riders=2, rivals=("mad",), rival_paths="worst")
    rival = session.drivers[1]
    session.race.tick = 300
    session.place(rival.rider, 112, 3, 20)
    rival.route.follow()
    scene.draw()
    shirt = shirt_colour(1, name=rival.rider.entrant.name)
    assert scene.shows(shirt, 112 + 15, 3)
    assert not scene.shows(shirt, 112 + 14, 1)
    assert any(scene.shows(ALARM, 100 - LENGTH / 2 - 2, offset) for offset in (4, 5))
    assert scene.labels()[0].startswith("mad: passive worst path")
    assert "mad release" in scene.labels()
    assert not scene.shows(ALARM, 106, 1.5)

    rival.attacker.forced_roll = True
    session.step()
    scene.draw()
    assert scene.labels()[0].startswith("mad: aggressive")
    assert scene.shows(ALARM, 106, 1.5)


def test_a_crowd_shows_only_its_nearest_and_destroying_leaves_nothing(scene):
    session = scene.race(riders=20, rivals=("shy",))
    for driver in session.drivers:
        if isinstance(driver, Rival):
            session.place(driver.rider, 100 + driver.rider.id, 5, 20)
    scene.draw()
    assert sum(label.startswith("shy") for label in scene.labels()) == RIVALS_SHOWN
    assert "shy release" not in scene.labels()
    scene.overlay.destroy()
    scene.render()
    assert np.ptp(scene.picture) == 0


def test_markup_in_a_name_is_shown_as_text(scene):
    labels = Labels(scene.root)
    scene.root.set_shader_inputs(layout_size=(WIDTH, HEIGHT), dash_metres=2.0)
    pictures = []
    for name in ("a\x01hidden\x01b", "a hidden b"):
        labels.draw([Tag((name,), np.array([0, 110, 0]), ALARM, (1, 1, 1, 1))], scene.camera)
        scene.render()
        pictures.append(scene.picture)
    assert np.ptp(pictures[0]) > 0.5
    assert np.array_equal(*pictures)


def test_labels_in_a_pack_stack_up_and_never_cover_each_other():
    placed = []
    for x, bottom in ((0, 50), (10, 0), (-20, 10), (5, 30), (300, 0)):
        placed.append(stack_above(Box(x, bottom, 60, 35), placed))
    assert not any(one.overlaps(other) for one, other in combinations(placed, 2))
    assert placed[-1].bottom == 0
