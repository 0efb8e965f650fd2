"""What the things on a track are called within a sentence."""

from collections.abc import Sequence

from game.text import Phrase, tr
from game.track.looks import PAVING_KINDS
from game.track.obstacles import OBSTACLES
from game.track.scenery import SCENERY
from game.track.surfaces import SURFACES

_NOUNS: dict[str, Phrase] = {
    **dict.fromkeys(PAVING_KINDS, Phrase("paving")),
    **{kind: scenery.label for kind, scenery in SCENERY.items()},
    **{kind: surface.noun for kind, surface in SURFACES.items()},
    **{kind: obstacle.noun for kind, obstacle in OBSTACLES.items()},
    **{"ramp": Phrase("ramp"), "kicker": Phrase("kicker"), "tabletop": Phrase("tabletop")},
    **{"moguls": Phrase("moguls"), "whoops": Phrase("whoops"), "double": Phrase("double", "kind of jump")},
    **{"landing": Phrase("landing ramp"), "half-pipe": Phrase("half-pipe"), "high-bank": Phrase("high bank")},
    **{"gap": Phrase("gap"), "branch": Phrase("branch"), "tunnel": Phrase("tunnel"), "roof": Phrase("roof")},
    **{"rail": Phrase("rail"), "snowbank": Phrase("snowbank"), "wall": Phrase("wall"), "fence": Phrase("fence")},
    **{"drop": Phrase("open drop"), "valley": Phrase("valley"), "cliff": Phrase("cliff"), "lake": Phrase("lake")},
    **{"town": Phrase("town"), "air": Phrase("open air")},
    **{"train": Phrase("train"), "snowball": Phrase("snowball"), "bell": Phrase("bell")},
    **{"conveyor": Phrase("conveyor"), "drum": Phrase("drum"), "crack": Phrase("thin ice")},
    **{"gust": Phrase("gust"), "avalanche": Phrase("avalanche")},
    **{"cane": Phrase("cane"), "wreath": Phrase("wreath"), "gift": Phrase("gift")},
    **{"best": Phrase("best"), "medium": Phrase("medium"), "worst": Phrase("worst")},
    **{"throttle": Phrase("throttle"), "turbo": Phrase("turbo")},
    **{"easy": Phrase("easy"), "normal": Phrase("normal"), "hard": Phrase("hard")},
    **{"gold": Phrase("gold"), "silver": Phrase("silver"), "bronze": Phrase("bronze")},
}


def noun(name: str) -> str:
    """For a kind of piece, a group of paths, a jump's speed, a difficulty or a medal."""
    return _NOUNS[name]()


def any_of(names: Sequence[str]) -> str:
    """Such as "log, boulder or ice-block"."""
    *others, last = map(noun, names)
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last
