"""A camera position given by what it frames, so that any mix of two shots still frames the rider."""

import math
from typing import NamedTuple

from panda3d.core import Lens, NodePath

NEAR, FAR = 0.6, 220.0
WIDESCREEN = 16 / 9

Point = tuple[float, float, float]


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
    def eye(self) -> Point:
        return (
            self.x + math.sin(self.bearing) * self.reach,
            self.y - math.cos(self.bearing) * self.reach,
            self.z + math.tan(self.elevation) * self.reach,
        )

    def toward(self, other: "Shot", share: float) -> "Shot":
        return Shot._make([mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)])

    def half_film(self, aspect: float) -> tuple[float, float]:
        """Narrower screens show more above and below. Wider ones show more to the sides, and a little less sky."""
        half_width = self.spread * math.pow(max(1.0, aspect / WIDESCREEN), 0.6)
        return half_width, half_width / aspect

    def on_screen(self, point: Point, aspect: float) -> tuple[float, float]:
        """From -1 to 1 across and up, leaving out the roll. A point behind the lens is far outside that."""
        (right, up), (subject_right, subject_up) = self._on_film(point), self._on_film(self[:3])
        half_width, half_height = self.half_film(aspect)
        return self.screen_x + (right - subject_right) / half_width, self.screen_y + (up - subject_up) / half_height

    def _on_film(self, point: Point) -> tuple[float, float]:
        east, north, rise = (there - here for there, here in zip(point, self.eye, strict=True))
        sin, cos = math.sin(self.bearing - self.aside), math.cos(self.bearing - self.aside)
        right, level = east * cos + north * sin, north * cos - east * sin
        sin, cos = math.sin(self.pitch), math.cos(self.pitch)
        ahead = max(level * cos + rise * sin, 0.01)
        return right / ahead, (rise * cos - level * sin) / ahead


def aim_camera(scene: NodePath, camera: NodePath, lens: Lens, shot: Shot, aspect: float) -> None:
    """The film is shifted to place the subject, rather than the camera tilted, which keeps trees upright."""
    angles = math.degrees(shot.bearing - shot.aside), math.degrees(shot.pitch), math.degrees(shot.roll)
    camera.set_pos_hpr(scene, shot.eye, angles)
    right, ahead, up = camera.get_relative_point(scene, (shot.x, shot.y, shot.z))
    half_width, half_height = shot.half_film(aspect)
    lens.set_film_size(2 * half_width, 2 * half_height)
    lens.set_focal_length(1.0)
    lens.set_film_offset(right / ahead - shot.screen_x * half_width, up / ahead - shot.screen_y * half_height)
    lens.set_near_far(NEAR, FAR)
