"""The bins that solid things are drawn in. Whatever is blended follows them, in Panda3D's bin `fixed`."""

from panda3d.core import CullBinManager


def _bin(name: str, turn: int, *, nearest_first: bool = True) -> str:
    ordering = CullBinManager.BT_front_to_back if nearest_first else CullBinManager.BT_unsorted
    CullBinManager.get_global_ptr().add_bin(name, ordering, turn)
    return name


# A bin has one shader or a few, as each change of shader is dear in software.
GROUND = _bin("ground", 21)
AFTER_THE_GROUND = _bin("after the ground", 22, nearest_first=False)
SCENERY = _bin("scenery", 23)
CUT_OUTS = _bin("cut-outs", 24)
SKY = _bin("sky", 25, nearest_first=False)  # last, so that only the pixels that stay sky are shaded
