"""The standings. After a race its rows stand in the order of the finish, count up, and then change places."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.career.cups.rules import RETIRED, points_for, standings, was_ridden
from game.screens.cups.field import Contender
from game.screens.cups.rival_tag import rival_chip
from game.storage.cup_runs import Finish, Run
from game.text import tr
from game.ui import font
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, ease_out
from game.ui.label import Label
from game.ui.palette import CREAM, GOLD, GREEN, ICE, INK, ORANGE, PANEL, WHITE
from game.ui.parts import chevron, place_badge, table_row
from game.ui.wording import PERSONALITY_LABELS, clock

WIDTH, PITCH = 424, 54  # the places stand to the left of the rows
LEFT, RIGHT = -WIDTH / 2, WIDTH / 2
COUNT_AT, POINT_SECONDS, SORT_AT, SORT_SECONDS = 1.3, 0.09, 2.5, 0.6
SETTLED_AT = SORT_AT + SORT_SECONDS


class _Row:
    def __init__(self, parent: NodePath, who: Contender, is_rival: bool, finish: Finish | None, climb: int) -> None:
        """`climb` is the places that the race has gained them in the standings."""
        self.node, self.gain = group(parent), 0 if finish is None else points_for(finish)
        art, timing, moved = Drawing(), Drawing(), Drawing()
        art.box(0, 0, WIDTH, 48, 14, PANEL)  # so that rows hide each other as they pass
        table_row(art, 0, WIDTH, who.is_player)
        for radius, colour in ((12, INK), (10, WHITE), (8, who.shirt)):
            art.disc(LEFT + 24, 0, radius, colour)
        width = art.text(font.shortened(who.name, 24, 166), LEFT + 44, 0, 24, CREAM, "left")
        if is_rival:
            rival_chip(art, LEFT + 82 + width, 0)
        if finish is not None:
            art.text(f"+{self.gain}", RIGHT - 62, 0, 21, CREAM if who.is_player else GREEN, "right")
            timing.text(_time_of(finish), RIGHT - 104, 0, 18, CREAM if who.is_player else ICE, "right", tabular=True)
        elif not who.is_player:
            art.text(PERSONALITY_LABELS[who.look](), RIGHT - 70, 0, 19, ICE, "right")
        if climb:
            for weight, paint in ((1.3, INK), (0.65, GREEN if climb > 0 else ORANGE)):
                chevron(moved, RIGHT - 122, 0, 9, 90 if climb > 0 else -90, paint, weight)
        art.attach(self.node)
        self.timing, self.moved = timing.attach(self.node), moved.attach(self.node)
        self.total = Label(self.node, RIGHT - 14, 0, 30, "right", tabular=True, outline=True)


def _time_of(finish: Finish) -> str:
    if finish.time_ms is not None:
        return clock(finish.time_ms / 1000)
    return tr("Retired") if RETIRED in finish.incidents else tr("Still out")


class Table:
    """Hangs from the middle of its first row."""

    def __init__(self, parent: NodePath, run: Run, field: Sequence[Contender], finishes: Sequence[Finish]) -> None:
        """`finishes` are those of the run's last race, if that is to be counted."""
        self._finishes, self._standings = finishes, standings(run)[::-1]
        before = run.as_after(len(run.results) - bool(finishes))
        was = {standing.rider: standing.place for standing in standings(before)} if was_ridden(before) else {}
        art = Drawing()
        for row in range(len(field)):
            place_badge(art, LEFT - 26, -PITCH * row, row + 1)
        art.attach(parent)
        self._rows = {
            rider: _Row(
                parent,
                field[rider],
                rider == run.rival,
                finishes[rider] if finishes else None,
                was.get(rider, place) - place,
            )
            for rider, place, _ in sorted(self._standings, key=lambda standing: field[standing.rider].is_player)
        }

    def show(self, time: float) -> int:
        """Returns how many points of the biggest gain have been counted."""
        counted = int(max(time - COUNT_AT, 0) / POINT_SECONDS)
        sorted_share = ease_out((time - SORT_AT) / SORT_SECONDS)
        for rider, place, points in self._standings:
            row, finished = self._rows[rider], self._finishes[rider].place if self._finishes else place
            row.node.set_z(-PITCH * (finished + (place - finished) * sorted_share - 1))
            row.total.show(str(points - max(row.gain - counted, 0)), GOLD)
            row.timing.set_alpha_scale(1 - clamped(2 * sorted_share))
            show_if(row.moved, sorted_share > 0.9)
        return min(counted, max(row.gain for row in self._rows.values()))
