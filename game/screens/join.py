"""Split screen: each player takes a seat with their own keys or pad, and picks a vehicle."""

from collections.abc import Callable
from functools import partial

from panda3d.core import NodePath

from game.input.bindings import Action, Command
from game.input.seats import Press, Seat, Seats
from game.log import log
from game.modes.setup import MAX_PLAYERS
from game.screens.hints import GO_BACK
from game.screens.names import VEHICLE_LABELS
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.sim import VEHICLES
from game.text import tr
from game.ui.drawing import Drawing
from game.ui.menu import Item, Menu
from game.ui.palette import BLUE, GOLD, ICE, NAVY, WHITE, Gradient, glossy
from game.ui.parts import KeyHint, chevron, hint_row, plate, well
from game.ui.wording import player_name

PITCH, WIDTH, HEIGHT = 220, 204, 372
METRE = 66


class SeatCard(Item):
    def __init__(self, parent: NodePath, x: float, action: Callable[[], None]) -> None:
        super().__init__(parent, x, 62, WIDTH, HEIGHT)
        self.action = action
        glow = Drawing()
        glow.box(0, 0, WIDTH + 10, HEIGHT + 10, 21, GOLD)
        glow.attach(self._lit)
        self.face = Drawing().attach(self.node)


class JoinScreen(Screen):
    name = "join"
    repeats_directions = False

    def __init__(
        self, shell: Shell, seats: Seats, usual_vehicle: str, chosen: Callable[[tuple[str, ...]], None]
    ) -> None:
        """It answers with the vehicle of each player who has joined `seats`."""
        super().__init__(shell)
        self._seats, self._usual_vehicle, self._chosen = seats, usual_vehicle, chosen
        self._joined = self._seats.joined
        self._joined.clear()
        self._vehicles: dict[Seat, str] = {}
        self._pads_seen: list[object] = []
        self.add_panel(44, 912, 500, tr("Who's riding?"))
        self._places = [SeatCard(self.centre, PITCH * (at - 1.5), partial(self._pick, at)) for at in range(MAX_PLAYERS)]
        self._advice = Drawing().attach(self.centre, 0, -166)
        self._scene = self.add_showroom(0, 22, 4 * PITCH, 220, metre=METRE)
        buttons = self.add_button_pair(140, -262, (tr("Next"), self.confirm), (tr("Back"), self.back), 240)
        self.menu = Menu([*self._places, *buttons], MAX_PLAYERS, keeps_column=True)
        self.add_hints(((Command.CONFIRM,), tr("Next")), GO_BACK)
        self._redraw()

    def update(self, dt: float) -> None:
        if self._pads_seen != self._seats.pads:
            self._joined[:] = [seat for seat in self._joined if not seat.dropped]
            self._redraw()

    def pressed(self, press: Press) -> bool:
        for seat in self._joined:
            command = seat.command_for(press)
            if command in (Command.LEFT, Command.RIGHT):
                self._change_vehicle(seat)
            elif command is Command.BACK:
                self._joined.remove(seat)
                self._changed("menu-back")
            elif command is Command.CONFIRM and len(self._joined) > 1:
                self.confirm()
            elif command is not Command.CONFIRM:
                continue
            return True
        joined = self._seats.join(press) is not None
        if joined:
            self._changed("gift")
        return joined

    def confirm(self) -> None:
        """With fewer than two players, it seats the next free pad or half of the keyboard."""
        if len(self._joined) < 2:
            self._pick(len(self._joined))
        else:
            self._chosen(tuple(self._vehicle_of(seat) for seat in self._joined))

    def _vehicle_of(self, seat: Seat) -> str:
        return self._vehicles.get(seat, self._usual_vehicle)

    def _pick(self, place: int) -> None:
        if place < len(self._joined):
            self._change_vehicle(self._joined[place])
        elif free := self._seats.free():
            # A pad that nobody has touched may be lying in a drawer.
            self._joined.append(min(free, key=lambda seat: seat.pad is not None and not seat.pad.used))
            self._changed("gift")
        else:
            self.shell.tell(tr("The keyboard seats two. Plug in a gamepad for each further player."))

    def _change_vehicle(self, seat: Seat) -> None:
        self._vehicles[seat] = VEHICLES[(VEHICLES.index(self._vehicle_of(seat)) + 1) % len(VEHICLES)]
        self._changed("menu-move")

    def _changed(self, sound: str) -> None:
        self.shell.audio.play(sound)
        self._redraw()
        log.info("joined: %s", ", ".join(f"{seat.layout} {self._vehicle_of(seat)}" for seat in self._joined))

    def _redraw(self) -> None:
        self._pads_seen = list(self._seats.pads)
        self._scene.clear_figures()
        for number, place in enumerate(self._places):
            art = Drawing()
            art.box(0, 0, WIDTH, HEIGHT, 16, NAVY)
            if number < len(self._joined):
                seat = self._joined[number]
                self._draw_player(art, number, seat)
                across, vehicle = place.x / METRE, self._vehicle_of(seat)
                self._scene.add_figure(across, 0, vehicle, "player", number, "idle", heading=215 - 5 * across)
            else:
                self._draw_vacancy(art, number)
            art.replace(place.face)
        art = Drawing()
        advice = tr("Press your throttle again to go on, or your brake to leave.")
        art.text(advice if len(self._joined) > 1 else tr("It takes two. Press a throttle to join."), 0, 0, 22, ICE)
        art.replace(self._advice)

    def _draw_player(self, art: Drawing, number: int, seat: Seat) -> None:
        art.box(0, 0, WIDTH, HEIGHT, 16, Gradient(NAVY, BLUE))
        plate(art, 0, 156, WIDTH - 24, 36, glossy(self.shell.shirt_colour(number, "")))
        art.text(player_name(number + 1), 0, 156, 27, outline=True)
        well(art, 0, -96, WIDTH - 16, 34)
        art.text(VEHICLE_LABELS[self._vehicle_of(seat)](), 0, -96, 22, GOLD)
        for side in (-1, 1):
            chevron(art, side * 80, -96, 7, 90 - 90 * side, WHITE)
        art.text(seat.title, 0, -131, 19, ICE)
        hint_row(art, 0, -162, [(seat.labels(Action.LEFT, Action.RIGHT), tr("Change"))])

    def _draw_vacancy(self, art: Drawing, number: int) -> None:
        well(art, 0, 0, WIDTH, HEIGHT)
        art.text(player_name(number + 1), 0, 156, 27, BLUE)
        ways: dict[str, KeyHint] = {
            seat.layout: (["Ⓐ"] if seat.layout == "pad" else seat.labels(Action.THROTTLE), seat.title)
            for seat in self._seats.free()
        }
        if number == len(self._joined) and ways:
            art.text(tr("Join with"), 0, 76, 27, GOLD)
            for row, way in enumerate(ways.values()):
                hint_row(art, 0, 22 - 52 * row, [way])
        elif number == len(self._joined):
            art.lines(tr("Plug in\na gamepad").splitlines(), 0, 14, 23, ICE, pitch=30)
        else:
            art.text("?", 0, 0, 90, NAVY)
