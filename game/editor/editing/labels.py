"""The labels of the words that a track file chooses between."""

from game.text import Phrase
from game.track.obstacles import OBSTACLES
from game.track.surfaces import SURFACES

_LABELS: dict[str, Phrase] = {
    **{kind: surface.label for kind, surface in SURFACES.items()},
    **{kind: obstacle.label for kind, obstacle in OBSTACLES.items()},
    **{"ramp": Phrase("Ramp"), "kicker": Phrase("Kicker"), "tabletop": Phrase("Tabletop")},
    **{"moguls": Phrase("Moguls"), "whoops": Phrase("Whoops"), "double": Phrase("Double", "kind of jump")},
    **{"cane": Phrase("Cane"), "wreath": Phrase("Wreath"), "gift": Phrase("Gift")},
    **{"best": Phrase("Best", "group of paths"), "medium": Phrase("Medium", "group of paths")},
    **{"worst": Phrase("Worst", "group of paths")},
    **{"morning": Phrase("Morning"), "sunset": Phrase("Sunset"), "aurora": Phrase("Aurora")},
    **{"glacier": Phrase("Glacier"), "circuit": Phrase("Circuit"), "point-to-point": Phrase("Point To Point")},
}


def label_of(choice: str) -> str:
    return _LABELS[choice]()
