"""One race on the screen, in one to four panes."""

from __future__ import annotations

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AntialiasAttrib, NodePath, PandaNode, Vec3

from game.sim import TICK_RATE, RiderView, Snapshot
from game.sim.events import LightShown
from game.view.actors import Actors
from game.view.actors.cast import load_models
from game.view.background import NEXT_FRAME, Steps, finish
from game.view.lighting import light_scene
from game.view.pane import LAYOUTS, Pane
from game.view.poses import PoseTrail
from game.view.quality import QUALITIES
from game.view.reflections import Reflections
from game.view.snowfall import attach_snowfall
from game.view.software import flush_after_the_deck, release_the_compiler
from game.view.stage import Stage
from game.view.sun_shadows import SUNS
from game.view.themes import theme_of
from game.view.warm_up import rehearsals
from game.view.world import build_world

_GO_LIGHT_TICKS = 4 * TICK_RATE
_WARM_BY_FRAME = 4


def prepare_view(race: Snapshot, quality: str, theme: str | None) -> Steps[None]:
    """Build and load what a `RaceView` would otherwise wait for."""
    world = yield from build_world(race.track, theme_of(race.track, theme), QUALITIES[quality])
    yield from load_models(race, quality)
    yield from world.prepare_at((race.riders[0].x, race.riders[0].y))


class RaceView:
    """`follow` has a rider's id for each pane. `calm` is the option of less shake and flashing."""

    def __init__(
        self,
        base: ShowBase,
        race: Snapshot,
        *,
        quality: str,
        follow: Sequence[int],
        camera: str = "side",
        theme: str | None = None,
        player_colour: int = 0,
        calm: bool = False,
        colour_blind: bool = False,
    ) -> None:
        assert base.win is not None
        self.race, self._quality = race, quality
        self.player_colour = 0 if race.rules.online else player_colour  # or each screen would deal other shirts
        self._calm, self._colour_blind = calm, colour_blind
        self.theme, preset = theme_of(race.track, theme), QUALITIES[quality]
        self.root: NodePath[PandaNode] = NodePath("race")
        if preset.multisamples:
            self.root.set_antialias(AntialiasAttrib.M_multisample)
        self.root.hide(SUNS)
        self.world = finish(build_world(race.track, self.theme, preset))
        self.scale = 1.0  # of the window's width and height, that the view is drawn at
        self.stage = Stage(base.win, self.theme.fog, preset.multisamples, glow=preset.lit_richly)
        flush_after_the_deck(self.root, base.win)
        self._clock = light_scene(self.root, self.theme)
        self.world.node.instance_to(self.root)
        self.world.gates.show(None)
        if flakes := round(preset.snowflakes * self.theme.snowfall):
            attach_snowfall(self.root, flakes)
        sun = Vec3(*self.theme.sun_direction) if preset.lit_richly else None
        self.panes = [
            Pane(self.stage, self.root, race, number, area, rider, roofs=self.world.roofs, sun=sun)
            for number, (area, rider) in enumerate(zip(LAYOUTS[len(follow)], follow, strict=True))
        ]
        for pane in self.panes:
            pane.cut_to(race, pane.rider.id, camera)
        self._outlined = camera != "showcase"  # behind a menu, nobody needs to find the rider
        self._ghost: RiderView | None = None
        self._frames_drawn = 0
        self._cast()
        self._rehearsals: list[NodePath[PandaNode]] = []

    def warm_up(self) -> None:
        """Have the first frames compile all that will ever be drawn."""
        release_the_compiler(self.stage.window)
        self._rehearsals = list(rehearsals(self.root))

    def warm_up_slowly(self) -> Steps[None]:
        """The same, a shader a step, with a frame drawn after each. Nothing shows meanwhile."""
        self.root.hide()
        for rehearsal in rehearsals(self.root):
            rehearsal.show_through()
            yield NEXT_FRAME
            rehearsal.remove_node()
        self.root.show()
        self.root.hide(SUNS)

    def follow(self, rider_id: int, pane: int = 0) -> None:
        self.panes[pane].cut_to(self.race, rider_id)
        self._recast()

    def join_panes(self) -> None:
        """The first pane takes the whole window."""
        while len(self.panes) > 1:
            self.panes.pop().destroy()
        self.panes[0].move_to(*LAYOUTS[1])
        self._recast()

    def snap(self, race: Snapshot) -> None:
        """Catch up at once with a race that has jumped to another moment."""
        self.race = race
        for pane in self.panes:
            pane.cut_to(race, pane.rider.id)
        self.world.gates.show(None)
        self._recast()

    def show_ghost(self, rider: RiderView | None) -> None:
        """A rider from another race, given again after each tick."""
        self._ghost = rider
        self.actors.show_ghost(rider)

    def set_comfort(self, *, calm: bool, colour_blind: bool) -> None:
        if (calm, colour_blind) != (self._calm, self._colour_blind):
            self._calm, self._colour_blind = calm, colour_blind
            self._recast()

    def after_tick(self, race: Snapshot) -> None:
        before, self.race = self.race, race
        self._trail.after_tick(race.riders)
        for event in race.events:
            if isinstance(event, LightShown):
                self.world.gates.show(event.light)
        if before.tick < _GO_LIGHT_TICKS <= race.tick:
            self.world.gates.show(None)
        for pane in self.panes:
            pane.after_tick(race, self._calm)
        self.actors.after_tick(race)

    def draw(self, alpha: float, dt: float) -> None:
        """Show the moment `alpha` of the way between the last two ticks, `dt` seconds after the last frame."""
        self._clock[0] += dt
        self._frames_drawn += 1
        if self._frames_drawn == _WARM_BY_FRAME:
            for rehearsal in self._rehearsals:
                rehearsal.remove_node()
        poses = self._trail.at(alpha)
        for pane in self.panes:
            pane.draw(poses, alpha)
        self.stage.fit(self.scale)
        self.world.show_from([(pane.camera.get_x(), pane.camera.get_y()) for pane in self.panes])
        self.actors.draw(poses, alpha)
        self._reflections.draw([pane.camera for pane in self.panes])

    def destroy(self) -> None:
        """Safe to call twice."""
        for pane in self.panes:
            pane.destroy()
        self.stage.destroy()
        self.actors.destroy()
        self.root.node().remove_all_children()
        # A screen that is sliding away still holds this view while the next world is built.
        vars(self).pop("world", None)

    def _cast(self) -> None:
        self._trail = PoseTrail(self.race.riders)
        self.actors = Actors(
            self.root,
            self.race,
            [pane.rider.id for pane in self.panes],
            [pane.camera for pane in self.panes],
            quality=self._quality,
            player_colour=self.player_colour,
            calm=self._calm,
            colour_blind=self._colour_blind,
            outlined=self._outlined,
            underfoot=self.world.underfoot,
        )
        self._reflections = Reflections(self.actors.racers, self.world.ice_levels)
        self.actors.show_ghost(self._ghost)
        self.draw(1.0, 0.0)

    def _recast(self) -> None:
        self.actors.destroy()
        self._cast()
