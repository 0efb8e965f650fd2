"""What stands behind the screens: a race, a replay, or the autopilot's race behind the menus."""

from typing import TypeVar

from direct.showbase.ShowBase import ShowBase

from game.app.memory import release_old_scenes
from game.log import log
from game.modes import RaceSetup, Session
from game.modes.seeds import fresh_seed
from game.replay import Playback
from game.screens.live_race import LiveRace
from game.screens.preferences import Preferences
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.track import Track
from game.ui.veil import Veil
from game.view.race_view import RaceView

Source = TypeVar("Source", bound=Session | Playback)
Ridden = TypeVar("Ridden", bound=Session)

BACKDROP_HEAD_START_TICKS = 240
PAUSED_DIMMING = 0.5
MENU_ARRIVAL_SECONDS = 0.6


class RaceScene:
    def __init__(self, base: ShowBase, shell: Shell, preferences: Preferences, tracks: TrackLibrary) -> None:
        self._base, self._audio, self._preferences, self._tracks = base, shell.audio, preferences, tracks
        self._veil = Veil(shell.canvas)
        self.race: LiveRace[Session | Playback] | None = None
        self._backdrop: tuple[Track, str, str] | None = None
        self._backdrop_due = False

    def show_race(self, session: Ridden, ghost: Playback | None = None) -> LiveRace[Ridden]:
        setup = session.setup
        log.info("race: %s, seed %d, %s, %s", setup.track.name, setup.seed, setup.difficulty, setup.vehicle)
        log.info(
            "mode: %s, players %d, rivals %s, items %s, ghost %s",
            *(setup.mode, setup.player_count, ",".join(setup.rivals) or setup.rival_count, setup.items),
            ghost and ghost.replay.time,
        )
        return self._show(session, self._preferences.camera, setup.player_count, ghost)

    def show_replay(self, playback: Playback) -> LiveRace[Playback]:
        return self._show(playback, self._preferences.camera)

    def clear(self) -> None:
        """Take away the race or the backdrop, and its scene."""
        if self.race is not None:
            self.race.destroy()
            self._veil.drop()
        self.race = self._backdrop = None
        self._backdrop_due = False

    def show_backdrop(self, track: Track | None = None) -> None:
        """Have the autopilot race behind the menus: on `track`, or else where it is, or on the last track raced."""
        preferences = self._preferences
        self._audio.play_music("menu")
        track = track or (self._backdrop[0] if self._backdrop else self._tracks.last_raced(preferences.saved.track))
        wanted = (track, preferences.theme or track.theme, preferences.quality)
        if wanted == self._backdrop:
            return
        session = Session(RaceSetup(track, player="expert", seed=fresh_seed()))
        for _ in range(BACKDROP_HEAD_START_TICKS):
            session.step()
        self._show(session, "showcase")
        self._backdrop = wanted
        log.info("backdrop: %s", track.name)

    def show_backdrop_soon(self) -> None:
        """With nothing showing yet, the menu arrives first, as a landscape takes a moment to build."""
        if self.race is None:
            self._audio.play_music("menu")
            self._veil.drop()
            self._backdrop_due = True
        else:
            self.show_backdrop()

    def refresh_backdrop(self) -> None:
        """Take up a change of quality, if it is a backdrop that is showing."""
        if self._backdrop is not None:
            self.show_backdrop()

    def update(self, dt: float, screen_age: float) -> None:
        if self._backdrop_due and screen_age > MENU_ARRIVAL_SECONDS:
            self.show_backdrop()
            self._veil.drop()
        elif self._backdrop is not None and self.race is not None and self.race.source.over:
            track, self._backdrop = self._backdrop[0], None
            self.show_backdrop(track)
        if self.race is not None:
            saved = self._preferences.saved
            self.race.view.set_comfort(calm=saved.calm, colour_blind=saved.colour_blind)
            self.race.advance(dt)
        paused = self.race is not None and self.race.paused
        self._veil.update(1.0 if self._backdrop_due else PAUSED_DIMMING * paused, dt)

    def _show(self, source: Source, camera: str, panes: int = 1, ghost: Playback | None = None) -> LiveRace[Source]:
        self.clear()
        preferences, saved, now = self._preferences, self._preferences.saved, source.snapshot()
        view = RaceView(
            self._base,
            now,
            quality=preferences.quality,
            camera=camera,
            follow=[rider.id for rider in (now.players or now.riders)[: max(panes, 1)]],
            theme=preferences.theme,
            player_colour=preferences.player_colour,
            calm=saved.calm,
            colour_blind=saved.colour_blind,
        )
        self.race = live = LiveRace(source, view, ghost)
        release_old_scenes()
        return live
