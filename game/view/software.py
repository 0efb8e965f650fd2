"""What makes Mesa's software renderer much faster, and Panda3D has no call for. None of it changes a pixel."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from panda3d.core import (
    CallbackNode,
    GraphicsOutput,
    GraphicsWindow,
    NodePath,
    OmniBoundingVolume,
    Texture,
)

from game.view.draw_order import AFTER_THE_DECK

_GL_TEXTURE_2D, _GL_TEXTURE_BINDING_2D = 0x0DE1, 0x8069
_GL_RGBA, _GL_BGRA, _GL_UNSIGNED_BYTE = 0x1908, 0x80E1, 0x1401
_GL_COLOR, _GL_COLOR_BUFFER_BIT, _GL_NEAREST = 0x1800, 0x4000, 0x2600
_GL_READ_FRAMEBUFFER, _GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA8, 0x8CA6


@cache
def _mesa(window: GraphicsOutput) -> ctypes.CDLL | None:
    in_software = isinstance(window, GraphicsWindow) and "llvmpipe" in window.get_gsg().driver_renderer
    return ctypes.CDLL("libGL.so.1") if in_software and sys.platform == "linux" else None


def flush(window: GraphicsOutput) -> None:
    """No pixels are filled until a flush, which would wait for the next frame. Now other cores fill them meanwhile."""
    if gl := _mesa(window):
        gl.glFlush()


def release_the_compiler(window: GraphicsOutput) -> None:
    """Mesa's takes 6 MB, and comes back by itself if another shader is loaded."""
    if gl := _mesa(window):
        gl.glReleaseShaderCompiler()


def flush_after_the_deck(scene: NodePath, window: GraphicsOutput) -> None:
    """The deck is the least work to submit, and the most to fill."""
    if _mesa(window):
        _call_in_turn(scene, AFTER_THE_DECK, lambda: flush(window))


def _call_in_turn(scene: NodePath, draw_bin: str, call: Callable[[], None]) -> None:
    def draw(data: Any) -> None:
        data.set_lost_state(False)
        call()

    node = CallbackNode("software")
    node.set_draw_callback(draw)
    node.set_bounds(OmniBoundingVolume())
    scene.attach_new_node(node).set_bin(draw_bin, 0)


class QuickCopy:
    """Gets a buffer's picture onto the window in a fraction of the time, by way of Mesa's paths for plain copies.

    They need the picture stored as the window's is: blue first, and from the top down.
    """

    def __init__(self, window: GraphicsOutput, buffer: GraphicsOutput, picture: Texture, quad: NodePath) -> None:
        """`quad` stretches the picture over the window, which one of the window's own size doesn't need."""
        self._window, self._picture = window, picture
        self._quad = quad.node()  # its path would hold its parent, which holds this, and none would ever be freed
        self._size, self._framebuffer = (0, 0), ctypes.c_int()
        self._background = (ctypes.c_float * 4)(*buffer.get_clear_color())
        if gl := _mesa(window):
            self._gl = gl
            window.engine.open_windows()  # now, since opening turns a buffer upright
            buffer.set_inverted(True)
            # The copy must wait for the pixels, so it opens the next frame, and Python runs while they are filled.
            # Panda3D flips the window before it draws the buffer, so they show no later than if drawn directly.
            buffer.set_sort(window.sort + 1)
            first = buffer.make_display_region()
            first.set_sort(-1)
            first.set_draw_callback(self._store_blue_first)
            quad.hide()
            _call_in_turn(quad.get_parent(), "fixed", self._copy)

    def _store_blue_first(self, _: object) -> None:
        gl, gsg, size = self._gl, self._window.get_gsg(), (self._picture.x_size, self._picture.y_size)
        self._quad.overall_hidden = size == tuple(self._window.size)
        if size != self._size:  # at each new size, Panda3D stores it red first again
            self._size, bound = size, ctypes.c_int()
            gl.glGetIntegerv(_GL_DRAW_FRAMEBUFFER_BINDING, ctypes.byref(self._framebuffer))
            gl.glGetIntegerv(_GL_TEXTURE_BINDING_2D, ctypes.byref(bound))
            gl.glBindTexture(
                _GL_TEXTURE_2D, self._picture.prepare_now(0, gsg.get_prepared_objects(), gsg).get_native_id()
            )
            gl.glTexImage2D(_GL_TEXTURE_2D, 0, _GL_RGBA, *size, 0, _GL_BGRA, _GL_UNSIGNED_BYTE, None)
            gl.glBindTexture(_GL_TEXTURE_2D, bound)
            gl.glClearBufferfv(_GL_COLOR, 0, self._background)

    def _copy(self) -> None:
        gl, (width, height) = self._gl, self._size
        if not self._quad.overall_hidden:
            gl.glFlush()  # or the quad loses its fast path wherever the interface covers it
        elif width:
            gl.glBindFramebuffer(_GL_READ_FRAMEBUFFER, self._framebuffer)
            gl.glBlitFramebuffer(0, height, width, 0, 0, 0, *self._window.size, _GL_COLOR_BUFFER_BIT, _GL_NEAREST)
            gl.glBindFramebuffer(_GL_READ_FRAMEBUFFER, 0)
