"""A sign that comes up before a fork or a gap. Its picture and its words fit the camera."""

from collections.abc import Callable

import numpy as np
from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.sim.flight import landing_ahead
from game.text import tr
from game.track.ahead import coming_up
from game.track.ground import Gap
from game.track.way import Branch
from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, PANEL, WHITE, Colour, glossy
from game.ui.parts import plate, turned

HEADLINE, ADVICE, WIDEST_WORDS = 30, 20, 330
PICTURE_WIDTH, HEIGHT = 84, 72
FADE_SECONDS = 0.2


class Signpost:
    def __init__(self, parent: NodePath, camera: Callable[[], str], style: HudStyle) -> None:
        self._camera, self._style = camera, style
        self._node = Drawing().attach(parent)
        self._shown: tuple[Branch | Gap, bool, bool] | None = None  # with whether it is seen from the side, and short
        self._age, self._gone_for = 0.0, FADE_SECONDS
        self.words: tuple[str, ...] = ()

    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None:
        way = race.track.way(rider.way)
        heeded = race.tick > 0 and rider.racing and not (rider.down_ticks or rider.wrong_way)
        thing = coming_up(race.track, way, rider.distance) if heeded else None
        if thing is None or (rider.carried and isinstance(thing, Gap)):
            self._shown, self.words = None, ()
            self._gone_for += dt
        else:
            flying = isinstance(thing, Gap) and rider.airborne and way.gap(rider.distance, thing.start) < 3
            short = flying and way.gap_at(landing_ahead(race.track, race.tuning, rider).distance) is not None
            if (wanted := (thing, self._camera() == "side", short)) != self._shown:
                self._age = self._age if self._shown and self._shown[0] is thing else 0.0
                self._shown, self._gone_for = wanted, 0.0
                self._draw(race, *wanted)
        self._age += dt
        show_if(self._node, self._gone_for < FADE_SECONDS)
        if self._gone_for < FADE_SECONDS:
            throb = self._style.throb(self._age, 9) if self._shown and self._shown[2] else 0.0
            self._node.set_scale(0.6 + 0.4 * overshoot(self._age / 0.22) + 0.08 * throb)
            self._node.set_alpha_scale(clamped(1 - self._gone_for / FADE_SECONDS))

    def _draw(self, race: Snapshot, thing: Branch | Gap, side_on: bool, short: bool) -> None:
        if isinstance(thing, Branch):
            leap = any(gap.way == thing.number for gap in race.track.gaps)
            advice = _steering(thing.side, side_on)
            self.words = thing.name, tr("{steering}: it has a gap", steering=advice) if leap else advice
        elif short:
            self.words = tr("Too short!"), tr("Lean back to fly further")
        else:
            self.words = tr("Gap ahead!"), tr("Keep your speed up")
        headline = font.shortened(self.words[0], HEADLINE, WIDEST_WORDS)
        advice = font.shortened(self.words[1], ADVICE, WIDEST_WORDS)
        width = PICTURE_WIDTH + max(font.text_width(headline, HEADLINE), font.text_width(advice, ADVICE)) + 26
        art, left = Drawing(), -width / 2
        plate(art, 0, 0, width, HEIGHT, CANDY if short else PANEL)
        if isinstance(thing, Branch):
            _fork(art, left + PICTURE_WIDTH / 2 + 3, thing.side, side_on)
        else:
            _gap(art, left + PICTURE_WIDTH / 2 + 3, short)
        art.text(
            headline, left + PICTURE_WIDTH + 6, 13, HEADLINE, WHITE if short else glossy(GOLD), "left", outline=True
        )
        art.text(advice, left + PICTURE_WIDTH + 6, -17, ADVICE, CREAM, "left", outline=True)
        art.replace(self._node)


def _steering(side: int, side_on: bool) -> str:
    """From the side, the track's left is up the screen."""
    if side_on:
        return tr("Steer up") if side < 0 else tr("Steer down")
    return tr("Steer left") if side < 0 else tr("Steer right")


def _arrow(art: Drawing, points: np.ndarray, width: float, colour: Colour) -> None:
    ahead = (points[-1] - points[-2]) / np.linalg.norm(points[-1] - points[-2]) * width
    aside = np.array([-ahead[1], ahead[0]])
    art.stroke(points, width, colour)
    art.polygon([points[-1] + 1.3 * aside, points[-1] + 1.7 * ahead, points[-1] - 1.3 * aside], colour)


def _fork(art: Drawing, x: float, side: int, side_on: bool) -> None:
    main = np.array([(-25, -12), (18, -12)])
    branch = np.array([(-25, -12), (-15, -12), (-8, -9.5), (-2, -4), (9, 12)])
    for line, width, colour in ((main, 6, ICE), (branch, 9, GOLD)):
        _arrow(art, np.add(turned(line * (1, -side), 0 if side_on else 90), (x, 0)), width, colour)


def _gap(art: Drawing, x: float, short: bool) -> None:
    for bank in ([(-32, -25), (-13, -25), (-13, -3), (-32, -13)], [(32, -25), (13, -25), (13, -5), (32, -13)]):
        art.polygon(np.add(bank, (x, 0)), WHITE)
    share = np.linspace(0, 1, 9)
    reach, drop = (21, 14) if short else (40, 0)
    flight = np.column_stack([x - 21 + reach * share, 3 + 22 * share * (1 - share) * 3 + (6 - drop) * share])
    _arrow(art, flight, 5.5, INK if short else GOLD)
