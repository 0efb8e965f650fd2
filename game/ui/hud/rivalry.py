"""What there is to beat: the medals and the ghost in a time trial, and the rival in a duel."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.career.medals import MEDAL_NAMES, medal_times
from game.sim import RiderView, Snapshot, events
from game.text import tr, tr_as
from game.ui import font, icons
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.label import Label
from game.ui.palette import BLUE, CREAM, ICE, INK, MEDALS, ORANGE, glossy
from game.ui.parts import medal, plate
from game.ui.wording import clock, rider_name

SPLIT_SECONDS = 3.0
ROW = 36


def gap_words(seconds: float, decimals: int = 2) -> str:
    return f"{'+' if seconds > 0 else '–'}{abs(seconds):.{decimals}f}"


class Targets:
    """Hangs from its top left corner: the times to beat, fastest first. Those gone by are dimmed."""

    def __init__(self, parent: NodePath, race: Snapshot, ghost_time: float | None, medals: bool) -> None:
        times = [*enumerate(medal_times(race.track) if medals else ()), (None, ghost_time)]
        self._rows = sorted(((time, index) for index, time in times if time is not None), key=lambda row: row[0])
        self._node = Drawing().attach(parent)
        self._missed = -1

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        now = rider.finish_time or race.time
        missed = sum(time < now for time, _ in self._rows)
        if missed == self._missed or not self._rows:
            return
        self._missed = missed
        art, height = Drawing(), ROW * len(self._rows) + 14
        plate(art, 78, -height / 2, 156, height)
        for row, (time, index) in enumerate(self._rows):
            y = -7 - ROW * (row + 0.5)
            if index is None:
                icons.ghost(art, 26, y, 14)
            else:
                medal(art, 26, y - 1, 13, BLUE if row < missed else MEDALS[index], MEDAL_NAMES[index]()[0])
            art.text(clock(time, 2), 144, y, 23, BLUE if row < missed else CREAM, "right", tabular=True)
            if row < missed:
                art.stroke([(52, y), (146, y)], 2.5, ICE)
        art.replace(self._node)


class Splits:
    """At each gate: the time, and how it compares with the ghost's."""

    def __init__(self, parent: NodePath, ghost_splits: Sequence[float], style: HudStyle) -> None:
        self._ghost_splits, self._style = ghost_splits, style
        self._node = Drawing().attach(parent, 0, -42)
        self._age = SPLIT_SECONDS

    def after_tick(self, race: Snapshot, rider: RiderView) -> None:
        for event in race.events:
            if event.rider == rider.id and isinstance(event, events.PassedGate | events.FinishedLap):
                time = event.time if isinstance(event, events.PassedGate) else sum(rider.lap_times)
                self._show(rider.gates - 1, time)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._age += dt
        show_if(self._node, self._age < SPLIT_SECONDS)
        if self._age < SPLIT_SECONDS:
            self._node.set_scale(0.5 + 0.5 * overshoot(self._age / 0.25))
            self._node.set_alpha_scale(clamped((SPLIT_SECONDS - self._age) / 0.25))

    def _show(self, gate: int, time: float) -> None:
        art = Drawing()
        if 0 <= gate < len(self._ghost_splits):
            gap = time - self._ghost_splits[gate]
            plate(art, 0, 0, 330, 50)
            art.text(clock(time, 2), -98, 0, 28, tabular=True)
            art.box(62, 0, 196, 40, 12, glossy(ORANGE if gap > 0 else self._style.good))
            words = tr("{gap} behind", gap=gap_words(gap)) if gap > 0 else tr("{gap} ahead", gap=gap_words(gap))
            art.text(words, 62, 0, 26, INK)
        else:
            plate(art, 0, 0, 210, 50)
            art.text(tr_as("time at a gate", "Split"), -88, 0, 22, ICE, "left")
            art.text(clock(time, 2), 90, 0, 28, align="right", tabular=True)
        art.replace(self._node)
        self._age = 0.0


class DuelGap:
    """Hangs from its top left corner, under the position."""

    HEIGHT = 72

    def __init__(self, parent: NodePath, race: Snapshot, rider: RiderView, style: HudStyle) -> None:
        self._style = style
        self._rival = next(other.id for other in race.riders if other is not rider)
        art = Drawing()
        plate(art, 88, -30, 176, 60)
        art.text(font.shortened(rider_name(race, self._rival), 19, 156), 88, -16, 19, ICE)
        art.attach(parent)
        self._gap = Label(parent, 88, -41, 24, tabular=True)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        if rider.finish_time is None:
            lead = race.riders[self._rival].distance - rider.distance
            words = tr("{gap:.0f} m ahead", gap=lead) if lead > 0 else tr("{gap:.0f} m behind", gap=abs(lead))
            self._gap.show(words, ORANGE if lead > 0 else self._style.good)
