"""Opens the one ShowBase, in a window or off screen."""

import os
import sys
from typing import Literal

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ConfigVariableBool, FrameBufferProperties, GraphicsPipeSelection, load_prc_file_data

from game.audio import AUDIO_SETTINGS, quiet_device_search
from game.errors import UserError
from game.log import log
from game.ui.display import Size, window_properties, zoomed
from game.view.quality import preset_for

DEFAULT_SIZE = (1280, 720)
WITHOUT_A_WINDOW = "`elfzero shot` draws a race to a picture with no display, and `elfzero simulate` needs no OpenGL."

_SETTINGS = """
gl-version 3 2
window-title elF-Zero
textures-power-2 none
model-cache-dir
garbage-collect-states-rate 0.1
print-pipe-types false
notify-level-device fatal
notify-level-display fatal
notify-level-glgsg error
notify-level-ShowBase error
"""


def open_window(size: Size, quality: str, *, vsync: bool, fullscreen: bool, exact: bool) -> tuple[ShowBase, str]:
    """Returns the ShowBase and the quality preset, which is picked to suit the renderer if `quality` is "auto".

    Unless `exact`, the size is one from the settings, and is zoomed and fitted to the display.
    """
    load_prc_file_data("window", f"{AUDIO_SETTINGS}\nsync-video {vsync}")
    # With no DISPLAY, Panda3D would try display 0, which may be somebody else's.
    base = None if sys.platform == "linux" and not os.environ.get("DISPLAY") else _start("pandagl", size)
    if base is None or base.pipe is None:
        raise UserError(f"There is no display to open a window on.\n{WITHOUT_A_WINDOW}")
    if not exact:
        fitted = window_properties(base.pipe, zoomed(base.pipe, size), fullscreen)
        load_prc_file_data("display", f"fullscreen {fullscreen}\nwin-size {fitted.get_x_size()} {fitted.get_y_size()}")
    opened = _open(base, "onscreen", quality)
    if opened is None:
        raise UserError(f"The game needs OpenGL 3.2, which this display does not offer.\n{WITHOUT_A_WINDOW}")
    log.info("vsync: %s", ConfigVariableBool("sync-video").value)
    return base, opened


def open_offscreen(size: tuple[int, int] | None, quality: str) -> tuple[ShowBase, str]:
    load_prc_file_data("offscreen", "audio-library-name null")
    base = _start("p3headlessgl" if sys.platform == "linux" else "pandagl", size)
    opened = _open(base, "offscreen", quality) if base.pipe is not None else None
    if opened is None:
        raise UserError(
            "Drawing needs OpenGL 3.2 (on Linux, through EGL: install Mesa's libegl1), and none could be started "
            "at this size.\n`elfzero simulate` needs no OpenGL."
        )
    return base, opened


def _start(display_module: str, size: tuple[int, int] | None) -> ShowBase:
    width, height = size or DEFAULT_SIZE
    load_prc_file_data("elfzero", f"{_SETTINGS}\nwin-size {width} {height}")
    with quiet_device_search():
        base = ShowBase(windowType="none")
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(display_module)
    if pipe is not None and pipe.is_valid():
        base.pipe = pipe
    return base


def _open(base: ShowBase, window_type: Literal["onscreen", "offscreen"], quality: str) -> str | None:
    properties = FrameBufferProperties(FrameBufferProperties.get_default())
    properties.set_depth_bits(0)  # 3D is drawn on a `Stage`
    if sys.platform == "win32" and window_type == "offscreen":
        properties.set_alpha_bits(0)  # a shot has no use for them, and Wine with Mesa can't close a buffer that has any
    # Naming the pipe keeps ShowBase from falling back on a renderer that has no shaders.
    with quiet_device_search():
        base.openMainWindow(type=window_type, pipe=base.pipe, fbprops=properties, requireWindow=False)
    if base.win is None:
        return None
    gsg = base.win.get_gsg()
    if (gsg.driver_version_major, gsg.driver_version_minor) < (3, 2):
        return None
    base.disableMouse()
    for task in ("ivalLoop", "collisionLoop", "resetPrevTransform"):  # nothing here uses them
        base.task_mgr.remove(task)
    base.win.set_clear_depth_active(False)
    for unused in (base.cam, base.cam2d, base.cam2dp):  # each view has a camera of its own
        unused.node().get_display_region(0).set_active(False)
    return preset_for(gsg.driver_renderer) if quality == "auto" else quality
