"""What stands behind the screens: a race, a replay, or the autopilot's race behind the menus."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from direct.showbase.ShowBase import ShowBase

from game.app.memory import release_old_scenes
from game.career.chase import NO_CHASE, Chase
from game.log import log
from game.modes import RaceSetup, Session
from game.modes.seeds import fresh_seed
from game.replay import Playback
from game.screens.live_race import AnyRace, LiveRace
from game.screens.preferences import Preferences
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.sim.shapes import shapes_of
from game.track import Track
from game.track.assets import notices
from game.ui.veil import Veil
from game.view.background import NEXT_FRAME, Gradual, Steps
from game.view.race_view import RaceView, prepare_view
from game.view.render_scale import AutoScale

if TYPE_CHECKING:  # it is slow to import, and most runs never go online
    from game.net.remote_race import RemoteRace

Source = TypeVar("Source", bound="Session | Playback | RemoteRace")
Ridden = TypeVar("Ridden", bound=Session)

BACKDROP_HEAD_START_TICKS = 240
RESTART_TICKS = 30  # time for a hand to get back to the controls
PAUSED_DIMMING = 0.5
# Of each frame, spent on building a backdrop: while the last one is still being drawn, and with none.
BUILDING_SECONDS, BUILDING_SECONDS_ALONE = 0.002, 0.008


class RaceScene:
    def __init__(
        self, base: ShowBase, shell: Shell, preferences: Preferences, tracks: TrackLibrary, vsync: bool
    ) -> None:
        self._base, self._audio, self._preferences, self._tracks = base, shell.audio, preferences, tracks
        self._tell = shell.tell
        self._veil = Veil(shell.canvas)
        self.race: AnyRace | None = None
        self._backdrop: tuple[Track, str, str] | None = None  # that is showing, or coming
        self._coming: Gradual | None = None
        self._warming = False
        self._looping: Playback | None = None
        self._frames_to_tidy = 0
        self._auto_scale = AutoScale(vsync)

    def show_race(self, session: Ridden, chase: Chase = NO_CHASE) -> LiveRace[Ridden]:
        _log_race(session.setup, chase)
        return self._show(session, [player.id for player in session.race.players] or [0], chase)

    def restart(self, session: Ridden, chase: Chase = NO_CHASE) -> LiveRace[Ridden]:
        """The race that is showing, afresh in the same view, with all but the last of its countdown run."""
        _log_race(session.setup, chase)
        while session.race.tick < -RESTART_TICKS:
            session.step()
        return self._take_over(session, chase)

    def loop_behind(self, ride: Playback, chase: Chase) -> None:
        """The replay of the race that is showing, over and over, in the same view."""
        ride.seek(0)
        (pane,) = self._take_over(ride, chase).view.panes
        pane.camera_mode, self._looping = "showcase", ride
        self._audio.duck_music(1.0)
        self._audio.play_music("menu")

    def show_replay(self, playback: Playback) -> LiveRace[Playback]:
        return self._show(playback, [playback.replay.player])

    def show_remote(self, race: RemoteRace) -> LiveRace[RemoteRace]:
        """After a rejoin, the view that is up carries on."""
        _log_race(race.setup, NO_CHASE)
        if self.race is None or self.race.source.setup is not race.setup:
            return self._show(race, race.riders or [0])
        if race.riders and [pane.rider.id for pane in self.race.view.panes] != list(race.riders):
            return self._show(race, race.riders)
        self.race = live = LiveRace(race, self.race.view)
        return live

    def clear(self) -> None:
        """Take away the race or the backdrop, and its scene."""
        self._take_down()
        self._backdrop = self._coming = None

    def show_backdrop(self, track: Track | None = None) -> None:
        """Have the autopilot race behind the menus: on `track`, or else where it is, or on the last track raced.

        It arrives when it is built. Until then the last backdrop carries on, or the veil is down.
        """
        preferences = self._preferences
        self._audio.play_music("menu")
        track = track or (self._backdrop[0] if self._backdrop else self._tracks.last_raced(preferences.saved.track))
        wanted = (track, preferences.theme or track.theme, preferences.quality)
        if wanted != self._backdrop:
            if self._backdrop is None or self._warming:
                self._take_down()
                self._veil.drop()
            self._backdrop, self._coming = wanted, Gradual(self._bring_in(*wanted))

    def refresh_backdrop(self) -> None:
        """Take up a change of quality, if it is a backdrop that is showing."""
        if self._backdrop is not None:
            self.show_backdrop()

    def update(self, dt: float) -> None:
        if self._coming is not None:
            if self._coming.advance(BUILDING_SECONDS if self.race else BUILDING_SECONDS_ALONE):
                self._coming = None
        elif self._backdrop and self.race and isinstance(self.race.source, Session) and self.race.source.over:
            self._coming = Gradual(self._bring_in(*self._backdrop))
        elif self._looping is not None and self._looping.over and self.race is not None:
            self.loop_behind(self._looping, self.race.chase)
        self._frames_to_tidy -= 1
        if self._frames_to_tidy == 0:
            release_old_scenes()
        if self.race is not None:
            saved = self._preferences.saved
            self.race.view.set_comfort(calm=saved.calm, colour_blind=saved.colour_blind)
            self.race.view.scale = self.scale
            self.race.advance(dt)
        paused = self.race is not None and self.race.paused
        unready = self._coming is not None and (self.race is None or self._warming)
        self._veil.update(1.0 if unready else PAUSED_DIMMING * paused, dt)

    def time_frame(self, seconds: float) -> None:
        if self.race is not None and not self._warming and self._preferences.render_scale == "auto":
            self._auto_scale.after_frame(seconds)

    @property
    def scale(self) -> float:
        """The share of the window's width and height that the 3D view is drawn at."""
        wanted = self._preferences.render_scale
        return self._auto_scale.scale if wanted == "auto" else wanted / 100

    def _bring_in(self, track: Track, theme: str, quality: str) -> Steps[None]:
        for part in ("ground", "rails"):  # each takes about a frame
            yield NEXT_FRAME
            getattr(shapes_of(track), part)
        yield NEXT_FRAME
        session = Session(RaceSetup(track, player="expert", seed=fresh_seed()))
        yield NEXT_FRAME
        for _ in range(BACKDROP_HEAD_START_TICKS):
            yield None
            session.step()
        yield from prepare_view(session.snapshot(), quality, theme)
        yield NEXT_FRAME
        self._take_down()
        self._veil.drop()
        yield NEXT_FRAME
        release_old_scenes()
        yield NEXT_FRAME
        view = self._put_up(session, "showcase", quality, theme).view
        self._warming = True
        yield from view.warm_up_slowly()
        self._warming = False
        log.info("backdrop: %s", track.name)

    def _take_down(self) -> None:
        if self.race is not None:
            self.race.destroy()
            self._veil.drop()
        self.race, self._warming, self._looping = None, False, None

    def _take_over(self, source: Source, chase: Chase) -> LiveRace[Source]:
        assert self.race is not None
        self.race = live = LiveRace(source, self.race.view, chase)
        live.view.snap(source.snapshot())
        self._looping, self._frames_to_tidy = None, 2  # once the first frame is out, and well before Go
        return live

    def _show(self, source: Source, follow: Sequence[int], chase: Chase = NO_CHASE) -> LiveRace[Source]:
        self.clear()
        release_old_scenes()
        preferences = self._preferences
        live = self._put_up(source, preferences.camera, preferences.quality, preferences.theme, follow, chase)
        release_old_scenes()  # and the room that building this one took
        live.view.warm_up()
        for notice in notices(live.view.race.track):
            self._tell(notice)
        return live

    def _put_up(
        self,
        source: Source,
        camera: str,
        quality: str,
        theme: str | None,
        follow: Sequence[int] = (0,),
        chase: Chase = NO_CHASE,
    ) -> LiveRace[Source]:
        saved, now = self._preferences.saved, source.snapshot()
        view = RaceView(
            self._base,
            now,
            quality=quality,
            camera=camera,
            follow=follow,
            theme=theme,
            player_colour=self._preferences.player_colour,
            calm=saved.calm,
            colour_blind=saved.colour_blind,
        )
        restarts = isinstance(source, Session) and source.setup.traits.has_ghost
        view.world.hold_round([(rider.x, rider.y) for rider in now.players if restarts])
        self.race = live = LiveRace(source, view, chase)
        return live


def _log_race(setup: RaceSetup, chase: Chase) -> None:
    log.info("race: %s, seed %d, %s, %s", setup.track.name, setup.seed, setup.difficulty, setup.vehicle)
    log.info(
        "mode: %s, players %d, rivals %s, items %s, ghost %s",
        *(setup.mode, setup.player_count, ",".join(setup.rivals) or setup.rival_count, setup.items),
        chase.ghost and chase.ghost.replay.time,
    )
