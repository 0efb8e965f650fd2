"""Loads GLSL programs. Panda3D only logs a broken shader and draws without it; here it is an error."""

from functools import cache
from pathlib import Path

from panda3d.core import Filename, GraphicsEngine, Shader, get_model_path

from game.errors import UserError
from game.paths import SHADERS

get_model_path().prepend_directory(Filename.from_os_specific(str(SHADERS)))  # where includes are looked for


@cache
def load_shader(name: str, fragment: str | None = None, folder: Path = SHADERS, *, preset: str = "") -> Shader:
    """Compile NAME.vert with NAME.frag, or with FRAGMENT.frag, with each word of the preset defined in capitals.

    A window or buffer must be open.
    """
    stages = folder / f"{name}.vert", folder / f"{fragment or name}.frag"
    defines = "".join(f"#define {word}\n" for word in preset.upper().split())
    try:
        sources = [stage.read_text("utf-8").replace("\n", f"\n{defines}", 1) for stage in stages]
    except OSError as error:
        raise UserError(f"Cannot read the shader {error.filename}.") from error
    shader = Shader.make(Shader.SL_GLSL, *sources)
    if shader is None:
        raise UserError(f"Cannot read what the shader {stages[0]} or {stages[1].name} includes.")
    shader.set_filename(Shader.ST_none, f"{name} {fragment or name}")
    gsg = GraphicsEngine.get_global_ptr().get_window(0).get_gsg()
    if shader.prepare_now(gsg.get_prepared_objects(), gsg) is None or shader.get_error_flag():
        raise UserError(f"The shader {stages[0]} with {stages[1].name} does not compile on {gsg.driver_renderer}.")
    return shader
