"""Riding in an online race. Nothing pauses it: under a menu the riders coast, with every key let go."""

from collections.abc import Collection, Sequence
from functools import partial

from game.input.bindings import Command
from game.input.riding import controls_for
from game.input.seats import Press, Seat
from game.log import log
from game.net.remote_race import RemoteRace
from game.screens.live_race import LiveRace
from game.screens.online.race_link import LinkMarks, RoomLine
from game.screens.preferences import Preferences
from game.screens.seated import SeatedScreen
from game.screens.shell import Answer, Reply, Shell
from game.sim import Controls, Snapshot
from game.ui.parts import KeyHint


class OnlineScreen(SeatedScreen):
    """What riding and watching share."""

    def __init__(
        self,
        shell: Shell,
        live: LiveRace[RemoteRace],
        preferences: Preferences,
        line: RoomLine,
        seats: Sequence[Seat],
        open_menu: Reply,
    ) -> None:
        super().__init__(shell, live, preferences, line.race.setup.traits.hud, seats, line.seats.lone)
        self.line, self._open_menu = line, open_menu
        self._marks: LinkMarks | None = None

    def stood_in(self) -> Collection[int]:
        return self.line.race.stood_in

    def build_huds(self) -> None:
        super().build_huds()
        if self._marks is None:
            self._marks = LinkMarks(self.shell, self.line, self.shirts())
        self._marks.hang_on(self.huds[0])

    def pressed(self, press: Press) -> bool:
        return self.line.cheer_on(press) or super().pressed(press)

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self.shell.audio.play("menu-back")
            self._open_menu()
        else:
            super().command(command)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._marks is not None and not self._closed:
            self._marks.update(dt, self.race)

    def closed(self) -> None:
        self.live.listeners.remove(self.after_tick)
        super().closed()


class OnlineRaceScreen(OnlineScreen):
    name = "online race"

    _covered = _gone = False
    _retiring: frozenset[int] = frozenset()

    def shown(self) -> None:
        self._covered, self.live.read_controls = False, self._read_controls
        super().shown()

    def covered(self) -> None:
        self._covered = True

    def closed(self) -> None:
        self._covered = True
        super().closed()

    def after_tick(self, race: Snapshot) -> None:
        super().after_tick(race)
        if race.tick >= 0 and not self._gone:
            self._gone = True
            log.info("go")

    def retirements(self) -> list[Answer]:
        return [(pane.rider.name, partial(self._retire, pane.rider.id)) for pane in self.panes if pane.rider.racing]

    def _retire(self, rider: int) -> None:
        self._retiring |= {rider}

    def _grid_keys(self, seat: Seat, camera: str) -> list[KeyHint]:
        on_a_pad = seat.layout == "pad" or (seat.layout == "keyboard" and self.shell.labels.pad_in_use)
        return super()._grid_keys(seat, camera) + self.line.cheer_hint(on_a_pad)

    def _read_controls(self) -> list[Controls]:
        race, held = self.line.race.race, []
        for number, (seat, rider) in enumerate(zip(self.seats, self.line.race.riders, strict=True)):
            if rider in self._retiring:
                held.append(Controls(retire=True))
            elif self._covered:
                held.append(controls_for({}, race, race.riders[rider], camera="side", chase_assist=True))
            else:
                held.append(seat.controls(race, race.riders[rider], self.panes[number].camera_mode))
        return held
