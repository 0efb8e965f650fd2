"""After a time trial: the medal, the player's bests, and where the time went."""

from collections.abc import Mapping

from game.career.chase import Chase
from game.career.medals import MEDAL_NAMES, medal_times, medal_won
from game.career.sectors import sectors_by_lap
from game.input.seats import Press
from game.replay import RecordedSession
from game.screens.key_hints import RestartKey
from game.screens.names import VEHICLE_LABELS
from game.screens.results import Results
from game.screens.sector_table import SectorTable
from game.screens.shell import Reply, Shell
from game.text import tr
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.hud.rivalry import chase_icon, gap_words
from game.ui.menu import Button
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, ICE, MEDALS, ORANGE, Colour, glossy
from game.ui.parts import key_cap, key_width, medal, well
from game.ui.wording import clock

LEFT, MIDDLE, BESTS_X, BESTS_WIDTH = -140, 146, -296, 276


class TrialResults(Results):
    name = "trial results"

    def __init__(
        self,
        shell: Shell,
        session: RecordedSession,
        go_on: Reply,
        *,
        chase: Chase,
        bests: Mapping[str, float | None],
        key: RestartKey,
        good: Colour,
    ) -> None:
        """`bests` are the player's, on each vehicle that they have. `good` is the colour of time gained."""
        (player,), setup = session.race.players, session.setup
        time, counts, self._key = player.finish_time, setup.why_no_record is None, key
        self._has_medals = counts and any(medal_times(setup.track))
        won = medal_won(setup.track, time) if time is not None and self._has_medals else None
        self._improved = counts and time is not None and chase.is_new_best(time)
        verdict = chase.verdict(setup.track, time) if counts and time is not None else ""
        super().__init__(shell, session, verdict or setup.traits.label(), go_on)
        self._add_restart()
        self._caption = Drawing().attach(self._buttons[1].node)
        self._show_key()
        scene = self.add_showroom(BESTS_X, 14, 290, 290, metre=76)
        scene.add_plinth(0, 0.85, 0.45, ICE if won is None else MEDALS[won])
        happy = self._improved or won == 0 or (time is not None and time < (chase.time or 0))
        scene.add_figure(0, 0.45, None, "player", 0, "cheer" if happy else "idle", outfit=player.entrant.outfit)
        art = Drawing()
        self._draw_bests(art, bests, chase.best)
        if time is None:
            art.text(tr("Out of time"), MIDDLE, 60, 60, ICE)
        else:
            table = SectorTable(setup.track, sectors_by_lap(session.split_times(), chase.splits), good)
            table.draw(art, LEFT, 96)
            table.draw_map(art, 346, 196, 150, 104)
            self._draw_time(art, time, chase, table)
            if self._has_medals:
                self._draw_medals(art, time)
            elif reason := setup.why_no_record:
                art.text(tr("This time doesn't count: {reason}.", reason=reason), MIDDLE, -136, 21, ORANGE)
        art.attach(self.centre)

    def pressed(self, press: Press) -> bool:
        return self._key.pressed(press)

    def _add_restart(self) -> None:
        """Save replay stays last in the list, and left of Continue."""
        for button in self._buttons:
            button.node.remove_node()
        restart = Button(self.centre, 288, -262, "", self._key.restart, 320)
        restart.title = tr("Restart")
        self._buttons[:] = [
            Button(self.centre, -26, -262, tr("Continue"), self._go_on, 256),
            restart,
            Button(self.centre, -314, -262, tr("Save replay"), self._want_replay, 268),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._label != self._key.label:
            self._show_key()

    def _show_key(self) -> None:
        self._label, art = self._key.label, Drawing()
        room = key_width(self._label) + 12 if self._label else 0
        width = art.text(tr("Restart"), -room / 2, 1, 31, outline=True)
        if self._label:
            key_cap(art, width / 2 + 6, 2, self._label)
        art.replace(self._caption)

    def _draw_time(self, art: Drawing, time: float, chase: Chase, table: SectorTable) -> None:
        art.text(clock(time), LEFT + 8, 210, 72, glossy(GOLD), "left")
        if chase.time is None:
            art.text(tr("No ghost this time"), LEFT + 10, 156, 22, ICE, "left")
            return
        gap = round(time - chase.time, 3)
        width = art.text(gap_words(gap, 3), LEFT + 10, 156, 28, table.colour(gap), "left")
        chase_icon(art, LEFT + width + 36, 156, chase.medal)
        art.text(font.shortened(chase.name, 23, 330 - width), LEFT + width + 58, 156, 23, CREAM, "left")

    def _draw_bests(self, art: Drawing, others: Mapping[str, float | None], before: float | None) -> None:
        ridden, time = self.session.setup.vehicle, self.best.finish_time
        bests = {**others, ridden: time if self._improved else before}
        rows = [(vehicle, bests[vehicle]) for vehicle in VEHICLE_LABELS if vehicle in bests]
        if self._improved and before is not None and time is not None:
            heading = tr("New best by {seconds} s!", seconds=f"{before - time:.3f}")
        else:
            heading = tr("New best!") if self._improved else tr("Your bests")
        well(art, BESTS_X, -107, BESTS_WIDTH, 152)
        top = -107 + 14 * len(rows)
        art.text(heading, BESTS_X, top + 3, 21, GOLD if self._improved else ICE)
        for row, (vehicle, seconds) in enumerate(rows, 1):
            y = top - 28 * row
            if vehicle == ridden:
                art.box(BESTS_X, y, BESTS_WIDTH - 16, 27, 10, CANDY if self._improved else BLUE)
            art.text(font.shortened(VEHICLE_LABELS[vehicle](), 20, 136), BESTS_X - 120, y, 20, CREAM, "left")
            art.text("–" if seconds is None else clock(seconds), BESTS_X + 120, y, 20, CREAM, "right", tabular=True)

    def _draw_medals(self, art: Drawing, time: float) -> None:
        for index, target in enumerate(medal_times(self.session.setup.track)):
            if target is None:
                continue
            x = MIDDLE + 192 * (index - 1)
            well(art, x, -139, 184, 88)
            medal(art, x - 54, -142, 23, MEDALS[index] if time <= target else BLUE, MEDAL_NAMES[index]()[0])
            art.text(clock(target, 1), x + 28, -123, 25)
            if time <= target:
                icons.tick(art, x + 28, -157, 12)
            else:
                art.text(tr("{seconds} s off", seconds=f"{time - target:.2f}"), x + 28, -156, 19, ICE)
