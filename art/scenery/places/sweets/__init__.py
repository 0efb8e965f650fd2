"""Gingerbread Town's houses, woods and sweets."""

from functools import partial

from art.scenery.kit import Makers
from art.scenery.places.sweets import bakes, candies, houses

MODELS: Makers = {
    "cocoa-mug": bakes.cocoa_mug,
    "layer-cake": bakes.layer_cake,
    "doughnut-arch": bakes.doughnut_arch,
    "iced-cottage": partial(houses.iced_house, 3.0, 2.9, 6.4, "#FFFFFF"),
    "iced-townhouse": partial(houses.iced_house, 2.7, 5.4, 9.0, "#FF9CC6"),
    "mint-cottage": partial(houses.iced_house, 3.4, 3.6, 7.0, "#8FEBC8"),
    "gingerbread-man": houses.gingerbread_man,
    "swirl-lollipop": candies.swirl_lollipop,
    "round-lollipop": candies.round_lollipop,
    "sugar-cane": candies.sugar_cane,
    "giant-cupcake": bakes.giant_cupcake,
    "gumdrops": candies.gumdrops,
    "wrapped-sweet": candies.wrapped_sweet,
}
