"""Everything about a track's surroundings that is light enough to keep for its whole length, and tiles made from it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray

from game.track import Track
from game.track.looks import PAVING_KINDS
from game.view.finishes import FINISHES, finished
from game.view.quality import Quality
from game.view.themes import Colour, Theme
from game.view.world import lakes, rails
from game.view.world.aloft import build_aloft, build_brackets
from game.view.world.barriers import build_barriers
from game.view.world.bridges import bridge_lights, build_girders, build_piers
from game.view.world.cliffs import build_cliffs
from game.view.world.covers import build_covers, cover_lamps, shelters
from game.view.world.deck import build_deck, deck_sunlight
from game.view.world.dressing import dress_of
from game.view.world.edgings import edging_models, edgings
from game.view.world.gates import gate_places
from game.view.world.geometry import TILE, Cell, Mesh, Tiled, merge
from game.view.world.glows import build_halos, build_smoke, find_lamps
from game.view.world.land import Land
from game.view.world.lightmap import FRUGAL_REACH, BakedLight, Lightmap
from game.view.world.models import Copies
from game.view.world.noise import Floats
from game.view.world.patches import build_patches
from game.view.world.placed import Placed, placed_models
from game.view.world.roads import SIDES, Road
from game.view.world.scenery import NEAR_SQUARE, far_meshes, near_meshes
from game.view.world.scenery_plan import SceneryPlan, seeded_models
from game.view.world.signposts import SIGNS, signposts
from game.view.world.terrain import build_terrain, craggy, is_rocky, rock_faces, rock_material
from game.view.world.tiles import TilePlan, pack
from game.view.world.town import TOWN_MODELS, build_town
from game.view.world.underfoot import Underfoot
from game.view.world.verges import build_verges

_SHADOWED = FRUGAL_REACH  # metres from a rail within which a tile has a lightmap of its own
_LONGEST_SHADOW = 36.0  # metres


def models_for(track: Track, theme: Theme) -> set[str]:
    """All that a landscape will use. They must be read on the main thread."""
    spec, models = track.spec, {"start-arch", "light-string", *SIGNS * bool(track.branches)}
    if any(section.kind == "town" for section in spec.land):
        models |= {*TOWN_MODELS, "lamp-post"}
    return models | seeded_models(dress_of(track, theme)) | placed_models(spec) | edging_models(spec, theme)


class Landscape:
    """Once `models_for` it are loaded it is all arrays, so it can be made and used in the background."""

    def __init__(self, track: Track, theme: Theme, quality: Quality) -> None:
        self._theme, self._quality = theme, quality
        given = Placed(track)
        self._land = land = Land(track, theme, clearings := given.clearings())
        self.floor, self._rock = land.floor, rock_material(land, theme)
        self.tile_numbers = {cell: number for number, cell in enumerate(land.cells)}
        self.gates, self.roofs = gate_places(track), shelters(land.roads)
        placed, self.apart = given.copies(land, tints := dress_of(track, theme).tints)
        self._scenery = SceneryPlan(track, land, theme, quality).copies
        signs = signposts(track)
        self._scenery += [*map(bridge_lights, land.roads), *signs, *placed]
        self._scenery += chain(
            build_town(land, clearings, tints, quality.frugal), *(edgings(road, theme) for road in land.roads)
        )
        shadows = [rails.rail_shadows(road, theme, over_the_track=not quality.frugal) for road in land.roads]
        self._rail_shadows, self._cover_lamps = np.concatenate(shadows), cover_lamps(land.roads)
        self.open_light = Lightmap((0, 0), theme, quality.frugal).baked(None)

        self._mirror = land.works if lakes.mirrors(track, theme) else None
        self.ice_levels = [lakes.levels_beside(land, self._mirror, road) for road in land.roads] if self._mirror else []
        self.waterline = lakes.waterline(land, self._mirror) if self._mirror else None
        if self._mirror:
            self._scenery, self.apart = (
                lakes.floated(land, self._mirror, each) for each in (self._scenery, self.apart)
            )

        lamps = find_lamps([*self._scenery, *self.apart] if theme.night else [])
        self.underfoot = Underfoot(track, land.roads, theme, [(lamps, theme.night), (self._cover_lamps, 1.0)])
        pavings = self.underfoot.pavings

        suns = [deck_sunlight(road, theme) for road in land.roads]
        verges, self._gaps = build_verges(track, land, theme, suns)
        self._verges = Tiled(verges)
        del verges  # on a long track, the building takes more room than what is kept
        along = (_along(*each, land, theme, tints) for each in zip(land.roads, suns, pavings, strict=True))
        brackets = (("always", mesh) for mesh in build_brackets(self.gates, signs, land, theme))
        pieces = chain(build_patches(track, land, theme, suns, pavings), chain.from_iterable(along), brackets)
        groups = _by_name((name, mesh.compact()) for name, mesh in pieces if len(mesh.faces) or name == "near")
        paved = [kind for kind in PAVING_KINDS if finished("track", kind) in groups]
        self._decks = {kind: Tiled(merge(groups.pop(finished("track", kind)))) for kind in paved}
        self._posts = Tiled(merge(groups.pop("near")), NEAR_SQUARE)
        self._meshes = meshes = {name: Tiled(merge(groups.pop(name))) for name in list(groups)}
        self.materials = [*meshes, "near", "far", "cut-outs", "smoke", *["halo"] * bool(theme.night)]
        for light in ("", "open_", "lamplit_")[: 3 if theme.night or track.covers else 2]:
            self.materials += [finished(f"{light}track", kind) for kind in paved]
            self.materials.append(finished(f"{light}ground", theme.ground))
        self.materials += [finished("clear_track", "glass")] * bool(self._mirror and "glass" in paved)
        self.materials += ["always", *(each.material for each in placed)]
        self.materials += [finished(self._rock, theme.ground)] * bool(land.works and land.works.rugged.any())
        self.materials = list(dict.fromkeys(self.materials))

    def tile(self, cell: Cell) -> TilePlan:
        theme, number = self._theme, self.tile_numbers[cell]
        scenery = _standing_in(self._scenery, cell)
        standing = scenery + _standing_in(self.apart, cell)
        pieces = [(name, mesh) for name, tiled in self._meshes.items() for mesh in tiled.within(cell)]
        pieces += [*far_meshes(scenery, theme), ("smoke", build_smoke(standing))]
        if self._mirror:
            pieces += lakes.images(self._land, self._mirror, standing, theme)
        if theme.night:
            pieces.append(("halo", build_halos(find_lamps(standing))))

        lightmap, light = Lightmap(cell, theme, self._quality.frugal), BakedLight(None, None)
        if self._land.from_deck[number].min() < _SHADOWED:
            light = self._baked(lightmap, cell)
        ground = self.ground(cell)
        everywhere = FINISHES[theme.ground].soft or not self._quality.frugal
        shaded = np.ones(len(ground.faces), bool) if everywhere else lightmap.shades(ground)
        kinds = [is_rocky(ground), self._is_remote(ground), lightmap.lights(ground), shaded]
        names = np.select(kinds, [self._rock, "open_ground", "lamplit_ground", "ground"], "open_ground")
        pieces += _split(ground, names, theme.ground)
        for kind, tiled in self._decks.items():
            for deck in tiled.within(cell):
                kinds = [lightmap.lights(deck), lightmap.shades(deck) | (not self._quality.frugal)]
                clear = kind == "glass" and self._mirror is not None and lakes.is_afloat(self._land, self._mirror, deck)
                kinds.insert(0, np.broadcast_to(clear, len(deck.faces)))
                pieces += _split(deck, np.select(kinds, ["clear_track", "lamplit_track", "track"], "open_track"), kind)

        merged = [(name, merge(meshes)) for name, meshes in _by_name(pieces).items()]
        near, across = near_meshes(scenery, theme), round(TILE / NEAR_SQUARE)
        columns, rows = (range(index * across, (index + 1) * across) for index in cell)
        for square in product(columns, rows):
            found = _by_name([*near[square], *(("near", posts) for posts in self._posts.within(square))])
            merged += [(name, merge(meshes)) for name, meshes in found.items()]

        return TilePlan(cell, [pack(name, mesh) for name, mesh in merged if len(mesh.faces)], light)

    def ground(self, cell: Cell) -> Mesh:
        """The verges come first, so that the terrain hidden under them is never shaded."""
        terrain = build_terrain(self._land, self.tile_numbers[cell], self._theme, self._gaps)
        ground = merge([*self._verges.within(cell), terrain])
        if self._land.works and self._land.works.lakes:
            ground = lakes.above_water(self._land, self._land.works, ground)
        return craggy(self._land, ground) if self._land.works and self._rock == "rock" else ground

    def _is_remote(self, ground: Mesh) -> NDArray[np.bool_]:
        """Which triangles are beyond all baked light."""
        out = self._land.sample(self._land.from_rail, ground.points[:, 0], ground.points[:, 1])
        return np.asarray((out[ground.faces].min(axis=1) > FRUGAL_REACH) & self._quality.frugal)

    def _baked(self, lightmap: Lightmap, cell: Cell) -> BakedLight:
        around = _standing_in([*self._scenery, self.gates], cell, _LONGEST_SHADOW)
        around += _standing_in(self.apart, cell, 2 * _LONGEST_SHADOW)
        within = FRUGAL_REACH + _LONGEST_SHADOW / 3 if self._quality.frugal else np.inf
        lightmap.cast_scenery([copies.some(self._land.in_the_open(copies.positions, within)) for copies in around])
        lightmap.cast_rail(self._rail_shadows)
        if self._theme.night:
            lightmap.shine(find_lamps(around), self._theme.night)
        lightmap.shine(self._cover_lamps, 1.0)
        return lightmap.baked(self._land)


def _along(
    road: Road, sun: Floats, paving: NDArray[np.int8], land: Land, theme: Theme, tints: tuple[Colour, ...]
) -> Iterator[tuple[str, Mesh]]:
    """A way's deck, and all that is built along it, by the names of their materials."""
    # Only where there are forks can a bridge come between the side camera and a rider.
    forked = len(land.roads) > 1
    for kind, grounded, bridged in build_deck(road, sun, paving):
        yield finished("track", kind), grounded
        # A lightmap would show a bridge the shadows under it.
        yield finished("high_road" if forked else "open_track", kind), bridged
    yield from (("girder" if forked else "always", mesh) for mesh in build_girders(road, theme))
    yield from (("shell" if forked else "always", mesh) for mesh in build_piers(road, land, theme))
    yield from (("rail", mesh) for mesh in rails.build_rails(road))
    yield "near", rails.build_posts(road, theme)
    yield from (("always", rails.build_boards(road, side, theme)) for side in SIDES)
    yield from ((finished(rock_material(land, theme), theme.ground), mesh) for mesh in rock_faces(road, land, theme))
    for name, mesh in build_barriers(road, land.noise, theme):
        yield "girder" if name == "always" and forked and road.bridges.high.any() else name, mesh
    yield from build_covers(road, land, theme)
    yield from build_cliffs(road, land, theme)
    yield from build_aloft(road, land, theme, tints)


def _standing_in(scenery: list[Copies], cell: Cell, margin: float = 0.0) -> list[Copies]:
    low, high = np.array(cell) * TILE - margin, (np.array(cell) + 1) * TILE + margin
    found = []
    for copies in scenery:
        places = copies.positions[:, :2]
        if len(inside := np.flatnonzero(((places >= low) & (places < high)).all(axis=1))):
            found.append(copies.some(inside))
    return found


def _split(mesh: Mesh, materials: NDArray[np.str_], kind: str) -> list[tuple[str, Mesh]]:
    """`materials` has a name for each triangle."""
    return [(finished(name, kind), mesh.only(mesh.faces[materials == name])) for name in np.unique(materials).tolist()]


def _by_name(pieces: Iterable[tuple[str, Mesh]]) -> dict[str, list[Mesh]]:
    groups = defaultdict(list)
    for name, mesh in pieces:
        groups[name].append(mesh)
    return groups
