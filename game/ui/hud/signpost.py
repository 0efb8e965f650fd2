"""A sign that comes up before a fork, a gap or a hazard. Its picture and its words fit the camera."""

from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.sim.avalanche import presses
from game.sim.flight import landing_ahead
from game.text import Phrase, tr
from game.track import Track
from game.track.ahead import coming_up, hazard_coming_up
from game.track.drums import pit_at
from game.track.ground import Gap
from game.track.hazards import Hazard
from game.track.way import Branch
from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, overshoot
from game.ui.hud import sign_pictures
from game.ui.hud.style import HudStyle
from game.ui.palette import CANDY, CREAM, GOLD, PANEL, WHITE, glossy
from game.ui.parts import plate

HEADLINE, ADVICE, WIDEST_WORDS = 30, 20, 350
PICTURE_WIDTH, HEIGHT = 90, 72
FADE_SECONDS = 0.2
FIRST_TICK = 54  # when "Go!" has gone
SECOND_ROW = 66  # lower, under a tally, a split or a countdown
_HEADLINES = {
    **{"bell": Phrase("Swinging bell"), "bauble": Phrase("Swinging bauble"), "icicle": Phrase("Swinging icicle")},
    **{"lantern": Phrase("Swinging lantern"), "snowball": Phrase("Rolling snowballs"), "ball": Phrase("Rolling balls")},
    **{"gumdrop": Phrase("Rolling gumdrops"), "boulder": Phrase("Rockfall")},
}


class Sign(NamedTuple):
    thing: Branch | Gap | Hazard
    side_on: bool
    urgent: bool  # the jump will fall short, or the hazard is coming


def sign_for(race: Snapshot, rider: RiderView, side_on: bool) -> Sign | None:
    if race.tick < FIRST_TICK or not rider.racing or rider.down_ticks or rider.wrong_way:
        return None
    way = race.track.way(rider.way)
    thing = coming_up(race.track, way, rider.distance)
    hazard = hazard_coming_up(race.track, way, rider.distance, race.time)
    if presses(rider.avalanche_behind, race.tuning.avalanche.lag) and not isinstance(thing, Gap):
        chasing = next((each for each in race.track.hazards if each.kind == "avalanche"), None)
        return None if chasing is None else Sign(chasing, side_on, True)
    if isinstance(thing, Gap):
        if not rider.carried and (hazard is None or way.gap(thing.start, hazard.start) > 0):
            flying = rider.airborne and way.gap(rider.distance, thing.start) < 10
            short = flying and pit_at(race.track, way, landing_ahead(race.track, race.tuning, rider).distance) is thing
            return Sign(thing, side_on, short)
    elif thing is not None:
        return Sign(thing, side_on, False)
    return None if hazard is None else Sign(hazard, side_on, _is_urgent(hazard, race.time))


def _is_urgent(hazard: Hazard, seconds: float) -> bool:
    if hazard.kind == "gust":
        return hazard.warning(seconds) or hazard.blowing(seconds) > 0
    return hazard.kind in ("train", "crack") and hazard.warning(seconds)


def words_on(sign: Sign, track: Track) -> tuple[str, str]:
    match sign.thing:
        case Branch() as branch:
            steering, leap = _steering(branch.side, sign.side_on), any(gap.way == branch.number for gap in track.gaps)
            return branch.name, tr("{steering}. It has a gap!", steering=steering) if leap else steering
        case Gap() if sign.urgent:
            return tr("Too short!"), tr("Lean back to fly further")
        case Gap():
            return tr("Gap ahead!"), tr("Keep your speed up")
        case Hazard(kind="train") if sign.urgent:
            return tr("Train coming!"), tr("Beat it, or let it pass")
        case Hazard(kind="train"):
            return tr("Crossing ahead"), tr("Watch the lamps")
        case Hazard(kind="drum"):
            return tr("Drums!"), tr("Land level to keep the beat")
        case Hazard(kind="crack") if sign.urgent:
            return tr("The ice is breaking!"), tr("Keep off the cracks")
        case Hazard(kind="crack"):
            return tr("Open water"), tr("Go round it, or jump it")
        case Hazard(kind="gust") if sign.urgent:
            return tr("Gust!"), _into_the_wind(-sign.thing.rightward, sign.side_on)
        case Hazard(kind="gust"):
            return tr("Crosswind"), tr("Watch the windsocks")
        case Hazard(kind="avalanche") if sign.urgent:
            return tr("It's gaining!"), tr("Use turbo to get away")
        case Hazard(kind="avalanche"):
            return tr("Avalanche!"), tr("Don't slow down")
        case Hazard(kind="bell"):
            return _HEADLINES[sign.thing.look](), tr("Watch its shadow")
        case _:
            return _HEADLINES[sign.thing.look](), tr("Watch the marked lane")


def _into_the_wind(side: int, side_on: bool) -> str:
    if side_on:
        return tr("Steer up against it") if side < 0 else tr("Steer down against it")
    return tr("Steer left against it") if side < 0 else tr("Steer right against it")


def _steering(side: int, side_on: bool) -> str:
    """From the side, the track's left is up the screen."""
    if side_on:
        return tr("Steer up to take it") if side < 0 else tr("Steer down to take it")
    return tr("Steer left to take it") if side < 0 else tr("Steer right to take it")


class Signpost:
    def __init__(self, parent: NodePath, camera: Callable[[], str], style: HudStyle) -> None:
        self._camera, self._style = camera, style
        self._node = Drawing().attach(parent)
        self._shown: Sign | None = None
        self._age, self._gone_for = 0.0, FADE_SECONDS

    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None:
        sign = sign_for(race, rider, self._camera() == "side")
        if sign is not None and sign != self._shown:
            self._age *= self._shown is not None and self._shown.thing is sign.thing
            self._draw(sign, race.track)
        self._shown, self._age = sign, self._age + dt
        self._gone_for = self._gone_for + dt if sign is None else 0.0
        show_if(self._node, self._gone_for < FADE_SECONDS)
        if self._gone_for < FADE_SECONDS:
            throb = self._style.throb(self._age, 9) if sign is not None and sign.urgent else 0.0
            self._node.set_z(0 if race.cut_off_tick is None else -SECOND_ROW)
            self._node.set_scale(0.6 + 0.4 * overshoot(self._age / 0.22) + 0.08 * throb)
            self._node.set_alpha_scale(clamped(1 - self._gone_for / FADE_SECONDS))

    def _draw(self, sign: Sign, track: Track) -> None:
        headline, advice = words_on(sign, track)
        headline, advice = (
            font.shortened(headline, HEADLINE, WIDEST_WORDS),
            font.shortened(advice, ADVICE, WIDEST_WORDS),
        )
        width = PICTURE_WIDTH + max(font.text_width(headline, HEADLINE), font.text_width(advice, ADVICE)) + 20
        art, middle, left = Drawing(), (PICTURE_WIDTH - width) / 2, PICTURE_WIDTH - width / 2
        plate(art, 0, 0, width, HEIGHT, CANDY if sign.urgent else PANEL)
        if isinstance(sign.thing, Branch):
            sign_pictures.fork(art, middle, sign.thing.side, sign.side_on)
        elif isinstance(sign.thing, Gap):
            sign_pictures.gap(art, middle, sign.urgent)
        else:
            sign_pictures.hazard(art, middle)
        art.text(headline, left, 13, HEADLINE, WHITE if sign.urgent else glossy(GOLD), "left", outline=True)
        art.text(advice, left, -17, ADVICE, CREAM, "left", outline=True)
        art.replace(self._node)
