"""A camera position given by what it frames, so that any mix of two shots still frames the rider."""

import math
from typing import NamedTuple

from panda3d.core import Lens, NodePath

NEAR, FAR = 0.6, 220.0
WIDESCREEN = 16 / 9


class Shot(NamedTuple):
    x: float  # the subject
    y: float
    z: float
    bearing: float  # the yaw from the eye to the subject, never wrapped
    elevation: float  # how far the eye is above the subject, as an angle
    reach: float  # metres from the eye to the subject, on the map
    aside: float  # how far the lens is turned to the right of the subject
    pitch: float
    roll: float
    spread: float  # the tangent of half the field of view across a 16:9 screen
    screen_x: float  # where the subject appears, from -1 to 1
    screen_y: float

    @property
    def eye(self) -> tuple[float, float, float]:
        return (
            self.x + math.sin(self.bearing) * self.reach,
            self.y - math.cos(self.bearing) * self.reach,
            self.z + math.tan(self.elevation) * self.reach,
        )

    def toward(self, other: "Shot", share: float) -> "Shot":
        return Shot._make([mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)])


def aim_camera(scene: NodePath, camera: NodePath, lens: Lens, shot: Shot, aspect: float) -> None:
    """The film is shifted to place the subject, rather than the camera tilted, which keeps trees upright."""
    angles = math.degrees(shot.bearing - shot.aside), math.degrees(shot.pitch), math.degrees(shot.roll)
    camera.set_pos_hpr(scene, shot.eye, angles)
    right, ahead, up = camera.get_relative_point(scene, (shot.x, shot.y, shot.z))
    # Narrower screens show more above and below. Wider ones show more to the sides, and a little less sky.
    half_width = shot.spread * max(1.0, aspect / WIDESCREEN) ** 0.6
    half_height = half_width / aspect
    lens.set_film_size(2 * half_width, 2 * half_height)
    lens.set_focal_length(1.0)
    lens.set_film_offset(right / ahead - shot.screen_x * half_width, up / ahead - shot.screen_y * half_height)
    lens.set_near_far(NEAR, FAR)
