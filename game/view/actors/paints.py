"""A player's pattern on their vehicle. A rider in plain paint keeps the plain shader, and so pays nothing for it."""

from __future__ import annotations

from functools import cache

from panda3d.core import NodePath, PandaNode, PNMImage, SamplerState, Texture

from game.modes.wardrobe import is_special
from game.view.actors.toys import toy_shader
from game.view.effects.quads import read_texture

_METALLIC = ("gold",)


def paint_pattern(node: NodePath[PandaNode], paint: str, preset: str) -> None:
    if is_special("paint", paint):
        node.set_shader(toy_shader(preset, "patterned"))
        node.set_shader_inputs(pattern=_pattern(paint), metallic=float(paint in _METALLIC))


@cache
def _pattern(paint: str) -> Texture:
    pattern, image = read_texture(f"paints/{paint}.png"), PNMImage()
    pattern.store(image)
    image.premultiply_alpha()  # or the colour of what is clear would seep into the edges
    pattern.load(image)
    pattern.set_format(Texture.F_rgba8)
    pattern.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return pattern
