"""Who rides with what: a lone player has every device, and each of several has half the keyboard or a pad."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.errors import UserError
from game.input.bindings import COMMAND_KEYS, HALVES, LAYOUT_TITLES, Action, Bindings, Command, bindings_of, same_button
from game.input.buttons import Buttons
from game.input.labels import KeyLabels
from game.input.pad import Pad
from game.input.riding import controls_for
from game.input.rumble import rumble_for
from game.modes.setup import MAX_PLAYERS
from game.sim import Controls, Event, Race, Rider
from game.storage.settings import LayoutName, Settings, SettingsStore
from game.text import tr

UNBOUND = "?"
_COMMANDS_OF_A_HALF = {
    Action.LEFT: Command.LEFT,
    Action.RIGHT: Command.RIGHT,
    Action.UP: Command.UP,
    Action.DOWN: Command.DOWN,
    Action.THROTTLE: Command.CONFIRM,
    Action.BRAKE: Command.BACK,
}


class Press(NamedTuple):
    """A key, a mouse button or a pad's button going down."""

    name: str
    pad: Pad | None = None


class Seat:
    def __init__(self, seats: "Seats", layout: LayoutName, pad: Pad | None = None) -> None:
        self._seats = seats
        self.layout = layout
        self.pad = pad  # kept when it drops out, to know it again
        self.player: str | None = None  # in split screen. A guest rides with the current player's options

    @property
    def options(self) -> Settings:
        return self._seats.settings.of(self.player or self._seats.settings.player)

    @property
    def title(self) -> str:
        return LAYOUT_TITLES[self.layout]()

    @property
    def dropped(self) -> bool:
        return self.pad is not None and self.pad not in self._seats.pads

    def controls(self, race: Race, rider: Rider, camera: str) -> Controls:
        """To be called once in each tick."""
        saved = self.options
        assist, throttle = saved.chase_assist, saved.auto_throttle
        return controls_for(self.sample(), race, rider, camera=camera, chase_assist=assist, auto_throttle=throttle)

    def sample(self) -> dict[Action, float]:
        """How far each action is held in this tick, from 0 to 1."""
        levels: dict[Action, float] = {}
        if self.layout != "pad":
            keys = self._seats.bindings(self.layout)
            down = self._seats.keyboard.sample(_all_buttons(keys))
            levels = {action: 1.0 for action, names in keys.items() if not down.isdisjoint(names)}
        for pad in self._pads():
            buttons = self._seats.bindings("pad")
            down = pad.buttons.sample(_all_buttons(buttons))
            for action, names in buttons.items():
                tilts = [pad.levels.get(name, float(name in down)) for name in names]
                levels[action] = max([levels.get(action, 0.0), *tilts])
        return levels

    def labels(self, *actions: Action) -> list[str]:
        """The first key or button of each action, for hints."""
        labels = self._seats.labels
        bindings = self._seats.bindings("pad" if self.layout == "keyboard" and labels.pad_in_use else self.layout)
        return [labels.of_key(bindings[action][0]) if bindings[action] else UNBOUND for action in actions]

    def command_for(self, press: Press) -> Command | None:
        """What a press means to this player alone, as on a join screen. Throttle confirms, and brake goes back."""
        if press.pad is not None:
            return press.pad.buttons.command_of(press.name) if press.pad in self._pads() else None
        if self.layout == "pad":
            return None
        if self._seats.keyboard.command_of(press.name) is Command.VIEW:
            return Command.VIEW
        bindings = self._seats.bindings(self.layout)
        for action, command in _COMMANDS_OF_A_HALF.items():
            if any(same_button(press.name, key) for key in bindings[action]):
                return command
        return None

    def feel(self, events: Iterable[Event], rider: int) -> None:
        """Rumbles for whatever happened to this rider in one tick."""
        seats = self._seats
        pad = seats.pad_in_use if self.layout == "keyboard" else self.pad
        if pad in seats.pads and self.options.rumble and (rumble := rumble_for(events, rider)):
            pad.rumble(*rumble)

    def _pads(self) -> Sequence[Pad]:
        if self.layout == "keyboard":
            return self._seats.pads
        return [] if self.pad is None or self.dropped else [self.pad]


class Seats:
    def __init__(self, settings: SettingsStore, labels: KeyLabels) -> None:
        self.settings = settings
        self.labels = labels
        self.keyboard = Buttons(COMMAND_KEYS)
        self.pads: list[Pad] = []
        self.pad_in_use: Pad | None = None
        self.lone = Seat(self, "keyboard")
        self.joined: list[Seat] = []
        self._bindings: dict[LayoutName, Bindings] = {}
        self._bindings_from = settings.current.bindings

    def bindings(self, layout: LayoutName) -> Bindings:
        saved = self.settings.current.bindings
        if saved is not self._bindings_from:
            self._bindings, self._bindings_from = {}, saved
        if layout not in self._bindings:
            self._bindings[layout] = bindings_of(layout, saved)
        return self._bindings[layout]

    def free(self) -> list[Seat]:
        """A seat for each pad and each half of the keyboard that nobody has."""
        offered = [Seat(self, "pad", pad) for pad in self.pads] + [Seat(self, half) for half in HALVES]
        taken = [(seat.layout, seat.pad) for seat in self.joined]
        return [seat for seat in offered if (seat.layout, seat.pad) not in taken]

    def join(self, press: Press) -> Seat | None:
        """Seats whoever pressed confirm on a free pad, or throttle on a free half of the keyboard."""
        seat = next((seat for seat in self.free() if seat.command_for(press) is Command.CONFIRM), None)
        if seat is None or len(self.joined) >= MAX_PLAYERS:
            return None
        self.joined.append(seat)
        return seat

    def for_players(self, count: int) -> list[Seat]:
        """The seats of a race. Players who have not joined get the free pads, and then the keyboard's halves."""
        if count == 1:
            self.joined.clear()
            return [self.lone]
        seats = (self.joined + self.free())[:count]
        if len(seats) < count:
            pads = count - len(HALVES)
            raise UserError(
                tr("{players} players need {pads} or more gamepads: the keyboard seats two.", players=count, pads=pads)
            )
        self.joined[:] = seats
        return seats

    def player_number(self, pad: Pad) -> int | None:
        return next((number for number, seat in enumerate(self.joined, 1) if seat.pad is pad), None)

    def plug_in(self, pad: Pad) -> None:
        """A pad that comes back goes to the player who had it."""
        self.pads.append(pad)
        waiting = [(seat, seat.pad) for seat in self.joined if seat.pad is not None and seat.dropped]
        same = [seat for seat, old in waiting if old.device == pad.device]
        alike = [seat for seat, old in waiting if old.identity == pad.identity]
        for seat in (same or alike)[:1]:
            seat.pad = pad

    def unplug(self, pad: Pad) -> bool:
        """Returns whether somebody was using it."""
        self.pads.remove(pad)
        used = pad is self.pad_in_use or self.player_number(pad) is not None
        if pad is self.pad_in_use:
            self.note_use(None)
        return used

    def stand_in(self, pad: Pad) -> bool:
        """Gives a spare pad to the first player whose own has dropped out. Returns whether there was one."""
        seat = next((seat for seat in self.joined if seat.dropped), None)
        if seat is None or self.player_number(pad) is not None:
            return False
        seat.pad = pad
        return True

    def note_use(self, pad: Pad | None) -> None:
        self.pad_in_use = pad
        self.labels.pad_in_use = pad is not None

    def all_buttons(self) -> list[Buttons]:
        return [self.keyboard, *(pad.buttons for pad in self.pads)]


def _all_buttons(bindings: Bindings) -> list[str]:
    return [name for names in bindings.values() for name in names]
