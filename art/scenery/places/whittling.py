"""Painted wooden shapes that cost few triangles: turned spindles, blocks, rods, roofs and arches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from art.meshkit import Array, Finish, Mesh, join, loft, oval, rgb, rounded_box, sweep
from art.models.style import ENAMEL
from art.scenery.kit import GLOWING, LAMPLIGHT, SNOW, TINTED, oblong
from art.scenery.places.toy_parts import box, spot, spun

Profile = Sequence[tuple[float, float, str]]

TINT = "#FFFFFE"  # whatever is painted this takes each copy's own colour
INK, IVORY, BRASS, SKIN = "#262440", "#FFF4DF", "#FFC23A", "#FFCDA6"
SCARLET, ROYAL, TEAL, PINE = "#E5303A", "#2F5FD0", "#1FA5A0", "#2E9455"
POLISHED = Finish("polished", gloss=0.9, glow=0.4)  # brass goes olive in blue shade unless it glows a little
_CORNERS = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)])


def coat(mesh: Mesh, colour: str, finish: Finish | None = None) -> Mesh:
    return mesh.painted(SNOW, TINTED) if colour == TINT else mesh.painted(colour, finish)


def dyed(mesh: Mesh, chosen: NDArray[np.bool_], colour: str) -> Mesh:
    return coat(mesh.kept(chosen), colour, ENAMEL) + mesh.kept(~chosen)


def gored(mesh: Mesh, gores: int, colour: str) -> Mesh:
    """Every other slice round Z takes the colour, as on a beach ball."""
    x, y, _ = mesh.points.mean(axis=1).T
    return dyed(mesh, np.floor((np.arctan2(x, -y) / (2 * np.pi)) * gores + 0.5) % 2 == 0, colour)


def spindle(profile: Profile, sides: int = 8, finish: Finish = ENAMEL) -> Mesh:
    """Turned round Z from rows of radius, height and the colour of the band that ends there."""
    shape = spun([row[:2] for row in profile], sides, [row[2] for row in profile[1:]], finish)
    return dyed(shape, (shape.colours[:, 0] == rgb(TINT)).all(axis=1), TINT)


def block(width: float, depth: float, height: float, colour: str, bevel: float = 0.0) -> Mesh:
    """It stands on the origin. With no bevel it is 12 triangles."""
    if bevel:
        return coat(rounded_box((width, depth, height), bevel).moved(z=height / 2), colour, ENAMEL)
    return coat(box(width, depth, height, colour), colour)


def rod(start: ArrayLike, end: ArrayLike, radius: float, colour: str, sides: int = 4) -> Mesh:
    return coat(sweep([np.asarray(start), np.asarray(end)], radius, sides, ends="open"), colour, ENAMEL)


def decal(width: float, height: float, colour: str, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Mesh:
    return coat(oblong(width, height).moved(x, y, z), colour)


def disc(radius: float, colour: str, sides: int = 8) -> Mesh:
    """It faces +Y."""
    return coat(spot(radius, colour, sides), colour)


def lit(mesh: Mesh) -> Mesh:
    """As a window at dusk, which is warmer toward its sill."""
    low, high = mesh.points[..., 2].min(), mesh.points[..., 2].max()
    return mesh.painted(LAMPLIGHT, GLOWING).blended("#FF9A3C", lambda x, y, z: 0.75 * (high - z) / (high - low))


def pane(width: float, height: float, trim: str = IVORY, bars: int = 1) -> Mesh:
    """A lit window round the origin, on a wall that faces +Y."""
    uprights = (decal(0.07, height, trim, width * ((n + 1) / (bars + 1) - 0.5), 0.13) for n in range(bars))
    frame = decal(width + 0.24, height + 0.24, trim, y=0.07) + decal(width, 0.07, trim, 0, 0.13, 0.14 * height)
    return frame + lit(oblong(width, height)).moved(y=0.1) + join(uprights)


def two_sided(mesh: Mesh) -> Mesh:
    return mesh + mesh.inverted()


def around(mesh: Mesh, count: int) -> Mesh:
    return join(mesh.turned(z=360 * n / count) for n in range(count))


def swag(start: ArrayLike, end: ArrayLike, sag: float, count: int) -> Array:
    share = np.linspace(0, 1, count)
    return np.asarray(
        np.linspace(np.asarray(start), np.asarray(end), count) - np.outer(4 * sag * share * (1 - share), [0, 0, 1])
    )


def pitched_roof(half_width: float, half_depth: float, eaves: float, ridge: float, colour: str) -> Mesh:
    """With its gables toward Y, under a quilt of snow that stops short of the eaves."""

    def slopes(shares: list[float], lift: float) -> Array:
        out = np.array(shares)
        fall = (ridge - eaves) * abs(out) * (1.15 - 0.15 * abs(out))
        return np.column_stack([out * half_width, 0 * out, ridge - fall + lift])

    plank, quilt = _CORNERS * [half_depth, 0.16], oval(8, half_depth + 0.3, 0.3, 5)
    tiles = sweep(slopes([-1, -0.5, 0, 0.5, 1], 0), 1, section=plank, across=(0, 1, 0), ends="flat").flat()
    snow = sweep(slopes([-0.86, -0.45, -0.07, 0.07, 0.45, 0.86], 0.42), 1, section=quilt, across=(0, 1, 0), ends="flat")
    return tiles.painted(colour) + snow


def archway(half_span: float, spring: float, crown: float, top: float, half_depth: float, colour: str) -> Mesh:
    """The wall over an arch."""
    rings = [
        [(x, -half_depth, z), (x, half_depth, z), (x, half_depth, top), (x, -half_depth, top)]
        for x, _, z in arch_curve(half_span, spring, crown, 13)
    ]
    return coat(loft(rings).flat(), colour)


def arch_curve(half_span: float, spring: float, crown: float, count: int) -> Array:
    angles = np.linspace(0, np.pi, count)
    return np.column_stack([half_span * np.cos(angles), 0 * angles, spring + (crown - spring) * np.sin(angles)])


def arch_stones(half_span: float, spring: float, crown: float, half_depth: float, colours: Sequence[str]) -> Mesh:
    """A ring of wedges in alternate colours, which stands out from both faces of an `archway`."""
    curve, section = arch_curve(half_span, spring, crown, 18), _CORNERS * [half_depth + 0.2, 0.45]
    stones = sweep(curve, 1, section=section, across=(0, 1, 0), ends="open").flat().painted(colours[0], ENAMEL)
    return dyed(stones, np.arange(len(stones)) // 8 % 2 == 1, colours[1])


def pennant(height: float, length: float, colour: str) -> Mesh:
    """A pole with a flag that waves along X."""
    run = np.linspace(0, 1, 5)
    edges = [
        np.column_stack(
            [run * length, 0.1 * length * np.sin(run * 6), height - length * (0.24 - way * 0.2 * (1 - run))]
        )
        for way in (1, -1)
    ]
    return rod((0, 0, 0), (0, 0, height), 0.035 * length, BRASS) + two_sided(coat(loft(edges, closed=False), colour))
