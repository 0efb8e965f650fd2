"""Says what just happened and why, so that the player learns the rules by riding."""

from typing import NamedTuple

from panda3d.core import NodePath

from game.sim import Event, Race
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped, overshoot
from game.ui.hud.style import HudStyle
from game.ui.palette import CREAM, GOLD, ICE, ORANGE, RED, Colour, glossy
from game.ui.wording import titled

SECONDS_SHOWN = 1.9
MAX_SHOWN = 2
SPACING = 70
_GIFTS = {
    "bauble": ("Red bauble!", "It homes on the rider ahead"),
    "star": ("Star!", "A few seconds of invincibility"),
    "ice": ("Ice patch!", "Leave it for whoever follows"),
    "cane": ("Spare cane!", "A boost whenever you like"),
}


class Callout(NamedTuple):
    headline: str
    reason: str
    colour: Colour


def callout_for(event: Event, race: Race, focus: int, mid_trick: bool, style: HudStyle) -> Callout | None:
    """`mid_trick` is whether a trick was under way in the tick before."""
    if event.kind == "ram" and event.data["other"] == focus:
        return Callout(f"Rammed by {_name(race, event.rider)}!", "Swerve late to dodge a charge", ORANGE)
    if event.kind == "struck":
        return _strike(event, race, focus)
    if event.rider != focus:
        return None
    match event.kind, event.data:
        case "landing", {"result": "clean"}:
            return Callout("Clean landing!", "No speed lost", style.good)
        case "landing", {"result": "rough"}:
            return Callout("Rough landing", "Lean to match the slope", ORANGE)
        case "obstacle", {"hard": True, "kind": kind} if not race.riders[focus].star_ticks:
            return Callout(f"{titled(kind).capitalize()}!", "It costs speed: steer round it", ORANGE)
        case "wipeout", _ if mid_trick:
            return Callout("Wipeout!", "Finish the trick before you land", RED)
        case "wipeout", {"direction": direction}:
            return Callout("Wipeout!", "The nose was too " + ("low" if direction == "forward" else "high"), RED)
        case "trick", {"name": name} if race.rules.stampede:
            points = race.tuning.tricks.ticks(name) * race.tuning.stampede.trick_points_per_tick
            return Callout(f"{titled(name)}!", f"+{points}", GOLD)
        case "trick", {"name": name}:
            return Callout(f"{titled(name)}!", "Tricks shed heat", GOLD)
        case "takeoff-boost", {"gain": gain}:
            gained = f"+{style.speed(gain):.0f} {style.units}"
            return Callout("Takeoff boost!", gained if gain > 0.3 else "It adds speed on slow jumps", GOLD)
        case "pickup", {"kind": "gift", "item": item}:
            return Callout(*_GIFTS[item], GOLD)
        case "item", {"item": "star"}:
            return Callout("Invincible!", "Plough straight through", GOLD)
        case "pickup", {"kind": "cane"}:
            return Callout("Candy cane!", "Extra speed, no heat", GOLD)
        case "pickup", {"kind": "wreath"}:
            return Callout("Wreath!", "Engine cooled", style.good)
        case "cooled", {"by": "slush"}:
            return Callout("Slush!", "Engine cooled", ICE)
        case "cooled", {"by": "rest"}:
            return Callout("Full power!", "The engine has cooled", style.good)
        case "overheat", _:
            return Callout("Overheated!", "Let go of turbo before the bar fills", RED)
        case "rescue", _:
            return Callout("Back on track", "", ICE)
    return None


def knocks_into_the_air(event: Event, rider: int) -> bool:
    if event.kind == "hit":
        return bool(event.data["other"] == rider)
    knocked = event.data.get("hard") if event.kind == "obstacle" else event.data.get("by") == "star"
    return event.rider == rider and bool(knocked)


def _strike(event: Event, race: Race, focus: int) -> Callout | None:
    bauble, thrower = event.data["by"] == "bauble", event.data["other"]
    if event.rider == focus:
        whose = "Your own" if thrower == focus else f"{_name(race, thrower)}'s"
        return Callout("Baubled!" if bauble else "Slipped!", f"{whose} {'bauble' if bauble else 'ice patch'}", RED)
    if thrower == focus:
        return Callout("Direct hit!" if bauble else "Iced!", f"You got {_name(race, event.rider)}", GOLD)
    return None


def _name(race: Race, rider: int) -> str:
    return font.shortened(race.riders[rider].name, 1, 7)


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
