"""Toys on show in a menu: the turntable and the podium."""

from panda3d import core
from panda3d.core import ColorBlendAttrib, NodePath

from game.screens.shell import Shell
from game.screens.showroom_props import plinth, trophy
from game.sim.rider import Outfit
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.palette import INK, WHITE, Colour, mix
from game.view.actors import Figure, toys
from game.view.lighting import light_showroom
from game.view.shaders import load_shader

CAMERA_DISTANCE, CAMERA_TILT = 11.0, 13.0
MAX_PIXELS_A_UNIT = 4.0

_BLEND_KEEPING_ALPHA = ColorBlendAttrib.make(
    *(ColorBlendAttrib.M_add, ColorBlendAttrib.O_incoming_alpha, ColorBlendAttrib.O_one_minus_incoming_alpha),
    *(ColorBlendAttrib.M_add, ColorBlendAttrib.O_zero, ColorBlendAttrib.O_one),
)


class Showroom:
    """A picture in the interface, drawn oversize in a buffer of its own so that it is smooth on any preset."""

    def __init__(self, shell: Shell, anchor: NodePath, width: float, height: float, metre: float, below: float) -> None:
        """The stage's origin is on `anchor`, with `below` of the picture under it. A metre there is `metre` units."""
        self._shell = shell
        self._time = 0.0
        self._figures: list[tuple[Figure, str, float, float]] = []
        scene = NodePath("showroom")
        light_showroom(scene)
        self.stage = scene.attach_new_node("stage")

        lens = core.PerspectiveLens()
        lens.set_near_far(CAMERA_DISTANCE / 2, CAMERA_DISTANCE * 2)
        lens.set_film_size(width, height)
        lens.set_focal_length(metre * CAMERA_DISTANCE)
        lens.set_film_offset(0, height * (0.5 - below))
        camera = scene.attach_new_node(core.Camera("showroom", lens))
        camera.set_p(-CAMERA_TILT)
        camera.set_y(camera, -CAMERA_DISTANCE)

        pixels = min(2 * shell.window.get_y_size() / shell.canvas.height, MAX_PIXELS_A_UNIT)
        picture = core.Texture("showroom")
        picture.set_minfilter(core.SamplerState.FT_linear)
        picture.set_wrap_u(core.SamplerState.WM_clamp)
        picture.set_wrap_v(core.SamplerState.WM_clamp)
        properties = core.FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(24)
        size = max(round(width * pixels), 1), max(round(height * pixels), 1)
        self._buffer = shell.window.make_texture_buffer("showroom", *size, picture, False, properties)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._buffer.make_display_region().set_camera(camera)

        card = core.CardMaker("showroom")
        card.set_frame(-width / 2, width / 2, -height * below, height * (1 - below))
        frame = anchor.attach_new_node(card.generate())
        frame.set_shader(load_shader("ui_picture"))
        frame.set_shader_input("picture", picture)

    def add_plinth(self, across: float, radius: float, height: float, colour: Colour = WHITE, label: str = "") -> None:
        mesh = toys.merged([toys.rigid(plinth(radius, height, colour), toys.Bone.FIXED)], radius + height)
        stand = self.stage.attach_new_node(mesh)
        stand.set_x(across)
        toys.shade_as_toy(stand)
        if label:
            art = Drawing()
            art.text(label, 0, 0, min(height * 0.62, 0.56), mix(colour, INK, 0.75))
            number = art.attach(self.stage, across, (height - 0.16) / 2)
            number.set_y(-radius)
            number.set_attrib(_BLEND_KEEPING_ALPHA)
            number.set_depth_write(False)  # neighbouring digits' cards overlap
            number.set_bin("fixed", toys.DRAW_ORDER + 1)

    def add_trophy(self, across: float, height: float) -> NodePath:
        cup = self.stage.attach_new_node(toys.merged([toys.rigid(part, toys.Bone.FIXED) for part in trophy()], 2.0))
        cup.set_pos(across, 0, height)
        toys.shade_as_toy(cup)
        return cup

    def add_figure(
        self,
        across: float,
        height: float,
        vehicle: str | None,
        look: str,
        shirt: int | Colour,
        mood: str,
        *,
        name: str = "",
        outfit: Outfit | None = None,
        back: float = 0.0,
        heading: float | None = None,
        size: float = 1.0,
    ) -> None:
        """It pops up in that shirt, facing the camera unless it has a heading. `name` dresses it as that member."""
        colour = self._shell.shirt_colour(shirt, name) if isinstance(shirt, int) else shirt
        figure = Figure(self.stage, vehicle, look, colour[:3], name)
        figure.node.set_pos_hpr(across, back, height, 180 - 9 * across if heading is None else heading, 0, 0)
        self._figures.append((figure, mood, self._time, size))

    def clear_figures(self) -> None:
        while self._figures:
            self._figures.pop()[0].node.remove_node()

    def animate(self, in_sight: bool, dt: float) -> None:
        self._buffer.set_active(in_sight)
        self._time += dt
        for order, (figure, mood, born, size) in enumerate(self._figures):
            figure.animate(self._time + 0.37 * order, mood)
            figure.node.set_scale(size * (0.6 + 0.4 * overshoot((self._time - born) / 0.3)))

    def destroy(self) -> None:
        self._shell.window.engine.remove_window(self._buffer)
