import pytest

from game.audio.cues import cue_for
from game.audio.variants import find_variants
from game.paths import SOUNDS
from game.sim import NO_RIDER
from game.sim.events import EVENT_TYPES
from game.track.obstacles import OBSTACLES
from tests.racing import make_event

ME, RIVAL = 0, 1
STRIKING = ("train", "snowball", "bell", "crack", "avalanche")


def cue(rider, kind, data):
    unheard = dict.fromkeys(EVENT_TYPES[kind].__struct_fields__[2:], 0)
    return cue_for(make_event(0, rider, kind, unheard | data), focus=ME, laps=3)


@pytest.mark.parametrize(
    ("rider", "kind", "data", "effect"),
    [
        *[(NO_RIDER, "light", {"light": light}, light) for light in ("ready", "set", "go")],
        *[(ME, "obstacle", {"kind": kind}, f"hit-{kind}") for kind in OBSTACLES],
        *[(ME, "pickup", {"kind": kind}, kind) for kind in ("cane", "wreath", "gift")],
        *[(ME, kind, {}, kind) for kind in ("takeoff-boost", "trick", "rescue", "overheat", "wipeout")],
        (ME, "touchdown", {"impact": 2.0}, "touchdown-soft"),
        (ME, "touchdown", {"impact": 7.0}, "touchdown-medium"),
        (ME, "touchdown", {"impact": 12.0}, "touchdown-hard"),
        (ME, "landing", {"result": "clean"}, "landing-clean"),
        (ME, "landing", {"result": "rough"}, "landing-rough"),
        (ME, "rail", {"impact": 3.0}, "rail"),
        (ME, "cooled", {"by": "slush"}, "cooled"),
        (ME, "lap", {"lap": 1}, "lap"),
        (ME, "lap", {"lap": 2}, "last-lap"),
        (ME, "finish", {"place": 1}, "win"),
        (ME, "finish", {"place": 2}, "finish"),
        (ME, "hit", {"other": RIVAL}, "knock-away"),
        (ME, "item", {"item": "bauble"}, "bauble-throw"),
        (ME, "item", {"item": "star"}, "star"),
        (ME, "item", {"item": "ice"}, "ice-drop"),
        (ME, "item", {"item": "cane"}, "cane"),
        (ME, "item-break", {"item": "bauble", "on": "wall"}, "bauble-break"),
        (ME, "struck", {"by": "ice", "other": RIVAL}, "ice-slip"),
        (RIVAL, "ram", {"other": ME}, "ram"),
        (RIVAL, "ram", {"other": 2}, "bump"),
        (ME, "landing", {"result": "clean", "perfect": True, "chain": 1}, "landing-perfect"),
        (ME, "slide", {"burst": 2.0}, "slide-release"),
        (ME, "dodge", {"other": RIVAL}, "dodge"),
        *[
            (ME, "hazard", {"kind": kind}, f"hit-{kind}")
            for kind in ("train", "snowball", "bell", "crack", "avalanche")
        ],
        (ME, "bounce", {"landing": "none"}, "drum"),
        (ME, "fall", {"into": "gap"}, "fall"),
        (ME, "ground", {"impact": 4.0}, "ground"),
    ],
)
def test_an_event_calls_for_an_effect_that_exists(rider, kind, data, effect):
    assert cue(rider, kind, data).effect == effect
    assert effect in find_variants(SOUNDS / "effects")


@pytest.mark.parametrize(
    ("rider", "kind", "data"),
    [
        (ME, "touchdown", {"impact": 0.5}),
        (ME, "lap", {"lap": 3}),
        (ME, "cooled", {"by": "wreath"}),
        (ME, "landing", {"result": "wipeout"}),
        (RIVAL, "pickup", {"kind": "cane"}),
        (RIVAL, "finish", {"place": 1}),
        (ME, "slide", {"burst": 0.0}),
        (RIVAL, "slide", {"burst": 2.0}),
        (RIVAL, "landing", {"result": "clean", "perfect": True, "chain": 1}),
    ],
)
def test_what_is_slight_or_doubled_or_a_rivals_own_business_is_silent(rider, kind, data):
    assert cue(rider, kind, data) is None


def test_a_chain_of_perfect_landings_climbs_and_stays_within_an_octave():
    landings = [{"result": "clean", "perfect": True, "chain": chain} for chain in (1, 2, 3, 4, 50)]
    pitches = [cue(ME, "landing", landing).pitch for landing in landings]
    assert pitches == sorted(set(pitches)) and pitches[0] == 1 and pitches[-1] < 2


def test_a_harder_blow_is_louder_up_to_full_level():
    gains = [cue(ME, "rail", {"impact": impact}).gain for impact in (1, 5, 50)]
    assert 0 < gains[0] < gains[1] < gains[2] == 1
