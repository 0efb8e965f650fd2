"""Red barns under gambrel roofs. The great one is ridden through, and is open on the side camera's side."""

from itertools import pairwise

import numpy as np

from art.meshkit import Array, Mesh, ball, join, loft, spline
from art.models.style import CREAM, ring
from art.scenery.kit import DARK_WOOD, GLOWING, GOLD, GREEN, LAMPLIGHT, SNOW, Model, lamp, oblong, panel
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.farm import herd
from art.scenery.places.farm.yard import PALE_STRAW, STRAW, bale
from art.scenery.places.toy_parts import (
    LAMPLIT,
    both_faces,
    box,
    dyed,
    lamplit,
    mirrored_line,
    prism,
    quilt,
    rod,
    spun,
    stroke,
)

REDS = ("#D8322F", "#C4282B", "#E03C34")
DOOR, SLATE = "#A81F26", "#4A4668"
TIMBERS = ("#C98A4B", "#B5763C", "#D69A58")
_GABLE = mirrored_line([(12.6, 6.6), (8.4, 12.0), (0, 15.0)])
_HALF_LENGTH, _WALL, _DOORWAY, _LINTEL = 16.0, 12.4, 8.8, 7.6


def _boards(xs: Array, bottom: float, tops: Array, colours: tuple[str, ...]) -> Mesh:
    return join(
        panel([(x0, bottom), (x1, bottom), (x1, z1), (x0, z0)]).painted(colours[number % len(colours)])
        for number, ((x0, z0), (x1, z1)) in enumerate(pairwise(zip(xs, tops, strict=True)))
    )


def _braced_door(width: float, height: float) -> Mesh:
    x, z, bar = width / 2, height / 2, 0.11 * min(width, height)
    bars = [((-x, -z), (x, z)), ((-x, z), (x, -z))]
    cross = join(stroke(line, bar, CREAM) for line in bars).moved(y=0.18)
    leaf = oblong(width + 2 * bar, height + 2 * bar).moved(y=0.06).painted(CREAM)
    return (leaf + oblong(width, height).moved(y=0.12).painted(DOOR) + cross).moved(z=z)


def _wreath(radius: float) -> Mesh:
    leaves = ring(radius, radius * (0.3 + 0.06 * (-1) ** np.arange(15)), 14, 5).turned(x=90).painted(GREEN)
    berries = join(ball(0.13 * radius, 4).moved(*at) for at in trim.arc(radius, -50, 230, 7)).moved(y=0.3 * radius)
    return leaves + berries.painted(GOLD, GLOWING) + trim.bow(0.7 * radius).moved(0, 0.35 * radius, -radius)


def _roof(gable: Array, half_length: float, thickness: float) -> Mesh:
    """Slates, under snow that stops short of the eaves."""
    eaves = gable * [1.06, 1] + [0, 0.1]
    eaves[[0, -1]] += (eaves[[0, -1]] - eaves[[1, -2]]) * 0.1
    snowy = np.vstack([(eaves[0] + 1.5 * eaves[1]) / 2.5, eaves[1:-1], (eaves[-1] + 1.5 * eaves[-2]) / 2.5])
    snow = quilt(spline(snowy * [1.02, 1] + [0, 0.5 * thickness], 9), half_length + thickness, 1.3 * thickness)
    fascia = both_faces(stroke(eaves, 0.75 * thickness, CREAM).moved(y=half_length + 0.7 * thickness))
    return quilt(eaves, 1.09 * half_length + 0.5 * thickness, 0.4 * thickness, SLATE, 4).flat() + snow + fascia


def _end_wall(colours: tuple[str, ...]) -> Mesh:
    pier, middle = np.linspace(_DOORWAY, _WALL, 5), np.linspace(-_DOORWAY, _DOORWAY, 21)
    piers, gable = (
        _boards(xs, bottom, np.interp(xs, *_GABLE[::-1].T), colours) for xs, bottom in ((pier, -3), (middle, _LINTEL))
    )
    return piers.paired() + gable


def _front() -> Mesh:
    jamb = box(0.6, 0.8, _LINTEL + 3, CREAM).moved(_DOORWAY + 0.1, 0, -3)
    jamb += prism([(_DOORWAY, _LINTEL - 2), (_DOORWAY, _LINTEL), (_DOORWAY - 2, _LINTEL)], 0.6, CREAM)
    jamb += box(0.5, 0.5, 9.8, CREAM).moved(_WALL, 0, -3)
    doors = join(_braced_door(2.3, 2.6).moved(10.7, 0, z) for z in (0.4, 3.4))
    swag = trim.garland(spline([(0, 0.6, 7.9), (2.2, 0.6, 7.2), (4.4, 0.6, 7.9)], 9), 0.32, 3)
    swags = join(swag.moved(x) for x in (-8.8, -4.4, 0, 4.4))
    hatches = _braced_door(2.4, 2.4).moved(4.9, 0, 8.9).paired() + _wreath(1.9).moved(0, 0.4, 11.4)
    lintel = box(2 * _DOORWAY + 0.8, 0.8, 0.7, CREAM).moved(z=_LINTEL)
    inside = _end_wall(TIMBERS).painted(TIMBERS[1], LAMPLIT).inverted().moved(y=-0.1)
    return _end_wall(REDS) + inside + (jamb + doors).paired() + swags + hatches + lintel


def _stalls() -> Mesh:
    """The long wall from inside, facing +Y, with the stalls before it."""
    xs = np.linspace(-_HALF_LENGTH, _HALF_LENGTH, 33)
    pieces = [_boards(xs, -1, 0 * xs + 7, TIMBERS).blended("#5A3322", lambda x, y, z: 0.5 * (z > 3))]
    pieces.append(box(2 * _HALF_LENGTH, 3.4, 1.25, STRAW).moved(0, 1.7, -1))
    for number, x in enumerate(np.linspace(-12.8, 12.8, 5)):
        pieces.append(box(5.8, 0.2, 1.6, DOOR).moved(x, 3.2))
        pieces += [_braced_door(2.4, 1.2).moved(x + aside, 3.3, 0.3) for aside in (-1.4, 1.4)]
        pieces.append(oblong(1.9, 1.5).moved(x, 0.1, 4.6).painted("#BFE4FF"))
        pieces.append((oblong(2.2, 0.14) + oblong(0.14, 1.8)).moved(x, 0.2, 4.6).painted(CREAM))
        for aside in (-1.3, 1.4):
            neck = rod([(0, -1.3, -1.3), (0, 0, 0)], [0.7, 0.35], CREAM, 5)
            deer = neck + herd.head().scaled(1.3).turned(z=90 - 22 * aside)
            pieces.append(
                deer.moved(x + aside, 3.2, 2.6) if (number + (aside > 0)) % 3 else bale().moved(x + aside, 2, 1.2)
            )
    return lamplit(join(pieces))


def _frames() -> Mesh:
    post = box(0.5, 0.5, 8.2, DARK_WOOD).moved(9.2, 0, -1) + rod([(9.2, 0, 5.4), (7.2, 0, 7.6)], 0.22, DARK_WOOD)
    frame = post.paired() + box(23.5, 0.5, 0.55, DARK_WOOD).moved(z=7.2)
    return join(frame.moved(y=y) for y in (-9.6, -3.2, 3.2, 9.6))


def _ceiling() -> Mesh:
    """Boards between rafters, with lights strung along the hayloft."""
    gable = _GABLE * [0.97, 1] - [0, 0.4]
    ys = np.linspace(-_HALF_LENGTH, _HALF_LENGTH, 21)
    boards = loft([np.insert(gable, 1, y, axis=1) for y in ys], closed=False).flat()
    boards = boards if boards.normals[..., 2].mean() < 0 else boards.inverted()
    boards = dyed(boards.painted(SNOW, LAMPLIT), lambda x, y, z: y / 1.6, ("#96592F", "#7F4826"))
    swag = trim.garland(spline([(0, 0, 7), (3.2, 0, 6), (6.4, 0, 7)], 9), 0.26, 4).turned(z=90)
    hay = join(bale().turned(z=90).moved(9.4, y, 7.6) for y in (-13, -11, -6.4, -1, 0.9, 6, 7.9, 13))
    floor = box(3.2, 2 * _HALF_LENGTH, 0.4, TIMBERS[1], LAMPLIT).moved(10.2, 0, 7.2)
    return boards + floor + lamplit(hay) + join(swag.moved(8.7, y) for y in ys[:-1:4])


def red_barn() -> Model:
    xs = np.linspace(-_HALF_LENGTH, _HALF_LENGTH, 33)
    outside = _boards(xs, -3, 0 * xs + 6.9, REDS).turned(z=-90).moved(_WALL)
    half_wall = box(0.3, 2 * _HALF_LENGTH, 3.9, REDS[0]).moved(-9.4, 0, -3)
    half_wall += box(0.5, 2 * _HALF_LENGTH, 0.2, CREAM).moved(-9.4, 0, 0.9)
    cupola = spun([(1.9, 14), (1.9, 17), (2.7, 17), (0, 19)], 4, [CREAM, SLATE, SNOW]).flat()
    cupola += join(panel(trim.arched(1.2, 1.4)).moved(0, 1.4, 15.5).turned(z=90 * n).painted(DOOR) for n in range(4))
    vane = herd.head(close=False).scaled(1.4).moved(z=19.6).painted(GOLD) + rod([(0, 0, 18), (0, 0, 19.6)], 0.1, GOLD)
    lantern = spun([(0, -0.45), (0.3, -0.35), (0.38, 0.2), (0, 0.5)], 6, [PALE_STRAW])
    lanterns = {f"lamp-{n}": lamp(lantern.moved(8.6, y, 4.4), LAMPLIGHT) for n, y in enumerate((-9.6, -3.2, 3.2, 9.6))}
    return {
        "walls": both_faces(_front().moved(y=_HALF_LENGTH)) + outside + half_wall,
        "inside": _stalls().turned(z=90).moved(_WALL - 0.1) + _frames() + _ceiling(),
        "roof": _roof(_GABLE, _HALF_LENGTH, 1.0) + cupola + vane,
        **lanterns,
    }


def stable() -> Model:
    gable = mirrored_line([(3.7, 3.1), (2.5, 5.2), (0, 6.3)])
    walls = prism([(-3.7, -2), (3.7, -2), *gable], 8, REDS[0])
    xs = np.linspace(-3.7, 3.7, 13)
    front = _boards(xs, -2, np.interp(xs, *gable[::-1].T), REDS).moved(y=0.03)
    front += (_braced_door(1.6, 2.4).moved(0.98, 0, 0.2) + box(0.3, 0.3, 5.2, CREAM).moved(3.65, 0, -2)).paired()
    front += _wreath(0.62).moved(0, 0.15, 4.4)
    window = oblong(1.4, 1.3).painted(CREAM) + oblong(1.1, 1.0).moved(y=0.05).painted(LAMPLIGHT, GLOWING)
    windows = both_faces(join(window.moved(x, 3.75, 1.8) for x in (-2.2, 0, 2.2))).turned(z=90)
    far_snow = quilt(gable * [1.08, 1] + [0, 0.3], 5.0, 0.7, sides=4).flat()
    far_doors = _braced_door(3.4, 2.4).moved(0, 4, 0.2)
    back = far_doors.turned(z=180)
    return {
        "stable": walls + front.moved(y=4) + back + windows + _roof(gable, 4, 0.55),
        "far": walls + far_snow + far_doors + back + windows,
    }
