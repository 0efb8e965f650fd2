"""The scenery of each theme that wants other than firs and cabins. The keys are those of a track's `[dressing]`."""

from typing import Any

from game.view.themes import colour


def _kinds(woods: str | None, houses: str | None, litter: str | None, **others: Any) -> dict[str, Any]:
    """None leaves a list as it is in the other themes."""
    lists = {"woods": woods, "houses": houses, "litter": litter}
    return {key: tuple(kinds.split()) for key, kinds in lists.items() if kinds is not None} | others


_BRIGHT = tuple(map(colour, ("#FF4F8F", "#FFB92E", "#35C98A", "#4FA5FF", "#B565FF", "#F2304A")))
_TOWN = "timber-house step-gable timber-shop bell-gable"

USUAL_DRESSING: dict[str, dict[str, Any]] = {
    "farm": _kinds("apple-tree apple-tree russet-tree", "stable cabin silo haystack", "round-bale sapling"),
    "candy": _kinds(
        "swirl-lollipop round-lollipop sugar-cane", "iced-cottage iced-townhouse mint-cottage",
        "gumdrops wrapped-sweet", fences=False, tints=_BRIGHT,
    ),
    "dawn": _kinds("red-butte hoodoo hoodoo", None, "red-rubble", fences=False),
    "dusk": _kinds(None, _TOWN, None),
    "moonlight": _kinds(None, _TOWN, None),
    "polar": _kinds("iceberg iceberg table-berg", "igloo", "ice-hummock", fences=False, ice=False),
    "blizzard": _kinds("giant-pine storm-pine storm-pine", None, "old-stump sapling timber-stack"),
    "workshop": _kinds("", "toy-shelves workbench", "paint-pots loose-tools spare-cogs toy-sack", tints=_BRIGHT),
    "parlour": _kinds("peg-tree", "letter-blocks book-pile block-castle stacking-rings", "crayons dice"),
    "cave": _kinds("crystals-violet crystals-aqua crystals-rose stalagmites", "", "crystal-sprouts glow-caps"),
}  # fmt: skip
