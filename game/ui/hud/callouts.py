"""Says what just happened and why, so that the player learns the rules by riding."""

from typing import NamedTuple

from panda3d.core import NodePath

from game.sim import ITEMS, Event, Snapshot, events
from game.sim.controls import TrickKind
from game.text import tr
from game.track.obstacles import OBSTACLES
from game.track.surfaces import SURFACES
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.palette import CREAM, GOLD, ICE, ORANGE, RED, Colour, glossy
from game.ui.wording import rider_name

SECONDS_SHOWN = 1.9
MAX_SHOWN = 2
SPACING = 70


class Callout(NamedTuple):
    headline: str
    reason: str
    colour: Colour


def callout_for(event: Event, race: Snapshot, focus: int, mid_trick: bool, style: HudStyle) -> Callout | None:
    """`mid_trick` is whether a trick was under way in the tick before."""
    match event:
        case events.Rammed() if event.other == focus:
            headline = tr("Rammed by {name}!", name=_name(race, event.rider))
            return Callout(headline, tr("Swerve late to dodge a charge"), ORANGE)
        case events.Struck():
            return _strike(event, race, focus)
        case _ if event.rider != focus:
            return None
        case events.Landed(result="clean"):
            return Callout(tr("Clean landing!"), tr("No speed lost"), style.good)
        case events.Landed(result="rough"):
            return Callout(tr("Rough landing"), tr("Lean to match the slope"), ORANGE)
        case events.HitObstacle(hard=True) if not race.riders[focus].star_ticks:
            return Callout(_exclaimed(OBSTACLES[event.kind].label()), tr("It costs speed: steer round it"), ORANGE)
        case events.WipedOut() if mid_trick:
            return Callout(tr("Wipeout!"), tr("Finish the trick before you land"), RED)
        case events.WipedOut():
            reason = tr("The nose was too low") if event.direction == "forward" else tr("The nose was too high")
            return Callout(tr("Wipeout!"), reason, RED)
        case events.DidTrick():
            points = race.tuning.tricks.ticks(event.name) * race.tuning.stampede.trick_points_per_tick
            reason = f"+{points}" if race.rules.stampede else tr("Tricks shed heat")
            return Callout(_trick_name(event.name), reason, GOLD)
        case events.TakeoffBoosted():
            gained = f"+{style.speed(event.gain):.0f} {style.units_label}"
            reason = gained if event.gain > 0.3 else tr("It adds speed on slow jumps")
            return Callout(tr("Takeoff boost!"), reason, GOLD)
        case events.PickedUp() if event.item is not None:
            return Callout(ITEMS[event.item].headline(), ITEMS[event.item].blurb(), GOLD)
        case events.UsedItem(item="star"):
            return Callout(tr("Invincible!"), tr("Plough straight through"), GOLD)
        case events.PickedUp(kind="cane"):
            return Callout(tr("Candy cane!"), tr("Extra speed, no heat"), GOLD)
        case events.Cooled(by="rest"):
            return Callout(tr("Full power!"), tr("The engine has cooled"), style.good)
        case events.PickedUp(kind="wreath"):
            return Callout(tr("Wreath!"), tr("Engine cooled"), style.good)
        case events.Cooled(by=surface) if surface != "wreath" and surface != "rest":
            return Callout(_exclaimed(SURFACES[surface].label()), tr("Engine cooled"), ICE)
        case events.Overheated():
            return Callout(tr("Overheated!"), tr("Let go of turbo before the bar fills"), RED)
        case events.Rescued():
            return Callout(tr("Back on track"), "", ICE)
    return None


def knocks_into_the_air(event: Event, rider: int) -> bool:
    match event:
        case events.HitRival():
            return event.other == rider
        case events.HitObstacle(hard=True) | events.Struck(by="star"):
            return event.rider == rider
    return False


def _exclaimed(label: str) -> str:
    return tr("{thing}!", thing=label)


def _trick_name(trick: TrickKind) -> str:
    match trick:
        case "salute":
            return tr("Salute!")
        case "superman":
            return tr("Superman!")
        case "handstand":
            return tr("Handstand!")
        case "star-jump":
            return tr("Star Jump!")
        case "spin":
            return tr("Spin!")


def _strike(event: events.Struck, race: Snapshot, focus: int) -> Callout | None:
    words = ITEMS[event.by].strike
    if words is not None and event.rider == focus:
        blame = words.own_fault() if event.other == focus else words.blame(name=_name(race, event.other))
        return Callout(words.suffered(), blame, RED)
    if words is not None and event.other == focus:
        return Callout(words.scored(), tr("You got {name}", name=_name(race, event.rider)), GOLD)
    return None


def _name(race: Snapshot, rider: int) -> str:
    return font.shortened(rider_name(race, rider), 1, 7)


class Callouts:
    """The newest pops in at the top and pushes the one before it down."""

    def __init__(self, parent: NodePath) -> None:
        self._parent = parent
        self._time = 0.0
        self._shown: list[tuple[NodePath, float]] = []

    def add(self, callout: Callout) -> None:
        art = Drawing()
        art.text(callout.headline, 0, 0, 42, glossy(callout.colour), outline=True)
        art.text(callout.reason, 0, -35, 21, CREAM, outline=True)
        self._shown.insert(0, (art.attach(self._parent), self._time))
        if len(self._shown) > MAX_SHOWN:
            self._shown.pop()[0].remove_node()

    def update(self, dt: float) -> None:
        self._time += dt
        while self._shown and self._time - self._shown[-1][1] > SECONDS_SHOWN:
            self._shown.pop()[0].remove_node()
        for row, (node, born) in enumerate(self._shown):
            age = self._time - born
            node.set_scale(max(overshoot(age / 0.25), 0.01) * (0.8 if row else 1.0))
            node.set_z(approach(node.get_z(), -SPACING * row, 20, dt))
            node.set_alpha_scale(clamped((SECONDS_SHOWN - age) / 0.25))
