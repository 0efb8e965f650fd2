"""A circuit's reverse."""

import pytest
from msgspec.structs import replace

from game.errors import UserError
from game.track import Track
from game.track.schema import ScenerySpec
from game.workshop.check import check
from game.workshop.edits.reverse import reversed_track
from game.workshop.reversing import reverse_variant
from tests.courses import plain


@pytest.mark.parametrize("name", ["streets", "figure-eight"])
def test_it_is_fit_to_race_where_a_plain_turning_round_is_not_and_keeps_its_pieces_and_its_backdrop(name):
    forward = replace(plain(name).spec, scenery=(ScenerySpec("windmill", 300, -30),))
    reverse = reverse_variant(Track(forward, name))
    assert check(reversed_track(forward)) and check(reverse) == []
    for table in ("ramps", "obstacles", "pickups"):
        assert len(getattr(reverse, table)) == len(getattr(forward, table))
    (windmill,) = reverse.scenery
    assert (windmill.at, windmill.offset) == (pytest.approx(plain(name).length - 300, abs=0.2), -30)


def test_a_run_has_none():
    with pytest.raises(UserError, match="Only a circuit"):
        reverse_variant(plain("descent"))
