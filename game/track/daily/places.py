"""Where a day's track may be. Each place borrows the scenery and sounds of a shipped track, and has its own idea."""

from collections.abc import Callable
from typing import NamedTuple

from game.track.daily.dice import Dice
from game.track.daily.fillers import (
    avalanche,
    bells,
    belts,
    gust,
    half_pipe,
    ledge,
    moguls,
    rink,
    rockfall,
    rollers,
    skittle_alley,
    slalom,
    thin_ice,
    train,
    tunnel,
    whoops,
)
from game.track.daily.jumps import chasm, double, drums, great_leap, tabletop
from game.track.daily.part import Part, Props
from game.track.looks import ThemeName
from game.track.schema import LandKind

Maker = Callable[[Dice, Props], Part]


class Place(NamedTuple):
    model: str  # the shipped track
    words: str  # for a title to begin with
    skies: tuple[ThemeName, ...]  # besides the model's own
    land: LandKind | None
    makers: tuple[Maker, ...]  # a short lap has the first two
    props: Props
    level: bool = False  # a floor or a lake, which has no hills


# In the order of the days, so that like places are well apart.
PLACES = (
    Place(
        "first-frost", "Haystack Orchard Reindeer Barnyard", ("sunset", "morning"), None,
        (tabletop, rollers, skittle_alley, whoops, double),
        Props("hay-bale", "churns", (("fence", "paddock"), ("snowbank", "hedge"), ("snowbank", "bales"))),
    ),
    Place(
        "crystal-cave", "Amethyst Geode Glimmer Quartz", (), None,
        (bells, tunnel, rink, slalom, half_pipe),
        Props("crystal", "snowman", (("wall", "rock"), ("wall", "ice")), cover="ice", bell="icicle"),
    ),
    Place(
        "drummer-boy", "Nutcracker Bugle Drumroll Sentry", ("sunset", "fireworks"), "lake",
        (drums, skittle_alley, drums, train, whoops),
        Props("barrel", "soldiers", (("wall", "kerb"), ("fence", "rope"), ("fence", "hedge")), train="toy"),
    ),
    Place(
        "avalanche-pass", "Hoodoo Boulder Canyon Rumble", ("sunset",), "cliff",
        (avalanche, rockfall, chasm, tunnel, whoops),
        Props("boulder", "snowman", (("wall", "rock"), ("fence", "timber")), cover="rock", ball="boulder"),
    ),
    Place(
        "lantern-lane", "Chestnut Cobble Candle Carousel", ("moonlight", "morning"), None,
        (bells, skittle_alley, tunnel, train, rink),
        Props("crate", "presents", (("wall", "kerb"), ("wall", "iron"), ("wall", "brick")), "timber", "lantern"),
    ),
    Place(
        "summit-run", "Ibex Eagle Edelweiss Cornice", ("dawn", "sunset"), "valley",
        (great_leap, ledge, moguls, gust, rollers),
        Props("boulder", "cone", (("snowbank", "usual"), ("fence", "rope"))),
    ),
    Place(
        "toy-railway", "Teddy Crayon Clockwork Playroom", (), None,
        (train, skittle_alley, rollers, train, tunnel),
        Props("toy-block", "skittles", (("wall", "blocks"), ("wall", "books")), "blocks", ball="ball", train="toy"),
        level=True,
    ),
    Place(
        "north-pole-ring", "Iceberg Walrus Igloo Polar", ("glacier", "aurora"), "lake",
        (thin_ice, rollers, gust, bells, rink),
        Props("ice-block", "snowman", (("snowbank", "usual"), ("wall", "ice")), bell="icicle"),
    ),
    Place(
        "gingerbread-town", "Sugarplum Toffee Marzipan Gumdrop", ("sunset",), None,
        (rollers, slalom, rink, tunnel, rockfall),
        Props("gumdrop", "cupcakes", (("wall", "wafer"), ("fence", "candy")), cover="wafer", ball="gumdrop"),
    ),
    Place(
        "chimney-hop", "Gable Moonbeam Weathercock Belfry", ("dusk",), "town",
        (chasm, bells, chasm, whoops, skittle_alley),
        Props("chimney-pot", "presents", (("wall", "kerb"), ("fence", "iron"), ("wall", "brick"))),
    ),
    Place(
        "mirror-lake", "Swan Skater Bulrush Lighthouse", ("sunset", "aurora"), "lake",
        (thin_ice, rink, gust, thin_ice, skittle_alley),
        Props("barrel", "snowman", (("fence", "rope"), ("snowbank", "usual"), ("fence", "timber"))),
        level=True,
    ),
    Place(
        "santas-workshop", "Cogwheel Tinker Sawdust Parcel", (), None,
        (belts, train, belts, skittle_alley, rollers),
        Props("crate", "presents", (("wall", "kerb"), ("wall", "iron")), ball="ball", train="toy"),
        level=True,
    ),
    Place(
        "tinsel-valley", "Bauble Garland Starlight Holly", ("aurora", "morning"), "valley",
        (bells, whoops, slalom, rollers, moguls),
        Props("ornament", "presents", (("fence", "tinsel"), ("snowbank", "usual")), bell="bauble"),
    ),
    Place(
        "whiteout-woods", "Wolf Pinecone Owl Timber", ("moonlight", "morning"), "cliff",
        (gust, slalom, tunnel, gust, moguls),
        Props("log", "snowman", (("fence", "timber"), ("snowbank", "usual"), ("wall", "timber")), cover="log"),
    ),
    Place(
        "ribbon-bow", "Satin Hatbox Velvet Surprise", ("sunset", "fireworks"), "air",
        (ledge, half_pipe, chasm, bells, whoops),
        Props("ornament", "presents", (("rail", "rope"), ("rail", "usual")), bell="bauble"),
    ),
    Place(
        "silver-chute", "Bobsleigh Laurel Comet Champion", ("alpine", "dusk"), "valley",
        (half_pipe, rink, tunnel, half_pipe, moguls),
        Props("ice-block", "cone", (("wall", "hoarding"), ("wall", "ice")), cover="ice"),
    ),
)  # fmt: skip
