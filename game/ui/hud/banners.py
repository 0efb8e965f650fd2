"""The big words of a race: Ready, Set, Go, the last lap, the finish and the wrong way."""

import math

import numpy as np
from panda3d.core import NodePath

from game.sim import TICK_RATE, RiderView, Snapshot, events
from game.text import Phrase, ordinal, tr
from game.ui.canvas import show_if
from game.ui.drawing import Drawing, arc
from game.ui.easing import clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.palette import CANDY, GOLD, GREEN, INK, NAVY, RED, SNOW, WHITE, Paint, glossy
from game.ui.parts import chevron, key_cap, key_width, pill, plate
from game.ui.wording import clock

LIGHTS = {"ready": (Phrase("Ready"), RED), "set": (Phrase("Set"), GOLD), "go": (Phrase("Go!"), GREEN)}


def _verdict(race: Snapshot, finish: events.Finished, own: bool) -> str:
    place = ordinal(finish.place)
    if len(race.riders) == 1:
        return clock(finish.time)
    if finish.place == 1 and own:
        return tr("You win!")
    if race.rules.stampede and own and not race.rules.online:
        qualified = finish.place <= race.tuning.stampede.qualifiers
        return tr("{place}: qualified!", place=place) if qualified else tr("{place}: out", place=place)
    return tr("{place} place", place=place)


class Banner:
    def __init__(self, parent: NodePath, style: HudStyle, own: bool) -> None:
        self._style, self._own = style, own
        self._node = Drawing().attach(parent)
        self._age = self._seconds = 0.0

    def after_tick(self, race: Snapshot, rider: RiderView) -> None:
        if race.tick > 1 and self._seconds == math.inf:  # a stalled connection has missed Go
            self._seconds = 0.0
        for event in race.events:
            match event:
                case events.LightShown():
                    self._show_light(event.light)
                case events.FinishedLap(rider=rider.id) if event.lap == race.rules.laps - 1:
                    self._show(Drawing(), tr("Last lap!"), 76, glossy(GOLD), 1.8)
                case events.Finished(rider=rider.id):
                    art = Drawing()
                    art.text(_verdict(race, event, self._own), 0, -78, 48, SNOW, outline=True)
                    self._show(art, tr("Finish!"), 110, glossy(GOLD), 3.2)

    @property
    def showing(self) -> bool:
        return self._age < self._seconds

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._age += dt
        show_if(self._node, self.showing)
        if self.showing:
            self._node.set_scale(0.5 + 0.5 * overshoot(self._age / 0.25))
            self._node.set_alpha_scale(clamped((self._seconds - self._age) / 0.2))

    def _show_light(self, light: events.Light) -> None:
        word, colour = LIGHTS[light]
        colour = self._style.good if colour == GREEN else colour
        art = Drawing()
        art.box(0, 82, 150, 54, 27, INK)
        for index in range(len(LIGHTS)):
            lit = index <= list(LIGHTS).index(light)
            art.disc(46 * (index - 1), 82, 18, glossy(colour) if lit else NAVY)
        self._show(art, word(), 124 if light == "go" else 100, glossy(colour), 0.9 if light == "go" else math.inf)

    def _show(self, art: Drawing, words: str, size: float, paint: Paint, seconds: float) -> None:
        art.text(words, 0, 0, size, paint, outline=True)
        art.replace(self._node)
        self._age, self._seconds = 0.0, seconds


class WrongWay:
    def __init__(self, parent: NodePath, style: HudStyle) -> None:
        self._style, self._time = style, 0.0
        art = Drawing()
        pill(art, 0, 0, 380, 72, CANDY)
        art.stroke(np.vstack([(-150, 17), arc(-138, 2, 15, 90, -90), (-156, -13)]), 8, WHITE)
        chevron(art, -157, -13, 12, 180, WHITE)
        art.text(tr("Wrong way!"), 28, 0, 48, outline=True)
        self._node = art.attach(parent, 0, 56)
        self._advice = Drawing().attach(self._node)

    def show_key(self, rescue: str) -> None:
        art = Drawing()
        width = art.text(tr("Turn round, or press"), -key_width(rescue) / 2 - 5, -66, 22, outline=True)
        key_cap(art, width / 2 + 5, -66, rescue)
        art.replace(self._advice)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._time += dt
        show_if(self._node, rider.wrong_way)
        if rider.wrong_way:
            self._node.set_scale(0.96 + 0.08 * self._style.throb(self._time, 4))


class Countdown:
    """How long a player has left once another has finished, or that they have retired. Online, all see the count."""

    def __init__(self, parent: NodePath) -> None:
        self._node = Drawing().attach(parent)
        self.words = ""

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        end = race.cut_off_tick
        left = None if end is None else max(math.ceil((end - race.tick) / TICK_RATE), 0)
        if left is not None and rider.racing and (rider.is_player or not race.rules.online):
            words = tr("{seconds} s to finish", seconds=left)
        elif left is not None and race.rules.online and any(player.racing for player in race.players):
            words = tr("Ends in {seconds} s", seconds=left)
        else:
            words, left = tr("Retired") if rider.retired else "", None
        if words != self.words:
            self.words, art = words, Drawing()
            if words:
                plate(art, 0, 0, 280, 56)
                art.text(words, 0, 0, 36, glossy(RED if left is not None and left <= 10 else GOLD), outline=True)
            art.replace(self._node)
