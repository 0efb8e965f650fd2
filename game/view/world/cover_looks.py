"""What each look of a tunnel or a roof is built of."""

from typing import NamedTuple

import numpy as np

from game.track.schema import CoverLook
from game.view.themes import Theme, colour
from game.view.world.joinery import STONES, STRIPES, TIMBERS
from game.view.world.noise import Floats


def _colours(codes: str) -> Floats:
    return np.array([colour(code) for code in codes.split()])


class Build(NamedTuple):
    walls: Floats  # colours to pick from
    trim: Floats  # two colours, in turn round a portal. The first is a roof's edge
    frame: Floats | None  # the colour of its ribs and posts
    lamplight: Floats = _colours("#FFE6B8")[0]
    hill: bool = True  # over a tunnel. Otherwise it is a shell
    planked: bool = False  # its walls are laid in long strips
    rough: float = 0.0  # metres by which they are knocked out of true
    icicles: bool = False
    post: float = 0.38  # metres thick
    arcaded: bool = True  # a roof's posts are laid in courses, with arches between them
    rafters: Floats | None = None  # their colour, where a roof is of wood whatever its posts are


_GREYS = _colours("#C9BDB8 #9C96A8 #E0D2C0 #8A8498 #BFA898")
_OAK = 0.7 * TIMBERS[1]
_BUILDS: dict[CoverLook, Build] = {
    "usual": Build(STONES, STRIPES, 0.8 * TIMBERS[1], arcaded=False, rafters=0.8 * TIMBERS[1]),
    "stone": Build(_GREYS, _colours("#EADCC8 #A0949C"), _GREYS[2], post=0.95, rafters=_OAK),
    "brick": Build(_colours("#C05A44 #AE4C3C #CF6C50 #9E4638"), _colours("#EFE2CC #AE4C3C"),
                   _colours("#EFE2CC")[0], post=0.85, rafters=_OAK),
    "ice": Build(_colours("#8FDDF8 #62BFF0 #B8F0FF #4FA6E6"), _colours("#DDF8FF #8FDDF8"), None,
                 _colours("#E4FBFF")[0], rough=0.4, icicles=True, post=0.9),
    "timber": Build(_colours("#C8844A #B4733F #D69658 #A96A3A"), 0.75 * TIMBERS, 0.6 * TIMBERS[1],
                    hill=False, planked=True, post=0.5),
    "log": Build(_colours("#8A5A38 #74492E #9C6A42 #63402A"), _colours("#E2B97E #D3A668"), None,
                 hill=False, planked=True, rough=0.25, post=0.8),
    "wafer": Build(_colours("#EDBE78 #DDA85E #F4CE8E"), _colours("#FFFFFF #FF8FBE"), _colours("#7A4226")[0],
                   hill=False, post=0.6),
    "blocks": Build(_colours("#E8423A #2F7FE0 #FFC93C #3FAE6A #FFF2DC"), _colours("#E8423A #FFC93C"),
                    _colours("#2F7FE0")[0], hill=False, post=0.9),
}  # fmt: skip


def build_of(look: CoverLook, theme: Theme) -> Build:
    if look == "rock":
        walls = np.minimum(np.array(theme.rock) * np.array([1.15, 0.9, 1.0, 0.8])[:, None], 1)
        return Build(walls, walls[1:3], None, rough=0.55, icicles=True, post=1.2)
    return _BUILDS[look]
