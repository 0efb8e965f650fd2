"""Toys on show in a menu: the turntable and the podium."""

from dataclasses import dataclass

from msgspec.structs import replace
from panda3d import core
from panda3d.core import NodePath, Point3

from game.screens.shell import Shell
from game.screens.showroom_props import plinth, trophy
from game.screens.turntable import BLEND_OVER_CLEAR, HEIGHT, RADIUS, Turntable
from game.sim import VEHICLES
from game.sim.rider import Entrant, Outfit
from game.ui.drawing import Drawing
from game.ui.easing import approach, overshoot
from game.ui.palette import GOLD, INK, NAVY, WHITE, Colour, mix
from game.view.actors import Figure, toys
from game.view.lighting import light_showroom
from game.view.shaders import load_shader

CAMERA_DISTANCE, CAMERA_TILT = 11.0, 13.0
MAX_PIXELS_A_UNIT = 4.0


@dataclass(eq=False)
class Exhibit:
    figure: Figure
    mood: str
    born: float
    size: float


class Showroom:
    """A picture in the interface, drawn oversize in a buffer of its own so that it is smooth on any preset."""

    def __init__(self, shell: Shell, anchor: NodePath, width: float, height: float, metre: float, below: float) -> None:
        """The stage's origin is on `anchor`, with `below` of the picture under it. A metre there is `metre` units."""
        self._shell, self.metre = shell, metre
        self._time = 0.0
        self._figures: list[Exhibit] = []
        self._turntable: Turntable | None = None
        scene = NodePath("showroom")
        light_showroom(scene)
        self.stage = scene.attach_new_node("stage")

        self._lens = lens = core.PerspectiveLens()
        lens.set_near_far(CAMERA_DISTANCE / 2, CAMERA_DISTANCE * 2)
        lens.set_film_size(width, height)
        lens.set_focal_length(metre * CAMERA_DISTANCE)
        lens.set_film_offset(0, height * (0.5 - below))
        self._aim = scene.attach_new_node("aim")
        camera = self._aim.attach_new_node(core.Camera("showroom", lens))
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
        self._frame = anchor.attach_new_node(card.generate())
        self._frame.set_shader(load_shader("ui_picture", "showroom"))
        self._frame.set_shader_inputs(picture=picture, feather=1e-6)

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
            number.set_attrib(BLEND_OVER_CLEAR)
            number.set_depth_write(False)  # neighbouring digits' cards overlap
            number.set_bin("fixed", toys.DRAW_ORDER + 1)

    def add_trophy(self, across: float, height: float, metal: Colour = GOLD) -> NodePath:
        parts = [toys.rigid(part, toys.Bone.FIXED) for part in trophy(metal)]
        cup = self.stage.attach_new_node(toys.merged(parts, 2.0))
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
    ) -> Exhibit:
        """It pops up in that shirt, facing the camera unless it has a heading. `name` dresses it as that member.

        A player in shirt 0 has the outfit's own colour, and with no outfit is the current player.
        """
        if look == "player" and shirt == 0:
            outfit = outfit or self._shell.outfit()
            shirt = self._colour_of(outfit)
        colour = self._shell.shirt_colour(shirt, name) if isinstance(shirt, int) else shirt
        figure = Figure(self.stage, vehicle, look, colour[:3], name, outfit or Outfit())
        figure.node.set_pos_hpr(across, back, height, 180 - 9 * across if heading is None else heading, 0, 0)
        self._figures.append(Exhibit(figure, mood, self._time, size))
        return self._figures[-1]

    def show_ride(self, vehicle: str, outfit: Outfit, subject: str, calm: bool = False) -> None:
        """On a turntable, in place of the last one. From then on the showroom frames its picture itself."""
        fresh = self._turntable is None
        self._turntable = self._turntable or Turntable(self.stage, calm)
        self._turntable.subject = subject
        self._turntable.dress(vehicle, self._colour_of(outfit)[:3], outfit)
        if fresh:
            self.add_plinth(0, RADIUS, HEIGHT, NAVY)
            self._lens.set_film_offset(0, 0)
            self._frame.set_shader_input("feather", 0.07)
            self._follow(self._turntable, 2.0)

    def show_prize(
        self, kind: str, name: str, vehicle: str = VEHICLES[0], outfit: Outfit | None = None, calm: bool = False
    ) -> None:
        """A vehicle, hat, paint or trail, tried on over an outfit: the current player's, unless one is given."""
        outfit = outfit or self._shell.outfit()
        if kind == "vehicle":
            self.show_ride(name, outfit, kind, calm)
        else:
            self.show_ride(vehicle, replace(outfit, **{kind: name}), kind, calm)

    def clear_figures(self) -> None:
        while self._figures:
            self.remove_figure(self._figures[-1])

    def remove_figure(self, exhibit: Exhibit) -> None:
        self._figures.remove(exhibit)
        exhibit.figure.node.remove_node()

    def animate(self, in_sight: bool, dt: float) -> None:
        self._buffer.set_active(in_sight)
        self._time += dt
        if self._turntable is not None and in_sight:
            self._follow(self._turntable, dt)
        for order, each in enumerate(self._figures):
            each.figure.animate(self._time + 0.37 * order, each.mood)
            each.figure.node.set_scale(each.size * (0.6 + 0.4 * overshoot((self._time - each.born) / 0.3)))

    def destroy(self) -> None:
        self._shell.window.engine.remove_window(self._buffer)

    def _colour_of(self, outfit: Outfit) -> Colour:
        return self._shell.shirts([Entrant("", "", "player", True, "", outfit=outfit)])[0]

    def _follow(self, turntable: Turntable, dt: float) -> None:
        middle, framing = turntable.animate(dt)
        width, height = self._lens.get_film_size()
        focal_length = min(width / framing.across, height / framing.up) * CAMERA_DISTANCE
        self._lens.set_focal_length(approach(self._lens.get_focal_length(), focal_length, 8, dt))
        self._aim.set_pos(Point3(*(approach(*ends, 8, dt) for ends in zip(self._aim.get_pos(), middle, strict=True))))
