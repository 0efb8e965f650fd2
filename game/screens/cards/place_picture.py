"""A picture of a track's place, with rounded corners."""

from pathlib import Path

import numpy as np
from panda3d.core import GeomNode, NodePath
from PIL import Image, ImageOps

from game import paths
from game.mesh import mesh_geom
from game.track import Track
from game.track.cups import SHIPPED_TRACKS, forward_of
from game.ui.drawing import Drawing, rounded_outline
from game.ui.palette import INK
from game.view.panorama import sky_path
from game.view.pictures import texture_of
from game.view.shaders import load_shader
from game.view.themes import theme_of

_RADIUS = 14.0
_PIXELS_A_UNIT = 1.6


def picture_file(name: str) -> Path:
    return paths.LEVELS / "pictures" / f"{name}.jpg"


def attach_place(parent: NodePath, track: Track, x: float, y: float, width: float, height: float) -> None:
    """A track that has no picture shows its sky."""
    forward = forward_of(track.name)
    shipped = track.folder == paths.LEVELS.resolve() and (forward or track.name) in SHIPPED_TRACKS
    file = picture_file(forward or track.name) if shipped else sky_path(theme_of(track))
    attach_picture(parent, file, x, y, width, height, bool(shipped and forward))


def attach_picture(
    parent: NodePath, file: Path, x: float, y: float, width: float, height: float, mirrored: bool
) -> None:
    """Nothing is drawn if the file can't be read."""
    size = round(width * _PIXELS_A_UNIT), round(height * _PIXELS_A_UNIT)
    try:
        with Image.open(file) as image:
            image.draft("RGB", size)
            fitted = ImageOps.fit(image, size, Image.Resampling.BILINEAR)
    except (OSError, ValueError):
        return
    outline = rounded_outline(0, 0, width, height, _RADIUS)
    places = outline / (-width if mirrored else width, height) + 0.5
    fan = [(0, corner, corner + 1) for corner in range(1, len(outline) - 1)]
    shape = GeomNode("place")
    shape.add_geom(
        mesh_geom(np.hstack([np.insert(outline + np.array((x, y)), 1, 0, axis=1), places]), fan, vertex=3, texcoord=2)
    )
    node = parent.attach_new_node(shape)
    node.set_shader(load_shader("ui_picture"))
    node.set_shader_input("picture", texture_of("place", np.ascontiguousarray(np.asarray(fitted)[::-1, :, ::-1])))
    frame = Drawing()  # which also smooths the picture's edge
    frame.stroke(np.vstack([outline, outline[:2]]), 4, INK, round_ends=False)
    frame.attach(parent, x, y)
