"""What is under a deck that is off the ground: a ribbon's underside, or the houses whose roof it is."""

from collections.abc import Iterator

import numpy as np

from game.view.themes import Colour, Theme, colour
from game.view.world.gates import HALF_SPAN
from game.view.world.geometry import Flags, Indices, Mesh, merge, runs_of, sheet, stacked, unit
from game.view.world.joinery import SNOW, UP, beams, glowing, panels
from game.view.world.land import Land
from game.view.world.models import Copies, placed_points
from game.view.world.noise import Floats
from game.view.world.roads import SIDES, Road

_THICKNESS = 0.4
# From the deck's edge down to the wall: metres out, and metres up.
_EAVES = np.array([(0, 0), (0.5, -0.12), (1.0, -0.6), (1.6, -1.15), (1.6, -1.4), (1.1, -1.45)])
_TILES = np.array([colour("#B5523E"), colour("#9C4438")])
_FRAME, _LIT, _UNLIT = colour("#F4E8D2"), colour("#FFCF6E"), colour("#2B3160")
_BAY, _BAYS_A_HOUSE, _STOREY, _MOST_STOREYS = 2.8, 3, 2.9, 5
_ARCHWAY = 2.5  # metres of wall that hang over another stretch


def build_aloft(road: Road, land: Land, theme: Theme, tints: tuple[Colour, ...]) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its material."""
    for kind in (road.air, road.town):
        for run in (run for run in runs_of(kind & ~road.pit) if len(run) > 1):
            mesh = _underside(road, road.thinned(run), theme)
            if kind is road.town:
                mesh = merge([mesh, *_terrace(road, run, land, theme, np.array(tints))])
            # Only what is over another stretch can come between the camera and a rider.
            over = road.line.points[run[road.bridges.high[run]][::4], :2]
            middles = mesh.points[mesh.faces[:, 0], :2]
            hides = np.zeros(len(middles), bool)
            for place in over:
                hides |= np.abs(middles - place).max(axis=1) < 12
            yield "always", mesh.only(mesh.faces[~hides])
            if hides.any():
                yield "girder", mesh.only(mesh.faces[hides])


def _underside(road: Road, rows: Indices, theme: Theme) -> Mesh:
    """With a rolled hem down each side, and closed at both ends."""
    top = road.points[rows, ::2]
    base = top - stacked(0.0, 0.0, road.lift[rows, ::2] * road.walled[rows, None])
    under, right = base - _THICKNESS * UP, road.outward(rows, 1)[:, None]
    hem, cloth = np.array(theme.timber), np.array(theme.stripe)
    ends = [panels(np.stack([under[end], top[end]])[:, ::way], hem, theme) for end, way in ((0, 1), (-1, -1))]
    if road.town[rows[0]]:
        return merge([*ends, panels(under[:, ::-4], 0.5 * hem, theme)])
    roll = np.array([(0, 0), (0.14, 0.06), (0.26, -0.14), (0.16, -0.38), (0, -_THICKNESS)])
    hems = [
        panels((base[:, [column]] + side * roll[:, :1] * right + roll[:, 1:] * UP)[:, ::side], hem, theme)
        for side, column in ((-1, 0), (1, -1))
    ]
    sheen = 0.62 + 0.25 * np.sin(np.linspace(0, np.pi, under.shape[1]))[:, None] * np.ones((len(rows), 1, 1))
    return merge([*ends, *hems, sheet(under[:, ::-1], stacked(*np.moveaxis(cloth * sheen, -1, 0), 0.0))])


def _terrace(road: Road, run: Indices, land: Land, theme: Theme, tints: Floats) -> Iterator[Mesh]:
    out, down = _EAVES[-1]
    for side in SIDES:
        for part in (run[part] for part in runs_of(~road.merged(side)[run]) if len(part) > 1):
            rows = road.thinned(part)
            eaves = (
                road.foot(rows, side)[:, None] + _EAVES[:, :1] * road.outward(rows, side)[:, None] + _EAVES[:, 1:] * UP
            )
            colours = np.array([SNOW, *_TILES, _FRAME, 0.4 * np.array(_FRAME)])
            yield panels(eaves[:, ::side], colours[::side], theme)
            tops, nearest = road.stations(part, side, out, _BAY)
            yield _facade((tops + down * UP)[::side], road.bridges.across[nearest][::side], land, theme, tints)
    for end, way in ((run[0], 1), (run[-1], -1)):
        row = np.array([end])
        left, right = (road.foot(row, side)[0] + out * road.outward(row, side)[0] for side in SIDES)
        tops = np.linspace(left, right, max(round(float(np.linalg.norm(right - left)) / _BAY), 1) + 1) - _THICKNESS * UP
        tops[[0, -1], 2] += down + _THICKNESS + 0.7
        yield _facade(
            tops[::way], np.repeat(road.bridges.across[end], len(tops)), land, theme, tints[end % len(tints), None]
        )


def _facade(tops: Floats, arched: Flags, land: Land, theme: Theme, tints: Floats) -> Mesh:
    """Walls and windows, from a line that runs left to right as it is seen, down to the street."""
    random, bays = np.random.default_rng(int(abs(tops[0]).sum())), len(tops) - 1
    street = np.where(arched, tops[:, 2] - _ARCHWAY, np.minimum(land.height(tops[:, 0], tops[:, 1]), tops[:, 2]) - 1)
    paints = tints[random.integers(1, max(len(tints), 2), bays).cumsum() % len(tints)][np.arange(bays) // _BAYS_A_HOUSE]
    walls = np.stack([stacked(tops[:, 0], tops[:, 1], street), tops])
    along, middles = unit(np.diff(tops, axis=0) * (1, 1, 0)), (tops[:-1] + tops[1:]) / 2
    outward = np.cross(along, UP)
    centres = middles[:, None] - (1.7 + _STOREY * np.arange(_MOST_STOREYS))[:, None] * UP
    bay, storey = np.nonzero(centres[..., 2] > np.maximum(street[:-1], street[1:])[:, None] + 2.2)
    lit = random.random(len(bay)) < 0.7

    def oblongs(left: float, right: float, half_height: float, proud: float) -> Floats:
        across = np.array([left, right])[:, None] * along[bay, None, None]
        rise = np.array([-half_height, half_height])[:, None, None] * UP
        return np.asarray((centres[bay, storey] + proud * outward[bay])[:, None, None] + across + rise)

    pieces = [panels(walls, paints[None], theme), panels(oblongs(-0.68, 0.68, 0.86, 0.06), _FRAME, theme)]
    for panes in (oblongs(-0.54, -0.05, 0.72, 0.12), oblongs(0.05, 0.54, 0.72, 0.12)):
        pieces += [glowing(panels(panes[lit], _LIT, None)), panels(panes[~lit], _UNLIT, None)]
    return merge(pieces)


def build_brackets(gates: Copies, signs: list[Copies], land: Land, theme: Theme) -> Iterator[Mesh]:
    """Beams out from the deck, for the legs of an arch and the posts of signs that have no ground under them."""
    feet = [placed_points(np.array([(-HALF_SPAN, 0, 0), (HALF_SPAN, 0, 0)]), gates).reshape(-1, 3)]
    places = np.concatenate(feet + [sign.positions for sign in signs if "sign" in sign.model])
    decks = np.concatenate([road.line.points for road in land.roads])
    for place in places[places[:, 2] > land.height(places[:, 0], places[:, 1]) + _ARCHWAY]:
        middle = decks[np.linalg.norm(decks - place, axis=1).argmin()]
        yield beams(middle - 1.5 * UP, place + unit(place - middle) - 0.75 * UP, 1.2, theme.timber, theme)
