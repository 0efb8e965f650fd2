"""Props, music and a track that names them, made on the spot."""

import io
import json
import struct

import numpy as np
import soundfile
from PIL import Image

RUN = """version = 2
title = "Sleigh Ride"  # a comment, which sharing keeps
shape = "point-to-point"
line = [{ x = 0, y = 0 }, { x = 0, y = 150 }]
"""
# Upright in glTF's axes, facing +Z, 4 m wide and 2 m tall, and away from the origin.
CORNERS = np.array([(8, 1, 0), (12, 1, 0), (12, 3, 0), (8, 3, 0)], "<f4")
PLACES = np.array([(0, 1), (1, 1), (1, 0), (0, 0)], "<f4")
FACES = np.array([0, 1, 2, 0, 2, 3], "<u2")


def track_text(*props, music=""):
    rows = [f"{{ kind = 'model', at = {20 + n % 100}, offset = -12, file = '{file}' }}" for n, file in enumerate(props)]
    return f"{RUN}music = '{music}'\nscenery = [{', '.join(rows)}]\n"


def png(size=(8, 8)):
    """Red on the left and blue on the right."""
    picture, stream = Image.new("RGB", size, "#FF0000"), io.BytesIO()
    picture.paste("#0000FF", (size[0] // 2, 0, *size))
    picture.save(stream, "PNG")
    return stream.getvalue()


def sign(picture=None, faces=FACES, **changes):
    """A glTF document and its buffer."""
    views, data = [], b""
    for chunk in (CORNERS.tobytes(), PLACES.tobytes(), faces.tobytes(), picture or png()):
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(chunk)})
        data += chunk
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 3}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2"},
            {"bufferView": 2, "componentType": 5123, "count": len(faces), "type": "SCALAR"},
        ],
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }
    return document | changes, data


def glb(**changes):
    document, data = sign(**changes)
    text = json.dumps(document).encode()
    text, data = text + b" " * (-len(text) % 4), data + bytes(-len(data) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def ogg(seconds=1.5):
    stream = io.BytesIO()
    soundfile.write(stream, 0.2 * np.sin(np.arange(int(8000 * seconds)) / 3), 8000, format="OGG")
    return stream.getvalue()


def write(folder, files):
    """Returns the path of the first."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / next(iter(files))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
