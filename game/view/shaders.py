"""Loads GLSL programs. Panda3D only logs a broken shader and draws without it; here it is an error."""

from functools import cache
from pathlib import Path

from panda3d.core import Filename, GraphicsEngine, Shader

from game.errors import UserError
from game.paths import SHADERS


@cache
def load_shader(name: str, fragment: str | None = None, folder: Path = SHADERS) -> Shader:
    """Compile NAME.vert with NAME.frag, or with FRAGMENT.frag. A window or buffer must be open."""
    stages = folder / f"{name}.vert", folder / f"{fragment or name}.frag"
    shader = Shader.load(Shader.SL_GLSL, *(Filename.from_os_specific(str(stage)) for stage in stages))
    if shader is None:
        raise UserError(f"Cannot read the shader {stages[0]} with {stages[1].name}.")
    gsg = GraphicsEngine.get_global_ptr().get_window(0).get_gsg()
    if shader.prepare_now(gsg.get_prepared_objects(), gsg) is None or shader.get_error_flag():
        raise UserError(f"The shader {stages[0]} with {stages[1].name} does not compile on {gsg.driver_renderer}.")
    return shader
