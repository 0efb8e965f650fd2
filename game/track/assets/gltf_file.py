"""The arrays and pictures in a glTF file, which may be a stranger's.

Every byte comes through a `Source`, and numpy holds each array within its buffer.
"""

import base64
import io
import posixpath
import struct
import warnings
from urllib.parse import unquote

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.errors import UserError, about
from game.text import tr
from game.track.assets import limits
from game.track.assets.gltf_schema import Document
from game.track.assets.sources import Source, plain_name, read_file

Pixels = NDArray[np.uint8]  # rows from the top, RGBA

_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
_UNDERSTOOD = ("KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual", "KHR_materials_")
_MOST_TABLES = 100 * limits.PROP_OBJECTS
_COMPANIONS = (".bin", ".png", ".jpg", ".jpeg")


class GltfFile:
    """A damaged one raises ValueError, LookupError, TypeError, OSError or struct.error."""

    def __init__(self, source: Source, written: str) -> None:
        self._source = source
        self.name, data = read_file(source, written, limits.PROP_BYTES)
        if not self.name.lower().endswith((".glb", ".gltf")):
            raise UserError(tr("its name doesn't end in .glb or .gltf. Export it as glTF Binary."))
        self.sizes = {self.name: len(data)}  # of each file that has been read
        self.pixels = 0
        text, self._chunk = _chunks(data) if data.startswith(b"glTF") else (data, b"")
        if text.count(b"{") > _MOST_TABLES:  # before each takes memory
            raise too_many_triangles()
        self.document = msgspec.json.decode(text.decode("utf-8-sig"), type=Document)
        self._linked: dict[str, bytes] = {}
        self._pictures: dict[int, Pixels] = {}
        for name in self.document.extensions_required:
            if not name.startswith(_UNDERSTOOD):
                cause = tr("it needs {name}. Export it with no compression, and PNG or JPEG pictures.", name=name[:40])
                raise UserError(cause)

    def array(self, index: int) -> NDArray[np.float32]:
        """(count, width). Single floats hold every index that the limits allow."""
        accessor = self.document.accessors[index]
        if accessor.count > 3 * limits.PROP_TRIANGLES:
            raise too_many_triangles()
        if accessor.buffer_view is None:
            raise ValueError
        number, width = np.dtype(_NUMBERS[accessor.component_type]), _WIDTHS[accessor.type]
        stride = self.document.buffer_views[accessor.buffer_view].byte_stride or number.itemsize * width
        data, strides = self._view(accessor.buffer_view), (stride, number.itemsize)
        values = np.ndarray((accessor.count, width), number, data, accessor.byte_offset, strides).astype(np.float32)
        return values / np.float32(np.iinfo(number).max) if accessor.normalized else values

    def picture(self, index: int) -> Pixels:
        if index not in self._pictures:
            image = self.document.images[index]
            data = self._follow(image.uri or "") if image.buffer_view is None else self._view(image.buffer_view)
            self._pictures[index] = self._decoded(bytes(data))
        return self._pictures[index]

    def _decoded(self, data: bytes) -> Pixels:
        from PIL import Image  # few tracks need it

        try:
            with warnings.catch_warnings(action="ignore"):
                picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        except Image.DecompressionBombError as error:
            raise _too_many_pixels() from error
        self.pixels += picture.width * picture.height
        too_many = self.pixels > limits.PROP_PIXELS or len(self._pictures) >= limits.PROP_PICTURES
        if too_many or max(picture.size) > limits.PICTURE_SIDE:
            raise _too_many_pixels()
        width, height = (min(side, limits.DRAWN_PICTURE_SIDE) for side in picture.size)
        picture.draft("RGB", (width, height))
        try:
            if picture.mode == "I;16":  # which `convert` would clip to white
                return np.asarray(picture.point(lambda grey: grey / 257).convert("RGBA").resize((width, height)))
            return np.asarray(picture.convert("RGBA").resize((width, height), reducing_gap=1))
        except SyntaxError as error:  # Pillow's word for a broken PNG
            raise ValueError from error

    def _view(self, index: int) -> memoryview:
        view = self.document.buffer_views[index]
        uri = self.document.buffers[view.buffer].uri
        return memoryview(self._chunk if uri is None else self._follow(uri))[view.byte_offset :][: view.byte_length]

    def _follow(self, uri: str) -> bytes:
        if uri not in self._linked:
            inline = uri.startswith("data:")
            self._linked[uri] = base64.b64decode(uri.partition(",")[2]) if inline else self._companion(unquote(uri))
        return self._linked[uri]

    def _companion(self, written: str) -> bytes:
        try:
            path = plain_name(posixpath.join(posixpath.dirname(self.name), written.replace("\\", "/")))
            if not path.lower().endswith(_COMPANIONS):
                raise UserError(tr("a model may refer only to .bin, .png and .jpg files."))
            name, data = read_file(self._source, path, limits.PROP_BYTES)
        except UserError as error:
            raise UserError(about(repr(written[:80]), str(error))) from None
        self.sizes[name] = self.sizes.get(name, 0) + len(data)
        if sum(self.sizes.values()) > limits.PROP_BYTES:
            size = limits.PROP_BYTES // limits.MB
            raise UserError(tr("with its other files it is over the limit of {size} MB. Make it smaller.", size=size))
        return data


def too_many_triangles() -> UserError:
    return UserError(
        tr(
            "it is over the limit of {triangles:,} triangles or {objects:,} objects. Simplify it.",
            triangles=limits.PROP_TRIANGLES,
            objects=limits.PROP_OBJECTS,
        )
    )


def _too_many_pixels() -> UserError:
    return UserError(
        tr(
            "a prop may have {count} pictures, {side} pixels a side, and {millions} million pixels. Scale them down.",
            count=limits.PROP_PICTURES,
            side=limits.PICTURE_SIDE,
            millions=limits.PROP_PIXELS // 1_000_000,
        )
    )


def _chunks(data: bytes) -> tuple[bytes, bytes]:
    """The JSON and the buffer of a binary file."""
    version, total, length = struct.unpack_from("<4xIII", data)
    if version != 2 or total > len(data):
        raise ValueError
    return data[20 : 20 + length], data[28 + length :]
