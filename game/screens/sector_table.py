"""Where the time went in a trial: each sector of each lap, and the sectors on a map of the track."""

from collections.abc import Sequence

import numpy as np

from game.career.sectors import Sector, added_up
from game.sim.state import GATES_PER_LAP
from game.text import tr, tr_as
from game.track import Track
from game.ui.drawing import Drawing
from game.ui.hud.rivalry import gap_words
from game.ui.palette import CREAM, ICE, INK, ORANGE, Colour, glossy
from game.ui.parts import well
from game.ui.track_map import TrackMap
from game.ui.wording import clock

LAPS_SHOWN = 4
NAME_WIDTH, PITCH, HEIGHT, TALLEST_ROW = 66, 101, 168, 84
MAP_POINTS = 30  # in a sector


class SectorTable:
    def __init__(self, track: Track, laps: Sequence[Sequence[Sector]], good: Colour) -> None:
        self._track, self._laps, self._good = track, laps, good
        self._rows = list(enumerate(laps, 1))[-LAPS_SHOWN:]
        self._worst = max((sector.gap or 0.0 for _, lap in self._rows for sector in lap), default=0.0)

    def colour(self, gap: float | None) -> Colour:
        return CREAM if gap is None else ORANGE if gap > 0 else self._good

    def draw(self, art: Drawing, left: float, top: float) -> None:
        """The sector that cost the most stands out."""
        pitch, closed = min(HEIGHT / len(self._rows), TALLEST_ROW), self._track.closed
        top -= (HEIGHT - pitch * len(self._rows)) / 2
        columns = [left + NAME_WIDTH + PITCH * (column + 0.5) for column in range(GATES_PER_LAP + 1)]
        titles = [*(tr("Sector {number}", number=n + 1) for n in range(GATES_PER_LAP)), tr("Total")]
        for x, title in zip(columns, titles, strict=True):
            art.text(title, x, top + 12, 18, ICE)
        for row, (number, lap) in enumerate(self._rows):
            y = top - pitch * (row + 0.5)
            name = tr("Lap {number}", number=number) if closed else tr_as("one ride down", "Run")
            art.text(name, left + NAME_WIDTH - 8, y, 19, ICE, "right")
            for x, sector in zip(columns, lap, strict=False):
                self._draw_cell(art, x, y, pitch - 5, sector, f"{sector.seconds:.2f}", 0 < self._worst == sector.gap)
            self._draw_cell(art, columns[-1], y, pitch - 5, added_up(lap), clock(added_up(lap).seconds, 2), False)

    def draw_map(self, art: Drawing, x: float, y: float, width: float, height: float) -> None:
        """Each sector has the colour of all its laps together."""
        track, track_map = self._track, TrackMap(self._track, width, height)
        along = np.linspace(0, track.length, MAP_POINTS * GATES_PER_LAP + 1).tolist()
        line = track_map.project(np.array([track.point(distance, 0)[:2] for distance in along])) + np.array((x, y))
        art.stroke(line, 13, INK)
        totals = [added_up(sectors) for sectors in zip(*self._laps, strict=False)]
        for number, total in enumerate(totals):
            art.stroke(line[number * MAP_POINTS :][: MAP_POINTS + 1], 7, self.colour(total.gap), round_ends=False)
        for gate in line[::MAP_POINTS]:
            art.disc(gate[0], gate[1], 4.5, INK)
        for number, (total, middle) in enumerate(zip(totals, line[MAP_POINTS // 2 :: MAP_POINTS], strict=False), 1):
            art.disc(middle[0], middle[1], 12, INK)
            art.disc(middle[0], middle[1], 10, self.colour(total.gap))
            art.text(str(number), middle[0], middle[1], 15, INK)

    def _draw_cell(
        self, art: Drawing, x: float, y: float, height: float, sector: Sector, time: str, worst: bool
    ) -> None:
        if worst:
            art.box(x, y, PITCH - 5, height, 14, glossy(ORANGE))
        else:
            well(art, x, y, PITCH - 5, height)
        if sector.gap is None:
            art.text(time, x, y, 22, CREAM, tabular=True)
            return
        size, colour = min(height * 0.5, 24), INK if worst else self.colour(sector.gap)
        art.text(gap_words(sector.gap), x, y + size * 0.36, size, colour, tabular=True)
        art.text(time, x, y - size * 0.52, size * 0.68, INK if worst else ICE, tabular=True)
