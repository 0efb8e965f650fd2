"""Which program makes which file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.meshkit import Part, write_glb
from art.models import elements, hazard_looks, hazards, items, local_obstacles, obstacles, pickups, train
from art.models.bike import bike
from art.models.cast_pieces import PIECES
from art.models.characters import CHARACTERS
from art.models.elf import elf
from art.models.hats import HATS
from art.models.hover import hover
from art.models.sled import sled
from art.models.sleigh import sleigh
from art.models.style import Detail, Parts

_HAZARD_PARTS = (
    *(train.engine, train.present_wagon, train.bauble_wagon, train.rails, train.shed, train.signal),
    *(hazards.snowball, hazards.chute, hazards.hopper, hazards.beacon),
    *(hazards.bell, hazards.rope, hazards.pole, hazards.finial, hazards.plinth),
    *(hazard_looks.bauble, hazard_looks.icicle, hazard_looks.lantern, hazard_looks.ice_pole, hazard_looks.iron_pole),
    *(hazard_looks.gumdrop, hazard_looks.boulder, hazard_looks.clod, hazard_looks.toy_shed),
    *(elements.drum_hoop, elements.drum_shell, elements.windsock_post, elements.windsock),
)
_LOCAL_OBSTACLES = (
    *(local_obstacles.hay_bale, local_obstacles.toy_block, local_obstacles.barrel, local_obstacles.crate),
    *(local_obstacles.gumdrop, local_obstacles.chimney_pot, local_obstacles.crystal, local_obstacles.ornament),
    *(local_obstacles.skittle, local_obstacles.soldier, local_obstacles.cupcake, local_obstacles.churn),
)

MODELS: dict[str, Callable[[Detail], Parts]] = {
    "sled": sled,
    "bike": bike,
    "hover": hover,
    "sleigh": sleigh,
    **{f"elf-{name}": partial(elf, character) for name, character in CHARACTERS.items()},
    **{f"cast/{name}": piece for name, piece in PIECES.items()},
    **{f"hats/{name}": hat for name, hat in HATS.items()},
    "cane": pickups.cane,
    "wreath": pickups.wreath,
    "gift": obstacles.gift,
    "bauble": items.bauble,
    "ice-patch": items.ice_patch,
    "log": obstacles.log,
    "boulder": obstacles.boulder,
    "ice-block": obstacles.ice_block,
    "present": obstacles.present,
    "snowball-big": obstacles.snowball_big,
    "snowball-mid": obstacles.snowball_mid,
    "snowman-head": obstacles.snowman_head,
    "cone": obstacles.cone,
    **{make.__name__.replace("_", "-"): make for make in _LOCAL_OBSTACLES},
    "hazards/ball": hazard_looks.ball_toy,
    **{f"hazards/{make.__name__.replace('_', '-')}": make for make in _HAZARD_PARTS},
}


def write_model(name: str, folder: Path) -> list[int]:
    """Write one model with all its levels of detail, and give each level's triangle count."""
    parts: dict[str, Part] = {}
    triangles = []
    for level, suffix in enumerate(["", "_lod1", "_lod2"]):
        made = {key: part for key, part in MODELS[name](Detail(level)).items() if len(part.mesh)}
        parts |= {key + suffix: part for key, part in made.items()}
        triangles.append(sum(len(part.mesh) for part in made.values()))
    write_glb(folder / f"{name}.glb", parts)
    return triangles
