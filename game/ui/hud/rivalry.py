"""What there is to beat: the medals and the ghost in a time trial, and the rival in a duel."""

from panda3d.core import NodePath

from game.career.chase import Chase
from game.career.medals import MEDAL_NAMES, medal_times
from game.sim import RiderView, Snapshot, events
from game.text import tr, tr_as
from game.ui import font, icons
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.label import Label
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, MEDALS, ORANGE, faded, glossy
from game.ui.parts import medal, plate
from game.ui.wording import clock, rider_name

SPLIT_SECONDS = 3.0
ROW = 36


def gap_words(seconds: float, decimals: int = 2) -> str:
    return f"{'+' if seconds > 0 else '–'}{abs(seconds):.{decimals}f}"


def chase_icon(art: Drawing, x: float, y: float, won: int | None) -> None:
    """A medal, or else a ghost."""
    if won is None:
        icons.ghost(art, x, y, 14)
    else:
        medal(art, x, y - 1, 13, MEDALS[won], MEDAL_NAMES[won]()[0])


class Targets:
    """Hangs from its top left corner: the times to beat, fastest first. Those gone by are struck out."""

    def __init__(self, parent: NodePath, race: Snapshot, chase: Chase, medals: bool) -> None:
        times: dict[int | str, float | None] = dict(enumerate(medal_times(race.track) if medals else ()))
        own = "best" if chase.time == chase.best else "ghost"
        self._chased_row = None if chase.ghost is None else own if chase.medal is None else chase.medal
        times |= {"best": chase.best, "ghost": chase.time if self._chased_row == "ghost" else None}
        self._rows = sorted(((time, kind) for kind, time in times.items() if time is not None), key=lambda row: row[0])
        self._node = Drawing().attach(parent)
        self._missed = -1

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        now = rider.finish_time or race.time
        missed = sum(time < now for time, _ in self._rows)
        if missed == self._missed or not self._rows:
            return
        self._missed = missed
        art, height = Drawing(), ROW * len(self._rows) + 14
        plate(art, 90, -height / 2, 180, height)
        for row, (time, kind) in enumerate(self._rows):
            y, gone = -7 - ROW * (row + 0.5), row < missed
            if kind == self._chased_row:
                art.box(90, y, 170, ROW - 2, 11, faded(INK, 0.8))
                icons.ghost(art, 160, y, 11)
            if isinstance(kind, int):
                medal(art, 28, y - 1, 13, BLUE if gone else MEDALS[kind], MEDAL_NAMES[kind]()[0])
            elif kind == "best":
                art.text(font.shortened(tr_as("the player's time", "Best"), 17, 42), 29, y, 17, BLUE if gone else GOLD)
            art.text(clock(time, 2), 143, y, 23, BLUE if gone else CREAM, "right", tabular=True)
            if gone:
                art.stroke([(56, y), (145, y)], 2.5, ICE)
        art.replace(self._node)


class GhostTag:
    """Whose ghost it is. It floats over the ghost, and fades toward the edge of the picture."""

    def __init__(self, parent: NodePath) -> None:
        self.node = Drawing().attach(parent)
        self.node.reparent_to(parent, -1)
        self._half_width = 0.0

    def show(self, chase: Chase) -> None:
        art, name = Drawing(), font.shortened(chase.name, 18, 190)
        self._half_width = half = font.text_width(name, 18) / 2 + 27
        art.box(0, 0, 2 * half, 28, 14, faded(INK, 0.75))
        chase_icon(art, 17 - half, 0, chase.medal)
        art.text(name, half - 14, 0, 18, CREAM, "right")
        art.replace(self.node)

    def place(self, x: float, y: float, width: float, height: float) -> None:
        room = min(width / 2 - abs(x) - self._half_width, height / 2 - abs(y) - 20)
        self.node.set_pos(x, 0, y)
        self.node.set_alpha_scale(clamped(room / 60))


class Splits:
    """At each gate: the time, how it compares with the one that is chased, and what the last sector made of that."""

    def __init__(self, parent: NodePath, chase: Chase, style: HudStyle) -> None:
        self._chase, self._style = chase, style
        self._node = Drawing().attach(parent, 0, -42)
        self._age = SPLIT_SECONDS
        self._gaps: dict[int, float] = {}  # by gate

    def after_tick(self, race: Snapshot, rider: RiderView) -> None:
        for event in race.events:
            if event.rider == rider.id and isinstance(event, events.PassedGate | events.FinishedLap):
                time = event.time if isinstance(event, events.PassedGate) else sum(rider.lap_times)
                self._show(rider.gates - 1, time)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._age = self._age + dt if rider.gates else SPLIT_SECONDS
        show_if(self._node, self._age < SPLIT_SECONDS)
        if self._age < SPLIT_SECONDS:
            self._node.set_scale(0.5 + 0.5 * overshoot(self._age / 0.25))
            self._node.set_alpha_scale(clamped((SPLIT_SECONDS - self._age) / 0.25))

    def _show(self, gate: int, time: float) -> None:
        art = Drawing()
        if 0 <= gate < len(self._chase.splits):
            self._gaps[gate] = gap = round(time - self._chase.splits[gate], 3)
            plate(art, 0, 0, 350, 60)
            art.text(clock(time, 2), -102, 9, 27, tabular=True)
            art.text(font.shortened(self._chase.name, 16, 130), -102, -16, 16, ICE)
            art.box(72, 0, 196, 50, 12, glossy(ORANGE if gap > 0 else self._style.good))
            if further := gate > 0 and gate - 1 in self._gaps:
                art.text(tr("{gap} in this sector", gap=gap_words(gap - self._gaps[gate - 1])), 72, -15, 15, INK)
            words = tr("{gap} behind", gap=gap_words(gap)) if gap > 0 else tr("{gap} ahead", gap=gap_words(gap))
            art.text(words, 72, 8 * further, 26, INK)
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
