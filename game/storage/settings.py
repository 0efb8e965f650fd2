"""The player's options and last choices."""

from collections.abc import Callable
from typing import Annotated, Literal

import msgspec

from game.paths import user_settings_dir
from game.storage.entries import Entry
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


class SettingsStore:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._file = SavedFile(user_settings_dir() / "settings.json", Settings, VERSION, tell)
        self.current = self._file.load() or Settings()
        self._unsaved: dict[str, object] = {}

    def change(self, **changes: object) -> None:
        """Takes effect at once, and reaches the disk at the next `save`."""
        changed = {name: value for name, value in changes.items() if getattr(self.current, name) != value}
        self.current = msgspec.structs.replace(self.current, **changed)
        self._unsaved |= changed

    def save(self) -> None:
        """Writes only what this run changed, so that two copies of the game don't undo each other."""
        if self._unsaved and self._file.update(lambda saved: msgspec.structs.replace(saved, **self._unsaved)):
            self._unsaved.clear()
