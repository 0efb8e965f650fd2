"""Where a 3D view is drawn: a buffer of its own, which one quad then stretches over the window, under the interface.

So the view can be smaller than the window, or multisampled, and the window itself needs no depth buffer.
"""

from panda3d.core import (
    Camera,
    CardMaker,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Texture,
    WindowProperties,
)

from game.errors import UserError
from game.view.shaders import load_shader
from game.view.software import QuickCopy
from game.view.themes import Colour

SHADOWS_TURN, _SCENE_TURN, _GLOW_TURN = -30, -20, -10  # the window's is 0
_GLOW_ROWS = 240  # of pixels, whatever the window, so that a glow is the same share of any picture


class Stage:
    def __init__(self, window: GraphicsOutput, background: Colour, multisamples: int, *, glow: bool = False) -> None:
        """With `glow`, what is drawn with an alpha under 1 lights up the air round it."""
        self.window = window
        self._fitted = 0, 0, 0.0
        self._picture = plain_texture("stage")
        self.buffer = open_buffer(window, self._picture, _SCENE_TURN, depth=True, multisamples=multisamples)
        self.buffer.set_clear_color((*background, 1))
        self._glow_buffers: list[GraphicsBuffer] = []
        self._region = window.make_display_region()
        quad = _cover(self._region, "stage_glow" if glow else "stage", self._picture)
        if not (glow or multisamples):
            QuickCopy(window, self.buffer, self._picture, quad)
        quad.set_shader_input("upright", -1.0 if self.buffer.inverted else 1.0)
        if glow:
            quad.set_shader_input("glow", self._blurred_lights())
        self.fit(1.0)
        self.set_active(True)

    def fit(self, scale: float) -> None:
        """Follow the window's size, at this share of its width and height."""
        width, height = max(self.window.get_x_size(), 1), max(self.window.get_y_size(), 1)
        if (width, height, scale) != self._fitted:
            self._fitted = width, height, scale
            self.buffer.set_size(max(round(width * scale), 1), max(round(height * scale), 1))
            for buffer in self._glow_buffers:
                buffer.set_size(min(max(_GLOW_ROWS * width // height, 1), width), _GLOW_ROWS)

    def set_active(self, active: bool) -> None:
        for buffer in (self.buffer, *self._glow_buffers):
            buffer.set_active(active)
        self._region.set_active(active)
        self.window.set_clear_color_active(not active)

    def destroy(self) -> None:
        """Safe to call twice."""
        self.set_active(False)
        self.window.remove_display_region(self._region)
        for buffer in (self.buffer, *self._glow_buffers):
            self.window.engine.remove_window(buffer)

    def _blurred_lights(self) -> Texture:
        source = self._picture
        for turn, (shader, way) in enumerate([("glow_gather", (1, 1)), ("glow_blur", (1, 0)), ("glow_blur", (0, 1))]):
            target = plain_texture("glow")
            self._glow_buffers.append(open_buffer(self.window, target, _GLOW_TURN + turn, depth=False))
            _cover(self._glow_buffers[-1].make_display_region(), shader, source).set_shader_input("way", way)
            source = target
        return source


def plain_texture(name: str) -> Texture:
    texture = Texture(name)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    return texture


def open_buffer(
    window: GraphicsOutput, texture: Texture, turn: int, *, depth: bool, colour: bool = True, multisamples: int = 0
) -> GraphicsBuffer:
    """`texture` takes its colour, or its depth if it has no colour. Give it a size."""
    properties = FrameBufferProperties()
    properties.set_rgba_bits(*[8 * colour] * 4)
    properties.depth_bits = 32 * depth  # with fewer bits comes a stencil, which is slower
    properties.float_depth = depth
    properties.multisamples = multisamples
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    size = WindowProperties(size=(1, 1))
    buffer = window.engine.make_output(
        window.pipe, texture.name, turn, properties, size, flags, window.get_gsg(), window
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise UserError(f"{window.get_gsg().driver_renderer} would not open a buffer to draw in.")
    buffer.add_render_texture(texture, buffer.RTM_bind_or_copy, buffer.RTP_color if colour else buffer.RTP_depth)
    return buffer


def _cover(region: DisplayRegion, shader: str, picture: Texture) -> NodePath:
    card = CardMaker(shader)
    card.set_frame(-1, 1, -1, 1)
    scene = NodePath(shader)
    scene.node().set_bounds(OmniBoundingVolume())
    scene.node().set_final(True)
    quad = scene.attach_new_node(card.generate())
    quad.set_depth_test(False)
    quad.set_depth_write(False)
    quad.set_shader(load_shader("stage", shader))
    quad.set_shader_inputs(picture=picture, upright=1.0)
    region.set_camera(scene.attach_new_node(Camera(shader)))
    return quad
