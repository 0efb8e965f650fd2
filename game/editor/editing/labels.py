"""The labels of the words that a track file chooses between."""

from game.text import Phrase
from game.track.looks import PAVING_LABELS, THEME_LABELS
from game.track.obstacles import OBSTACLES
from game.track.scenery import SCENERY
from game.track.schema import PavingSpec
from game.track.soundscape import AMBIENCE_LABELS, TUNE_LABELS
from game.track.surfaces import SURFACES

_LABELS: dict[str, Phrase] = {
    **THEME_LABELS,
    **PAVING_LABELS,
    **TUNE_LABELS,
    **AMBIENCE_LABELS,
    **{kind: surface.label for kind, surface in SURFACES.items()},
    **{kind: obstacle.label for kind, obstacle in OBSTACLES.items()},
    **{"ramp": Phrase("Ramp"), "kicker": Phrase("Kicker"), "tabletop": Phrase("Tabletop")},
    **{"moguls": Phrase("Moguls"), "whoops": Phrase("Whoops"), "double": Phrase("Double", "kind of jump")},
    **{kind: scenery.label for kind, scenery in SCENERY.items()},
    **{"landing": Phrase("Landing ramp"), "half-pipe": Phrase("Half-pipe"), "high-bank": Phrase("High bank")},
    **{"gap": Phrase("Gap"), "tunnel": Phrase("Tunnel"), "roof": Phrase("Roof"), "rail": Phrase("Rail")},
    **{"snowbank": Phrase("Snowbank"), "wall": Phrase("Wall"), "fence": Phrase("Fence"), "drop": Phrase("Open drop")},
    **{"valley": Phrase("Valley"), "cliff": Phrase("Cliff"), "lake": Phrase("Lake"), "train": Phrase("Train")},
    **{"snowball": Phrase("Snowballs"), "bell": Phrase("Bell"), "conveyor": Phrase("Conveyor")},
    **{"drum": Phrase("Drum"), "crack": Phrase("Thin ice"), "gust": Phrase("Gust"), "avalanche": Phrase("Avalanche")},
    **{"toy": Phrase("Toy")},
    **{"bauble": Phrase("Bauble"), "icicle": Phrase("Icicle"), "lantern": Phrase("Lantern"), "ball": Phrase("Ball")},
    **{"town": Phrase("Town"), "air": Phrase("Open air"), "usual": Phrase("Usual"), "none": Phrase("None", "look")},
    **{"stone": Phrase("Stone"), "brick": Phrase("Brick"), "timber": Phrase("Timber"), "hedge": Phrase("Hedge")},
    **{"bales": Phrase("Bales"), "blocks": Phrase("Toy blocks"), "books": Phrase("Books"), "wafer": Phrase("Wafer")},
    **{"hoarding": Phrase("Hoarding"), "iron": Phrase("Iron"), "rope": Phrase("Rope"), "candy": Phrase("Candy")},
    **{"kerb": Phrase("Kerb"), "deck": Phrase("Deck"), "land": Phrase("Land")},
    **{"tinsel": Phrase("Tinsel"), "paddock": Phrase("Paddock"), "yes": Phrase("Yes"), "no": Phrase("No")},
    **{"both": Phrase("Both", "sides"), "left": Phrase("Left"), "right": Phrase("Right")},
    **{"forward": Phrase("Forward"), "backward": Phrase("Backward")},
    **{"cane": Phrase("Cane"), "wreath": Phrase("Wreath"), "gift": Phrase("Gift")},
    **{"best": Phrase("Best", "group of paths"), "medium": Phrase("Medium", "group of paths")},
    **{"worst": Phrase("Worst", "group of paths")},
    **{"paving": Phrase("Paving"), "circuit": Phrase("Circuit"), "point-to-point": Phrase("Point To Point")},
}


def kind_of(piece: object) -> str:
    """Of the pieces, only a gap has none in the file. All paving counts as one kind."""
    return "paving" if isinstance(piece, PavingSpec) else str(getattr(piece, "kind", "gap"))


def phrase_for(choice: str) -> Phrase:
    return _LABELS[choice]


def label_of(choice: str) -> str:
    return _LABELS[choice]()
