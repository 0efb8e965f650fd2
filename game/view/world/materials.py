"""How each kind of mesh in a tile is drawn."""

from functools import cache
from typing import NamedTuple, cast

from panda3d.core import ColorBlendAttrib, NodePath, RenderState, TransparencyAttrib

from game.track.looks import PavingKind
from game.view import draw_order
from game.view.camera.shot import FAR
from game.view.finishes import FINISHES, finish_inputs
from game.view.quality import Quality
from game.view.shaders import load_shader
from game.view.surfaces import SURFACE_LOOKS
from game.view.world.scenery import DISSOLVE

DECKS = ("track", "open_track", "lamplit_track", "high_road", "clear_track")
_PATCH_REACH = 144.0  # shaders/snow.glsl has faded them out by then
_SURFACES = {look.shader: look for look in SURFACE_LOOKS.values()}
_UNLIT = (
    "open_track",
    "open_ground",
    "ramp_paint",
    "landing_paint",
    "pipe_paint",
    "brink_paint",
    "arrow_paint",
    "high_road",
    "clear_track",
    "lake",
)
# How each gives way to the side camera, as shaders/cutaway.vert explains.
_CUTS = {"lid": (52, -99, -99, 0), "shell": (52, 3.2, -1.8, 0), "girder": (0, 0, 0, 0), "wing": (70, -9, -99, 0)}
_CUTS |= {"near_wing": _CUTS["wing"], "near_hung": (0, 0, 0, 11)}
_ADDED = ColorBlendAttrib.make(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one)
_GLAZED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add,
    ColorBlendAttrib.O_constant_alpha,
    ColorBlendAttrib.O_one_minus_constant_alpha,
    (0, 0, 0, 0.6),
)
_BLENDS = {"halo": _ADDED, "clear_track": _GLAZED}


class Material(NamedTuple):
    state: RenderState
    reach: float | None  # metres from the camera, beyond which none of it shows
    slack: tuple[float, float, float]  # how far the shader may move a vertex
    lightmapped: bool


@cache
def material_for(name: str, quality: Quality) -> Material:
    """The name of one for the deck or the land may be `finished`."""
    name, _, finish = name.partition(":")
    node, detail, preset = NodePath(name), quality.detail_distance, quality.name
    reach, slack = None, (0.4, 0.4, 0.4)
    shader: tuple[str, str]
    order: str | int  # a bin for what is solid, or a turn among what is blended
    match name:
        case "track" | "open_track" | "lamplit_track" | "ground" | "open_ground" | "lamplit_ground":
            shader, order = ("ground", name), draw_order.DECK if name in DECKS else draw_order.LAND
        case "rock" | "high_road":
            shader, order = (name, name), draw_order.DECK if name in DECKS else draw_order.LAND
        case "masonry":
            shader, order, preset = ("rock", "rock"), draw_order.LAND, f"{preset} masonry"
        case _ if name in _CUTS:
            shader, order = ("cutaway", "cutaway"), draw_order.SCENERY
            reach, detail = (detail + DISSOLVE, detail) if name.startswith("near") else (None, 10 * FAR)
            node.set_shader_input("cuts", _CUTS[name])
        case "lake":
            shader, order = ("ground", name), 4
        case "clear_track":
            shader, order = ("ground", "open_track"), 3
        case "near":
            shader, order, reach = ("scenery", "scenery"), draw_order.SCENERY, detail + DISSOLVE
        case "far":
            shader, order = ("scenery", "scenery"), draw_order.FAR_SCENERY
        case "always":
            shader, order, detail = ("scenery", "solid_scenery"), draw_order.SCENERY, 10 * FAR
        case "cut-outs":
            shader, order, slack = ("cut_out", "cut_out"), draw_order.CUT_OUTS, (4, 4, 14)
        case "rail":
            shader, order = ("rail", "rail"), 8
        case "smoke" | "halo":
            shader, order, slack = (name, name), 10, (8, 8, 8)
        case _:  # something that lies on the snow
            look = _SURFACES.get(name)
            shader = "sheen" if look and look.glossy else "ground", name
            order, reach = 6 if name == "brink_paint" or (look and look.heaps) else 5, _PATCH_REACH
    if kind := cast(PavingKind, finish):
        node.set_shader_inputs(**finish_inputs(kind, quality.frugal))
        preset += " paved" + " glossy" * bool(FINISHES[kind].gloss) if name in DECKS else " covered"
    node.set_shader(load_shader(*shader, preset=preset))
    if shader[0] in ("scenery", "cut_out", "cutaway"):
        node.set_shader_input("dissolve", (detail, 1 / DISSOLVE, -1 if name in ("far", "cut-outs") else 1))
    if isinstance(order, str):
        node.set_bin(order, 0)
    else:
        node.set_bin("fixed", order)
        node.set_attrib(_BLENDS.get(name) or TransparencyAttrib.make(TransparencyAttrib.M_alpha))
        # A rail is solid, and blended only to smooth its edges with no multisampling.
        node.set_depth_write(name in ("rail", "clear_track"))
        node.set_two_sided(name == "rail")
    return Material(node.get_state(), reach, slack, shader[0] in ("ground", "sheen", "rock") and name not in _UNLIT)


def forget_finishes() -> None:
    """Their pictures then go with the last tile that uses them."""
    material_for.cache_clear()
    finish_inputs.cache_clear()
