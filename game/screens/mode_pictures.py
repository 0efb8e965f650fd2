"""How each mode looks in the menus: its icon, and the toys in its showroom."""

from collections.abc import Callable
from typing import NamedTuple

from game.mode_kinds import MODE_KINDS, ModeKind
from game.modes.cast import CAST
from game.ui import icons
from game.ui.drawing import Drawing

TO_THE_RIGHT = 235


class Toy(NamedTuple):
    across: float
    back: float
    vehicle: str | None
    look: str
    mood: str = "idle"
    heading: float | None = TO_THE_RIGHT
    name: str = ""


class ModePicture(NamedTuple):
    icon: Callable[[Drawing, float, float, float], object]
    toys: tuple[Toy, ...]


def _member(across: float, back: float, key: str, heading: float = TO_THE_RIGHT) -> Toy:
    member = CAST[key]
    return Toy(across, back, member.vehicle, member.personality, heading=heading, name=member.name)


def _picture(kind: ModeKind) -> ModePicture:
    match kind:
        case "race":
            toys = Toy(0, -1.3, "sled", "player"), _member(-1.8, 0.6, "fizz"), _member(1.7, 1.0, "muffle")
            return ModePicture(icons.flag, toys)
        case "trial":
            return ModePicture(icons.ghost, (Toy(0, -0.8, "bike", "player"),))
        case "duel":
            facing = Toy(-1.4, 0, "sled", "player"), _member(1.4, 0, "rumpus", 360 - TO_THE_RIGHT)
            return ModePicture(icons.hat, facing)
        case "stampede":
            pack = (
                Toy(0, -1.4, "sled", "player", "cheer"),
                _member(-2.0, -0.3, "sparky"),
                _member(1.7, 0.0, "humbug"),
                _member(-0.7, 1.0, "sprocket"),
                Toy(0.9, 1.6, "bike", "shy"),
                _member(-2.2, 2.2, "wren"),
                Toy(2.5, 2.2, "sled", "shy"),
            )
            return ModePicture(icons.bell, pack)


MODE_PICTURES: dict[str, ModePicture] = {kind: _picture(kind) for kind in MODE_KINDS}
CUP_TOYS = Toy(-1.5, -0.3, None, "player", "cheer", None), Toy(1.5, -0.3, None, "angry", "sulk", None, "Humbug")
DAILY_TOYS = Toy(-0.9, -0.6, "sled", "player"), _member(1.5, 0.8, "wisp")
