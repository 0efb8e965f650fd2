"""The riders' true shadows, on the high preset: a depth map from the sun, of the ground in front of one camera."""

from panda3d.core import (
    BitMask32,
    Camera,
    GraphicsOutput,
    Mat4,
    NodePath,
    OrthographicLens,
    Point3,
    PTA_LMatrix4f,
    SamplerState,
    UnalignedLMatrix4f,
    Vec3,
)

from game.view.stage import SHADOWS_TURN, open_buffer, plain_texture

SUNS = BitMask32.bit(8)  # the mask of every sun's camera

_PIXELS = 2048
_RADIUS = 34.0  # metres
_AHEAD = 22.0  # metres from the camera to the middle of the map
_DEPTH = 80.0  # metres each way along the sun's rays


class SunShadows:
    def __init__(self, window: GraphicsOutput, scene: NodePath, camera: NodePath, inputs: NodePath, sun: Vec3) -> None:
        """What `shaders/snow.glsl` needs of it is set on `inputs`."""
        self._scene, self._camera = scene, camera
        depths = plain_texture("sun shadows")
        depths.minfilter = depths.magfilter = SamplerState.FT_shadow
        self._buffer = open_buffer(window, depths, SHADOWS_TURN, depth=True, colour=False)
        self._buffer.set_size(_PIXELS, _PIXELS)
        self._lens = OrthographicLens()
        self._lens.set_film_size(2 * _RADIUS, 2 * _RADIUS * sun.z + 16)  # level ground is foreshortened
        self._lens.set_near_far(1, 2 * _DEPTH)
        self._sun = scene.attach_new_node(Camera("sun", self._lens))
        self._sun.look_at(Point3(-sun))
        self._sun.node().set_camera_mask(SUNS)
        self._sun.node().set_lod_center(camera)
        self._sun.node().set_initial_state(inputs.get_state())
        self._buffer.make_display_region().set_camera(self._sun)
        self._to_map = PTA_LMatrix4f.empty_array(1)
        inputs.set_shader_inputs(sun_depths=depths, to_sun_depths=self._to_map)

    def follow(self, ground_height: float) -> None:
        x, y, _ = self._scene.get_relative_point(self._camera, (0, _AHEAD, 0))
        self._sun.set_pos(x, y, ground_height)
        self._sun.set_y(self._sun, -_DEPTH)
        to_texture = Mat4.scale_mat(0.5) * Mat4.translate_mat(0.5, 0.5, 0.5)
        self._to_map[0] = UnalignedLMatrix4f(
            self._scene.get_mat(self._sun) * self._lens.get_projection_mat() * to_texture
        )

    def destroy(self) -> None:
        self._buffer.engine.remove_window(self._buffer)
