"""Turned wooden soldiers: a rank of guards, a band, and a sentry in his box."""

from functools import partial

from art.meshkit import Mesh, join
from art.scenery.kit import DARK_WOOD, SNOW, Makers, Model, panel, plaque
from art.scenery.places.figurines import drum, face, trumpet
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    ROYAL,
    SCARLET,
    SKIN,
    block,
    decal,
    pitched_roof,
    rod,
    spindle,
)

_FILES = (-2.7, -0.9, 0.9, 2.7)


def soldier(tunic: str, hat: str, playing: bool = False) -> Mesh:
    """3.6 m tall."""
    leg = spindle([(0.24, -0.2, INK), (0.17, 0.45, INK), (0.21, 1.2, IVORY)], 4).moved(0.2)
    body = [(0.48, 1.1, tunic), (0.38, 1.45, tunic), (0.39, 1.58, IVORY), (0.5, 2.08, tunic), (0.3, 2.2, BRASS)]
    head = [(0.41, 2.42, SKIN), (0.39, 2.72, SKIN), (0.48, 3.3, hat), (0, 3.6, hat)]
    belts = decal(0.11, 0.68, IVORY).turned(y=36).paired().turned(x=-12).moved(0, 0.44, 1.83)
    hand = (0.3, 0.6, 1.75) if playing else (0.62, 0.05, 1.3)
    arm = rod((0.52, 0, 2.05), hand, 0.16, tunic) + block(0.36, 0.3, 0.1, BRASS).moved(0.5, 0, 2.05)
    badge = panel([(0, 2.8), (0.14, 3.0), (0, 3.25), (-0.14, 3.0)]).moved(y=0.46).painted(BRASS)
    return (leg + arm).paired() + spindle(body + head, 8) + belts + badge + face(0.39).moved(z=2.47)


def _far_soldier(tunic: str, hat: str) -> Mesh:
    return spindle([(0.35, 0, IVORY), (0.5, 1.15, IVORY), (0.6, 2.15, tunic), (0.4, 2.7, SKIN), (0.45, 3.5, hat)], 3)


def _guard() -> Mesh:
    return soldier(SCARLET, INK) + rod((0.66, 0.16, 1.2), (0.7, -0.1, 3.3), 0.07, DARK_WOOD, 3)


def _bandsman(number: int) -> Mesh:
    if number % 2:
        return soldier(ROYAL, IVORY, playing=True) + trumpet(1.7, 6).turned(x=-62).moved(0, 0.35, 2.3)
    return soldier(ROYAL, IVORY, playing=True) + drum(0.5, 0.7, SCARLET, BRASS, 6).moved(0, 0.85, 0.9)


def rank(band: bool) -> Model:
    men = join((_bandsman(n) if band else _guard()).moved(x) for n, x in enumerate(_FILES))
    far = _far_soldier(ROYAL, IVORY) if band else _far_soldier(SCARLET, INK)
    return {"men": men, "far": join(far.moved(x) for x in _FILES)}


def sentry_box() -> Model:
    gable = [(-1.2, -0.5), (1.2, -0.5), (1.2, 4.2), (0, 5.2), (-1.2, 4.2)]
    box = plaque(gable, 1.6).flat().painted(IVORY)
    chevron = panel([(0, 0), (1.2, -0.7), (1.2, -0.25), (0, 0.45)]).painted(ROYAL).paired()
    stripes = join(chevron.moved(0, 0.82, z) for z in (0.8, 1.8, 2.8, 3.8))
    flanks = join(decal(1.6, 0.5, ROYAL, 0, 1.22, z) for z in (0.3, 1.3, 2.3, 3.3)).turned(z=90).paired()
    return {
        "box": box
        + stripes
        + flanks
        + decal(1.6, 3.9, "#3A3560", 0, 0.85, 1.95)
        + pitched_roof(1.6, 1.1, 4, 5.3, SCARLET),
        "sentry": _guard().moved(y=1.3),
        "far": box + _far_soldier(SCARLET, INK).moved(y=1.3) + block(2.6, 1.8, 0.4, SNOW).moved(z=4.6),
    }


MODELS: Makers = {
    "rank-of-guards": partial(rank, False),
    "marching-band": partial(rank, True),
    "sentry-box": sentry_box,
}
