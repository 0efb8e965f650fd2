"""The names of the themes, and of what the deck and the land can be finished in. None of them changes the ride."""

from typing import Literal, get_args

from game.text import Phrase

ThemeName = Literal[
    "morning", "sunset", "aurora", "glacier", "farm", "alpine", "clouds", "candy", "dawn", "dusk", "moonlight",
    "fireworks", "polar", "blizzard", "workshop", "parlour", "cave",
]  # fmt: skip
GroundKind = Literal[
    "snow", "frost", "needles", "grit", "pack-ice", "crystal", "icing", "wrapping", "carpet", "boards", "parquet",
    "flags", "cobbles",
]  # fmt: skip
PavingKind = Literal[
    GroundKind, "trail", "tiles", "slates", "steel", "biscuit", "chocolate", "glass", "chute", "ribbon", "gold-ribbon",
    "runner", "parade",
]  # fmt: skip
THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)
PAVING_KINDS: tuple[PavingKind, ...] = get_args(PavingKind)

THEME_LABELS: dict[str, Phrase] = {
    **{"morning": Phrase("Morning"), "sunset": Phrase("Sunset"), "aurora": Phrase("Aurora night")},
    **{"glacier": Phrase("Glacier"), "farm": Phrase("Farm"), "alpine": Phrase("Alpine"), "clouds": Phrase("Clouds")},
    **{"candy": Phrase("Candy"), "dawn": Phrase("Dawn"), "dusk": Phrase("Dusk"), "moonlight": Phrase("Moonlight")},
    **{"fireworks": Phrase("Fireworks"), "polar": Phrase("Polar night"), "blizzard": Phrase("Blizzard")},
    **{"workshop": Phrase("Workshop"), "parlour": Phrase("Parlour"), "cave": Phrase("Cave")},
}
PAVING_LABELS: dict[str, Phrase] = {
    **{"snow": Phrase("Snow"), "frost": Phrase("Frosty grass"), "needles": Phrase("Pine needles")},
    **{"grit": Phrase("Red grit"), "pack-ice": Phrase("Pack ice"), "crystal": Phrase("Crystal")},
    **{"icing": Phrase("Icing"), "wrapping": Phrase("Gift wrap"), "carpet": Phrase("Carpet")},
    **{"boards": Phrase("Boards"), "parquet": Phrase("Parquet"), "flags": Phrase("Flagstones")},
    **{"cobbles": Phrase("Cobbles"), "trail": Phrase("Cart track"), "tiles": Phrase("Roof tiles")},
    **{"slates": Phrase("Slates"), "steel": Phrase("Steel"), "biscuit": Phrase("Biscuit")},
    **{"chocolate": Phrase("Chocolate"), "glass": Phrase("Black ice"), "chute": Phrase("Bob run")},
    **{"ribbon": Phrase("Ribbon"), "gold-ribbon": Phrase("Gold ribbon"), "runner": Phrase("Rug")},
    **{"parade": Phrase("Parade ground")},
}
