"""The options in force: the saved ones, but for those that the command line has set for this run."""

from typing import cast

from game.audio import Audio
from game.career.career import Career, Careers
from game.log import log
from game.modes import DIFFICULTIES
from game.modes.profile import Profile
from game.sim import VEHICLES
from game.sim.rider import Outfit
from game.storage.players import FIRST
from game.storage.settings import RenderScale, Settings, SettingsStore
from game.ui.display import Display, Size, unzoomed
from game.ui.palette import Colour, opaque
from game.view.actors import SHIRT_COLOURS, shirt_colour


class Preferences:
    def __init__(
        self,
        settings: SettingsStore,
        display: Display,
        audio: Audio,
        careers: Careers,
        *,
        quality: str,
        camera: str,
        theme: str | None,
        render_scale: RenderScale,
    ) -> None:
        self._settings, self.display, self._audio = settings, display, audio
        self.careers = careers
        self.player = FIRST
        self.change, self.save = settings.change, settings.save
        self.quality, self.camera = quality, camera
        self.render_scale = render_scale
        self.theme = theme  # None for each track's own
        self._apply_volumes()

    @property
    def saved(self) -> Settings:
        return self._settings.current

    @property
    def career(self) -> Career:
        return self.careers.of(self.player)

    @property
    def profile(self) -> Profile:
        saved, lock = self.saved, self.career.lock
        worn = ("" if lock(kind, name := getattr(saved, kind)) else name for kind in ("hat", "paint", "trail"))
        return Profile(self.player, "", saved.initials, Outfit(saved.colour, *worn))

    def profile_of(self, player: str) -> Profile | None:
        """None for a player who has been removed."""
        return self.profile if player == self.player else None

    def renewed(self, profile: Profile) -> Profile:
        """With whatever that player has changed since."""
        return self.profile if profile.id == self.player else profile

    def remember_initials(self, profile: Profile, initials: str) -> None:
        self.change(initials=initials)
        self.save()

    @property
    def vehicle(self) -> str:
        chosen = self.saved.vehicle
        return chosen if chosen in VEHICLES and not self.career.lock("vehicle", chosen) else VEHICLES[0]

    @property
    def difficulty(self) -> str:
        return self.saved.difficulty if self.saved.difficulty in DIFFICULTIES else DIFFICULTIES[0]

    @property
    def player_colour(self) -> int:
        return list(SHIRT_COLOURS).index(self.saved.colour) if self.saved.colour in SHIRT_COLOURS else 0

    def shirt_colour(self, number: int, name: str) -> Colour:
        return opaque(shirt_colour(number, self.player_colour, self.saved.colour_blind, name))

    def option(self, name: str) -> object:
        return getattr(self._holder_of(name) or self.saved, name)

    def set_option(self, name: str, value: object) -> None:
        log.info("option: %s %s", name, value)
        self.change(**{name: unzoomed(self.display.window.pipe, cast(Size, value)) if name == "size" else value})
        if holder := self._holder_of(name):
            setattr(holder, name, value)
        if holder is self.display:
            self.display.apply()
        self._apply_volumes()

    def _holder_of(self, option: str) -> object | None:
        if option in ("quality", "camera", "render_scale"):
            return self
        return self.display if option in ("size", "fullscreen") else None

    def _apply_volumes(self) -> None:
        self._audio.set_volumes(self.saved.music_volume / 100, self.saved.effects_volume / 100)
