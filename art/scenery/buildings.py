"""Log cabins under quilts of snow. The gable with the door faces +Y."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, loft, oval, rounded_box, sweep
from art.scenery.kit import (
    DARK_WOOD,
    GLOWING,
    GREEN,
    LAMPLIGHT,
    RED,
    SNOW,
    TINTED,
    Makers,
    Model,
    lamp,
    oblong,
    panel,
    plaque,
)

STONE, TRIM = "#8D93A8", "#FFF3DE"
LOG = 0.5


@dataclass(frozen=True)
class House:
    half_width: float
    half_depth: float
    eaves: float
    ridge: float
    upstairs: bool

    def roof_at(self, x: np.ndarray) -> np.ndarray:
        """The roof sags a little and flares at the eaves."""
        share = np.sqrt((x / self.half_width) ** 2 + 0.004)
        return np.asarray(self.ridge - (self.ridge - self.eaves) * share * (1.14 - 0.14 * share))


def _outline(half_width: float, half_depth: float, z: float) -> np.ndarray:
    return np.array([(x * half_width, y * half_depth, z) for x, y in ((1, -1), (1, 1), (-1, 1), (-1, -1))])


def walls(house: House) -> Mesh:
    """Courses of logs, which shorten under the roof to make the gables."""
    xs = np.linspace(house.half_width, 0, 40)
    rings, heights = [], np.arange(0.3, house.ridge, LOG / 2)
    for index, z in enumerate(heights):
        bulge = 0.1 * (index % 2)
        rings.append(_outline(float(np.interp(z, house.roof_at(xs), xs)) + bulge, house.half_depth + bulge, z))
    logs = loft(rings, caps=False).flat().painted(SNOW, TINTED)
    logs = logs.blended("#8A7F86", lambda x, y, z: 0.62 * (np.round((z - 0.3) / (LOG / 2)) % 2 == 0))
    logs = logs.blended("#5E5470", lambda x, y, z: 0.6 - 0.7 * (house.roof_at(x) - z))
    footing = [_outline(house.half_width + 0.2, house.half_depth + 0.2, z) for z in (-1.8, 0.35)]
    posts = [
        lathe([(0.24, 0.3), (0.24, house.eaves)], 6, caps=False).moved(x, y).painted(DARK_WOOD)
        for x, y, _ in _outline(house.half_width, house.half_depth, 0)
    ]
    return join([logs, loft(footing).flat().painted(STONE), *posts])


def roof(house: House) -> Mesh:
    xs = np.array([-1.3, -1.22, -0.7, -0.16, 0.16, 0.7, 1.22, 1.3]) * house.half_width
    depth = house.half_depth + 0.75
    quilt = []
    for y, plump in (
        (-1.03, 0.25),
        (-0.95, 0.85),
        (-0.45, 1.05),
        (0.1, 0.92),
        (0.55, 1.08),
        (0.95, 0.85),
        (1.03, 0.25),
    ):
        wide = xs * (1 + 0.025 * np.sin(y * 9))
        under = house.roof_at(wide) + 0.2
        top = under + plump * np.array([0.3, 0.62, 0.72, 0.66, 0.66, 0.72, 0.62, 0.3])
        section = np.concatenate([np.column_stack([wide, top]), np.column_stack([wide, under])[[7, 5, 4, 3, 2, 0]]])
        quilt.append(np.insert(section, 1, y * depth, axis=1))
    edge = xs[[0, 2, 3, 4, 5, 7]] * 0.96
    section = np.concatenate(
        [np.column_stack([edge, house.roof_at(edge) + lift])[::way] for lift, way in ((0.24, 1), (-0.1, -1))]
    )
    boards = loft([np.insert(section, 1, y * (depth - 0.1), axis=1) for y in (-1, 1)], caps=False).flat()
    trim = [np.column_stack([edge, 0 * edge + depth - 0.1, house.roof_at(edge) + lift]) for lift in (0.24, -0.1)]
    fascia = join(loft(trim, closed=False).turned(z=turn) for turn in (0, 180))
    icicles = [
        lathe([(0, -length), (0.09, 0)], 3, caps=False).moved(edge[-1], y * depth, float(house.roof_at(edge)[-1]))
        for y, length in ((-0.8, 0.6), (-0.62, 0.35), (-0.1, 0.7), (0.1, 0.4), (0.55, 0.45), (0.75, 0.75))
    ]
    return (
        loft(quilt)
        + (boards + fascia + fascia.inverted()).painted(DARK_WOOD)
        + join(icicles).paired().painted("#D8F2FF")
    )


def _arched(width: float, height: float) -> np.ndarray:
    angles = np.linspace(0, np.pi, 6)
    top = np.column_stack([np.cos(angles) * width / 2, height / 2 - width / 2 + np.sin(angles) * width / 2])
    return np.concatenate([[(-width / 2, -height / 2), (width / 2, -height / 2)], top])


def window() -> tuple[Mesh, Mesh]:
    """The frame and the glass."""
    bars = (oblong(0.08, 1.15) + oblong(0.92, 0.08)).moved(y=0.2)
    sill = lathe([(0, -0.66), (0.14, -0.5), (0.14, 0.5), (0, 0.66)], 5).turned(y=90).moved(0, 0.22, -0.64)
    frame = (plaque(_arched(1.2, 1.42), 0.3) + bars).painted(TRIM) + sill
    return frame, panel(_arched(0.92, 1.15)).moved(y=0.175)


def door() -> Mesh:
    leaf = plaque(_arched(1.45, 2.2), 0.3).painted(TRIM) + panel(_arched(1.15, 2.0)).moved(0, 0.175, -0.06).painted(
        DARK_WOOD
    )
    loop = np.insert(oval(7, 0.3, 0.3), 1, 0.22, axis=1)
    wreath = sweep(np.vstack([loop, loop[:1]]), 0.11, 4, ends="open").painted(GREEN) + ball(0.11, 5).moved(
        0, 0.33, -0.28
    ).painted(RED)
    return (leaf + wreath.moved(z=0.35)).moved(z=1.35)


def house_model(house: House) -> Model:
    width, depth = house.half_width, house.half_depth
    # Each is a turn about Z, a place along that wall, the wall's distance from the middle, and a height.
    openings = [(0, -0.46 * width, depth, 1.65), (180, 0, depth, 1.65)]
    openings += [(turn, along * depth, width, 1.6) for turn in (90, 270) for along in (-0.45, 0.45)]
    openings += [(0, along * width, depth, house.eaves + 0.35) for along in ((-0.27, 0.27) if house.upstairs else (0,))]
    frame, glass = window()
    panes = [glass.moved(x, y, z).turned(z=turn) for turn, x, y, z in openings]
    x, y, top = -0.48 * width, -0.3 * depth, house.ridge + 0.9
    stack = rounded_box((0.85, 0.85, 2.8), 0.12).moved(x, y, top - 1.4).painted("#B8604E")
    rim = lathe([(0.6, -0.12), (0.66, 0.08), (0.42, 0.3), (0.3, 0.1)], 8, squareness=3).moved(x, y, top)
    gable = [(-width, -1.5), (width, -1.5), (width, house.eaves), (0, house.ridge), (-width, house.eaves)]
    xs = np.array([-1.3, 0, 1.3]) * width
    quilt = np.concatenate(
        [np.column_stack([xs, house.roof_at(xs) + lift])[::way] for lift, way in ((0.85, 1), (0.1, -1))]
    )
    far_roof = join(plaque(quilt[corners], 2 * depth + 1.5).flat() for corners in ([0, 1, 4, 5], [1, 2, 3, 4]))
    return {
        "walls": walls(house),
        "roof": roof(house),
        "door": door().moved(0.42 * width, depth),
        "windows": join(frame.moved(x, y, z).turned(z=turn) for turn, x, y, z in openings),
        "chimney": Part(stack + rim, (x, y, top)),
        "far": plaque(gable, 2 * depth).flat().painted("#D0CCCE", TINTED)
        + far_roof
        + join(panes).painted(LAMPLIGHT, GLOWING),
        **{f"lamp-window-{number}": lamp(pane, LAMPLIGHT) for number, pane in enumerate(panes)},
    }


MODELS: Makers = {
    "cabin": partial(house_model, House(2.6, 3.0, 2.8, 5.2, upstairs=False)),
    "chalet": partial(house_model, House(3.3, 3.0, 3.5, 6.2, upstairs=True)),
}
