"""Names for a track's own props, by which `Copies` can stand for them in any thread or process."""

import json
from pathlib import Path

import numpy as np

from game.errors import UserError
from game.track.assets import prop_in
from game.track.assets.props import Prop
from game.track.assets.sources import Folder
from game.view.modelfile import ModelPart, joined

OWN = "own:"


def prop_name(folder: Path, prop: Prop) -> str:
    """It changes with the prop's shape, as shadows are remembered by name."""
    return OWN + json.dumps([str(folder), next(iter(prop.sizes)), prop.triangles, prop.radius, prop.height])


def prop_named(name: str) -> Prop | None:
    """Nothing, if the file has been spoilt since it was named."""
    folder, file, *_ = json.loads(name.removeprefix(OWN))
    try:
        return prop_in(Folder(Path(folder)), file)
    except UserError:
        return None


def shadow_caster(name: str) -> dict[str, ModelPart]:
    """Its shape alone. It always has a speck of area, which a lightmap divides by."""
    pieces = prop.pieces if (prop := prop_named(name)) else ()
    shapes = [(np.diag(np.full(3, 0.01, np.float32)), np.array([[0, 1, 2]], np.uint32))]
    shapes += [(piece.points, piece.faces) for piece in pieces]
    parts = []
    for points, faces in shapes:
        blank = points[:, 0] * 0
        parts.append(ModelPart(points[0] * 0, points, points, points, blank, blank, np.full(len(points), ""), faces))
    return {"prop": joined(parts)}
