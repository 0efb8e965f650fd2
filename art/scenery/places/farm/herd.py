"""Reindeer, which stand side on to the track."""

from art.meshkit import Mesh, ball, join
from art.models.style import CREAM, INK
from art.scenery.kit import GOLD, RED, Model, bulb
from art.scenery.places.toy_parts import rod

HIDE, DARK_HIDE, ANTLER = "#B9733F", "#6E4028", "#F3D9A4"


def _either_side(mesh: Mesh) -> Mesh:
    return mesh + mesh.scaled(1, -1, 1)


def head(close: bool = True) -> Mesh:
    """It looks along +X."""
    skull = rod(
        [(-0.42, 0, 0.05), (-0.15, 0, 0.05), (0.25, 0, -0.05), (0.66, 0, -0.14)], [0, 0.38, 0.31, 0.17], HIDE, 6
    )
    if not close:
        skull = rod([(-0.42, 0, 0.05), (-0.1, 0, 0.05), (0.75, 0, -0.14)], [0, 0.44, 0.14], HIDE)
    skull = skull.blended(CREAM, lambda x, y, z: 1.8 * x - 0.3)
    beam = [(-0.15, 0.14, 0.25), (-0.42, 0.5, 0.8), (-0.3, 0.62, 1.4)]
    tines = [((-0.25, 0.28, 0.48), (0.25, 0.4, 0.85)), ((-0.4, 0.5, 0.78), (0.08, 0.62, 1.2))]
    tines += [((-0.4, 0.48, 0.75), (-0.88, 0.62, 1.12))]
    antler = rod(beam, [0.11, 0.11, 0], ANTLER, 3) + join(rod(tine, [0.1, 0], ANTLER, 3) for tine in tines)
    if not close:
        return skull + _either_side(antler)
    ear = rod([(-0.25, 0.2, 0.15), (-0.4, 0.45, 0.24), (-0.52, 0.72, 0.26)], [0.05, 0.15, 0], HIDE, 3)
    eye = bulb(0.075).moved(0.13, 0.28, 0.1).painted(INK)
    return skull + _either_side(antler + ear + eye) + ball(0.18, 5).moved(0.7, 0, -0.1).painted(RED)


def _figure(grazing: bool, close: bool) -> Mesh:
    spine = [(-1.15, 0, 1.35), (-0.85, 0, 1.3), (-0.35, 0, 1.25), (0.3, 0, 1.27), (0.7, 0, 1.32), (1.02, 0, 1.38)]
    girths = [0, 0.5, 0.56, 0.56, 0.52, 0]
    if close:
        body = rod(spine, girths, HIDE, 7).blended(CREAM, lambda x, y, z: (1.05 - z) * 3)
        on_the_back = (abs(body.points[..., 0].mean(axis=1)) < 0.25) & (body.points[..., 2].mean(axis=1) > 1.05)
        body = body.kept(on_the_back).painted(RED) + body.kept(~on_the_back)
        body += rod([(-0.95, 0, 1.45), (-1.3, 0, 1.85)], [0.2, 0], CREAM)
    else:
        body = rod([spine[n] for n in (0, 1, 4, 5)], [0, 0.6, 0.6, 0], HIDE, 5)
    x, z, nod = (1.5, 0.72, 48) if grazing else (1.05, 2.3, 5)
    neck = rod([(0.6, 0, 1.35), (x - 0.1, 0, z)], [0.5, 0.27], CREAM, 6 if close else 3)
    legs = join(
        rod(
            [(top, 0.27, 1.2), (top - 0.06, 0.29, 0.55), (foot, 0.29, -0.25)][:: 1 if close else 2],
            [0.25, 0.13, 0.13] if close else [0.28, 0],
            HIDE,
            4 if close else 3,
        ).scaled(1, side, 1)
        for top, foot, side in ((0.6, 0.72, 1), (0.6, 0.5, -1), (-0.7, -0.88, 1), (-0.7, -0.62, -1))
    ).blended(DARK_HIDE, lambda x, y, z: 1.1 - 1.3 * z)
    figure = body + neck + legs + head(close).scaled(1.1).turned(y=nod, z=10 if grazing else 28).moved(x, 0, z)
    return figure + bulb(0.17).moved(1.15, 0, 0.75 if grazing else 1.45).painted(GOLD) if close else figure


def reindeer(grazing: bool) -> Model:
    """It faces the riders who are coming."""
    return {name: _figure(grazing, name == "reindeer").scaled(-1.25, 1.25, 1.25) for name in ("reindeer", "far")}
