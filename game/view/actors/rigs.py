"""Which part of a vehicle or an elf follows which bone, and where the joints are."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from panda3d.core import GeomNode, Point3

from game.modes.cast import Member
from game.modes.wardrobe import is_special
from game.view.actors.toys import (
    LEVELS_OF_DETAIL,
    Bone,
    Piece,
    belt_shape,
    hose,
    merged,
    model_levels,
    on_belt,
    rigid,
    simplified,
)
from game.view.modelfile import Floats, ModelPart

LOOKS = ("player", "mad", "angry", "shy")
# A thrown elf stays this close to its vehicle.
REACH = 5.0
_SPECK = 0.3  # metres; the coarsest level has nothing finer
_NO_BELT = (0.0, 0.0, 0.0, 1.0)

_VEHICLE = ("hood", "seat", "headlamp", "handlebar", "track", "flame")
_DRIVES = {"sled": ("lugs",), "bike": ("lugs",), "hover": ("fan", "rudder"), "sleigh": ()}
FAN, RUDDER = Bone.SKI_LEFT, Bone.SKI_RIGHT  # a vehicle that has them has no skis
_HOLDS = ("grip_left", "grip_right", "footrest_left", "footrest_right")
SKIS: dict[str, tuple[tuple[str, Bone, str, Bone], ...]] = {
    "sled": (
        ("ski_left", Bone.SKI_LEFT, "strut_left", Bone.STRUT_LEFT),
        ("ski_right", Bone.SKI_RIGHT, "strut_right", Bone.STRUT_RIGHT),
    ),
    "bike": (("ski", Bone.SKI_LEFT, "strut", Bone.STRUT_LEFT),),
    "hover": (),
    "sleigh": (),
}
_ELF_RIGID = {
    "torso": Bone.TORSO,
    "head": Bone.HEAD,
    "eyes": Bone.EYES,
    "boot_left": Bone.BOOT_LEFT,
    "boot_right": Bone.BOOT_RIGHT,
}
# A hose runs from its own pivot to that of the part on its end.
_ELF_HOSES = {
    "arm_left": (Bone.ARM_LEFT, "mitten_left"),
    "arm_right": (Bone.ARM_RIGHT, "mitten_right"),
    "leg_left": (Bone.LEG_LEFT, "boot_left"),
    "leg_right": (Bone.LEG_RIGHT, "boot_right"),
    "hat": (Bone.HAT, "bobble"),
    "scarf": (Bone.SCARF, "scarf_end"),
}
_HAT = ("hat", "bobble")
ELF_PARTS = tuple(dict.fromkeys([*_ELF_RIGID, *_ELF_HOSES, *(end for _, end in _ELF_HOSES.values())]))


@dataclass(frozen=True)
class Rig:
    joints: dict[str, Point3]
    levels: list[list[Piece]]
    belt: tuple[float, float, float, float] = _NO_BELT


def vehicle_parts(vehicle: str) -> tuple[str, ...]:
    skis = (name for ski, _, strut, _ in SKIS[vehicle] for name in (ski, strut))
    return (*_VEHICLE, *_DRIVES[vehicle], *_HOLDS, *skis)


@cache
def vehicle_rig(vehicle: str) -> Rig:
    levels = model_levels(vehicle, vehicle_parts(vehicle))
    pivots = {name: part.pivot for name, part in levels[0].items()}
    belt = belt_shape(levels[0]["lugs"]) if "lugs" in levels[0] else _NO_BELT
    bones = {"track": Bone.FIXED, "flame": Bone.FLAME} | {ski: bone for ski, bone, _, _ in SKIS[vehicle]}
    if "fan" in _DRIVES[vehicle]:
        bones |= {"fan": FAN, "rudder": RUDDER}
    struts = {strut: (bone, ski) for ski, _, strut, bone in SKIS[vehicle]}
    pieces: list[list[Piece]] = [[] for _ in levels]
    for level, parts in zip(pieces, levels, strict=True):
        for name, part in parts.items():
            if name == "lugs":
                level.append(on_belt(part, belt))
            elif name in struts:
                bone, ski = struts[name]
                level.append(hose(part, bone, pivots[name], pivots[ski]))
            elif name in ("handlebar", "grip_left", "grip_right"):
                level.append(rigid(part, Bone.HANDLEBAR, pivots["handlebar"]))
            elif name in bones:
                level.append(rigid(part, bones[name], 0.0 if name == "track" else pivots[name]))
            else:
                level.append(rigid(part, Bone.BODY))
    return Rig(_joints(pivots), pieces, belt)


@cache
def elf_rig(look: str, hat: str) -> Rig:
    levels = model_levels(f"elf-{look}", ELF_PARTS)
    if is_special("hat", hat):
        bare = [{name: part for name, part in parts.items() if name not in ("brim", *_HAT)} for parts in levels]
        levels = [elf | worn for elf, worn in zip(bare, model_levels(f"hats/{hat}", _HAT), strict=True)]
    pivots = {name: part.pivot for name, part in levels[0].items()}
    carriers = {end: name for name, (_, end) in _ELF_HOSES.items()}
    pieces: list[list[Piece]] = [[] for _ in levels]
    for level, parts in zip(pieces, levels, strict=True):
        for name, part in parts.items():
            carrier = carriers.get(name, name)
            if name in _ELF_RIGID:
                level.append(rigid(part, _ELF_RIGID[name], pivots[name]))
            elif name == "brim":
                level.append(rigid(part, Bone.HEAD, pivots["head"]))
            elif carrier in _ELF_HOSES:
                bone, end = _ELF_HOSES[carrier]
                level.append(hose(part, bone, pivots[carrier], pivots[end]))
            else:
                level.append(rigid(part, Bone.TORSO, pivots["torso"]))
    return Rig(_joints(pivots), pieces)


@cache
def _piece_rig(member: Member, look: str) -> Rig:
    """What a member of the cast wears. Its `head` turns with the elf's, and the rest moves with the torso."""
    joints = elf_rig(look, "").joints

    def worn(name: str, part: ModelPart) -> Piece:
        on = "head" if name == "head" else "torso"
        return rigid(part, _ELF_RIGID[on], np.array(joints[on], np.float32))

    return Rig({}, [[worn(*part) for part in parts.items()] for parts in model_levels(f"cast/{member.key}")])


@cache
def rider_mesh(vehicle: str | None, look: str, member: Member | None, level: int, hat: str = "") -> GeomNode:
    """An elf and its vehicle as one mesh, at one of the files' levels of detail or at one coarser still."""
    rigs = [
        elf_rig(look, hat),
        *([vehicle_rig(vehicle)] if vehicle else []),
        *([_piece_rig(member, look)] if member else []),
    ]
    pieces = [piece for rig in rigs for piece in rig.levels[min(level, LEVELS_OF_DETAIL - 1)]]
    return merged([simplified(piece, _SPECK) for piece in pieces] if level == LEVELS_OF_DETAIL else pieces, REACH)


def _joints(pivots: dict[str, Floats]) -> dict[str, Point3]:
    return {name: Point3(*pivot.tolist()) for name, pivot in pivots.items()}
