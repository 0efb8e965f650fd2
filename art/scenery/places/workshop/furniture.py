"""Benches with elves at work, shelves of toys, and the beams that carry the lamps."""

from art.meshkit import Mesh, ball, join, sweep
from art.scenery.kit import DARK_WOOD, GREEN, LAMPLIGHT, Makers, Model, bulb, lamp, plaque
from art.scenery.landmarks.trimmings import SWEETS
from art.scenery.places.figurines import drum, face, parcel, play_ball, standing_elf
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    PINE,
    ROYAL,
    SCARLET,
    TEAL,
    TINT,
    block,
    decal,
    disc,
    rod,
    spindle,
    swag,
)
from art.scenery.places.workshop.supplies import BEECH, mallet, paint_pot, saw

_SHELVES = (0.4, 2.6, 4.8)
_FUR = "#C98544"


def teddy() -> Mesh:
    """It sits 1.7 m tall."""
    body = spindle(
        [(0.4, 0, _FUR), (0.55, 0.4, _FUR), (0.25, 0.9, _FUR), (0.46, 1.2, _FUR), (0.32, 1.55, _FUR), (0, 1.62, _FUR)],
        6,
    )
    paws = join(bulb(0.23).moved(*at) for at in ((0.38, 0, 1.58), (0.58, 0.2, 0.65), (0.4, 0.5, 0.2))).painted(_FUR)
    return body + paws.paired() + face(0.43).moved(z=1.26) + bulb(0.14).moved(0, 0.42, 1.13).painted(IVORY)


def _engine() -> Mesh:
    boiler = spindle([(0.36, -0.2, PINE), (0.36, 0.9, PINE), (0, 1.05, BRASS)], 6).turned(y=90).moved(z=0.65)
    cab = block(0.7, 0.8, 1.0, SCARLET).moved(-0.5, 0, 0.3) + block(0.9, 0.95, 0.12, INK).moved(-0.5, 0, 1.3)
    wheels = join(disc(0.28, BRASS, 7).moved(x, 0.42, 0.28) for x in (-0.55, 0.1, 0.7))
    return boiler + cab + wheels + spindle([(0.1, 0.9, INK), (0.22, 1.4, INK)], 5).moved(0.65)


def _top() -> Mesh:
    return spindle([(0, 0, BRASS), (0.65, 0.6, ROYAL), (0.65, 0.75, IVORY), (0.1, 1.0, SCARLET), (0.08, 1.5, BRASS)], 7)


def _shade(x: float, y: float, z: float, size: float) -> tuple[Mesh, Mesh]:
    """A hanging lamp's shade, and its bulb."""
    shade = spindle([(0, 0.1, IVORY), (1, 0, "#FFE9A8"), (0.7, 0.5, GREEN), (0.15, 0.8, GREEN), (0, 1.1, BRASS)])
    return shade.scaled(size).moved(x, y, z), ball(0.42 * size, 6).moved(x, y, z - 0.1 * size)


def workbench() -> Model:
    top = block(7.4, 2.2, 0.36, BEECH, 0.1).moved(z=1.5)
    chests = block(1.9, 1.8, 2, TINT).moved(2.5, 0, -0.5) + join(
        decal(1.5, 0.45, IVORY, 2.5, 0.92, z) + disc(0.1, INK, 4).moved(2.5, 0.95, z) for z in (0.45, 1.05)
    )
    board = block(7.4, 0.2, 6.0, TINT).moved(0, -2.5, -0.5) + decal(6.8, 2.6, "#2A6F6A", 0, -2.37, 3.9)
    tools = saw().scaled(1.2).moved(-0.1, -2.25, 4.6) + join(mallet().moved(x, -2.2, 3.7) for x in (-2.8, 2.7))
    hammering = standing_elf(PINE, ((-0.4, 0.6, 0.9), (0.6, 0.2, 1.45))) + mallet().scaled(0.7).turned(y=-25).moved(
        0.6, 0.2, 1.35
    )
    painting = standing_elf(SCARLET, ((-0.5, 0.6, 1.1), (0.4, 0.6, 0.9)), PINE)
    elves = hammering.scaled(1.6).moved(-1.7, -1.5, 0.7) + painting.scaled(1.6).moved(1.7, -1.5, 0.7)
    work = (
        _engine().moved(-2.2, 0.3) + teddy().scaled(0.8).moved(0.4, 0.4) + paint_pot(ROYAL).scaled(0.6).moved(2.9, 0.4)
    )
    shade, light = _shade(0, 0, 5.0, 0.75)
    far = block(7.4, 2.2, 0.36, BEECH).moved(z=1.5) + decal(1.9, 1.5, TINT, 2.5, 0.9, 0.75).paired()
    figures = join(decal(0.9, 1.8, colour, x, -1.4, 2.8) for x, colour in ((-1.7, PINE), (1.7, SCARLET)))
    tins = join(decal(0.9, 1.5, SWEETS[n], x, 0.06, 3.7) for n, x in enumerate((-2.4, -0.8, 0.8, 2.4)))
    board += (
        (tins + decal(7.4, 0.36, BEECH, 0, 0.06, 2.8) + decal(7.4, 2, BEECH, 0, 0.06, 0.7)).turned(z=180).moved(y=-2.6)
    )
    return {
        "bench": top + chests.paired() + board + tools + shade + rod((0, -2.5, 5.4), (0, 0, 5.8), 0.06, INK, 3),
        "elves": elves + work.moved(z=1.86),
        "lamp-0": lamp(light, LAMPLIGHT),
        "far": far + board + figures,
    }


def toy_shelves() -> Model:
    sides = block(0.36, 1.9, 7.6, TINT).moved(3.6, 0, -0.5).paired()
    back = block(7.2, 0.15, 7.5, "#4A2A30").moved(0, -0.9, -0.5)
    boards = join(block(7.2, 1.9, 0.24, BEECH).moved(z=z - 0.24) for z in (*_SHELVES, 7.1))
    crest = plaque([(-3.8, 7.1), (3.8, 7.1), (3.8, 7.5), (1.4, 7.7), (0, 8.4), (-1.4, 7.7), (-3.8, 7.5)], 0.2).flat()
    rows = (
        (parcel(1.5, SCARLET), drum(0.7, 1.1, ROYAL, BRASS, 6), teddy(), parcel(1.2, PINE, IVORY)),
        (teddy(), play_ball(0.65, SCARLET), parcel(1.3, ROYAL, IVORY), _engine()),
        (_top(), parcel(1.4, "#C070F0"), play_ball(0.6, TEAL), parcel(1.5, BRASS, SCARLET)),
    )
    places = [(x, z) for z in _SHELVES for x in (-2.5, -0.85, 0.8, 2.45)]
    toys = join(toy.moved(x, 0.2, z) for toy, (x, z) in zip((toy for row in rows for toy in row), places, strict=True))
    blurs = join(decal(1.2, 1.25, SWEETS[n * 5 % 6], x, 0.2, z + 0.62) for n, (x, z) in enumerate(places))
    edges = join(decal(7.2, 0.24, BEECH, 0, 0.95, z - 0.12) for z in (*_SHELVES, 7.1))
    behind = join(
        decal(1.7, 1.3, SWEETS[n * 5 % 6], 2.3 * (n % 3 - 1), 0.95, _SHELVES[n // 3] + 0.65) for n in range(9)
    )
    back += (behind + edges).turned(z=180).moved(y=-0.1)  # it is seen from across the hall too
    return {
        "case": sides + back + boards + crest.moved(y=0.85).painted(IVORY) + disc(0.36, SCARLET).moved(0, 0.98, 7.7),
        "toys": toys,
        "far": sides + back + edges + blurs,
    }


def lamp_beam() -> Model:
    post = block(0.45, 0.45, 10, TEAL).moved(8.4, 0, -2) + rod((8.4, 0, 5.8), (6.4, 0, 7.8), 0.2, TEAL)
    frame = post.paired() + block(18, 0.5, 0.5, TEAL).moved(z=7.7)
    fittings = (
        block(0.8, 0.8, 1.2, SCARLET).moved(8.4).paired() + block(0.75, 0.75, 0.25, BRASS).moved(8.4, 0, 5.5).paired()
    )
    boughs = join(sweep(swag((x, 0, 7.7), (x + 4, 0, 7.7), 0.7, 5), 0.22, 4, ends="open") for x in (-6, -2, 2))
    shades, lights = zip(*(_shade(x, 0, 6.1, 0.85) for x in (-4, 4)), strict=True)
    return {
        "frame": frame + fittings + boughs.painted(GREEN) + rod((4, 0, 6.9), (4, 0, 7.7), 0.05, DARK_WOOD, 3).paired(),
        "shades": join(shades),
        "far": frame,
        **{f"lamp-{n}": lamp(light, LAMPLIGHT) for n, light in enumerate(lights)},
    }


MODELS: Makers = {"workbench": workbench, "toy-shelves": toy_shelves, "lamp-beam": lamp_beam}
