import numpy as np
import pytest
from panda3d.core import (
    BitMask32,
    Camera,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    PerspectiveLens,
    Point2,
    Point3,
    Shader,
    Vec3,
)

from game.modes import RaceSetup, Session
from game.sim import Controls
from game.sim.events import event_name
from game.track import load_track
from game.view.actors import Actors
from game.view.lighting import light_scene
from game.view.poses import PoseTrail
from game.view.themes import THEMES
from tests.view.editing import edited

# A straight run downhill along +Y, so that a level shadow would be partly buried.
SLOPE = """
version = 1
shape = "point-to-point"
line = [{x = 0, y = 0, z = 60}, {x = 0, y = 200, z = 30}, {x = 0, y = 400, z = 0}]
ramps = [{kind = "ramp", at = 100, length = 10, height = 3.5}]
obstacles = [{kind = "presents", at = 250}, {kind = "log", at = 300, offset = 4}]
pickups = [{kind = "cane", at = 200}, {kind = "wreath", at = 320, offset = -4}, {kind = "gift", at = 340, offset = 4}]
"""
WHITE = (
    "#version 150\nuniform mat4 p3d_ModelViewProjectionMatrix; in vec4 p3d_Vertex;"
    "void main() { gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex; }",
    "#version 150\nout vec4 colour; void main() { colour = vec4(1.0); }",
)


class Studio:
    """A scene of its own, on white, with a camera and a way to read the pixels."""

    def __init__(self, base):
        self.base = base
        self.scene = NodePath("scene")
        light_scene(self.scene, THEMES["morning"])
        self.lens = PerspectiveLens()
        self.lens.set_fov(40, 23)
        self.camera = self.scene.attach_new_node(Camera("camera", self.lens))
        self.camera.node().set_camera_mask(BitMask32.bit(0))
        self.region = base.win.make_display_region()
        self.region.set_sort(1000)
        self.region.set_camera(self.camera)
        self.region.set_clear_color((1, 1, 1, 1))
        self.region.set_clear_color_active(True)
        self.region.set_clear_depth_active(True)

    def aim(self, target, away):
        self.camera.set_pos(Point3(*target) + Vec3(*away))
        self.camera.look_at(Point3(*target))

    def picture(self):
        self.base.graphics_engine.render_frame()
        shot = self.base.win.get_screenshot()
        pixels = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1].astype(int)

    def pixel_of(self, point):
        """Row and column."""
        seen = Point2()
        assert self.lens.project(self.camera.get_relative_point(self.scene, Point3(*point)), seen)
        return np.array([(1 - seen.y) * self.base.win.get_y_size(), (1 + seen.x) * self.base.win.get_x_size()]) / 2

    def changed_by(self, node):
        """How much each pixel differs when the node is left out."""
        with_it = self.picture()
        node.stash()
        without = self.picture()
        node.unstash()
        return np.abs(with_it - without).max(axis=2)


class Ride:
    """A real race on plain white ground, seen from the player's right."""

    def __init__(self, studio, track, **options):
        self.studio = studio
        self.session = Session(RaceSetup(track, **{"riders": 1, **options}))
        self.race, self.player = self.session.race, self.session.player
        self.race.tick = 0
        self.actors = Actors(studio.scene, self.session.snapshot(), [self.player.id], [studio.camera], quality="low")
        self.racer = self.actors.racers[0]
        studio.scene.attach_new_node(ground_of(track)).set_shader(Shader.make(Shader.SL_GLSL, *WHITE))

    def start(self, distance, speed=22):
        self.session.place(self.player, distance, 0, speed)

    def step(self, **held):
        events = self.session.step(Controls(**{"throttle": True, **held}))
        self.actors.after_tick(self.session.snapshot())
        self.draw()
        return events

    def pretend(self, ticks, events=(), rider=0, **changes):
        """Ride on, showing one rider with these changes, and these events in the first tick."""
        for _ in range(ticks):
            self.session.step(Controls(throttle=True))
            self.actors.after_tick(edited(self.session.snapshot(), rider, events, **changes))
            self.draw()
            events = ()

    def draw(self):
        self.studio.aim((self.player.body.x, self.player.body.y, self.player.body.z + 0.5), (22, -3, 11))
        self.actors.draw(self.poses(), 1.0)

    def poses(self):
        return PoseTrail([racer.rider for racer in self.actors.racers]).at(1.0)

    def run(self, ticks, **held):
        for _ in range(ticks):
            self.step(**held)

    def until(self, kind, **held):
        for _ in range(600):
            if any(event_name(event) == kind for event in self.step(**held)):
                return
        pytest.fail(f"no {kind} in ten seconds")

    def part(self, name):
        return self.actors.root.find(f"**/{name}")


def ground_of(track):
    data = GeomVertexData("ground", GeomVertexFormat.get_v3(), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(track.ground.points.astype(np.float32))
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    faces = track.ground.triangles(0, len(track.ground.points) - 1)
    triangles.modify_vertices().modify_handle().copy_data_from(faces.astype(np.uint32))
    geom = Geom(data)
    geom.add_primitive(triangles)
    node = GeomNode("ground")
    node.add_geom(geom)
    return node


@pytest.fixture
def studio(offscreen_base):
    studio = Studio(offscreen_base)
    yield studio
    offscreen_base.win.remove_display_region(studio.region)


@pytest.fixture(scope="session")
def slope(tmp_path_factory):
    path = tmp_path_factory.mktemp("tracks") / "slope.toml"
    path.write_text(SLOPE)
    return load_track(str(path))


@pytest.fixture
def make_ride(studio, slope):
    return lambda track=slope, **options: Ride(studio, track, **options)


@pytest.fixture
def ride(make_ride):
    return make_ride()
