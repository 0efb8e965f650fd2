"""The race's own land and scenery, for the 3D view.

Another process works them out, as a thread would take turns with a drag for Python's lock.
"""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from panda3d.core import DrawMask, NodePath

from game.editor.editing.jobs import Worker
from game.editor.scene.land_plans import Site, Survey, plan_tiles, survey
from game.errors import UserError
from game.log import log
from game.track.line import Floats
from game.track.schema import TrackSpec
from game.view.quality import Quality
from game.view.world.gates import Gates
from game.view.world.geometry import Cell
from game.view.world.grid import gap_to
from game.view.world.placed import attach_placed
from game.view.world.tiles import TilePlan, tile_node
from game.view.world.world import world_root

LIDS = DrawMask.bit(7)  # a camera with only this bit sees no tunnel's or roof's top
MOST_TILES = 110  # those nearest to what is looked at: all of a usual track
_SPARE_TILES = 20  # kept beyond those, so that a pan to and fro builds nothing
_REST_SECONDS = 0.5  # without an edit
_TILES_A_JOB = 8
_SECONDS_A_FRAME = 0.006
_DETAIL = 2.5  # times the race's detail distance, as this camera stands further off
_NO_HORIZON = 1e7
_STEP = 48.0  # metres that the focus moves between two looks round


class RealLand:
    """An edit leaves the old land in place, and the new one replaces it a tile at a time."""

    def __init__(self, parent: NodePath, quality: Quality) -> None:
        self._parent = parent
        self._quality = replace(quality, detail_distance=quality.detail_distance * _DETAIL, horizon=_NO_HORIZON)
        self._worker = Worker()
        self._wanted: Site | None = None
        self._rested = 0.0
        self._site: Site | None = None  # the one last surveyed
        self._asked: Site | None = None
        self._failed: Site | None = None
        self._cells: list[Cell] = []  # nearest first
        self._looked_from: tuple[float, float] | None = None
        self._node: NodePath | None = None
        self._tiles: dict[Cell, NodePath] = {}
        self._stale: set[Cell] = set()
        self._plans: list[TilePlan] = []

    @property
    def showing(self) -> bool:
        return bool(self._tiles)

    @property
    def true(self) -> bool:
        """Whether some shows, and all that shows is of the track as it is now."""
        return self.showing and self._wanted == self._site and not self._stale

    @property
    def up_to_date(self) -> bool:
        """Whether there is nothing left to build."""
        return self._wanted in (None, self._failed) or (self._wanted == self._site and not self._missing())

    @property
    def tile_count(self) -> int:
        return len(self._tiles)

    def want(self, spec: TrackSpec | None, folder: Path | None) -> None:
        """With no track, the land is cleared away."""
        site = None if spec is None else Site.of(spec, folder, self._quality)
        if site != self._wanted:
            self._rested = _REST_SECONDS if self._wanted is None else 0.0
            self._wanted = site
            if site is None:
                self._clear()

    def catch_up(self, focus: Floats, dt: float) -> None:
        """For frames in which nothing is being dragged."""
        self._rested += dt
        try:
            self._worker.poll()
        except Exception as error:  # the track is edited as well without its land
            if not isinstance(error, UserError):
                log.exception("the land could not be built")
            self._failed = self._asked
            self._clear()
        site = self._wanted
        if site is None or site == self._failed:
            return
        if site != self._site:
            if self._rested >= _REST_SECONDS and not self._worker.busy:
                self._asked = site
                self._worker.start(partial(self._surveyed, site), survey, site)
            return
        self._look_from(focus)
        self._lay_tiles()
        if not self._worker.busy and len(self._plans) < _TILES_A_JOB:
            planned = {plan.cell for plan in self._plans}
            if cells := [cell for cell in self._missing() if cell not in planned][:_TILES_A_JOB]:
                self._worker.start(partial(self._planned, site), plan_tiles, site, cells)

    def release(self) -> None:
        """Give back all of its memory, the worker's too."""
        self.want(None, None)
        self._worker.stop()

    def _missing(self) -> list[Cell]:
        return [cell for cell in self._cells[:MOST_TILES] if cell not in self._tiles or cell in self._stale]

    def _surveyed(self, site: Site, found: Survey) -> None:
        if site != self._wanted:
            return
        node = world_root(found.open_light, self._quality)
        attach_placed(node, found.placed)
        Gates(node, found.gates, found.theme)
        node.reparent_to(self._parent)
        for tile in self._tiles.values():
            tile.reparent_to(node)
        if self._node is not None:
            self._node.remove_node()
        self._node, self._site, self._cells, self._looked_from = node, site, found.cells, None
        self._stale, self._plans = set(self._tiles), []

    def _planned(self, site: Site, plans: list[TilePlan]) -> None:
        if site == self._site:
            self._plans += plans

    def _look_from(self, focus: Floats) -> None:
        x, y = (round(at / _STEP) * _STEP for at in focus[:2].tolist())
        if (x, y) == self._looked_from:
            return
        self._looked_from = x, y
        self._cells.sort(key=lambda cell: gap_to(cell, x, y))
        spare = set(self._cells[MOST_TILES:][:_SPARE_TILES]) - self._stale
        kept = spare.union(self._cells[:MOST_TILES])
        for cell in self._tiles.keys() - kept:
            self._drop(cell)

    def _lay_tiles(self) -> None:
        assert self._node is not None
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        while self._plans and time.perf_counter() < deadline:
            plan = self._plans.pop(0)
            if plan.cell not in self._cells[: MOST_TILES + _SPARE_TILES]:
                continue
            self._drop(plan.cell)
            self._tiles[plan.cell] = tile = tile_node(plan, self._quality)
            tile.reparent_to(self._node)
            for lid in (*tile.find_all_matches("**/lid"), *tile.find_all_matches("**/shell")):
                lid.hide(LIDS)
            if not self._missing():
                log.info("land: %d tiles", len(self._tiles))

    def _drop(self, cell: Cell) -> None:
        self._stale.discard(cell)
        if (tile := self._tiles.pop(cell, None)) is not None:
            tile.remove_node()

    def _clear(self) -> None:
        if self._node is not None:
            self._node.remove_node()
        self._node = self._site = None
        self._cells, self._plans, self._tiles, self._stale = [], [], {}, set()
