"""How each mode looks in the menus: its icon, and the toys in its showroom."""

from collections.abc import Callable
from typing import NamedTuple

from game.mode_kinds import MODE_KINDS, ModeKind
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


class ModePicture(NamedTuple):
    icon: Callable[[Drawing, float, float, float], object]
    toys: tuple[Toy, ...]


def _picture(kind: ModeKind) -> ModePicture:
    match kind:
        case "race":
            toys = Toy(0, -1.3, "sled", "player"), Toy(-1.8, 0.6, "bike", "mad"), Toy(1.7, 1.0, "sled", "shy")
            return ModePicture(icons.flag, toys)
        case "trial":
            return ModePicture(icons.ghost, (Toy(0, -0.8, "bike", "player"),))
        case "duel":
            facing = Toy(-1.4, 0, "sled", "player"), Toy(1.4, 0, "sled", "mad", heading=360 - TO_THE_RIGHT)
            return ModePicture(icons.hat, facing)
        case "stampede":
            pack = (
                Toy(0, -1.4, "sled", "player", "cheer"),
                Toy(-2.0, -0.3, "bike", "shy"),
                Toy(1.7, 0.0, "sled", "angry"),
                Toy(-0.7, 1.0, "sled", "mad"),
                Toy(0.9, 1.6, "bike", "shy"),
                Toy(-2.2, 2.2, "sled", "shy"),
                Toy(2.5, 2.2, "sled", "shy"),
            )
            return ModePicture(icons.bell, pack)


MODE_PICTURES: dict[str, ModePicture] = {kind: _picture(kind) for kind in MODE_KINDS}
