"""Things to hit. Fixed ones stand on the origin; the loose pieces of the others are centred on it."""

import numpy as np
from scipy.spatial import ConvexHull

from art.meshkit import Array, Finish, Mesh, Part, ball, join, lathe, rounded_box, spline, sweep
from art.models.pickups import CANDY, bow
from art.models.style import (
    CLOTH,
    ENAMEL,
    GOLD,
    INK,
    NOTHING,
    RED,
    SATIN,
    WHITE,
    Detail,
    Parts,
    banded,
    ring,
    side_star,
)

SNOW = Finish("snow")
WRAPPING = Finish("tint_wrapping", gloss=0.55)
ICE = Finish("ice", gloss=0.6, glow=0.15)
TWIG = "#5E3620"
ORANGE = "#FF6A14"


def log(detail: Detail) -> Parts:
    """Lying along X, bound with warning tape."""
    sides, radius, half = detail(20, 10, 6), 0.36, 1.6
    levels = np.array([-half, -1.25, -1.05, -0.85, -0.65, 0.0, 0.65, 0.85, 1.05, 1.25, half])

    def gnarled(points: Array) -> Array:
        angle = np.arctan2(points[:, 1], points[:, 0])
        swell = 1 + 0.045 * np.sin(angle * 5 + points[:, 2]) + 0.04 * np.sin(points[:, 2] * 2.5)
        return np.asarray(points * np.column_stack([swell, swell, np.ones_like(swell)]))

    trunk = lathe([(radius, z) for z in levels], sides, caps=False).warped(gnarled).painted("#8A4B26", CLOTH)
    trunk = trunk.blended("#472414", lambda x, y, z: 0.4 + 0.6 * np.sin(np.arctan2(y, x) * 5 + z))
    from_tape = abs(abs(trunk.points[..., 2].mean(axis=1)) - 0.95)
    tape = trunk.kept(from_tape < 0.1).painted(INK, SATIN)
    tape += trunk.kept((from_tape >= 0.1) & (from_tape < 0.3)).painted("#FFC21A", SATIN)
    trunk = trunk.kept(from_tape >= 0.3) + tape
    grain = [1.0, 0.86, 0.62, 0.52, 0.28, 0.18, 0.0] if not detail.distant else [1.0, 0.86, 0.0]
    colours = ["#5E3018", "#F2C384", "#C98E4E", "#F2C384", "#C98E4E", "#F2C384"]
    for end in (-1, 1):
        for outer, inner, colour in zip(grain, grain[1:], colours, strict=False):
            face = [(radius * share, end * (half + 0.05 * (1 - share))) for share in (outer, inner)]
            trunk += lathe(face, sides, caps=False).warped(gnarled).painted(colour, CLOTH)
    trunk = trunk.turned(y=90).moved(z=0.33)
    if not detail.distant:
        stub = sweep([(0.3, 0, 0.5), (0.42, -0.12, 0.84)], [0.13, 0.09], detail(8, 5, 0), ends="flat")
        trunk += stub.smoothed(crease=50).painted("#6E3A1E", CLOTH).painted("#F2C384", where=lambda x, y, z: z - 0.78)
        trunk += ball((0.42, 0.24, 0.1), detail(12, 6, 0)).moved(-0.18, 0, 0.65).painted(WHITE, SNOW)
    return {"log": Part(trunk)}


def chunk(radii: tuple[float, float, float], corners: int, seed: int, squareness: float, bevel: float) -> Mesh:
    """A convex lump with chamfered edges, centred on the origin."""
    random = np.random.default_rng(seed)
    index = np.arange(corners) + 0.5
    height = 1 - 2 * index / corners
    around = index * np.pi * (3 - np.sqrt(5))
    points = np.column_stack([np.cos(around), np.sin(around), 0 * height]) * np.sqrt(1 - height**2)[:, None]
    points = points + np.outer(height, (0, 0, 1)) + random.normal(0, 0.1, (corners, 3))
    points /= np.linalg.norm(points, ord=squareness, axis=1, keepdims=True)
    if bevel:
        facets = points[ConvexHull(points).simplices]
        points = (facets + (facets.mean(axis=1, keepdims=True) - facets) * bevel).reshape(-1, 3)
    faces = ConvexHull(points).simplices
    faces = np.where(np.linalg.det(points[faces])[:, None] > 0, faces, faces[:, ::-1])
    return Mesh.from_faces(points * radii, faces).flat()


def boulder(detail: Detail) -> Parts:
    bevel = 0.16 if detail.close else 0.0
    rock = chunk((0.92, 0.8, 0.72), detail(30, 30, 14), 4, 2.4, bevel).moved(-0.08, 0, 0.26)
    rock += chunk((0.42, 0.4, 0.36), detail(14, 14, 8), 2, 2.2, bevel).moved(0.66, -0.36, 0.12)
    if not detail.distant:
        rock += chunk((0.3, 0.3, 0.24), 10, 7, 2.0, bevel).moved(-0.72, -0.56, 0.06)
    rock = faceted(rock.painted("#7C7690", CLOTH), 0.3).blended("#35314C", lambda x, y, z: 0.7 - z * 1.5)
    rock = rock.painted(WHITE, SNOW, where=lambda x, y, z: z - 0.72 + 0.07 * np.sin(x * 6) + 0.14 * y)
    return {"boulder": Part(rock)}


def faceted(mesh: Mesh, contrast: float) -> Mesh:
    """Lighten or darken each facet by the way it faces, so that the shape shows in flat light."""
    mesh = mesh.moved()
    tone = np.sin(mesh.normals @ np.array([5.0, 3.0, 4.0]))
    mesh.colours[:] = np.clip(mesh.colours * (1 + contrast * 0.5 * tone[..., None]), 0, 1)
    return mesh


def ice_block(detail: Detail) -> Parts:
    """Two blocks with frosted edges, and a fan of sharp crystals. They are far darker than the ice they stand on."""
    ice = NOTHING
    for size, lean, x in [((0.95, 0.95, 0.86), (0, 5, 10), -0.4), ((0.76, 0.8, 0.68), (6, -8, -18), 0.5)]:
        block = rounded_box(size, 0.07).flat()
        edges = abs(block.normals[:, 0]).max(axis=1) < 0.99
        faces = block.kept(~edges).painted("#10106A", ICE).blended("#4A3CD8", lambda x, y, z: 0.5 + z + 0.4 * x)
        ice += (faces + block.kept(edges).painted(WHITE, ICE)).turned(*lean).moved(x, 0, size[2] * 0.42)
    shards = [(0.1, -0.46, 8, 0.9), (-0.72, -0.5, -20, 0.62), (0.72, -0.44, 22, 0.56), (-0.14, -0.58, -16, 0.5)]
    for x, y, tilt, height in shards[: detail(4, 4, 2)]:
        shard = lathe([(0.11, -0.1), (0.17, height * 0.62), (0.0, height)], 5, caps=False).flat()
        shard = shard.painted("#241C96", ICE).blended(WHITE, lambda x, y, z: z * 2.2 - 0.8)
        ice += faceted(shard, 0.3).turned(x=18, y=tilt).moved(x, y)
    return {"ice": Part(ice)}


def present(detail: Detail) -> Parts:
    steps = detail(3, 1, 1)
    box = rounded_box((0.66, 0.66, 0.68), 0.04, steps).moved(z=-0.01).painted("#E4E4E4", WRAPPING)
    if not detail.distant:
        box += rounded_box((0.72, 0.72, 0.17), 0.035, steps).moved(z=0.265).painted(WHITE, WRAPPING)
    outline = [(-0.338, -0.35), (-0.338, 0.17), (-0.368, 0.18), (-0.368, 0.358)]
    outline += [(-y, z) for y, z in reversed(outline)]
    band = Mesh.from_faces(
        [(x, y, z) for y, z in outline for x in (-0.07, 0.07)],
        [face for i in range(0, 14, 2) for face in [(i, i + 1, i + 3), (i, i + 3, i + 2)]],
    ).flat()
    ribbon = band + band.turned(z=90)
    if not detail.distant:
        ribbon += bow(0.26, detail).scaled(1, 1.6, 1).turned(z=35).moved(z=0.4)
    return {"present": Part(box + ribbon.painted("#FFE08A", ENAMEL))}


def gift(detail: Detail) -> Parts:
    """The pickup that gives an item: a glowing present, tipped on its corner, with a star on each side."""
    box = present(detail)["present"].mesh
    wrapping = np.array([finish == WRAPPING for finish in box.finishes])
    stars = join(side_star(0.2, detail).moved(0.335, 0, -0.08).turned(z=turn) for turn in range(0, 360, 90))
    box = box.kept(wrapping).painted("#A63DF5", CANDY) + box.kept(~wrapping).painted(GOLD, CANDY)
    return {"gift": Part((box + stars.painted(WHITE, CANDY)).scaled(1.4).turned(x=16, y=16))}


def _snowball(radius: float, detail: Detail) -> Mesh:
    return (
        ball(radius, detail(20, 11, 7)).painted(WHITE, SNOW).blended("#AFC0EE", lambda x, y, z: 0.25 - z / radius * 0.7)
    )


def _coal(radius: float, across: float, up: float, size: float, detail: Detail) -> Mesh:
    """A lump on the side that faces the riders, which is -Y."""
    lump = ball(size, detail(8, 4, 4)).moved(y=-radius).turned(x=-up).turned(z=across)
    return NOTHING if detail.distant else lump.painted(INK, SATIN)


def snowball_big(detail: Detail) -> Parts:
    return {"snowball": Part(_snowball(0.55, detail) + _coal(0.55, 25, 24, 0.06, detail))}


def snowball_mid(detail: Detail) -> Parts:
    body = _snowball(0.4, detail) + join(_coal(0.4, 0, up, 0.055, detail) for up in (-12, 16))
    sides = detail(6, 3, 3)
    arm = sweep(spline([(0.34, 0, 0.08), (0.62, 0, 0.18), (0.86, 0, 0.46)], detail(6, 3, 2)), 0.036, sides)
    if not detail.distant:
        arm += sweep([(0.66, 0, 0.22), (0.9, 0, 0.22)], 0.028, sides)
    scarf = ring(0.24, 0.095, detail(16, 8, 5), detail(8, 4, 3)).moved(z=0.33)
    tail = spline([(0.17, -0.22, 0.33), (0.24, -0.34, 0.14), (0.26, -0.35, -0.1)], detail(6, 3, 2))
    scarf += sweep(
        tail, 1.0, section=np.array([(-0.09, -0.03), (0.09, -0.03), (0.09, 0.03), (-0.09, 0.03)]), ends="flat"
    )
    return {"snowball": Part((body + arm.painted(TWIG, CLOTH).paired() + scarf.painted(RED, CLOTH)).turned(z=25))}


def snowman_head(detail: Detail) -> Parts:
    head = _snowball(0.3, detail) + _coal(0.3, 24, 16, 0.045, detail).paired()
    if detail.close:
        head += join(_coal(0.3, across, -30 + across**2 / 90, 0.024, detail) for across in range(-32, 33, 16))
    head += lathe([(0.07, 0.26), (0.05, 0.42), (0.0, 0.64)], detail(10, 5, 3)).turned(x=92).painted(ORANGE, SATIN)
    sides = detail(18, 8, 5)
    hat = lathe([(0.34, 0.0), (0.34, 0.04), (0.2, 0.05), (0.235, 0.4)], sides).smoothed(crease=35).painted(INK, SATIN)
    hat += lathe([(0.212, 0.05), (0.222, 0.15)], sides, caps=False).painted(GOLD, ENAMEL)
    return {"head": Part((head + hat.moved(z=0.2).turned(x=-8, y=9)).turned(z=25))}


def cone(detail: Detail) -> Parts:
    levels = np.array([-0.34, -0.14, -0.02, 0.1, 0.22, 0.37])
    profile = [*((0.27 - (z + 0.34) * 0.29, z) for z in levels), (0.035, 0.4)]
    body = banded(lathe(profile, detail(16, 8, 5)).painted(ORANGE, ENAMEL), 2, levels[1:5], WHITE)
    foot = rounded_box((0.66, 0.66, 0.08), 0.035, detail(2, 1, 1)).moved(z=-0.36).painted("#D9480A", SATIN)
    return {"cone": Part(body + foot)}
