"""The shader inputs that everything in a scene is lit by. shaders/lighting.glsl declares them."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
from panda3d.core import NodePath, PTA_float, SamplerState, Texture

from game.view.panorama import look_at_sky
from game.view.themes import THEMES, Theme

CUBE_SIZE = 128


def light_scene(node: NodePath[Any], theme: Theme) -> PTA_float:
    """Returns the `time` input, to be changed in place: setting an input anew each frame is slow."""
    clock = PTA_float.empty_array(1)
    node.set_shader_inputs(
        sun_direction=theme.sun_direction,
        sun_colour=theme.sunlit,
        shade_colour=theme.shade,
        fog_colour=theme.fog,
        fog_range=theme.fog_range,
        env_map=reflection_map(theme),
        time=clock,
        night=theme.night,
        indoors=float(theme.indoors),
        wind=theme.wind,
        rail_colour=theme.rail,
        stripe_colour=theme.stripe,
        ramp_colour=theme.ramp,
        glaze_colour=theme.glaze,
        puddle_colour=theme.puddle,
        rock_colour=theme.rock,
        horizon=1e7,  # a world sets its own
        waterline=-1e5,
        subject=(0, 0, 1e5),  # a pane's camera overrides it with its rider's place
    )
    return clock


def light_showroom(node: NodePath[Any], theme: Theme | str = "morning") -> None:
    """Light a model on show as the theme would, with no fog, from above the left of a camera that faces +Y."""
    light_scene(node, THEMES[theme] if isinstance(theme, str) else theme)
    node.set_shader_inputs(sun_direction=(-0.48, -0.6, 0.64), fog_range=(1e5, 2e5))


@lru_cache(maxsize=4)
def reflection_map(theme: Theme) -> Texture:
    """The theme's sky over its snow, as a cube map to look up by world direction."""
    cube = Texture(f"{theme.name} reflections")
    cube.setup_cube_map(CUBE_SIZE, Texture.T_unsigned_byte, Texture.F_rgb8)
    cube.set_ram_image(reflection_pixels(theme))
    cube.minfilter = cube.magfilter = SamplerState.FT_linear
    return cube


@lru_cache(maxsize=4)
def reflection_pixels(theme: Theme) -> bytes:
    """Any thread may call this."""
    across = (np.arange(CUBE_SIZE, dtype=np.float32) + 0.5) * 2 / CUBE_SIZE - 1
    s, t = np.meshgrid(across, across)
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    rays = np.array(faces).transpose(0, 2, 3, 1)
    rays /= np.linalg.norm(rays, axis=-1, keepdims=True)
    snow = np.add(theme.sunlit, theme.shade) / 2
    colours = look_at_sky(theme, rays)
    colours += (snow - colours) * np.clip(-rays[..., 2:] * 12, 0, 1)
    return bytes((np.clip(colours[..., ::-1], 0, 1) * 255).astype(np.uint8).tobytes())
