"""The machine's options, and each player's own options and last choices."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, cast

import msgspec

from game.paths import user_settings_dir
from game.storage.entries import Entry
from game.storage.players import FIRST, LONGEST_NAME, Roster, player_dir
from game.storage.records import NAMELESS
from game.storage.saved_file import SavedFile

VERSION = 1
MAX_BOUND = 2  # keys or buttons to an action

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Name = Annotated[str, msgspec.Meta(max_length=255)]
Pixels = Annotated[int, msgspec.Meta(ge=120, le=16384)]
RenderScale = Literal["auto"] | Annotated[int, msgspec.Meta(ge=50, le=100)]  # per cent
LayoutName = Literal["keyboard", "left", "right", "pad"]
ActionName = Literal["left", "right", "up", "down", "throttle", "turbo", "brake", "trick", "item", "rescue"]
Button = Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
SavedBindings = dict[LayoutName, dict[ActionName, Annotated[tuple[Button, ...], msgspec.Meta(max_length=MAX_BOUND)]]]


class Settings(Entry, frozen=True):
    music_volume: Percent = 90
    effects_volume: Percent = 100
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    render_scale: RenderScale = "auto"
    fullscreen: bool = False
    size: tuple[Pixels, Pixels] = (1280, 720)
    vsync: bool = True
    camera: Literal["side", "chase"] = "side"
    chase_assist: bool = True
    auto_throttle: bool = False
    catch_up: bool = True
    units: Literal["km/h", "mph"] = "km/h"
    hud_scale: Annotated[int, msgspec.Meta(ge=70, le=130)] = 100
    colour_blind: bool = False
    calm: bool = False
    open_everything: bool = False
    rumble: bool = True
    dead_zone: Annotated[int, msgspec.Meta(ge=0, le=50)] = 20
    bindings: SavedBindings = msgspec.field(default_factory=dict)  # only those that were changed
    # The menus reopen on these, and fall back on their first choice if the name is no longer on offer.
    track: Name = ""
    difficulty: Name = "easy"
    vehicle: Name = "sled"
    colour: Name = ""
    hat: Name = ""
    paint: Name = ""
    trail: Name = ""
    initials: Name = ""
    name: Name = ""
    mode: Name = ""
    rival: Name = ""
    items: bool = False
    lesson_offered: bool = False


# Each player has their own of these. The rest are the machine's.
PERSONAL = frozenset(
    {"camera", "chase_assist", "auto_throttle", "catch_up", "rumble", "track", "difficulty", "vehicle", "colour"}
    | {"hat", "paint", "trail", "initials", "name", "mode", "rival", "items", "lesson_offered"}
)


class _Part:
    """One file of settings."""

    def __init__(self, path: Path, schema: type[Entry], tell: Callable[[str], None]) -> None:
        self._file = SavedFile(path, schema, VERSION, tell)
        self.values = msgspec.structs.asdict(self._file.load() or schema())
        self._unsaved: dict[str, object] = {}

    def set(self, key: str, value: object) -> None:
        self.values[key] = self._unsaved[key] = value

    def save(self) -> None:
        """Writes only what this run changed, so that two copies of the game don't undo each other."""
        if self._unsaved and self._file.update(lambda saved: msgspec.structs.replace(saved, **self._unsaved)):
            self._unsaved.clear()


class SettingsStore:
    """The machine's options together with one player's own. It starts with whoever played last."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._main = _Part(user_settings_dir() / "settings.json", Settings, tell)
        self._own = {FIRST: self._main}
        self._views: dict[str, Settings] = {}
        self.roster = Roster(tell, self._name_of)
        self.player = self.roster.last

    @property
    def current(self) -> Settings:
        return self.of(self.player)

    def of(self, player: str) -> Settings:
        if player not in self._views:
            self._views[player] = Settings(**self._main.values | self._own_part(player).values)
        return self._views[player]

    def change(self, **changes: object) -> None:
        """Takes effect at once, and reaches the disk at the next `save`."""
        self.change_for(self.player, **changes)

    def change_for(self, player: str, /, **changes: object) -> None:
        changed = {key: value for key, value in changes.items() if getattr(self.of(player), key) != value}
        if changed.keys() & {"name", "initials"}:
            self.roster.keep_name(player)
        for key, value in changed.items():
            (self._own_part(player) if key in PERSONAL else self._main).set(key, value)
        self._views.clear()

    def save(self) -> None:
        for part in self._own.values():
            part.save()
        self.roster.save()

    def _own_part(self, player: str) -> _Part:
        if player not in self._own:
            self._own[player] = _Part(player_dir(player) / "player.json", _personal(), self._tell)
        return self._own[player]

    def _name_of(self, player: str) -> str:
        """What they last put in a table, unless that was only the suggestion."""
        saved = self.of(player)
        return next(
            (name[:LONGEST_NAME] for name in (saved.name, saved.initials) if name.strip() not in ("", NAMELESS)), ""
        )


@cache
def _personal() -> type[Entry]:
    fields = [
        (each.name, each.type, each.default) for each in msgspec.structs.fields(Settings) if each.name in PERSONAL
    ]
    return cast("type[Entry]", msgspec.defstruct("PersonalSettings", fields, bases=(Entry,), frozen=True))
