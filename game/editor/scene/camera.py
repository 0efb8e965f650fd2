"""The editor's camera. Screen positions are in the interface's layout units, from the middle of the window."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Camera, NodePath, PerspectiveLens, Vec3

from game.track.line import Floats

CLOSEST, FURTHEST = 0.02, 60.0  # metres to a layout unit, at the focus
_TOP_FOCAL, _ORBIT_FOCAL = 4000.0, 1000.0  # from above, a long lens makes the view as good as a plan
_LOWEST_TILT, _HIGHEST_TILT = math.radians(12), math.radians(85)
_TURN_RATE = 0.006
_GLIDE_RATE = 12.0


class EditorCamera:
    """Looks at a focus, straight down with north up or from an orbit. It glides when it is sent somewhere."""

    def __init__(self, parent: NodePath) -> None:
        self._lens = PerspectiveLens()
        self.node = parent.attach_new_node(Camera("editor", self._lens))
        self.orbiting = False
        self.version = 0  # goes up whenever anything seen has moved on screen
        self._yaw, self._tilt = math.radians(20), math.radians(38)
        self._goal = np.array([0.0, 0.0, 0.0, 0.0, 0.0])  # the focus, the log of the scale, and 1 for the orbit
        self._state = self._goal.copy()
        self.window = (1280.0, 720.0)
        self._middle = np.zeros(2)
        self._room = np.array(self.window)
        self.covered = 0.0  # layout units at the foot of the room, which a panel hides for now
        self._place()

    @property
    def focus(self) -> Floats:
        return self._state[:3]

    @property
    def scale(self) -> float:
        return math.exp(self._state[3])

    @property
    def at_rest(self) -> bool:
        return bool((self._state == self._goal).all())

    def fit(self, width: float, height: float, left: float, bottom: float, right: float, top: float) -> None:
        """The window's size, and the edges of the part of it that no panel covers."""
        middle = np.array([left + right, bottom + top]) / 2
        if (width, height) != self.window or (middle != self._middle).any():
            self.window, self._middle, self._room = (width, height), middle, np.array([right - left, top - bottom])
            self._place()

    def update(self, dt: float) -> None:
        if not self.at_rest:
            left = (self._state - self._goal) * math.exp(-_GLIDE_RATE * dt)
            arrived = np.abs(left[:3]).max() < self.scale and np.abs(left[3:]).max() < 0.003
            self._state = self._goal.copy() if arrived else self._goal + left
            self._place()

    def arrive(self) -> None:
        self._state = self._goal.copy()
        self._place()

    def toggle_orbit(self, ground: Floats) -> None:
        """It turns about the height of the nearest of the `ground` points."""
        self.orbiting = not self.orbiting
        self._goal[2] = ground[np.abs(ground[:, :2] - self._goal[:2]).sum(axis=1).argmin(), 2]
        self._goal[4] = float(self.orbiting)

    def frame(self, points: ArrayLike, least: float = 60.0) -> None:
        """Show all of some points, and at least `least` metres."""
        low, high = np.min(points, axis=0), np.max(points, axis=0)
        scale = (np.maximum(high - low + 30, least)[:2] / (self._room - (0, self.covered))).max() * 1.12
        self._goal[3] = math.log(min(max(scale, CLOSEST), FURTHEST))
        self.look_at((low + high) / 2)

    def look_at(self, point: ArrayLike) -> None:
        """Bring a point to the middle of what no panel hides."""
        yaw, tilt = (self._yaw, self._tilt) if self.orbiting else (0.0, math.pi / 2)
        back = self.covered / 2 * math.exp(self._goal[3]) / math.sin(tilt)
        self._goal[:3] = np.asarray(point) + back * np.array([math.sin(yaw), -math.cos(yaw), 0])

    def shows(self, point: ArrayLike) -> bool:
        """Whether a point is well clear of the panels."""
        from_middle = self.project(point)[0][0] - self._middle - (0, self.covered / 2)
        return bool((np.abs(from_middle) < (self._room - (0, self.covered)) * 0.42).all())

    def pan(self, across: float, up: float) -> None:
        """Move what is seen by this much on screen."""
        right = self._axes[0, :2]
        ahead = np.array([-right[1], right[0]]) / max(-self._axes[1, 2], 0.4)
        by = (right * across + ahead * up) * self.scale
        self._state[:2] -= by
        self._goal[:2] -= by
        self._place()

    def turn(self, across: float, up: float) -> None:
        self._yaw = math.remainder(self._yaw - across * _TURN_RATE, math.tau)
        self._tilt = min(max(self._tilt - up * _TURN_RATE, _LOWEST_TILT), _HIGHEST_TILT)
        self._place()

    def zoom(self, factor: float, toward: Floats) -> None:
        """Close in on a point, which stays where it is on screen."""
        self._goal[3] = min(max(self._goal[3] + math.log(factor), math.log(CLOSEST)), math.log(FURTHEST))
        self._goal[:3] = toward + (self.focus - toward) * math.exp(self._goal[3] - self._state[3])

    def project(self, points: ArrayLike) -> tuple[Floats, Floats]:
        """Each point's place on screen, and the metres to a layout unit there. Those behind are far off screen."""
        seen = (np.reshape(points, (-1, 3)) - self._eye) @ self._axes.T
        scales = np.maximum(seen[:, 1], 1e-6) / self._focal
        places = seen[:, ::2] / scales[:, None] + self._middle
        return np.where(seen[:, 1:2] > 0, places, 1e9), scales

    def on_screen(self, places: Floats) -> NDArray[np.bool_]:
        return np.asarray((np.abs(places) < np.array(self.window) / 2 + 40).all(axis=1))

    def ray(self, x: float, y: float) -> tuple[Floats, Floats]:
        """The eye and a direction from it, which always leads downward so that it meets the ground."""
        direction = np.array([x - self._middle[0], self._focal, y - self._middle[1]]) @ self._axes / self._focal
        direction[2] = min(direction[2], -0.05)
        return self._eye, direction

    def on_level(self, x: float, y: float, height: float) -> Floats:
        """The point at a height that lies under a place on screen."""
        eye, direction = self.ray(x, y)
        return np.asarray(eye + direction * max((height - eye[2]) / direction[2], 0.0))

    def _place(self) -> None:
        orbit = float(self._state[4])
        yaw, tilt = self._yaw * orbit, math.pi / 2 + (self._tilt - math.pi / 2) * orbit
        self._focal = 1 / (orbit / _ORBIT_FOCAL + (1 - orbit) / _TOP_FOCAL)
        right = np.array([math.cos(yaw), math.sin(yaw), 0.0])
        forward = np.array([-math.sin(yaw) * math.cos(tilt), math.cos(yaw) * math.cos(tilt), -math.sin(tilt)])
        self._axes = np.array([right, forward, np.cross(right, forward)])
        distance = self.scale * self._focal
        self._eye = self.focus - forward * distance
        self.node.set_pos_hpr(Vec3(*self._eye), (math.degrees(yaw), -math.degrees(tilt), 0))
        self._lens.set_film_size(*self.window)
        self._lens.set_focal_length(self._focal)
        self._lens.set_film_offset(*-self._middle)
        self._lens.set_near_far(distance * 0.08, distance * 8 + 3000)
        self.version += 1
