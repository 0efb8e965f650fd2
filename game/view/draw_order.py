"""The bins that solid things are drawn in. Whatever is blended follows them, in Panda3D's bin `fixed`."""

from typing import Literal

from panda3d.core import CullBinManager


def _bin(name: str, turn: int, ordering: Literal[1, 2, 4]) -> str:
    CullBinManager.get_global_ptr().add_bin(name, ordering, turn)
    return name


# A bin has one shader or a few, as each change of shader is dear in software.
# What is most often in front comes first. The land is dear to shade, and scenery hides much of it.
DECK = _bin("deck", 21, CullBinManager.BT_state_sorted)
AFTER_THE_DECK = _bin("after the deck", 22, CullBinManager.BT_unsorted)
SCENERY = _bin("scenery", 23, CullBinManager.BT_front_to_back)
FAR_SCENERY = _bin("far scenery", 24, CullBinManager.BT_front_to_back)
LAND = _bin("land", 25, CullBinManager.BT_state_sorted)
LANDMARKS = _bin("landmarks", 26, CullBinManager.BT_front_to_back)
CUT_OUTS = _bin("cut-outs", 27, CullBinManager.BT_front_to_back)
SKY = _bin("sky", 28, CullBinManager.BT_unsorted)  # last, so that only the pixels that stay sky are shaded
