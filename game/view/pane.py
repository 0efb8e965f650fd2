"""One rider's share of the window, with its own camera."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import (
    BitMask32,
    Camera,
    NodePath,
    PandaNode,
    PerspectiveLens,
    PTA_LVecBase3f,
    Vec3,
)

from game.sim import Snapshot
from game.sim.flight import Touchdown
from game.view.actors.toys import DRAW_ORDER
from game.view.camera.director import Director
from game.view.camera.shot import NEAR, WIDESCREEN, aim_camera
from game.view.effects.landing_guide import LandingGuide
from game.view.landing import landing_to_show
from game.view.poses import Pose
from game.view.snowfall import Shelter
from game.view.stage import Stage
from game.view.sun_shadows import SunShadows
from game.view.world.noise import Floats

_CHEST, _OVERHEAD = 0.8, 2.35


class Area(NamedTuple):
    """Shares of the window, from its bottom left corner."""

    left: float
    right: float
    bottom: float
    top: float


# Panes are stacked before they are set side by side, because the side view needs width.
LAYOUTS = {
    1: (Area(0, 1, 0, 1),),
    2: (Area(0, 1, 0.5, 1), Area(0, 1, 0, 0.5)),
    3: (Area(0, 1, 0.5, 1), Area(0, 0.5, 0, 0.5), Area(0.5, 1, 0, 0.5)),
    4: (Area(0, 0.5, 0.5, 1), Area(0.5, 1, 0.5, 1), Area(0, 0.5, 0, 0.5), Area(0.5, 1, 0, 0.5)),
}


class Pane:
    def __init__(
        self,
        stage: Stage,
        scene: NodePath[PandaNode],
        race: Snapshot,
        number: int,
        area: Area,
        rider: int,
        *,
        roofs: Floats,
        sun: Vec3 | None,
    ) -> None:
        """With a `sun`, riders cast true shadows from it."""
        self._window, self._scene, self.area = stage.window, scene, area
        self.rider = race.riders[rider]
        self.covered_below = 0.0  # the share of its height that controls hide
        self._director = Director(race, rider, "side")
        self._poses: Sequence[Pose] = ()
        self._lens = PerspectiveLens()
        self._subject, self._velocity = PTA_LVecBase3f.empty_array(1), PTA_LVecBase3f.empty_array(1)
        inputs = NodePath("inputs")
        inputs.set_shader_input("subject", self._subject, priority=1)
        inputs.set_shader_input("viewer_velocity", self._velocity)
        self.camera = scene.attach_new_node(Camera(f"pane {number}", self._lens))
        self._shelter = Shelter(inputs, roofs)
        self._shadows = None if sun is None else SunShadows(stage.window, scene, self.camera, inputs, sun)
        self.camera.node().set_initial_state(inputs.get_state())
        self.camera.node().set_camera_mask(BitMask32.bit(number))
        self._region = region = stage.buffer.make_display_region(*area)
        region.set_camera(self.camera)
        region.set_scissor_enabled(False)  # or Panda3D resolves the multisamples of the last pane alone
        self._landing: Touchdown | None = None
        self.guide = LandingGuide(scene, DRAW_ORDER)
        self.guide.node.hide(BitMask32.lower_on(len(LAYOUTS)) & ~BitMask32.bit(number))

    @property
    def camera_mode(self) -> str:
        return self._director.mode

    @camera_mode.setter
    def camera_mode(self, mode: str) -> None:
        self._director.mode = mode

    def move_to(self, area: Area) -> None:
        self.area = area
        self._region.set_dimensions(*area)

    def cut_to(self, race: Snapshot, rider: int, mode: str | None = None) -> None:
        self.rider = race.riders[rider]
        self._director = Director(race, rider, mode or self.camera_mode)
        self._landing = None
        self.guide.after_tick(race, self.rider, None)
        self._look_ahead(race)

    def after_tick(self, race: Snapshot, calm: bool) -> None:
        self.rider = race.riders[self.rider.id]
        self._look_ahead(race)
        self._director.after_tick(race, self._landing, self._aspect(), calm)

    def _look_ahead(self, race: Snapshot) -> None:
        riding = self.camera_mode != "showcase"
        self._landing = landing_to_show(race, self.rider, self._landing is not None) if riding else None
        self.guide.after_tick(race, self.rider, self._landing)

    def _aspect(self) -> float:
        left, right, bottom, top = self.area
        width, height = self._window.get_x_size() * (right - left), self._window.get_y_size() * (top - bottom)
        return width / height if width and height else WIDESCREEN

    def draw(self, poses: Sequence[Pose], alpha: float) -> None:
        self._poses = poses
        shot = self._director.shot(alpha)
        shot = shot._replace(screen_y=shot.screen_y + (1 - shot.screen_y) * self.covered_below)
        aim_camera(self._scene, self.camera, self._lens, shot, self._aspect())
        self.guide.draw(poses[self.rider.id], alpha)
        self._subject[0] = Vec3(shot.x, shot.y, shot.z)
        self._velocity[0] = Vec3(self.rider.vx, self.rider.vy, 0)
        self._shelter.follow(shot.x, shot.y)
        if self._shadows:
            self._shadows.follow(shot.z)

    def screen_position(self, rider_id: int) -> tuple[float, float]:
        """From -1 to 1 across and up this pane, and beyond that for a rider who is out of view."""
        x, y, z = self._poses[rider_id][:3]
        return self.on_screen((x, y, z + _CHEST))

    def overhead(self, rider_id: int) -> tuple[float, float]:
        """The same, for just over the rider's hat."""
        x, y, z = self._poses[rider_id][:3]
        return self.on_screen((x, y, z + _OVERHEAD))

    def on_screen(self, point: tuple[float, float, float]) -> tuple[float, float]:
        right, ahead, up = self.camera.get_relative_point(self._scene, point)
        (width, height), (shift_x, shift_y) = self._lens.film_size, self._lens.film_offset
        if ahead < NEAR:
            # Behind the camera: off the side that the point is on, or off the bottom.
            return right / NEAR * 2 / width, min(up, -NEAR * height) / NEAR * 2 / height
        return (right / ahead - shift_x) * 2 / width, (up / ahead - shift_y) * 2 / height

    def destroy(self) -> None:
        if self._shadows:
            self._shadows.destroy()
        self._region.set_active(False)
        self.guide.node.remove_node()
        self.camera.remove_node()
