"""Which riders one camera can see, and which stand between it and the rider that it follows."""

from __future__ import annotations

import math
from typing import Any

from panda3d.core import Camera, Mat4, NodePath

from game.view.poses import Pose

_OVERHANG = 6.5  # metres beyond the edge of the picture from which a thrown elf or a headlamp may reach into it
_FADES_FROM, _GONE_AT = 5.8, 4.0  # metres from the camera, for a rider who would fill the picture
_COVERS_WITHIN, _CLEAR_AT = 0.9, 1.7  # metres from the line of sight
_FAINTEST = 0.35


class Sight:
    def __init__(self, camera: NodePath[Camera], scene: NodePath[Any], subject: Pose) -> None:
        self.eye = camera.get_pos(scene)
        self._to_camera = Mat4(scene.get_mat(camera))
        lens = camera.node().get_lens()
        self._middle = lens.film_offset.x / lens.focal_length
        self._half_width = lens.film_size.x / lens.focal_length / 2
        subject_seen = self._to_camera.xform_point(subject[:3])
        self.subject_metres = subject_seen.length()
        self._line = subject_seen.normalized()

    def metres_to(self, pose: Pose) -> float:
        """Infinite for a rider who is out of the picture."""
        seen = self._to_camera.xform_point(pose[:3])
        ahead = seen.y
        return math.inf if abs(seen.x - self._middle * ahead) > self._half_width * ahead + _OVERHANG else seen.length()

    def opacity(self, pose: Pose) -> float:
        """For a rider who is nearer than the subject."""
        seen = self._to_camera.xform_point(pose[:3])
        metres, in_front = seen.length(), self.subject_metres - seen.dot(self._line)
        covers = _share(seen.cross(self._line).length(), _CLEAR_AT, _COVERS_WITHIN) * _share(in_front, 0.4, 1.0)
        by_the_lens = _share(metres, _FADES_FROM, _GONE_AT) * _share(in_front, 0.4, 1.4)
        return min(1 - (1 - _FAINTEST) * covers, 1 - by_the_lens)


def _share(value: float, none_at: float, all_at: float) -> float:
    return min(max((value - none_at) / (all_at - none_at), 0.0), 1.0)
