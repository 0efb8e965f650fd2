"""A living room on Christmas Eve, as an elf sees it from the carpet."""

import numpy as np

from art.meshkit import Array, rgb
from art.scenery.skies import furniture
from art.scenery.skies.canvas import HEIGHT, Canvas, Y, arch, box, line, outline, oval, peak, star
from art.scenery.skies.furniture import FLOOR, GOLD, TOYS, christmas_tree, clock_face, garland, wreath
from game.view.themes import Theme
from game.view.world.noise import smoothstep

_CREAM, _WOOD, _DARK_WOOD = "#F0DCB8", "#A86838", "#5C3420"


def parlour(theme: Theme) -> Array:
    width = furniture.wall_width(4)
    canvas = Canvas(np.ones((HEIGHT, 4 * width, 3), np.float32) * rgb("#2F7460").astype(np.float32))
    _walls(canvas, theme, width)
    plan = (
        ((-760, _curtained), (760, _curtained), (0, _fireplace), (-545, _lamp), (-390, _armchair), (390, _armchair)),
        (
            (-640, _curtained),
            (640, _curtained),
            (-310, _pictures),
            (0, christmas_tree),
            (-330, _armchair),
            (330, _table),
        ),
        ((-740, _table), (-420, _door), (-130, _clock), (170, _bookcase), (620, _pictures), (620, _sofa), (900, _lamp)),
        ((-700, christmas_tree), (-190, _curtained), (-190, _sofa), (130, _lamp), (400, _bookcase), (760, _armchair)),
    )
    for number, things in enumerate(plan):
        for x, paint in things:
            paint(canvas.at((number + 0.5) * width + x, FLOOR))
    return furniture.seen_from_the_middle(canvas.image, 4, theme.sun_heading)


def _walls(canvas: Canvas, theme: Theme, width: int) -> None:
    end, step = 4 * width, width / 24
    stripes = np.arange(0, end, step)
    canvas.fill([box(x, 60, x + step / 2, 520) for x in stripes], "#3C8870")
    sprigs = [(x + step * (0.25 + row % 2 / 2), 104 + 36 * row) for x in stripes for row in range(11)]
    canvas.fill([star(x, y, 8, 4, 0.4) for x, y in sprigs], "#D8C078", alpha=0.7)
    canvas.fill(box(0, FLOOR, end, 66), _CREAM, "#D0B490")
    canvas.fill([box(x + 12, FLOOR + 36, x + 2 * step - 12, 52, 3) for x in stripes[::2]], "#E0C8A0", plump=2)
    for bottom, top in ((FLOOR, FLOOR + 24), (62, 74), (430, 440), (500, 540)):
        canvas.fill(box(-9, bottom, end + 9, top), _CREAM, plump=2, shadow=3)
    for x in np.arange(0.5, 16) * width / 4:
        garland(canvas.at(x, 432), width / 8, 3, 40)
    from_a_corner = np.abs((np.arange(end) + width / 2) % width - width / 2)
    canvas.wash("#201828", 0.45 * np.exp(-from_a_corner / 110) + 0 * Y)
    canvas.wash(theme.zenith, smoothstep(536, 540, Y))
    canvas.wash(theme.fog, smoothstep(FLOOR + 1, FLOOR - 1, Y))


def _fireplace(canvas: Canvas) -> None:
    canvas.fill(box(-190, 0, 190, 532), "#C8A890", shadow=12)
    for shade, colour in enumerate(("#B8543C", "#A84838", "#C86848")):
        places = [(x + row % 2 * 22, row * 19) for row in range(28) for x in range(-212, 190, 44)]
        bricks = [box(x + 1, y + 1, x + 43, y + 18, 3) for x, y in places if (x * 7 + y * 5) // 11 % 3 == shade]
        canvas.fill(bricks, colour, plump=1.2, within=box(-190, 0, 190, 532))
    canvas.fill(box(-160, 0, 160, 190), _CREAM, plump=5, shadow=6)
    canvas.fill(np.vstack([oval(0, 104, 104, 48, 0, 180), [(-104, 0), (104, 0)]]), "#1C0C10", "#6C2410")
    canvas.glow(0, 50, 170, "#FF7818", 1.0)
    along = np.linspace(0, 1, 12)
    for size, top, foot in ((1, "#F04818", "#FF8C20"), (0.72, "#FF9C28", "#FFD048"), (0.42, "#FFE070", "#FFF8D0")):
        tongues = []
        for x, high in ((-52, 70), (-26, 104), (2, 122), (30, 96), (54, 66)):
            path = np.column_stack([x * size**0.5 + 7 * along * np.sin(along * 6 + x), 22 + high * size * along])
            tongues.append(line(path, 46 * size * np.sin(np.pi * (0.25 + 0.75 * along)) + 0.5))
        canvas.fill(tongues, top, foot, soft=0.8)
    canvas.fill([line([-74, 14, 60, 30], 20), line([-56, 30, 76, 14], 20)], "#6C3820", "#381C14", plump=3)
    canvas.fill(box(-205, 0, 205, 12, 4), "#B8A090", plump=2)
    canvas.glow(0, 50, 420, "#FF9C40", 0.3)
    canvas.fill(box(-200, 186, 200, 206, 5), _WOOD, plump=3, shadow=5)
    for x, colour in ((-142, TOYS[0]), (-96, TOYS[3]), (88, TOYS[2]), (134, TOYS[0])):
        sock = canvas.at(x, 176)
        sock.fill([box(-12, -56, 12, 0), box(-12, -70, 30, -46, 12)], colour, plump=3, shadow=3)
        sock.fill([box(-15, -14, 15, 2, 5), oval(23, -58, 8, 11)], "#FFF8EC", plump=2)
    garland(canvas.at(0, 196), 190, 4, 14)
    wreath(canvas.at(0, 290, 1.6))
    for x, high in ((-160, 40), (-130, 28), (130, 28), (160, 40)):
        canvas.fill(box(x - 6, 206, x + 6, 206 + high, 2), "#FFF4DC", plump=2)
        canvas.glow(x, 214 + high, 46, "#FFC050", 0.9)
        canvas.fill(oval(x, 214 + high, 3.5, 8), "#FFF0A0")


def _seat(canvas: Canvas, half: float, cloth: str, dark: str) -> None:
    canvas.fill([peak(side * (half - 16), 34, 11, -14) for side in (-1, 1)], _DARK_WOOD, shadow=5)
    canvas.fill(box(14 - half, 50, half - 14, 205, 44), cloth, dark, plump=12, shadow=12)
    buttons = [oval(x, y, 3) for x in np.arange(-half + 54, half - 50, 40) for y in (138, 170)]
    canvas.fill(buttons, dark, soft=0.8)
    canvas.fill(box(8 - half, 22, half - 8, 66, 8), dark, plump=5)
    for x in np.arange(-half + 30, half - 40, 128):
        canvas.fill(box(x, 58, x + 128, 92, 15), cloth, plump=6, shadow=3)
        canvas.fill(box(x + 30, 90, x + 98, 146, 16), _CREAM, plump=7, shadow=4)
        canvas.fill(star(x + 64, 118, 18), TOYS[0])
    for x in (14 - half, half - 14):
        canvas.fill([box(x - 19, 22, x + 19, 110, 9), oval(x, 112, 25, 22)], cloth, dark, plump=7, shadow=4)


def _armchair(canvas: Canvas) -> None:
    _seat(canvas, 94, "#E8A838", "#B87424")


def _sofa(canvas: Canvas) -> None:
    _seat(canvas, 222, "#4C7CC0", "#30508C")


def _shade(canvas: Canvas, y: float, half: float) -> None:
    canvas.glow(0, y + 10, 5 * half, "#FFC868", 0.75)
    canvas.fill(
        outline(-half, y, half, y, 0.6 * half, y + 1.2 * half, -0.6 * half, y + 1.2 * half), "#FFD888", "#FFF4C8"
    )
    canvas.fill([oval(x, y, 3.5) for x in np.linspace(-half, half, 11)], "#E08C40")


def _lamp(canvas: Canvas) -> None:
    canvas.fill([box(-3.5, 0, 3.5, 220), oval(0, 0, 32, 14, 0, 180), oval(0, 110, 8)], GOLD, plump=2, shadow=4)
    _shade(canvas, 200, 50)


def _table(canvas: Canvas) -> None:
    legs = [line([0, 36, side * 26, 22, side * 44, 0], 9) for side in (-1, 1)]
    canvas.fill([*legs, box(-7, 26, 7, 100), oval(0, 62, 13, 18), box(-74, 96, 74, 108, 5)], _WOOD, plump=3, shadow=6)
    canvas.fill([oval(-22, 130, 19, 23), box(-25, 140, -19, 170)], "#E8F0F8", "#6C98D0", plump=5)
    _shade(canvas.at(-22, 0), 162, 36)
    canvas.fill(box(26, 108, 48, 142, 3), "#FFFFFF", plump=3)  # Santa's milk


def _bookcase(canvas: Canvas) -> None:
    random = np.random.default_rng(int(canvas.origin[0]))
    canvas.fill([box(-150, 0, 150, 392), box(-160, 384, 160, 402, 5)], _WOOD, plump=4, shadow=10)
    for y in range(22, 380, 72):
        canvas.fill(box(-136, y, 136, y + 62), "#28140E", _DARK_WOOD)
        x, gap = -134.0, random.uniform(-110, 70)
        furniture.teddy(canvas.at(gap + 28, y, 1.2), random)
        while (end := x + random.uniform(10, 18)) < 134:
            if not gap - 8 < x < gap + 52:
                canvas.fill(box(x, y, end - 1, y + random.uniform(40, 58), 2), str(random.choice(TOYS)), plump=2.5)
                canvas.fill([box(x + 1, y + up, end - 2, y + up + 2.5) for up in (8, 32)], GOLD)
            x = end


def _curtained(canvas: Canvas) -> None:
    furniture.window(canvas.at(0, 112), 104, 290, "#FFF4DC")
    heights = np.linspace(6, 430, 24)
    gathered = 0.42 + 0.58 * smoothstep(130, 420, heights) + 0.2 * smoothstep(130, 20, heights)
    for side in (-1, 1):
        for fold in range(5):
            path = np.column_stack([side * (172 - (96 - 22 * fold) * gathered), heights])
            canvas.fill(line(path, 27 * gathered), "#D03C40", "#A82838", plump=4, shadow=3)
        canvas.fill(box(side * 150 - 29, 124, side * 150 + 29, 136, 5), GOLD, plump=2)
    canvas.fill(box(-196, 426, 196, 438, 6), GOLD, plump=2, shadow=3)


def _door(canvas: Canvas) -> None:
    canvas.fill(box(-122, 0, 122, 440), _CREAM, plump=4, shadow=6)
    canvas.fill(box(-100, 0, 100, 418), _WOOD)
    panels = [box(x, bottom, x + 70, top, 4) for x in (-82, 12) for bottom, top in ((28, 140), (172, 392))]
    canvas.fill(panels, "#C07C44", plump=4, shadow=2)
    canvas.fill(oval(82, 156, 10), GOLD, plump=3, shadow=3)
    wreath(canvas.at(0, 250, 1.4))


def _clock(canvas: Canvas) -> None:
    canvas.fill(
        [box(-52, 0, 52, 66, 4), box(-40, 0, 40, 220), arch(0, 206, 54, 330)], _WOOD, _DARK_WOOD, plump=5, shadow=8
    )
    canvas.fill(arch(0, 78, 26, 196), "#28140E")
    canvas.fill([line([0, 192, 7, 110], 3), oval(7, 104, 15)], GOLD, plump=3)
    clock_face(canvas.at(0, 268, 1.4))


def _pictures(canvas: Canvas) -> None:
    for x in (-72, 72):
        view = box(x - 46, 238, x + 46, 312)
        canvas.fill(box(x - 57, 227, x + 57, 323, 4), GOLD, plump=3, shadow=5)
        canvas.fill(view, "#78B4EC", "#FFE4C0")
        canvas.fill([peak(x - 16, 238, 50, 296), peak(x + 26, 238, 40, 280)], "#FFFFFF", "#7C94D0", within=view)
