"""Round things for the showroom, each a profile spun about its axis: plinths and trophies."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from game.ui.drawing import Points, arc
from game.ui.palette import GOLD, RED, WHITE, Colour
from game.view.modelfile import ModelPart

SIDES = 48


def plinth(radius: float, height: float, colour: Colour) -> ModelPart:
    """A drum under a cushion of snow, bound with a twisted candy rope."""
    rope = 0.08
    round_rope = np.radians(np.linspace(-90, 90, 7))
    rope_profile = np.column_stack(
        [radius - rope + rope * 1.5 * np.cos(round_rope), height - rope + rope * np.sin(round_rope)]
    )
    profile = np.vstack([[(radius - 0.03, 0.0)], rope_profile, [(radius - rope - 0.01, height), (0.0, height)]])
    outward = _outward(profile)
    outward[:2] = (1, 0)

    def paint(ring: int, side: int) -> Colour:
        return colour if ring == 0 else RED if ring < len(rope_profile) and side // 2 % 2 else WHITE

    return _turned(profile, outward, paint, twist=0.025 / radius, gloss=0.35)


def trophy(metal: Colour = GOLD) -> list[ModelPart]:
    """A two-handled cup, about 1.5 m tall."""
    bowl = arc(0, 1.32, 0.72, -80, 8) * (0.76, 1)
    foot = [(0.4, 0), (0.42, 0.07), (0.36, 0.15), (0.2, 0.2), (0.09, 0.3), (0.08, 0.4), (0.16, 0.47), (0.08, 0.54)]
    profile = np.vstack([foot, bowl, [(0.6, 1.46), (0.58, 1.52), (0.5, 1.48), (0.4, 1.1), (0, 0.9)]])
    band = len(foot) + len(bowl) - 3
    cup = _turned(profile, _outward(profile), lambda ring, side: RED if ring == band and side // 2 % 2 else metal)
    tube = arc(0.25, 0, 0.05, -180, 180)
    handle = _turned(tube, _outward(tube), lambda ring, side: metal)
    upright = np.array([(1, 0, 0), (0, 0, 1), (0, -1, 0)])
    handles = [
        replace(handle, points=handle.points @ upright + (across, 0, 1.08), normals=handle.normals @ upright)
        for across in (-0.62, 0.62)
    ]
    return [cup, *handles]


def _outward(profile: Points) -> Points:
    slope = np.gradient(profile, axis=0)
    outward = np.column_stack([slope[:, 1], -slope[:, 0]])
    return np.asarray(outward / np.linalg.norm(outward, axis=1, keepdims=True))


def _turned(
    profile: Points, outward: Points, paint: Callable[[int, int], Colour], twist: float = 0.0, gloss: float = 0.9
) -> ModelPart:
    points, normals, colours = [], [], []
    for side in range(SIDES):
        for ring, rings in enumerate(pairwise(range(len(profile)))):
            for row, step in ((rings[0], 0), (rings[0], 1), (rings[1], 1), (rings[1], 0)):
                angle = (side + step) * 2 * np.pi / SIDES + max(row - 1, 0) * twist
                cos, sin = np.cos(angle), np.sin(angle)
                points.append((profile[row, 0] * cos, profile[row, 0] * sin, profile[row, 1]))
                normals.append((outward[row, 0] * cos, outward[row, 0] * sin, outward[row, 1]))
                colours.append(paint(ring, side)[:3])
    count = len(points)
    faces = (np.arange(0, count, 4)[:, None] + np.array((0, 1, 2, 0, 2, 3))).reshape(-1, 3)
    return ModelPart(
        pivot=np.zeros(3, np.float32),
        points=np.array(points),
        normals=np.array(normals),
        colours=np.array(colours),
        gloss=np.full(count, gloss),
        glow=np.full(count, 0.15),
        materials=np.full(count, "turned"),
        faces=faces,
    )
