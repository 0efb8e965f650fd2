"""What holds a roof up. Its right half goes with the lid, so that the side view has one clean cut."""

from collections.abc import Iterator

import numpy as np

from game.view.themes import Theme
from game.view.world.cover_looks import Build
from game.view.world.geometry import Flags, Mesh, merge, stacked
from game.view.world.joinery import UP, beams, bulbs
from game.view.world.land import Land
from game.view.world.noise import Floats

# A post's foot, knee and head, and the top of its brace, as for a section in covers.py.
FRAME = np.array([(1, 0.95, 0, 0.9), (1, 0.95, 1, -1.6), (1, 0.95, 1, 0.2), (1, -0.9, 1, 0.2)])
_COURSES, _ARCH_STONES = 7, 9


def build_frames(
    frame: Floats, bridged: Flags, rise: float, build: Build, land: Land, theme: Theme
) -> Iterator[tuple[str, Mesh]]:
    """`frame` has both sides' points for each bay."""
    middles, timber = frame[:, [2, -3]].mean(axis=1), build.walls[0] if build.frame is None else build.frame
    rafters, size = timber if build.rafters is None else build.rafters, 0.3 + build.post / 4
    yield "shell", beams(middles, middles + UP * rise, size, rafters, theme)
    for name, half in (("shell", frame[:, :4]), ("lid", frame[:, :3:-1])):
        bases, knees, heads, braces = np.moveaxis(half, 1, 0)
        ground = np.where(bridged, np.inf, land.height(bases[:, 0], bases[:, 1]) - 1)
        feet = stacked(bases[:, 0], bases[:, 1], np.minimum(bases[:, 2] - 2, ground))
        pieces = [beams(*ends, size, rafters, theme, tips=False) for ends in ((knees, braces), (heads, middles))]
        pieces.append(beams(feet, bases, build.post + 0.22, build.trim[0], theme))
        pieces.append(bulbs(np.linspace(heads, middles, 5)[1:-1] - 0.45 * UP, 0.2))
        if build.arcaded:
            pieces.append(_laid(np.linspace(bases, heads, _COURSES + 1), build.post, build.walls, theme))
            pieces.append(_laid(_arches(knees, heads), 0.2 + build.post / 2, build.trim, theme))
        else:
            pieces.append(beams(bases, heads, build.post, timber, theme))
        yield name, merge(pieces)


def _laid(joints: Floats, size: float, stones: Floats, theme: Theme) -> Mesh:
    """A stone from each row of points to the next, in each colour in turn."""
    course, bay = np.indices((len(joints) - 1, joints.shape[1]))
    return beams(joints[:-1], joints[1:], size, stones[(course + 2 * bay) % len(stones)], theme, tips=False)


def _arches(knees: Floats, heads: Floats) -> Floats:
    """From each post to the next."""
    angles = np.linspace(0, np.pi, _ARCH_STONES + 1)[:, None, None]
    across = np.diff(knees, axis=0) * (1 - np.cos(angles)) / 2
    return np.asarray(knees[:-1] + across + (heads - knees)[1:] * 0.9 * np.sin(angles))
