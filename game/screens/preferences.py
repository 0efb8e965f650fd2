"""The options in force: the saved ones, but for those that the command line has set for this run."""

from typing import cast

from game.audio import Audio
from game.log import log
from game.modes import DIFFICULTIES
from game.sim import VEHICLES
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
        *,
        quality: str,
        camera: str,
        theme: str | None,
        render_scale: RenderScale,
    ) -> None:
        self._settings, self.display, self._audio = settings, display, audio
        self.change, self.save = settings.change, settings.save
        self.quality, self.camera = quality, camera
        self.render_scale = render_scale
        self.theme = theme  # None for each track's own
        self._apply_volumes()

    @property
    def saved(self) -> Settings:
        return self._settings.current

    @property
    def vehicle(self) -> str:
        return self.saved.vehicle if self.saved.vehicle in VEHICLES else VEHICLES[0]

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
