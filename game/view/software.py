"""What makes Mesa's software renderer much faster, and Panda3D has no call for. None of it changes a pixel."""

import ctypes
import sys
from functools import cache
from typing import Any

from panda3d.core import CallbackNode, GraphicsOutput, GraphicsWindow, NodePath, OmniBoundingVolume, Texture

from game.view.draw_order import AFTER_THE_GROUND

_GL_TEXTURE_2D, _GL_TEXTURE_BINDING_2D = 0x0DE1, 0x8069
_GL_RGBA, _GL_BGRA, _GL_UNSIGNED_BYTE = 0x1908, 0x80E1, 0x1401
_GL_COLOR_BUFFER_BIT = 0x4000


@cache
def _mesa(window: GraphicsOutput) -> ctypes.CDLL | None:
    in_software = isinstance(window, GraphicsWindow) and "llvmpipe" in window.get_gsg().driver_renderer
    return ctypes.CDLL("libGL.so.1") if in_software and sys.platform == "linux" else None


def flush(window: GraphicsOutput) -> None:
    """No pixels are filled until a flush, which would wait for the next frame. Now other cores fill them meanwhile."""
    if gl := _mesa(window):
        gl.glFlush()


def flush_after_the_ground(scene: NodePath, window: GraphicsOutput) -> None:
    """The ground is the least work to submit, and the most to fill."""

    def draw(data: Any) -> None:
        data.set_lost_state(False)
        flush(window)

    if _mesa(window):
        node = CallbackNode("flush")
        node.set_draw_callback(draw)  # type: ignore[arg-type]
        node.set_bounds(OmniBoundingVolume())
        scene.attach_new_node(node).set_bin(AFTER_THE_GROUND, 0)


class ChannelMatcher:
    """Stores a buffer's picture blue first, as the window is. It is then copied there in a third of the time."""

    def __init__(self, window: GraphicsOutput, buffer: GraphicsOutput, picture: Texture) -> None:
        self._gsg, self._gl, self._picture = window.get_gsg(), _mesa(window), picture
        self._size = 0, 0
        if self._gl:
            region = buffer.make_display_region()
            region.set_sort(-1)
            region.set_draw_callback(self._before_drawing)  # type: ignore[arg-type]

    def _before_drawing(self, _: object) -> None:
        size = self._picture.x_size, self._picture.y_size
        if self._gl and size != self._size:  # at each new size, Panda3D stores it red first again
            self._size, bound = size, ctypes.c_int()
            stored = self._picture.prepare_now(0, self._gsg.get_prepared_objects(), self._gsg)
            self._gl.glGetIntegerv(_GL_TEXTURE_BINDING_2D, ctypes.byref(bound))
            self._gl.glBindTexture(_GL_TEXTURE_2D, stored.get_native_id())
            self._gl.glTexImage2D(_GL_TEXTURE_2D, 0, _GL_RGBA, *size, 0, _GL_BGRA, _GL_UNSIGNED_BYTE, None)
            self._gl.glBindTexture(_GL_TEXTURE_2D, bound)
            self._gl.glClear(_GL_COLOR_BUFFER_BIT)
