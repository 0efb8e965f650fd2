"""Split screen: each player takes a seat with their own keys or pad, says who they are, and picks a vehicle."""

from collections.abc import Callable
from functools import partial

from game.input.bindings import Action, Command
from game.input.seats import Press, Seat, Seats
from game.log import log
from game.modes.setup import MAX_PLAYERS
from game.screens.hints import GO_BACK
from game.screens.names import VEHICLE_LABELS
from game.screens.players.cards import NAME_Y, PITCH, WIDTH, Card, named_face, shirts_of, vacant_face
from game.screens.players.line_up import LineUp, Party
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Menu
from game.ui.palette import BLUE, GOLD, ICE, INK, NAVY, WHITE
from game.ui.parts import KeyHint, chevron, hint_row, well
from game.ui.wording import player_name

METRE = 56
VEHICLE_Y = -74
_STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -1, Command.DOWN: 1}


class JoinScreen(Screen):
    name = "join"
    repeats_directions = False

    def __init__(
        self, shell: Shell, seats: Seats, line_up: LineUp, chosen: Callable[[Party], None], fixed: Party = ()
    ) -> None:
        """With a `fixed` party, who sits where is settled, and the devices only take those seats."""
        super().__init__(shell)
        self._seats, self._line_up, self._chosen, self._fixed = seats, line_up, chosen, fixed
        self._joined = self._seats.joined
        self._joined.clear()
        self._fewest, self._most = len(fixed) or 2, len(fixed) or MAX_PLAYERS
        self._pads_seen: list[object] = []
        self.add_panel(44, 912, 500, tr("Who's riding?"))
        self._cards = [Card(self.centre, at, 62, partial(self._clicked, at)) for at in range(self._most)]
        for card in self._cards:
            card.x += PITCH * (MAX_PLAYERS - self._most) / 2
        self._advice = Drawing().attach(self.centre, 0, -166)
        self._scene = self.add_showroom(0, 30, 4 * PITCH, 220, metre=METRE)
        buttons = self.add_button_pair(140, -262, (tr("Next"), self.confirm), (tr("Back"), self.back), 240)
        self.menu = Menu([*self._cards, *buttons], self._most, keeps_column=True)
        self.add_hints(((Command.CONFIRM,), tr("Next")), GO_BACK)
        self._redraw()

    @property
    def party(self) -> Party:
        return self._fixed or self._line_up.party

    def update(self, dt: float) -> None:
        if self._pads_seen != self._seats.pads:
            for seat in [seat for seat in self._joined if seat.dropped]:
                self._unseat(seat)
            self._redraw()

    def pressed(self, press: Press) -> bool:
        for number, seat in enumerate(self._joined):
            command = seat.command_for(press)
            if command in _STEPS:
                self._change(number, _STEPS[command], player=command in (Command.UP, Command.DOWN))
            elif command is Command.BACK:
                self._unseat(seat)
                self._changed("menu-back")
            elif command is Command.CONFIRM and len(self._joined) >= self._fewest:
                self.confirm()
            elif command is not Command.CONFIRM:
                continue
            return True
        joined = len(self._joined) < self._most and self._seats.join(press) is not None
        if joined:
            self._seated()
        return joined

    def confirm(self) -> None:
        """With too few players, it seats the next free pad or half of the keyboard."""
        if len(self._joined) < self._fewest:
            self._clicked(len(self._joined), 0, 0)
        else:
            self._chosen(self.party)

    def _clicked(self, place: int, x: float, y: float) -> None:
        if place < len(self._joined):
            self._change(place, -1 if x < -WIDTH / 4 else 1, player=y > NAME_Y - 50)
        elif free := self._seats.free():
            # A pad that nobody has touched may be lying in a drawer.
            self._joined.append(min(free, key=lambda seat: seat.pad is not None and not seat.pad.used))
            self._seated()
        else:
            self.shell.tell(tr("The keyboard seats two. Plug in a gamepad for each further player."))

    def _seated(self) -> None:
        self._line_up.add()
        self._changed("gift")

    def _unseat(self, seat: Seat) -> None:
        self._line_up.remove(self._joined.index(seat))
        self._joined.remove(seat)

    def _change(self, number: int, step: int, *, player: bool) -> None:
        if not self._fixed:
            (self._line_up.change_player if player else self._line_up.change_vehicle)(number, step)
            self._changed("menu-move")

    def _changed(self, sound: str) -> None:
        self.shell.audio.play(sound)
        self._redraw()
        seated = zip(self._joined, self.party, strict=False)
        log.info("joined: %s", ", ".join(f"{seat.layout} {vehicle}" for seat, (_, vehicle) in seated))

    def _redraw(self) -> None:
        self._pads_seen, party = list(self._seats.pads), self.party
        self._scene.clear_figures()
        shirts = shirts_of(self.shell, [profile for profile, _ in party])
        for number, card in enumerate(self._cards):
            profile, vehicle = party[number] if number < len(party) else (None, "")
            name = profile.name if profile and profile.name else player_name(number + 1)
            if profile and number < len(self._joined):
                art, across = named_face(name, shirts[number], WIDTH - 72), card.x / METRE
                self._draw_seat(art, self._joined[number], vehicle)
                figure = across, 0, vehicle, "player", shirts[number], "idle"
                self._scene.add_figure(*figure, outfit=profile.outfit, heading=215 - 5 * across)
            else:
                art = vacant_face()
                art.text(font.shortened(name, 27, WIDTH - 24), 0, NAME_Y, 27, ICE if profile else BLUE)
                self._draw_ways_to_join(art, number)
            art.replace(card.face)
        art = Drawing()
        if len(self._joined) >= self._fewest:
            advice = tr("Press your throttle again to go on, or your brake to leave.")
        elif self._fixed:
            advice = tr("Take your seats again, in turn. Press a throttle to join.")
        else:
            advice = tr("It takes two. Press a throttle to join.")
        art.text(advice, 0, 0, 22, ICE)
        art.replace(self._advice)

    def _draw_seat(self, art: Drawing, seat: Seat, vehicle: str) -> None:
        art.text(seat.title, 0, NAME_Y - 36, 18, ICE)
        well(art, 0, VEHICLE_Y, WIDTH - 16, 34)
        label = VEHICLE_LABELS[vehicle]()
        art.text(label, 0, VEHICLE_Y, font.fitted_size(label, 22, WIDTH - 66), GOLD)
        if self._fixed:
            return
        for side in (-1, 1):
            chevron(art, side * 80, VEHICLE_Y, 7, 90 - 90 * side, WHITE)
            chevron(art, side * 78, NAME_Y, 8, -90 * side, INK, 0.9)
            chevron(art, side * 78, NAME_Y, 7, -90 * side, WHITE, 0.5)
        hint_row(art, 0, VEHICLE_Y - 44, [(seat.labels(Action.UP, Action.DOWN), tr("Player"))])
        hint_row(art, 0, VEHICLE_Y - 86, [(seat.labels(Action.LEFT, Action.RIGHT), tr("Vehicle"))])

    def _draw_ways_to_join(self, art: Drawing, number: int) -> None:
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
