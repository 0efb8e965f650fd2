"""The options in force: the saved ones, but for those that the command line has set for this run."""

from typing import cast

from game.audio import Audio
from game.career.career import Career, Careers
from game.log import log
from game.modes import DIFFICULTIES
from game.modes.profile import Profile
from game.sim import VEHICLES
from game.sim.rider import Outfit
from game.storage.settings import RenderScale, Settings, SettingsStore
from game.ui.display import Display, Size, unzoomed
from game.ui.palette import Colour, opaque
from game.ui.wording import title_of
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
        self.roster, self.saved_for, self.change_for = settings.roster, settings.of, settings.change_for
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
    def player(self) -> str:
        return self._settings.player

    def choose_player(self, player: str) -> None:
        following = self.camera == self.saved.camera  # and not the command line
        self._settings.player = player
        self.roster.choose(player)
        if following:
            self.camera = self.saved.camera
        log.info("player: %s", self.player_title)

    def refresh_players(self) -> None:
        """Another copy of the game may have added or removed some."""
        self.roster.refresh()
        if self.player not in self.roster.names:
            self.choose_player(self.roster.last)

    @property
    def player_title(self) -> str:
        return title_of(self.profile)

    @property
    def profile(self) -> Profile:
        return self._profile(self.player)

    def profile_of(self, player: str) -> Profile | None:
        """None for a player who has been removed."""
        return self._profile(player) if player in self.roster.names else None

    def renewed(self, profile: Profile) -> Profile:
        """With whatever that player has changed since, under the name that they raced by."""
        return profile if profile.id is None else self._profile(profile.id)._replace(name=profile.name)

    def _profile(self, player: str) -> Profile:
        saved, lock = self.saved_for(player), self.careers.of(player).lock
        worn = ("" if lock(kind, name := getattr(saved, kind)) else name for kind in ("hat", "paint", "trail"))
        colour = saved.colour if saved.colour in SHIRT_COLOURS else next(iter(SHIRT_COLOURS))
        return Profile(player, self.roster.names.get(player, ""), saved.initials, Outfit(colour, *worn))

    def remember_initials(self, profile: Profile, initials: str) -> None:
        if profile.id is not None:
            self.change_for(profile.id, initials=initials)
            self.save()

    @property
    def vehicle(self) -> str:
        return self.vehicle_of(self.player)

    def vehicle_of(self, player: str) -> str:
        chosen = self.saved_for(player).vehicle
        return chosen if chosen in self.open_vehicles(player) else VEHICLES[0]

    def open_vehicles(self, *players: str) -> list[str]:
        """To any of them."""
        careers = [self.careers.of(player) for player in players]
        return [name for name in VEHICLES if not all(career.lock("vehicle", name) for career in careers)]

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
