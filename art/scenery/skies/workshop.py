"""Santa's timber hall: benches and shelves of toys under a gallery, tall windows, and the works of a great clock."""

import numpy as np

from art.meshkit import Array, rgb
from art.scenery.skies import furniture
from art.scenery.skies.canvas import HEIGHT, Canvas, Y, arch, box, line, outline, oval, peak, star
from art.scenery.skies.furniture import FLOOR, GOLD, TOYS, garland, present, teddy
from game.view.themes import Theme
from game.view.world.noise import smoothstep

_WALLS, _BAYS = 6, 3
_BEAM, _DARK_BEAM, _PINE = "#8C5028", "#5C3018", "#E0A860"
_GALLERY, _EAVES = 150, 330  # over the floor


def workshop(theme: Theme) -> Array:
    end, random = _WALLS * furniture.wall_width(_WALLS), np.random.default_rng(4)
    canvas = Canvas(np.ones((HEIGHT, end, 3), np.float32) * rgb("#70401F").astype(np.float32))
    bay = end / _WALLS / _BAYS
    for x in np.arange(0, end, bay / 14):
        plank = str(random.choice(["#C08448", "#B47840", "#C89054"]))
        canvas.fill(box(x + 0.8, FLOOR, x + bay / 14 - 0.8, 620), "#5C341C", plank)
    bays = (_shelves, _window, _works, _shelves, _window, _shelves, _doors, _window, _works)
    sites = [(bays[n % len(bays)], canvas.at((n + 0.5) * bay, FLOOR)) for n in range(_WALLS * _BAYS)]
    for paint, site in sites:
        paint(site, random)
    for number in range(_WALLS * _BAYS):
        _frame(canvas.at(number * bay, FLOOR), bay)
    # All but the windows and the lamps is in gloom, so that what stands on the floor shows against it.
    outside = smoothstep(0.0, 0.06, canvas.image[..., 2] - canvas.image[..., 0])
    glazed = np.array([paint is _window for paint, _ in sites])[np.arange(end) * len(sites) // end]
    canvas.wash("#442418", 0.5 * (1 - outside * glazed * (Y > FLOOR + 70)))
    for number in range(_WALLS * _BAYS):
        garland(canvas.at((number + 0.5) * bay, FLOOR + _EAVES - 44), bay / 2, 2, 30)
        _lantern(canvas.at(number * bay, FLOOR + 190))
    canvas.wash(theme.zenith, smoothstep(330, 590, Y))
    canvas.wash(theme.fog, smoothstep(FLOOR + 1, FLOOR - 1, Y))
    return furniture.seen_from_the_middle(canvas.image, _WALLS, theme.sun_heading)


def _frame(canvas: Canvas, bay: float) -> None:
    """A post, its braces, and the beams from there to the next."""
    rafters = [line([0, _EAVES, side * bay / 2, 600], 22) for side in (-1, 1)]
    canvas.fill([*rafters, box(-bay / 2, 450, bay / 2, 468)], _DARK_BEAM, plump=3, shadow=6)
    brace = line(oval(110, _EAVES - 112, 104, None, 90, 180), 17)
    canvas.fill(
        [brace, brace * (-1, 1), box(-bay / 2 - 9, _EAVES - 12, bay / 2 + 9, _EAVES + 16)], _BEAM, plump=3, shadow=6
    )
    canvas.fill(box(-16, 0, 16, 620), _DARK_BEAM, _BEAM, plump=5, shadow=8)
    canvas.fill([box(-21, y, 21, y + 14, 3) for y in (0, _GALLERY - 16, _EAVES - 126)], "#C83C34", plump=2, shadow=2)


def _lantern(canvas: Canvas) -> None:
    canvas.glow(0, -6, 170, "#FFB850", 0.7)
    canvas.fill(outline(-9, -22, 9, -22, 13, 6, -13, 6), "#FFF8D0", "#FFD070")
    canvas.fill([peak(0, 5, 18, 20), box(-11, -26, 11, -21), box(-1, -22, 1, 6)], "#2C4434")


def _gallery(canvas: Canvas, random: np.random.Generator) -> None:
    for x in random.permutation(np.arange(-140, 141, 40))[:5]:
        present(canvas.at(x, _GALLERY, random.uniform(1.2, 2.0)), random)
    _elf(canvas.at(random.uniform(-120, 120), _GALLERY + 4), random)
    rails = [box(x - 2.5, _GALLERY, x + 2.5, _GALLERY + 24) for x in range(-180, 181, 15)]
    canvas.fill([*rails, box(-190, _GALLERY + 22, 190, _GALLERY + 28)], "#F4E4C0", plump=1, shadow=2)
    canvas.fill(box(-190, _GALLERY - 14, 190, _GALLERY + 2), "#2C8458", plump=2, shadow=6)
    canvas.fill([star(x, _GALLERY - 6, 5) for x in range(-165, 166, 30)], GOLD)


def _shelves(canvas: Canvas, random: np.random.Generator) -> None:
    for y in (6, 50, 94, 196, 240):
        canvas.fill(box(-166, y, 166, y + 42), "#381C10", "#6C3C20")
        for x in np.linspace(-142, 142, 8):
            toys = (teddy, present, _soldier, _ball, _drum, _engine, _boat)
            toys[random.integers(len(toys))](canvas.at(x, y, 0.9), random)
        canvas.fill(box(-172, y - 6, 172, y, 2), _PINE, plump=1, shadow=2)
    _gallery(canvas, random)


def _window(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.glow(0, 160, 240, "#88B0FF", 0.3)
    furniture.window(canvas.at(0, 70), 96, 205, "#F4E4C0")
    for x in (-96, 10, 104):
        _elf(canvas.at(x, 14), random)
    canvas.fill(
        [box(-150, 26, 150, 36, 3), *(box(x - 5, 0, x + 5, 30) for x in (-132, 0, 132))], _PINE, plump=2, shadow=4
    )
    for x, toy in ((-130, _drum), (-50, _engine), (58, teddy), (134, present)):
        toy(canvas.at(x, 36, 0.8), random)


def _works(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill(
        line([-150, 0, -150, 60, -150, 250, -140, 268, -120, 276, 0, 276, 190, 276], 16), "#D87848", plump=4, shadow=5
    )
    for x, y, radius, colour in (
        (-62, 82, 70, GOLD),
        (52, 52, 46, "#D84438"),
        (118, 118, 46, "#48A8A0"),
        (-92, 196, 42, "#D87848"),
    ):
        angles = np.arange(4 * (teeth := radius // 5)) * np.pi / (2 * teeth)
        rim = radius + 5 * np.tile([1, 1, -1, -1], teeth)
        canvas.fill(np.column_stack([x + rim * np.cos(angles), y + rim * np.sin(angles)]), colour, plump=3, shadow=6)
        holes = [
            oval(x + 0.52 * radius * np.cos(a), y + 0.52 * radius * np.sin(a), 0.2 * radius)
            for a in np.arange(5) * 1.257
        ]
        canvas.fill([*holes, oval(x, y, 0.1 * radius)], "#40220F", "#70401F")
    furniture.clock_face(canvas.at(30, 190, 2.1))
    _elf(canvas.at(140, 0), random)


def _doors(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill(arch(0, 0, 124, 262), _PINE, plump=4, shadow=6)
    canvas.fill(
        [box(x + 1, 0, x + 27, 260) for x in range(-112, 112, 28)],
        "#D03C34",
        "#A82C2C",
        plump=2,
        within=arch(0, 0, 110, 248),
    )
    canvas.fill([box(x - 44, y, x + 44, y + 9, 4) for x in (-64, 64) for y in (36, 110)], GOLD, plump=2, shadow=2)
    furniture.wreath(canvas.at(0, 176, 1.2))
    for x in (-146, 146):
        _soldier(canvas.at(x, 0, 3.0), random)


def _elf(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill([box(-9, 0, 9, 32, 7), line([6, 26, 17, 30, 20, 40], 5)], TOYS[random.integers(4)], plump=2, shadow=2)
    canvas.fill([oval(0, 38, 8), outline(-14, 42, 0, 33, 14, 42)], "#F8C8A0")
    canvas.fill(outline(-8, 42, 8, 42, 2, 55, -9, 59), TOYS[0], plump=1.5)
    canvas.fill([box(-9, 41, 9, 45, 2), oval(-10, 59, 2.8)], "#FFF8EC")


def _soldier(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill([box(-5, 0, -0.5, 14), box(0.5, 0, 5, 14), oval(0, 29, 4.5)], "#F8DCC0", plump=0.8)
    canvas.fill(box(-8, 12, 8, 26, 3), TOYS[2 * random.integers(2)], plump=1.5)
    canvas.fill([box(-5, 31, 5, 42, 3), box(-5.5, 0, 5.5, 4)], "#24202C", plump=1)
    canvas.fill([line([-5, 25, 5, 14], 1.4), line([5, 25, -5, 14], 1.4), oval(0, 36, 1.5)], GOLD)


def _ball(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill(oval(0, 15, 15), TOYS[random.integers(4)], plump=4)
    canvas.fill(star(0, 15, 9), TOYS[5])


def _drum(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill(box(-16, 0, 16, 25), TOYS[2 * random.integers(2)], plump=3)
    cords = [line([x, 3 + 19 * (n % 2), x + 8, 22 - 19 * (n % 2)], 1.5) for n, x in enumerate(range(-16, 16, 8))]
    canvas.fill([*cords, box(-17, 0, 17, 4), box(-17, 22, 17, 26)], GOLD)


def _engine(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill([box(-8, 6, 19, 20, 5), box(9, 18, 15, 29)], TOYS[3], plump=2)
    canvas.fill(box(-19, 6, -4, 31, 2), TOYS[random.integers(3)], plump=2)
    canvas.fill([oval(-11, 6, 6), oval(3, 4, 4), oval(13, 4, 4), box(-15, 19, -8, 27)], GOLD)


def _boat(canvas: Canvas, random: np.random.Generator) -> None:
    canvas.fill(outline(-12, 0, 12, 0, 19, 10, -19, 10), TOYS[random.integers(4)], plump=2)
    canvas.fill([outline(1, 12, 17, 12, 1, 42), outline(-2, 12, -14, 12, -2, 34)], TOYS[5])
