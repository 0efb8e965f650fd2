"""What stands behind the screens: a race, a replay, or the autopilot's race behind the menus."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.app.live_race import LiveRace
from game.app.memory import release_old_scenes
from game.app.outing import Outing
from game.errors import UserError
from game.log import log
from game.modes import RaceSetup, Session
from game.modes.lesson import Lesson
from game.modes.seeds import fresh_seed
from game.replay import Playback, RecordedSession, Replay, ghost_for
from game.replay.ghosts import Ghosts, ghost_mark
from game.screens.lesson import LessonScreen
from game.screens.main_menu import MainMenu
from game.screens.race import RaceScreen
from game.screens.replay_viewer import ReplayViewer
from game.sim import VEHICLES
from game.storage.stampede import Run, StampedeStore
from game.track import Track, load_track
from game.ui.veil import Veil
from game.view.race_view import RaceView

if TYPE_CHECKING:
    from game.app.application import App

BACKDROP_HEAD_START_TICKS = 240
PAUSED_DIMMING = 0.5
MENU_ARRIVAL_SECONDS = 0.6

GhostChoice = Replay | Path | Literal["best", "none"]


class Stage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._veil = Veil(app.canvas)
        self.ghosts = Ghosts(app.tell)
        self.stampede = StampedeStore(app.tell)
        self.ghost_choice: GhostChoice = "best"
        self.race: LiveRace | None = None
        self._backdrop: tuple[Track, str, str] | None = None
        self._backdrop_due = False

    @property
    def vehicle(self) -> str:
        saved = self._app.settings.current.vehicle
        return saved if saved in VEHICLES else VEHICLES[0]

    def save_before_exit(self) -> None:
        """The last try for every save that failed."""
        for store in (self._app.records, self._app.settings, self.stampede, self.ghosts):
            store.save()

    def show_main_menu(self) -> None:
        self._app.screens.reset(MainMenu(self._app))
        if self.race is None:  # a landscape takes a moment to build, so the menu comes first
            self._app.audio.play_music("menu")
            self._veil.drop()
            self._backdrop_due = True
        else:
            self.show_backdrop()

    def start_race(self, setup: RaceSetup, run: Run | None = None) -> RaceScreen:
        session, ghost = RecordedSession(setup), self._ghost_for(setup)
        self._app.screens.clear()
        live = self._show_race(session, ghost)
        outing = Outing(self._app, session, ghost, run)
        live.listeners.append(outing.after_tick)
        screen = RaceScreen(self._app, live, outing.show_results, outing)
        self._app.screens.push(screen)
        return screen

    def push_race(self, session: Session, leave: Callable[[], None]) -> RaceScreen:
        """A ride that saves nothing. Escape and the finish call `leave`."""
        screen = RaceScreen(self._app, self._show_race(session), leave)
        self._app.screens.push(screen)
        return screen

    def start_circuit(self, run: Run) -> None:
        try:
            track = load_track(run.circuit)
        except UserError as error:
            self._app.tell(str(error))
            return
        self.start_race(RaceSetup(track, mode="stampede", seed=fresh_seed(), vehicle=self.vehicle), run)

    def start_lesson(self) -> None:
        self._app.screens.clear()
        lesson = Lesson(self.vehicle)
        self._app.screens.push(LessonScreen(self._app, self._show_race(lesson), lesson))

    def watch(self, playback: Playback, leave: Callable[[], None]) -> None:
        self._app.screens.push(ReplayViewer(self._app, self._show(playback, self._app.camera), playback, leave))

    def edit(self, track: str | None = None) -> None:
        from game.editor.screen import open_editor  # too slow to import for every start

        open_editor(self._app, track)

    def clear_race(self) -> None:
        """Take away the race or the backdrop, and its scene."""
        if self.race is not None:
            self.race.view.destroy()
            self._veil.drop()
        self.race = self._backdrop = None
        self._backdrop_due = False

    def show_backdrop(self, track: Track | None = None) -> None:
        """Have the autopilot race behind the menus: on `track`, or else where it is, or on the last track raced."""
        app = self._app
        app.audio.play_music("menu")
        track = track or (self._backdrop[0] if self._backdrop else app.tracks.last_raced(app.settings.current.track))
        wanted = (track, app.theme or track.theme, app.quality)
        if wanted == self._backdrop:
            return
        session = Session(RaceSetup(track, player="expert", seed=fresh_seed()))
        for _ in range(BACKDROP_HEAD_START_TICKS):
            session.step()
        self._show(session, "showcase")
        self._backdrop = wanted
        log.info("backdrop: %s", track.name)

    def refresh_backdrop(self) -> None:
        """Take up a change of quality, if it is a backdrop that is showing."""
        if self._backdrop is not None:
            self.show_backdrop()

    def update(self, dt: float) -> None:
        if self._backdrop_due and self._app.screens.top.age > MENU_ARRIVAL_SECONDS:
            self.show_backdrop()
            self._veil.drop()
        elif self._backdrop is not None and self.race is not None and self.race.session.over:
            track, self._backdrop = self._backdrop[0], None
            self.show_backdrop(track)
        if self.race is not None:
            saved = self._app.settings.current
            self.race.view.set_comfort(calm=saved.calm, colour_blind=saved.colour_blind)
            self.race.advance(dt)
        paused = self.race is not None and self.race.paused
        self._veil.update(1.0 if self._backdrop_due else PAUSED_DIMMING * paused, dt)

    def _ghost_for(self, setup: RaceSetup) -> Playback | None:
        choice = self.ghost_choice
        if setup.mode != "trial" or choice == "none":
            return None
        if isinstance(choice, Replay):
            ghost: Playback | None = ghost_for(choice, setup)
        elif isinstance(choice, Path):
            ghost = self.ghosts.load(choice, setup)
        else:
            ghost = None if setup.why_no_record else self.ghosts.best(setup)
        if ghost is not None and (mark := ghost_mark(ghost.replay)):
            self._app.tell(f"This ghost's time doesn't count: {mark}.")
        return ghost

    def _show_race(self, session: Session, ghost: Playback | None = None) -> LiveRace:
        setup = session.setup
        log.info("race: %s, seed %d, %s, %s", setup.track.name, setup.seed, setup.difficulty, setup.vehicle)
        log.info(
            "mode: %s, players %d, rivals %s, items %s, ghost %s",
            *(setup.mode, setup.player_count, ",".join(setup.rivals) or setup.rival_count, setup.items),
            ghost and ghost.replay.riders[0].time,
        )
        return self._show(session, self._app.camera, setup.player_count, ghost)

    def _show(self, session: Session, camera: str, panes: int = 1, ghost: Playback | None = None) -> LiveRace:
        self.clear_race()
        app, saved = self._app, self._app.settings.current
        view = RaceView(
            app.base,
            session.race,
            quality=app.quality,
            camera=camera,
            follow=range(max(panes, 1)),
            theme=app.theme,
            player_colour=app.player_colour,
            calm=saved.calm,
            colour_blind=saved.colour_blind,
        )
        self.race = LiveRace(session, view, ghost)
        release_old_scenes()
        return self.race
