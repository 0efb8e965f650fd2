"""Position, lap and times."""

from panda3d.core import NodePath

from game.sim import TICK_RATE, RiderView, Snapshot
from game.text import ordinal, tr
from game.ui.drawing import Drawing
from game.ui.easing import ease_out
from game.ui.label import Label
from game.ui.palette import CREAM, GOLD, MEDALS, SNOW, glossy
from game.ui.parts import plate, star
from game.ui.wording import clock

LAP_TIMES_SHOWN = 3
CLOCK_TICKS = 4  # nobody can read hundredths faster, and redrawing them is the HUD's main cost


class Position:
    """Hangs from a top left corner."""

    def __init__(self, parent: NodePath) -> None:
        self._node = Drawing().attach(parent, 28, -62)
        self._place = 0
        self._age = 1.0

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._age += dt
        if rider.place != self._place:
            if self._place:
                self._age = 0.0
            self._place = rider.place
            paint = glossy(MEDALS[0]) if rider.place == 1 else SNOW
            art = Drawing()
            width = art.text(str(rider.place), 0, 0, 96, paint, "left", outline=True)
            suffix = ordinal(rider.place).removeprefix(str(rider.place))
            art.text(suffix, width + 8, 17, 42, paint, "left", outline=True)
            art.text(tr("of {riders}", riders=len(race.riders)), width + 9, -21, 25, CREAM, "left", outline=True)
            art.replace(self._node)
        self._node.set_scale(1.25 - 0.25 * ease_out(self._age / 0.35))


class Times:
    """Hangs from a top right corner: the lap, the race time, and the latest laps with the best one starred."""

    def __init__(self, parent: NodePath) -> None:
        self._board = Drawing().attach(parent, -28, -48)
        self._clock = Label(self._board, -86, 0, 38, "centre", tabular=True)
        self._shown: tuple[int, int] | None = None

    @staticmethod
    def depth(race: Snapshot, rider: RiderView) -> float:
        """How far below the corner it reaches."""
        return 128 + 26 * min(len(rider.lap_times), LAP_TIMES_SHOWN) if race.track.closed else 84

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        running = race.tick // CLOCK_TICKS * CLOCK_TICKS / TICK_RATE
        if not rider.retired:
            self._clock.show(clock(running if rider.finish_time is None else rider.finish_time, 2))
        lap = min(max(rider.lap, 1), race.rules.laps)
        if (lap, len(rider.lap_times)) == self._shown:
            return
        self._shown = (lap, len(rider.lap_times))
        art = Drawing()
        plate(art, -86, 0, 172, 48)
        if race.track.closed:
            width = art.text(f"{lap}/{race.rules.laps}", -8, -53, 38, SNOW, "right", outline=True)
            art.text(tr("Lap"), -16 - width, -57, 25, CREAM, "right", outline=True)
            for row, (number, time) in enumerate(list(enumerate(rider.lap_times, 1))[-LAP_TIMES_SHOWN:]):
                y = -92 - 26 * row
                best = len(rider.lap_times) > 1 and time == min(rider.lap_times)
                art.text(tr("Lap {number}", number=number), -104, y, 19, CREAM, "right", outline=True)
                art.text(clock(time, 2), -12, y, 22, GOLD if best else CREAM, "right", outline=True, tabular=True)
                if best:
                    star(art, -174, y, 10, GOLD)
        art.replace(self._board)
