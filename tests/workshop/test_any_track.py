"""Whatever a designer types, within the format, is checked and routed without a crash."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.track import GROUPS, Track
from game.track.schema import HAZARD_KINDS
from game.workshop.check import check
from game.workshop.problems import count_errors
from game.workshop.routing import route
from tests.workshop.shapes import OVAL, spec_of

ALONG = st.one_of(st.floats(0, 760), st.sampled_from([0, 260, 729, 20_000]))
ACROSS = st.floats(-9, 9)
WIDTH = st.one_of(st.none(), st.floats(2, 18))
WAY = st.sampled_from(["", "", "b"])
FORK = {"name": "b", "leaves": 20, "joins": 200, "line": [{"x": 90, "y": -40}]}
BRANCHES = [[], [FORK], [FORK | {"line": [{"x": -40, "y": 110}]}], [FORK, FORK | {"joins": 0}]]
RAMP_SIZES = {"length": st.floats(3, 100), "height": st.floats(0.1, 6), "top": st.floats(0, 60)}


def some(most=3, **keys):
    return st.lists(st.fixed_dictionaries(keys), max_size=most)


def pieces(*kinds, **more):
    return some(kind=st.sampled_from(kinds), at=ALONG, offset=ACROSS, branch=WAY, **more)


PATHS = some(
    branch=WAY, group=st.sampled_from(GROUPS), waypoints=st.lists(st.tuples(ALONG, ACROSS), min_size=1, max_size=3)
)
TRACKS = st.builds(
    spec_of,
    st.sampled_from([OVAL, [(0, 0), (0, 130, 9), (20, 260)], [(0, 0), (200, 0), (0, 2)]]),
    shape=st.sampled_from(["circuit", "point-to-point"]),
    ramps=pieces("kicker", "tabletop", "double", "moguls", "landing", "half-pipe", width=WIDTH, **RAMP_SIZES),
    surfaces=pieces("ice", "slush", length=st.floats(3, 1000), width=WIDTH),
    obstacles=pieces("log", "cone"),
    pickups=pieces("cane", "wreath", "gift", height=st.sampled_from([0, 0, 4])),
    branches=st.sampled_from(BRANCHES),
    gaps=some(2, at=ALONG, length=st.floats(3, 100), branch=WAY),
    hazards=pieces(*HAZARD_KINDS, width=WIDTH),
    covers=some(1, kind=st.just("tunnel"), at=ALONG, length=st.floats(3, 2000), branch=WAY),
    decisions=some(at=ALONG, paths=PATHS),
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(TRACKS)
def test_routing_keeps_hand_placed_paths_and_what_has_no_error_loads(spec):
    routed = route(spec).spec
    for before, after in zip(spec.decisions, routed.decisions, strict=False):
        assert set(before.paths) <= set(after.paths)
    problems = check(routed)
    assert all(problem.mend and problem.where for problem in problems)
    if not count_errors(problems):
        Track(routed, "any")
