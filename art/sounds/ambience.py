"""The sound of each place, as a stereo loop. Nothing in one has a key, so that any tune can play over it."""

from collections.abc import Callable

import numpy as np

from art.sounds import calls
from art.sounds.crowds import cheering, cowbell, murmur
from art.sounds.dsp import Signal, shaped, strike
from art.sounds.impacts import crunch, knock, whoosh
from art.sounds.loops import bubbles, howl
from art.sounds.percussion import hiss, metal, sleigh_bells
from art.sounds.ring import Ring, blend, wide
from art.sounds.throat import Throat, chirps, cry

SECONDS = 10


def _air(ring: Ring, hertz: float, gusty: float = 0.5) -> Signal:
    gusts = 1 + gusty * ring.wander(0.25)
    return wide(lambda: ring.noise(hertz, 1.4) * gusts)


def _howls(ring: Ring, *hertz: float) -> Signal:
    return wide(lambda: np.sum([howl(ring, pitch, 0.25) for pitch in hertz], axis=0))


def _crackle(ring: Ring, per_second: float, hertz: float) -> Signal:
    return wide(lambda: ring.scattered(per_second, strike(0.012, 0.0015)) ** 2 * ring.noise(hertz, 1.2))


def _flags(ring: Ring) -> Signal:
    def flag() -> Signal:
        flaps = (1 + np.sin(ring.tone(7 + 3 * ring.wander(0.6)))) ** 4
        return np.asarray(ring.noise(900, 1.4) * flaps * (1 + ring.wander(0.3)))

    return wide(flag)


def _far_off(ring: Ring, stereo: Signal) -> Signal:
    return np.column_stack([shaped(side, 1 / (1 + (ring.hertz / 1800) ** 2)) for side in stereo.T])


def _now_and_then(ring: Ring, count: int, make: Callable[[np.random.Generator], Signal]) -> Signal:
    return ring.strewn(ring.at_random(count), lambda: make(ring.rng))


def _pendulum(ring: Ring, beats: int, hertz: float) -> Signal:
    tick = ring.strewn(ring.in_time(beats), lambda: knock(ring.rng, hertz, 0.008), -0.5)
    return tick + ring.strewn(
        ring.in_time(beats, SECONDS / beats / 2), lambda: knock(ring.rng, 0.75 * hertz, 0.01), -0.4
    )


def farm(ring: Ring) -> Signal:
    hen = Throat(430, 1.4, rasp=0.5)
    return blend(
        (-7, _air(ring, 1100)),
        (0, _now_and_then(ring, 15, lambda rng: chirps(rng, 3, 4300, 0.05))),
        (-3, _now_and_then(ring, 4, lambda rng: cry(hen, "o:0.06:0 o:0.06:1 o:0.06:0 @A:0.2:3,9", rng))),
        (-6, ring.strewn(ring.in_time(3), lambda: calls.creak(ring.rng), -0.6)),
    )


def forest(ring: Ring) -> Signal:
    birds = _now_and_then(ring, 7, lambda rng: chirps(rng, 5, 5200, 0.09))
    return ring.reverberant(
        blend((-2, _air(ring, 2100, 0.8)), (-2, birds), (-5, _now_and_then(ring, 6, calls.tinkle))), 0.5, 1.4
    )


def village(ring: Ring) -> Signal:
    hooves = ring.strewn(ring.in_time(44), lambda: knock(ring.rng, ring.rng.uniform(600, 900), 0.01), 0.5)
    harness = ring.strewn(ring.in_time(22, 0.05), lambda: sleigh_bells(ring.rng), 0.5)
    passing = (0.55 + 0.45 * np.sin(ring.turn / SECONDS))[:, None]
    cocoa = wide(lambda: bubbles(ring, 9))
    return blend(
        (-4, murmur(ring)), (-3, hooves * passing), (-3, harness * passing), (-6, cocoa), (-10, _air(ring, 900))
    )


def parlour(ring: Ring) -> Signal:
    fire = blend((0, _crackle(ring, 16, 2800)), (-5, _air(ring, 140)), (-12, _air(ring, 4500)))
    toy_train = ring.strewn(ring.in_time(72), lambda: hiss(ring.rng, 1200, 4200, 0.022, 0.008), 0.5)
    circling = (0.55 + 0.45 * np.cos(2 * ring.turn / SECONDS))[:, None]
    return ring.reverberant(blend((0, _pendulum(ring, 8, 1250)), (-1, fire), (-6, toy_train * circling)), 0.3, 0.5)


def market(ring: Ring) -> Signal:
    mugs = _now_and_then(ring, 12, lambda rng: metal(rng, 2300, 6500, 0.05, 4))
    return blend(
        (0, murmur(ring)), (-7, mugs), (-10, _crackle(ring, 300, 6000)), (-9, _now_and_then(ring, 4, sleigh_bells))
    )


def lake(ring: Ring) -> Signal:
    lapping = wide(lambda: bubbles(ring, 14) * (1 + np.sin(4 * ring.turn / SECONDS)))
    ice = blend((0, _now_and_then(ring, 4, calls.ice_ping)), (-3, _now_and_then(ring, 12, calls.skate)))
    return blend((0, ring.reverberant(ice, 0.8, 2.2)), (-9, lapping), (-7, _air(ring, 600)))


def workshop(ring: Ring) -> Signal:
    rng = ring.rng
    taps = ring.strewn([t for n, t in enumerate(ring.in_time(40)) if n % 5 < 3], lambda: calls.hammer(rng), -0.6)
    saw = ring.strewn(ring.in_time(24)[6:16], lambda: whoosh(rng, 0.4, 1700, 2900, 2200, attack=0.5), 0.6)
    ratchets = _now_and_then(ring, 5, lambda _: calls.repeated(rng, 9, 0.04, lambda: knock(rng, 1700, 0.004)))
    steam = _now_and_then(ring, 3, lambda _: hiss(rng, 3000, 8000, 0.16, 0.03))
    shop = blend(
        (0, taps), (-4, saw), (-4, ratchets), (-6, steam), (-7, _pendulum(ring, 30, 520)), (-9, _air(ring, 110, 0))
    )
    return ring.reverberant(shop, 0.5, 1.2)


def parade(ring: Ring) -> Signal:
    boots = ring.strewn(ring.in_time(24), lambda: crunch(ring.rng, 0.12, 1100), -0.3)
    return ring.reverberant(blend((0, boots), (-4, _flags(ring)), (-4, murmur(ring))), 0.4, 1.2)


def heights(ring: Ring) -> Signal:
    return blend((0, _air(ring, 1900, 0.8)), (-3, _howls(ring, 1150, 1750)), (-7, _flags(ring)))


def night_town(ring: Ring) -> Signal:
    pigeons = _now_and_then(ring, 3, lambda rng: cry(Throat(400, 1.1, rasp=0.3), "mu:0.15:0,2 muum:0.45:1,4,0", rng))
    vanes = _now_and_then(ring, 2, lambda rng: calls.creak(rng, 1500))
    town = blend((-2, _far_off(ring, murmur(ring))), (-4, pigeons), (-6, vanes), (-6, _pendulum(ring, 6, 560)))
    return blend((0, ring.reverberant(town, 0.7, 1.8)), (-4, _air(ring, 1300)), (-9, _howls(ring, 720)))


def cave(ring: Ring) -> Signal:
    glass = wide(lambda: np.sum([ring.noise(f, 0.006) * ring.wander(0.3) for f in (1730, 2610, 3890)], axis=0))
    dry = blend((0, _now_and_then(ring, 26, calls.drip)), (-8, glass), (-7, _air(ring, 95)), (-11, _air(ring, 2400, 0)))
    return ring.reverberant(dry + 0.4 * np.roll(dry[:, ::-1], ring.length // 40, axis=0), 1.0, 3.0)


def stadium(ring: Ring) -> Signal:
    stands = blend((0, _far_off(ring, cheering(ring))), (-2, murmur(ring)), (-5, _now_and_then(ring, 10, cowbell)))
    return blend((0, ring.reverberant(stands, 1.0, 2.4)), (-9, _flags(ring)))


def blizzard(ring: Ring) -> Signal:
    trees = _now_and_then(ring, 3, calls.creak)
    return blend(
        (0, _air(ring, 1500, 0.9)), (0, _howls(ring, 540, 790, 1240)), (-6, _crackle(ring, 900, 5500)), (-8, trees)
    )


def gorge(ring: Ring) -> Signal:
    torrent = blend((0, _air(ring, 2300, 0.1)), (-3, wide(lambda: bubbles(ring, 160))), (-4, _air(ring, 100, 0.2)))
    stones = ring.reverberant(_now_and_then(ring, 3, calls.pebbles), 1.0, 2.6)
    return blend((0, torrent), (-2, stones), (-6, _howls(ring, 610)))


def polar(ring: Ring) -> Signal:
    floes = ring.reverberant(_now_and_then(ring, 4, lambda rng: calls.creak(rng, 600)), 0.8, 2.6)
    aurora = wide(lambda: howl(ring, 3400, 0.17) + howl(ring, 5100, 0.17))
    return blend((-2, _air(ring, 2900, 0.7)), (-1, floes), (-7, aurora), (-5, _howls(ring, 880)), (-6, _air(ring, 80)))


_PLACES = (farm, forest, village, parlour, market, lake, workshop, parade)
_WILDS = (heights, night_town, cave, stadium, blizzard, gorge, polar)
AMBIENCES: dict[str, Callable[[Ring], Signal]] = {bed.__name__.replace("_", "-"): bed for bed in _PLACES + _WILDS}
