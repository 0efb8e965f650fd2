"""The start arch: two candy canes that hold a chequered banner, a garland and the start lights."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, loft, rounded_box, spline, sweep
from art.scenery.kit import BULBS, GLOWING, GOLD, GREEN, RED, SNOW, Makers, Model, bulb, star

HALF_SPAN = 9.4
NAVY = "#27305A"
STRIPE, RAIL = Finish("stripe"), Finish("rail")  # the game gives these the colours of the rails
LIGHTS = {"ready": "#FF3B30", "set": "#FFC61F", "go": "#35F06B"}


def _crown(x: np.ndarray) -> np.ndarray:
    """The height of the banner's lower edge."""
    return np.asarray(5.3 + 1.1 * (1 - (x / HALF_SPAN) ** 2))


def _cane() -> Mesh:
    hook = [(HALF_SPAN + 0.95 - 0.95 * np.cos(a), 0, 7.0 + 0.95 * np.sin(a)) for a in np.linspace(0, 3.5, 11)]
    path = np.array([*((HALF_SPAN, 0, z) for z in np.linspace(-1.5, 7, 18)[:-1]), *hook])
    tube = sweep(path, 0.42, 8, across=(0, 1, 0))
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])

    def stripes(x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
        nearest = np.linalg.norm(np.stack([x, y, z], -1)[..., None, :] - path, axis=-1).argmin(axis=-1)
        return np.asarray(np.sin(run[nearest] * 4.2 + y * 3.5))

    foot = lathe([(0.85, -1.5), (0.85, 0.75), (0.6, 1.0)], 10).painted(RED, STRIPE)
    snow = lathe([(0.86, 0.72), (0.9, 0.92), (0.66, 1.14), (0.3, 1.2)], 10, caps=False).painted(SNOW, RAIL)
    return tube.painted(SNOW, RAIL).painted(RED, STRIPE, where=stripes) + (foot + snow).moved(HALF_SPAN)


def _banner() -> Mesh:
    xs = np.linspace(-HALF_SPAN, HALF_SPAN, 29)
    squares = []
    for column in range(28):
        x = xs[column : column + 2]
        for row in range(2):
            square = loft([np.column_stack([x, 0 * x, _crown(x) + 0.66 * (row + up)]) for up in (0, 1)], closed=False)
            squares.append(square.painted(NAVY if (row + column) % 2 else SNOW))
    cloth = join(squares)
    return cloth + cloth.inverted()


def _garland() -> Mesh:
    xs = np.linspace(-HALF_SPAN, HALF_SPAN, 31)
    path = np.column_stack([xs, 0 * xs, _crown(xs) + 1.5])
    leaves = sweep(path, 0.33 + 0.09 * (np.arange(31) % 2), 6, ends="open").painted(GREEN)
    snow = sweep(spline(path, 22) + np.array([0, 0, 0.26]), 0.27 + 0.06 * np.sin(np.arange(22) * 2.0), 5, ends="open")
    baubles = [
        bulb(0.22).moved(x, 0.36 * (-1) ** number, z - 0.1).painted(BULBS[number % len(BULBS)], GLOWING)
        for number, (x, _, z) in enumerate(spline(path[1:-1], 22))
    ]
    hem = sweep(path[::3] - np.array([0, 0, 1.5]), 0.1, 4, ends="open").painted(RED, STRIPE)
    return join([leaves, snow, hem, *baubles])


def start_arch() -> Model:
    housing = rounded_box((5.3, 0.7, 1.95), 0.34, 1).painted(RED, STRIPE)
    places = dict(zip(LIGHTS, (-1.65, 0.0, 1.65), strict=True))
    bezel = lathe([(0.8, -0.36), (0.74, -0.46), (0.64, -0.36)], 14, caps=False).turned(x=90).painted(GOLD)
    housing += join((bezel + bezel.scaled(1, -1, 1)).moved(x) for x in places.values())
    model: Model = {
        "canes": _cane().paired(),
        "banner": _banner(),
        "garland": _garland(),
        "housing": housing.moved(z=6.6),
        "star": star(1.15).moved(z=9.0).painted(GOLD, GLOWING),
    }
    for name, x in places.items():
        lens = ball((0.8, 0.8, 0.62), 10).turned(x=90).painted(LIGHTS[name], GLOWING)
        model[f"light-{name}"] = lens.blended(SNOW, lambda x, y, z: np.abs(y) * 6 - 3.1).moved(x, 0, 6.6)
    return model


MODELS: Makers = {"start-arch": start_arch}
