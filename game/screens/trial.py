"""A time trial: a race that restarts on one key, with its ghost's name over it."""

import math
from typing import Any

from game.input.seats import Press, Seats
from game.modes import Session
from game.screens.key_hints import RestartKey
from game.screens.live_race import LiveRace
from game.screens.preferences import Preferences
from game.screens.race import RaceScreen
from game.screens.shell import Reply, Shell
from game.sim import Snapshot
from game.sim.events import Finished
from game.text import tr
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped
from game.ui.hud.rivalry import GhostTag
from game.ui.palette import GOLD, glossy
from game.ui.parts import hint_row, hints_width, plate

OVER_THE_GHOST, OVER_THE_POINTER, CLEAR_AT = 2.5, 3.8, 6.0  # metres; near the player it rises over their pointer
UNDER_THE_BANNER = -312


class TrialScreen(RaceScreen):
    def __init__(
        self,
        shell: Shell,
        live: LiveRace[Session],
        preferences: Preferences,
        seats: Seats,
        *,
        restart: Reply,
        **replies: Any,
    ) -> None:
        super().__init__(shell, live, preferences, seats, **replies)
        self.restart_key = RestartKey(seats, restart)
        self._tag = GhostTag(self._hud_place)
        self._hint, self._verdict = Drawing().attach(self.layout.root), Drawing().attach(self.layout.root)

    def build_huds(self) -> None:
        super().build_huds()
        self._tag.show(self.live.chase)
        self._hint.reparent_to(group(self.huds[0].layout.pin(-1, -1), 18, 176))
        self._verdict.reparent_to(group(self.huds[0].layout.pin(0, 1), 0, UNDER_THE_BANNER))

    def show_keys(self) -> None:
        super().show_keys()
        art = Drawing()
        if label := self.restart_key.label:
            hints = [([label], tr("Restart"))]
            width = hints_width(hints) + 24
            plate(art, width / 2, 0, width, 48)
            hint_row(art, width / 2, 2, hints)
        art.replace(self._hint)

    def after_tick(self, race: Snapshot) -> None:
        """What the time has won is said at the line, for the player who restarts before the results."""
        super().after_tick(race)
        for finish in (event for event in race.events if isinstance(event, Finished)):
            art = Drawing()
            if not self.session.setup.why_no_record:
                art.text(self.live.chase.verdict(race.track, finish.time), 0, 0, 54, glossy(GOLD), outline=True)
            art.replace(self._verdict)

    def pressed(self, press: Press) -> bool:
        return self.restart_key.pressed(press) or super().pressed(press)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self.layout.root.is_hidden():
            return
        pane, ghost, canvas = self.panes[0], self.live.view.actors.ghost, self.shell.canvas
        show_if(self._hint, self.race.tick < 0 or pane.rider.down_ticks > 0 or not pane.rider.racing)
        show_if(self._verdict, pane.rider.finish_time is not None)
        show_if(self._tag.node, ghost is not None and pane.rider.racing)
        if ghost is not None:
            x, y, z = ghost.node.get_pos()
            apart = clamped(math.hypot(x - pane.rider.x, y - pane.rider.y) / CLEAR_AT) ** 2
            across, up = pane.on_screen((x, y, z + OVER_THE_POINTER + (OVER_THE_GHOST - OVER_THE_POINTER) * apart))
            self._tag.place(across * canvas.width / 2, up * canvas.height / 2, canvas.width, canvas.height)
