"""An observatory with a copper dome, its telescope out and trained on the moon."""

import numpy as np

from art.meshkit import Finish, join, lathe, sweep
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, Model, lamp, panel, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.rooftops import building as b

_RADIUS, _SPRING = 6.4, 13.5
_BRASS = Finish("brass", 0.9, 0.8)


def observatory() -> Model:
    drum = [(7, -4), (7, 8), (8.2, 8.8), (8.2, 9.2), (6.3, 9.2), (6.3, 12.8), (6.9, 13.2), (6.9, _SPRING), (6, _SPRING)]
    rib = trim.arc(_RADIUS, 0, 90, 9)
    dome = lathe(rib[:, ::2], 24, caps=False).painted(b.COPPER, b.MOONLIT._replace(name="copper", gloss=0.7))
    dome = dome.painted("#FFFFFF", b.FROST, lambda x, y, z: z - 4.9 + 0.35 * np.sin(x * 1.6) - 0.1 * x)
    dome = dome.painted("#FFC878", GLOWING, lambda x, y, z: np.minimum(1.5 - np.abs(y), np.minimum(-x, z - 0.8)))
    ribs = join(sweep(rib, 0.16, 4, across=(0, 1, 0), ends="open").turned(z=turn) for turn in range(15, 360, 30))
    barrel = [
        (0.7, 0),
        (0.9, 7),
        (1.2, 7),
        (1.2, 7.5),
        (1.05, 7.5),
        (1.2, 10.6),
        (1.55, 10.7),
        (1.55, 11.8),
        (1.3, 11.8),
    ]
    tube = lathe(barrel, 14, caps=False).smoothed(40).painted(GOLD, _BRASS)
    tube = tube.painted("#2E3C8C", where=lambda x, y, z: np.minimum(z - 7.55, 10.55 - z))
    tube += lathe([(1.3, 11.6), (0, 11.9)], 14, caps=False).painted("#BFE8FF", GLOWING)
    window = trim.frame(trim.arched(1.4, 2.5), 0.16, b.BRICK) + panel(trim.arched(1.4, 2.5)).painted(LAMPLIGHT, GLOWING)
    bay = window.moved(0, 6.33, 9.8) + b.pane(1.2, 2, 0).moved(0, 6.95, 5.6)
    bay += star(0.4).moved(0, 6.9, 13.2).painted(GOLD, GLOWING)
    baluster = lathe([(0.1, 9.2), (0.2, 9.5), (0.09, 10.2)], 4, caps=False).moved(y=7.9)
    rail = sweep(trim.arc(7.9, 0, 360, 25)[:, [0, 2, 1]] + (0, 0, 10.3), 0.2, 5, across=(0, 0, 1), ends="open")
    return {
        "drum": lathe(drum, 24, caps=False).smoothed(30).painted(b.DRESSED, b.MOONLIT),
        "windows": join(bay.turned(z=turn) for turn in range(0, 360, 30)),
        "gallery": (rail + join(baluster.turned(z=turn) for turn in range(0, 360, 10))).painted("#FFFFFF", b.FROST),
        "dome": (dome + ribs.painted(GOLD, _BRASS) + tube.turned(y=-58).moved(z=0.6)).moved(z=_SPRING),
        "lamp-star": lamp(star(0.9).moved(z=_SPRING + _RADIUS + 1), GOLD),
    }
