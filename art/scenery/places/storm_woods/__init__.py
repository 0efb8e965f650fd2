"""Whiteout Woods: an old, dark forest in a blizzard."""

from functools import partial

from art.scenery.kit import Makers
from art.scenery.places.storm_woods import creatures, forestry, pines
from art.scenery.places.storm_woods.hollow_log import hollow_log
from art.scenery.places.storm_woods.hut import woodcutters_hut
from art.scenery.places.storm_woods.owl_oak import owl_oak

MODELS: Makers = {
    "hollow-log": hollow_log,
    "woodcutters-hut": woodcutters_hut,
    "owl-oak": owl_oak,
    "wolf-rock": creatures.wolf_rock,
    "giant-pine": partial(pines.pine, pines.GIANT),
    "storm-pine": partial(pines.pine, pines.BENT),
    "fallen-pine": pines.fallen_pine,
    "grey-wolf": creatures.grey_wolf,
    "owl-snag": creatures.owl_snag,
    "fire-beacon": forestry.fire_beacon,
    "timber-stack": forestry.timber_stack,
    "old-stump": forestry.old_stump,
}
