"""Loading tuning.toml, and laying a user's changes over it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from game import datafile
from game.datafile import FormerKey
from game.sim.tuning import Tuning

FORMAT_VERSION = 2
_SHIPPED = Path(__file__).with_name("tuning.toml")

# Version 1's. A file need not state its version, so they are looked for in every file.
FORMER_KEYS = {
    "stampede.hit_reach": FormerKey("hits.reach"),
    "stampede.hit_length": FormerKey("hits.length"),
    "stampede.hit_closing": FormerKey("hits.closing"),
    "stampede.hit_immune_ticks": FormerKey("hits.immune_ticks"),
    "stampede.back_width": FormerKey("hits.back_width"),
    "stampede.fling": FormerKey("hits.fling"),
    "riding.settle_rate": FormerKey("springs.damping", retired_at=22.0),
    "riding.drop": FormerKey("riding.suspension", retired_at=1.5),
    "riding.leaving_speed": FormerKey("springs.rebound", retired_at=2.5),
    "air.arc_share": FormerKey("air.lift", retired_at=0.55),
    "air.arc_rate": FormerKey("air.spin_fade", retired_at=1.8),
    "landing.lip_ticks": FormerKey("riding.suspension", retired_at=12),
    "contact.hard_pitch": FormerKey("contact.hard_spin", retired_at=0.25),
}


@cache
def default_tuning() -> Tuning:
    return changed_tuning({}, _SHIPPED)


def load_tuning(source: Path | Mapping[str, Any]) -> Tuning:
    """The shipped tuning, with whatever the file or the mapping names replaced."""
    shipped = datafile.read_toml(_SHIPPED, Tuning, FORMAT_VERSION)
    if isinstance(source, Path):
        path, changes = source, datafile.read_toml(source, Tuning, FORMAT_VERSION, shipped, FORMER_KEYS)
    else:
        path = Path("tuning")
        changes = datafile.read_mapping(source, path.name, Tuning, FORMAT_VERSION, shipped, FORMER_KEYS)
    return datafile.convert(_merged(shipped, changes) | {"version": FORMAT_VERSION}, Tuning, path)


def changed_tuning(changes: dict[str, Any], source: Path) -> Tuning:
    return datafile.convert(_merged(datafile.read_toml(_SHIPPED, Tuning, FORMAT_VERSION), changes), Tuning, source)


def _merged(base: Any, changes: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
