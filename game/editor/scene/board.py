"""The drawing board: a scene of its own, in which the track stands over a ruled floor, or in its land."""

import math
from pathlib import Path

import numpy as np
from panda3d.core import AntialiasAttrib, Camera, GraphicsOutput, NodePath

from game.editor.scene.camera import EditorCamera
from game.editor.scene.piece_models import PieceModels
from game.editor.scene.real_land import LIDS, RealLand
from game.editor.scene.track_view import TrackView
from game.track import Track
from game.track.line import Floats
from game.ui.canvas import show_if
from game.view.lighting import light_scene
from game.view.marks import Marks, Style, mark_layer
from game.view.quality import Quality
from game.view.stage import Stage
from game.view.themes import THEMES, Theme, theme_of

_FLOOR = (0.23, 0.33, 0.62)
_RULE = (0.66, 0.8, 1.0)
_SHADOW = (0.1, 0.14, 0.38)
_RULES_EACH_WAY = 30
_RULE_SPACINGS = (1.0, 5.0, 25.0, 100.0, 500.0, 2500.0)
_CLOSEST_RULES = 24  # layout units
_FLOOR_DROP = 1.5
_LEG_SPACING = 12


class Board:
    def __init__(self, window: GraphicsOutput, quality: Quality) -> None:
        self.root, self._backdrop = NodePath("board"), NodePath("backdrop")
        for scene in (self.root, self._backdrop):
            scene.set_antialias(AntialiasAttrib.M_multisample)
        self.camera = EditorCamera(self.root)
        self.track_view = TrackView(self.root)
        self.land = RealLand(self._backdrop, quality)
        self.rule_spacing = _RULE_SPACINGS[0]
        self.floor = 0.0
        self._stage = Stage(window, _FLOOR, quality.multisamples)
        self._backdrop_camera = self._backdrop.attach_new_node(Camera("backdrop", self.camera.node.node().get_lens()))
        self._stage.buffer.make_display_region().set_camera(self._backdrop_camera)
        self._front = self._stage.buffer.make_display_region()
        self._front.set_sort(1)
        self._front.set_camera(self.camera.node)
        self._models = PieceModels(self.root)
        self._rules, self._legs = (mark_layer(self._backdrop, order, under=True) for order in range(2))
        self._ruled: tuple[float, ...] = ()
        self._stood: tuple[object, ...] = ()
        self._theme: Theme | None = None
        self._folder: Path | None = None
        self.racing = False  # a test race is posing the hazards

    def set_showing(self, showing: bool) -> None:
        self._stage.set_active(showing)
        if not showing:
            self.land.release()

    def destroy(self) -> None:
        self.land.release()
        self._stage.destroy()
        for scene in (self.root, self._backdrop):
            scene.node().remove_all_children()

    def lift_lids(self, lifted: bool) -> None:
        """Off the land's tunnels and roofs, to show what is under them."""
        self._backdrop_camera.node().set_camera_mask(LIDS if lifted else LIDS << 1)

    def tend_land(self, track: Track | None, folder: Path | None, dt: float, *, dragging: bool) -> None:
        self._folder = folder
        self.land.want(track.spec if track and self.camera.orbiting else None, folder)
        if not dragging:
            self.land.catch_up(self.camera.focus, dt)

    def draw(self, track: Track | None, stations: Floats, busy_at: Floats | None = None) -> None:
        """`busy_at` is where something is being dragged, which is then all that is kept up with."""
        self._stage.fit(1.0)
        theme = theme_of(track) if track else self._theme or THEMES["morning"]
        if theme != self._theme:
            self._theme = theme
            for scene in (self.root, self._backdrop):
                light_scene(scene, theme)
                scene.set_shader_input("fog_range", (1e7, 2e7))
        self._backdrop_camera.set_transform(self.camera.node.get_transform())
        # The track is drawn in front of land that is out of date, which could bury it, or that could hide a rider.
        self._front.set_clear_depth_active(self.land.showing and (self.racing or not self.land.true))
        show_if(self.track_view.trimmings, not self.land.true)
        self.track_view.show(track, stations)
        self.track_view.catch_up(self.camera.focus if busy_at is None else busy_at, hurried=busy_at is not None)
        self._models.show(
            track,
            self.camera,
            self._folder,
            scenery=not self.land.true,
            hazards=not self.racing,
            hurried=busy_at is not None,
        )
        for scene in (self.root, self._backdrop):
            scene.set_shader_inputs(layout_size=self.camera.window, dash_metres=14 * self.camera.scale)
        on_legs = self.camera.orbiting and not self.land.showing
        if (track, on_legs) != self._stood:
            self._stood = (track, on_legs)
            self.floor = 0.0 if track is None else float(track.line.points[:, 2].min()) - _FLOOR_DROP
            self._stand(track if on_legs else None)
        self._rule()

    def _stand(self, track: Track | None) -> None:
        """Legs down to the floor, which show how high the track is."""
        marks = Marks()
        if track is not None:
            tops = track.ground.points[::_LEG_SPACING, (0, -1)].transpose(1, 0, 2)
            feet = tops * (1, 1, 0) + (0, 0, self.floor)
            marks.lines(feet, (*_SHADOW, 0.55), 2.0, Style.PLAIN)
            marks.lines(np.stack([tops, feet], axis=2).reshape(-1, 2, 3), (*_SHADOW, 0.55), 1.6, Style.PLAIN)
        marks.show_in(self._legs)

    def _rule(self) -> None:
        """Squares round the focus that fade out with distance. Every fifth line is stronger."""
        wide_enough = (spacing for spacing in _RULE_SPACINGS if spacing >= _CLOSEST_RULES * self.camera.scale)
        self.rule_spacing = spacing = next(wide_enough, _RULE_SPACINGS[-1])
        column, row = (5 * math.floor(at / spacing / 5 + 0.5) for at in self.camera.focus[:2].tolist())
        if (spacing, column, row, self.floor) == self._ruled:
            return
        self._ruled = (spacing, column, row, self.floor)
        lines = np.arange(-_RULES_EACH_WAY, _RULES_EACH_WAY + 1.0)
        across, along = np.meshgrid(lines, lines[::10], indexing="ij")
        fade = np.clip(2.2 * (1 - np.hypot(across, along) / _RULES_EACH_WAY), 0, 1)
        strength = fade * np.where(across % 5 == 0, 0.3, 0.12)
        colours = np.stack(np.broadcast_arrays(*_RULE, strength), axis=-1)
        marks = Marks()
        for x, y in ((across, along), (along, across)):
            points = np.stack(np.broadcast_arrays((x + column) * spacing, (y + row) * spacing, self.floor), axis=-1)
            marks.lines(points, colours, 1.2, Style.PLAIN)
        marks.show_in(self._rules)
