"""What the landmarks share: drifts, icicles, garlands, windows and sweets."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Finish, Mesh, ball, join, lathe, loft, rounded_box, spline, sweep
from art.models.style import ENAMEL, SATIN
from art.scenery.kit import BULBS, GLOWING, GOLD, GREEN, LAMPLIGHT, RED, SNOW, Model, bulb, lamp, panel, plaque, ring

CREAM, NAVY, ICICLE = "#FFF3DE", "#27305A", "#CDEEFF"
SWEETS = ("#F2405A", "#FFC233", "#3FCB78", "#4FA5FF", "#C070F0", "#FF8A3C")
FOOTING = -3.0


def arc(radius: float, start: float, end: float, count: int) -> Array:
    """Upright, in the XZ plane, between two angles in degrees."""
    angles = np.radians(np.linspace(start, end, count))
    return np.column_stack([radius * np.cos(angles), 0 * angles, radius * np.sin(angles)])


def drift(radius: float, height: float, seed: int, sides: int = 28) -> Mesh:
    """Snow heaped round the foot of something."""
    angles = np.arange(sides) * 2 * np.pi / sides
    swell = 1 + 0.3 * np.sin(3 * angles + seed) + 0.2 * np.sin(5 * angles + 2 * seed)
    rings = [ring(radius * 1.5, FOOTING, sides), ring(radius * (1.2 + 0.1 * swell), -0.1, sides)]
    rings += [ring(radius * out, height * up * swell, sides) for out, up in ((1.12, 0.45), (0.95, 0.85), (0.5, 1.0))]
    return loft(rings)


def snow_cap(profile: ArrayLike, scallops: int, droop: float, squareness: float = 2.0) -> Mesh:
    """A lathed quilt, whose lower rows hang in scallops."""
    rows = np.asarray(profile, dtype=float)

    def hang(points: Array) -> Array:
        low = np.clip((rows[2, 1] - points[:, 2]) / (rows[2, 1] - rows[1, 1]), 0, 1)
        around = np.arctan2(points[:, 1], points[:, 0])
        sag = 0.5 + 0.5 * np.cos(scallops * around) + 0.25 * np.sin(3 * around + 1)
        return np.asarray(points - np.outer(droop * low * sag, [0, 0, 1]))

    return lathe(rows, 4 * scallops, squareness=squareness).warped(hang)


def icicles(places: ArrayLike, longest: float, colour: str = ICICLE) -> Mesh:
    spots = np.asarray(places, dtype=float)
    lengths = longest * (0.65 + 0.35 * np.sin(np.arange(len(spots)) * 2.4))
    spikes = (
        lathe([(0, -n), (0.16 * longest, 0)], 4, caps=False).moved(*p) for n, p in zip(lengths, spots, strict=True)
    )
    return join(spikes).painted(colour, ENAMEL)


def striped(path: ArrayLike, radius: float, colour: str, sides: int = 12, twist: float = 1.0) -> Mesh:
    """A candy stick. Its mesh twists with its stripes, so their edges are clean."""
    centres = np.asarray(path, dtype=float)
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(centres, axis=0), axis=1))])
    tangents = np.gradient(centres, axis=0)
    tangents /= np.linalg.norm(tangents, axis=1, keepdims=True)
    first = np.array([0.0, 1, 0])  # every stick lies in a plane across Y
    angles = np.arange(sides) * 2 * np.pi / sides + run[:, None] * twist * 0.7 / radius
    spokes = np.cos(angles)[..., None] * first + np.sin(angles)[..., None] * np.cross(tangents, first)[:, None]
    tube = loft(centres[:, None] + radius * spokes, caps=False).painted(SNOW, ENAMEL)
    dyed = np.arange(len(tube)) // 2 % sides * 6 // sides % 2 == 0
    tips = join(ball(radius * 0.99, sides).moved(*centres[end]) for end in (0, -1)).painted(colour, ENAMEL)
    return tube.kept(dyed).painted(colour) + tube.kept(~dyed) + tips


def cane(height: float, radius: float) -> Mesh:
    """Its hook points toward +X."""
    bend = 3.2 * radius
    stem = [(0, 0, z) for z in np.arange(-1.0, height - bend - 0.3 * radius, 0.9 * radius)]
    return striped(np.vstack([stem, arc(bend, 180, -25, 14) + np.array([bend, 0, height - bend])]), radius, RED, 6)


def peppermint(radius: float, colour: str = RED, swirls: int = 6) -> Mesh:
    """A round sweet that faces along Y."""
    sides, steps = 4 * swirls, np.linspace(0, np.pi, 9)
    rings = [ring(radius * np.sin(a), -0.3 * radius * np.cos(a), sides, 4 * np.sin(a)) for a in steps]
    sweet = loft(rings, caps=False).painted(SNOW, ENAMEL)
    x, y, _ = sweet.points.mean(axis=1).T
    dyed = (np.arctan2(y, x) * sides / (2 * np.pi) - 4 * np.hypot(x, y) / radius) % 4 < 2
    return (sweet.kept(dyed).painted(colour) + sweet.kept(~dyed)).turned(x=90)


def gumdrop(radius: float, colour: str) -> Mesh:
    profile = np.array([(0.9, -0.3), (1, 0.1), (0.86, 0.8), (0.55, 1.25), (0, 1.42)]) * radius
    return lathe(profile, 9, caps=False).painted(colour, ENAMEL).blended(SNOW, lambda x, y, z: 0.22 * z / radius)


def bow(size: float, colour: str = RED) -> Mesh:
    """It faces along Y."""
    path = spline([(0, 0, 0), (0.5, 0, 0.42), (0.98, 0, 0.36), (0.95, 0, -0.14), (0.45, 0, -0.16), (0.02, 0, 0)], 11)
    loop = sweep(path, 0.13, 5, ends="open").scaled(1, 1.9, 1)
    tail = sweep([(0.05, 0, 0), (0.3, 0.05, -0.5), (0.55, 0, -0.9)], [0.08, 0.14, 0.17], 4, ends="flat")
    return ((loop + tail).paired() + ball(0.24, 7)).scaled(size).painted(colour, SATIN)


def garland(path: ArrayLike, radius: float, lights: int) -> Mesh:
    centres = np.asarray(path, dtype=float)
    leaves = sweep(centres, radius * (1 + 0.3 * (np.arange(len(centres)) % 2)), 5, ends="open").painted(GREEN)
    spots = spline(centres, lights + 2)[1:-1] + np.array([0, radius, 0])
    bulbs = (bulb(0.65 * radius).moved(*spot).painted(BULBS[n % len(BULBS)], GLOWING) for n, spot in enumerate(spots))
    return leaves + join(bulbs)


def present(size: Sequence[float], paper: str, ribbon: str = GOLD) -> Mesh:
    width, depth, height = size
    box = rounded_box((width, depth, height + 1), 0.1).moved(z=height / 2 - 0.5)
    lid = rounded_box((width + 0.2, depth + 0.2, 0.4), 0.1).moved(z=height - 0.15)
    bands = rounded_box((width + 0.28, 0.36, height + 0.2), 0.05) + rounded_box(
        (0.36, depth + 0.28, height + 0.2), 0.05
    )
    knot = bow(0.42 * width, ribbon).moved(z=height + 0.2)
    return (box + lid).painted(paper, ENAMEL) + bands.moved(z=height / 2).painted(ribbon, SATIN) + knot


def arched(width: float, height: float) -> Array:
    """An outline that stands on the origin."""
    top = arc(width / 2, 0, 180, 9)[:, ::2] + [0, height - width / 2]
    return np.concatenate([[(-width / 2, 0), (width / 2, 0)], top])


def frame(outline: Array, radius: float, colour: str, finish: Finish | None = None) -> Mesh:
    """Round the sides and the top of an `arched` outline."""
    return sweep(np.insert(np.roll(outline, -1, axis=0), 1, 0.1, axis=1), radius, 6, across=(0, 1, 0)).painted(
        colour, finish
    )


def casement(width: float, height: float, trim: str = CREAM) -> tuple[Mesh, Mesh]:
    """An arched window's frame, with snow on its sill, and its glass."""
    outline, bar = arched(width, height), 0.045 * width
    bars = sweep([(0, 0.16, 0), (0, 0.16, height)], bar, 4, ends="open")
    bars += sweep([(-width / 2, 0.16, 0.55 * height), (width / 2, 0.16, 0.55 * height)], bar, 4, ends="open")
    sill = sweep([(x * width, 0.2, 0) for x in (-0.55, 0, 0.55)], np.array([0.13, 0.18, 0.13]) * width, 6)
    return frame(outline, 0.1 * width, trim) + bars.painted(trim) + sill, panel(outline).moved(y=0.13)


def doorway(width: float, height: float, colour: str, trim: str) -> Mesh:
    outline = arched(width, height)
    planks = join(
        sweep([(x * width, 0.15, 0), (x * width, 0.15, height - 0.1 * width)], 0.025, 3, ends="open")
        for x in (-0.25, 0, 0.25)
    )
    knob = ball(0.07 * width, 6).moved(0.33 * width, 0.24, 0.42 * height).painted(GOLD, ENAMEL)
    return plaque(outline, 0.3).painted(colour) + planks.painted(NAVY) + knob + frame(outline, 0.11 * width, trim)


def windows(casements: Sequence[tuple[Mesh, Mesh]], places: Sequence[tuple[float, float, float, float]]) -> Model:
    """Each place is a turn about Z, a place along that wall, the wall's distance from the middle, and a height."""
    pairs = [
        [piece.moved(x, y, z).turned(z=turn) for piece in pair]
        for pair, (turn, x, y, z) in zip(casements, places, strict=True)
    ]
    panes = {f"lamp-window-{number}": lamp(glass, LAMPLIGHT) for number, (_, glass) in enumerate(pairs)}
    return {"windows": join(wood for wood, _ in pairs), **panes}
