"""How each kind of mesh in a tile is drawn. Its shaders are compiled here, as a tile's thread has no OpenGL."""

from functools import cache
from typing import NamedTuple

from panda3d.core import ColorBlendAttrib, NodePath, RenderState, TransparencyAttrib

from game.view import draw_order
from game.view.camera.shot import FAR
from game.view.quality import Quality
from game.view.shaders import load_shader
from game.view.surfaces import SURFACE_LOOKS
from game.view.world.scenery import DISSOLVE

_PATCH_REACH = 144.0  # shaders/snow.glsl has faded them out by then
_ADDED = ColorBlendAttrib.make(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one)


class Material(NamedTuple):
    state: RenderState
    reach: float | None  # metres from the camera, beyond which none of it shows
    slack: tuple[float, float, float]  # how far the shader may move a vertex


@cache
def materials_for(quality: Quality) -> dict[str, Material]:
    materials = {}

    def add(
        name: str,
        shader: tuple[str, str],
        order: str | int,
        reach: float | None = None,
        slack: tuple[float, float, float] = (0.4, 0.4, 0.4),
        dissolve: tuple[float, int] | None = None,
    ) -> None:
        """A number for `order` means that it is blended. `dissolve` has where, and 1 to fade out or -1 to fade in."""
        node = NodePath(name)
        node.set_shader(load_shader(*shader, preset=quality.name))
        if isinstance(order, str):
            node.set_bin(order, 0)
        else:
            node.set_bin("fixed", order)
            node.set_attrib(_ADDED if name == "halo" else TransparencyAttrib.make(TransparencyAttrib.M_alpha))
            # A rail is solid, and blended only to smooth its edges with no multisampling.
            node.set_depth_write(name == "rail")
            node.set_two_sided(name == "rail")
        if dissolve:
            node.set_shader_input("dissolve", (dissolve[0], 1 / DISSOLVE, dissolve[1]))
        materials[name] = Material(node.get_state(), reach, slack)

    for name in ("track", "open_track", "ground", "lamplit_ground"):
        add(name, ("ground", name), draw_order.GROUND)
    for look in SURFACE_LOOKS.values():
        if look.shader not in materials:
            add(look.shader, ("sheen" if look.glossy else "ground", look.shader), 5 + (look.heaps > 0), _PATCH_REACH)
    for name in ("ramp_paint", "start_line"):
        add(name, ("ground", name), 5, _PATCH_REACH)
    add("rail", ("rail", "rail"), 8)
    for name in ("smoke", "halo"):
        add(name, (name, name), 10, slack=(8, 8, 8))
    detail, scenery = quality.detail_distance, ("scenery", "scenery")
    add("near", scenery, draw_order.SCENERY, detail + DISSOLVE, dissolve=(detail, 1))
    add("always", ("scenery", "solid_scenery"), draw_order.SCENERY, dissolve=(10 * FAR, 1))
    add("far", scenery, draw_order.SCENERY, dissolve=(detail, -1))
    add("cut-outs", ("cut_out", "cut_out"), draw_order.CUT_OUTS, slack=(4, 4, 14), dissolve=(detail, -1))
    return materials
