"""Silver Chute: a floodlit bobsleigh run on the night of the final."""

from art.scenery.kit import Makers
from art.scenery.places.bob_run import fittings, honours, stands
from art.scenery.places.bob_run.ski_jump import ski_jump
from art.scenery.places.bob_run.timing_tower import timing_tower

MODELS: Makers = {
    "timing-tower": timing_tower,
    "ski-jump": ski_jump,
    "laurel-arch": honours.laurel_arch,
    "silver-cup": honours.silver_cup,
    "grandstand": stands.grandstand,
    "team-tent": stands.team_tent,
    "floodlight": fittings.floodlight,
    "team-banner": fittings.team_banner,
    "chute-hoop": fittings.chute_hoop,
    "bobsleigh": fittings.bobsleigh,
}
