"""The bins that solid things are drawn in. Whatever is blended follows them, in Panda3D's bin `fixed`."""

from typing import Literal

from panda3d.core import CullBinManager


def _bin(name: str, turn: int, ordering: Literal[1, 2, 4]) -> str:
    CullBinManager.get_global_ptr().add_bin(name, ordering, turn)
    return name


# A bin has one shader or a few, as each change of shader is dear in software.
GROUND = _bin("ground", 21, CullBinManager.BT_state_sorted)
AFTER_THE_GROUND = _bin("after the ground", 22, CullBinManager.BT_unsorted)
SCENERY = _bin("scenery", 23, CullBinManager.BT_front_to_back)
FAR_SCENERY = _bin("far scenery", 24, CullBinManager.BT_front_to_back)
CUT_OUTS = _bin("cut-outs", 25, CullBinManager.BT_front_to_back)
SKY = _bin("sky", 26, CullBinManager.BT_unsorted)  # last, so that only the pixels that stay sky are shaded
