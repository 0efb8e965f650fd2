"""Which riders one camera can see."""

from __future__ import annotations

import math
from typing import Any

from panda3d.core import Camera, Mat4, NodePath

from game.view.poses import Pose

_OVERHANG = 6.5  # metres beyond the edge of the picture from which a thrown elf or a headlamp may reach into it


class Sight:
    def __init__(self, camera: NodePath[Camera], scene: NodePath[Any]) -> None:
        self.eye = camera.get_pos(scene)
        self._to_camera = Mat4(scene.get_mat(camera))
        lens = camera.node().get_lens()
        self._middle = lens.film_offset.x / lens.focal_length
        self._half_width = lens.film_size.x / lens.focal_length / 2

    def metres_to(self, pose: Pose) -> float:
        """Infinite for a rider who is out of the picture."""
        seen = self._to_camera.xform_point(pose[:3])
        ahead = seen.y
        return math.inf if abs(seen.x - self._middle * ahead) > self._half_width * ahead + _OVERHANG else seen.length()
