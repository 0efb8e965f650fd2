"""What a race, the lesson and a replay all have: a HUD on each pane, and the race's sound."""

from collections.abc import Collection
from functools import partial

from game.audio import RaceAudio
from game.career.challenges import Judge
from game.mode_kinds import HudLayout
from game.screens.live_race import AnyRace
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.sim import Snapshot
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.hud import Company, Hud, HudStyle
from game.ui.hud.challenges import Watch
from game.ui.palette import INK, Colour, opaque
from game.view.actors import shirt_colours

DIVIDER = 6
CHEER_GAIN = 0.8


class OnTrackScreen(Screen):
    slide_distance = 0.0

    def __init__(self, shell: Shell, live: AnyRace, preferences: Preferences, hud_layout: HudLayout) -> None:
        super().__init__(shell)
        self.live, self._preferences = live, preferences
        self.panes = live.view.panes
        self.huds: list[Hud] = []
        self.room_below = 0.0  # for controls under the HUD
        self.audio = RaceAudio(shell.audio, self.race, [pane.rider.id for pane in self.panes])
        self._hud_layout = hud_layout
        self._hud_place = group(self.layout.root)
        self._hud_place.reparent_to(self.layout.root, -1)
        self._dividers = Drawing().attach(self._hud_place)
        self._fitted: tuple[float, ...] = ()
        self._closed = False
        self._watches: dict[int, Watch] = {}  # by rider
        live.listeners.append(self.after_tick)

    @property
    def race(self) -> Snapshot:
        return self.live.view.race

    @property
    def hud_style(self) -> HudStyle:
        saved = self._preferences.saved
        return HudStyle(saved.units, saved.hud_scale / 100, saved.colour_blind, saved.calm)

    def shirts(self) -> list[Colour]:
        worn = shirt_colours(self.race.riders, self.live.view.player_colour, self._preferences.saved.colour_blind)
        return [*map(opaque, worn)]

    def stood_in(self) -> Collection[int]:
        """The people for whom a rival is riding."""
        return ()

    def build_huds(self) -> None:
        for hud in self.huds:
            hud.destroy()
        colours = self.shirts()
        self.huds = [
            Hud(
                self._hud_place,
                self.race,
                pane.rider.id,
                colours=colours,
                screen_position=pane.screen_position,
                style=self.hud_style,
                mode=self._hud_layout,
                chase=self.live.chase,
                medals=self.live.medals_apply,
                camera=partial(getattr, pane, "camera_mode"),
                company=Company(self.live.own_riders, pane.overhead, self.stood_in),
            )
            for pane in self.panes
        ]
        self._fitted = ()
        self._hang_challenges()

    def show_challenges(self, judge: Judge, done: Collection[str]) -> None:
        """`done` has the ids that the judge's rider did before. It takes the place of that rider's last judge."""
        if judge.standings:
            self._watches[judge.rider] = Watch(judge, done, partial(self.shell.audio.play, "record", CHEER_GAIN))
            self._hang_challenges()

    def after_tick(self, race: Snapshot) -> None:
        for hud in self.huds:
            hud.after_tick(race)
        self.audio.after_tick(race)

    def closed(self) -> None:
        self._closed = True
        self.audio.destroy()
        self._preferences.save()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._closed or self.live.destroyed:  # its race has gone from behind it
            self.layout.root.hide()
            return
        self.audio.update(dt, self.panes[0].camera)
        self._fit_huds()
        for hud in self.huds:
            hud.update(0.0 if self.live.paused else dt)

    def _hang_challenges(self) -> None:
        for hud, pane in zip(self.huds, self.panes, strict=False):
            if watch := self._watches.get(pane.rider.id):
                hud.show_challenges(watch)

    def _fit_huds(self) -> None:
        width, height = self.shell.canvas.width, self.shell.canvas.height
        if self._fitted == (width, height, self.room_below):
            return
        self._fitted = (width, height, self.room_below)
        lines = Drawing()
        for hud, pane in zip(self.huds, self.panes, strict=True):
            left, right = (pane.area.left - 0.5) * width, (pane.area.right - 0.5) * width
            bottom, top = (pane.area.bottom - 0.5) * height, (pane.area.top - 0.5) * height
            if pane.area.left > 0:
                lines.box(left, (bottom + top) / 2, DIVIDER, top - bottom, 1, INK)
            if pane.area.bottom > 0:
                lines.box((left + right) / 2, bottom, right - left, DIVIDER, 1, INK)
            pane.covered_below = self.room_below / (top - bottom)
            bottom += self.room_below
            hud.fit((left + right) / 2, (bottom + top) / 2, right - left, top - bottom)
        lines.replace(self._dividers)
