"""The woodcutter's steep-roofed hut, with his saw wheel, his stacks and his great axe."""

import numpy as np

from art.meshkit import Mesh, Part, join, lathe, oval, rounded_box, sweep
from art.models.style import METAL
from art.scenery.kit import SNOW, Model, plaque
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.outdoors import cuboid, spar
from art.scenery.places.storm_woods.forestry import BARK, DARK_BARK, IRON, SAPWOOD, log, stacked_logs, trunk

_RED, _STEEL = "#C8342C", "#C9D4E6"
_SAW = (-7.6, 2.2, 2.0)


def _walls() -> Mesh:
    courses = []
    for number, z in enumerate(np.arange(-0.9, 8, 0.7).tolist()):
        half = min(4.2, (8.6 - z) * 0.72)
        across = log(0.4, 2 * half + 0.8).turned(z=90).blended(DARK_BARK, lambda x, y, z: 0.2 - 1.4 * z)
        courses += [across.moved(0, y, z) for y in (-3, 3)]
        if number < 6:
            courses.append(log(0.4, 7.6).moved(3.9, 0, z + 0.35).paired())
    return join(courses)


def _roof() -> Mesh:
    slope = np.array([(5.9, 2.3), (4.6, 3.3), (2.6, 5.8), (0.8, 8.3), (0, 8.9)])
    path = np.insert(np.vstack([slope, slope[-2::-1] * [-1, 1]]), 1, 0, axis=1)
    boards = sweep(path, 1, section=oval(8, 4.4, 0.3, 8), across=(0, 1, 0), ends="flat").smoothed(40).painted(_RED)
    quilt = sweep(path * [1.02, 1, 1] + [0, 0, 0.7], 1, section=oval(12, 4.3, 0.55, 4), across=(0, 1, 0))
    eaves = [(x, 4.2, float(np.interp(abs(x), slope[::-1, 0], slope[::-1, 1]))) for x in np.linspace(-5.6, 5.6, 14)]
    return boards + quilt.painted(SNOW) + trim.icicles(eaves, 1.3)


def _axe() -> Mesh:
    head = plaque([(-0.5, 0.5), (-0.5, -0.3), (-1.1, -1.7), (0, -2), (1.1, -1.7), (0.5, -0.3), (0.5, 0.5)], 0.36)
    head = head.painted(_RED, METAL).painted(_STEEL, where=lambda x, y, z: -1.1 - z)
    haft = sweep([(-0.8, 0, 0), (2, 0, 0.1), (4.6, 0, -0.2)], [0.24, 0.2, 0.28], 7).painted(SAPWOOD)
    block = trunk([(1.6, -2), (1.4, 0.1), (1.25, 0.7), (1.25, 1.5)], 7) + lathe([(1.4, 1.5), (0, 1.55)], 14).painted(
        SAPWOOD
    )
    return block + (head + haft).turned(y=-35).moved(-0.6, 0, 2.7)


def _saw_blade() -> Mesh:
    angles = np.repeat(np.arange(18), 2) * np.pi / 9 + np.tile([0, 0.02], 18)
    teeth = np.column_stack([np.cos(angles), np.sin(angles)]) * np.tile([1.6, 2.0], 18)[:, None]
    return plaque(teeth, 0.12).painted(_STEEL, METAL) + plaque(oval(6, 0.5, 0.5), 0.4).painted(_RED)


def woodcutters_hut() -> Model:
    panes = [trim.casement(1.5, 1.8, _RED)] * 2 + [trim.casement(1.7, 2.0, _RED), trim.casement(1.5, 1.6, _RED)]
    places = [(0, -2.4, 3.35, 1.1), (0, 2.4, 3.35, 1.1), (0, 0, 3.35, 4.2), (270, 0, 4.25, 0.8)]
    stack = rounded_box((1.4, 1.4, 5), 0.2).moved(2.6, -1, 7).painted("#70748C")
    bench = cuboid((5.4, 1.6, 0.3), (-7.6, 2.2, 1.1), BARK) + log(0.6, 2.4).turned(z=90).moved(-10, 2.2, 1.85)
    bench += join(spar((x, 2.9, -2), (x, 2.7, 1), 0.18, DARK_BARK) for x in (-9.8, -5.4))
    return {
        "hut": _walls() + _roof() + trim.doorway(1.7, 2.9, _RED, SAPWOOD).moved(0, 3.4, 0.1),
        "yard": bench + _axe().moved(7.8, 3) + stacked_logs().scaled(1.5).moved(-8, -1.5) + trim.drift(4.4, 0.3, 5),
        "chimney": Part(stack + cuboid((1.7, 1.7, 0.3), (2.6, -1, 9.5), IRON), (2.6, -1, 9.6)),
        "sails": Part(_saw_blade().moved(*_SAW), _SAW),
        **trim.windows(panes, places),
    }
