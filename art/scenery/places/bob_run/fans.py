"""The elves in the stands, each a few flat layers, and no two alike."""

import numpy as np

from art.meshkit import Mesh, join, oval
from art.scenery.kit import SNOW, oblong, panel
from art.scenery.places.bob_run.colours import BLUE, LIT, SCARLET, TEAMS
from art.scenery.places.outdoors import INK

_SKINS = ("#FFC79A", "#FFC79A", "#F0AC78", "#C88450", "#9A6038")
_COATS = ("#1E9A54", SCARLET, "#1E9A54", BLUE, "#E8A020", "#B82038", "#18A0A0")
_HATS = (SCARLET, "#28B060", SCARLET, "#28B060", "#3F80F0")
# How far each arm is raised, in degrees from upright.
_POSES = ((22, 22), (18, 160), (160, 26), (40, 14), (165, 165))


def _head(skin: str, hat: str, flop: float) -> Mesh:
    """Round the origin. The tip of its hat hangs to one side."""
    ears = panel([(0.22, -0.1), (0.5, 0.16), (0.22, 0.1)]).paired()
    layers = (
        (panel(oval(8, 0.3, 0.29)) + ears, skin),
        (panel([(0.07, -0.03), (0.17, -0.03), (0.12, 0.11)]).paired(), INK),
        (panel([(-0.12, -0.1), (0, -0.22), (0.12, -0.1)]), "#A01830"),
        (panel([(0.08, 0.47), (-0.27, 0.2), (0.27, 0.2)]), hat),
        (panel([(-0.27, 0.2), (0.08, 0.47), (0.36, 0.56), (-0.02, 0.62)]), hat),
        (oblong(0.6, 0.11).moved(z=0.2) + panel(oval(4, 0.09, 0.09)).moved(0.38, 0, 0.54), SNOW),
    )
    return join(shape.moved(y=0.02 * n).painted(colour, LIT) for n, (shape, colour) in enumerate(layers)).scaled(
        flop, 1, 1
    )


def _arm(coat: str, skin: str, flag: str | None) -> Mesh:
    """Straight up from the shoulder."""
    arm = oblong(0.16, 0.52).moved(z=0.24).painted(coat, LIT)
    arm += panel(oval(4, 0.11, 0.12)).moved(0, 0.02, 0.56).painted(skin, LIT)
    return arm + panel([(0, 0.62), (0, 1.1), (-0.55, 0.95)]).painted(flag, LIT) if flag else arm


def fan(number: int) -> Mesh:
    """From the waist up."""
    random = np.random.default_rng(number)
    skin, coat, hat = (str(random.choice(colours)) for colours in (_SKINS, _COATS, _HATS))
    left, right = _POSES[number * 3 % len(_POSES)]
    flag = TEAMS[number % len(TEAMS)] if left < 90 and number % 3 == 0 else None
    elf = panel([(-0.33, -0.2), (0.33, -0.2), (0.24, 0.62), (-0.24, 0.62)]).painted(coat, LIT)
    elf += panel([(-0.25, 0.62), (0, 0.34), (0.25, 0.62)]).moved(y=0.03).painted(SNOW, LIT)
    elf += _arm(coat, skin, flag).turned(y=left).moved(0.26, -0.05, 0.5)
    elf += _arm(coat, skin, None).turned(y=-right).moved(-0.26, -0.05, 0.5)
    elf += _head(skin, hat, random.choice((-1, 1))).turned(y=random.uniform(-14, 14)).moved(0, 0.06, 0.84)
    return elf.scaled(random.uniform(0.9, 1.15)).turned(z=random.uniform(-25, 25)).moved(random.uniform(-0.12, 0.12))
