"""What the sixteen tracks have between them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.screens.cards.place_picture import picture_file
from game.track import SHIPPED_TRACKS
from game.track.cups import CUPS, forward_of
from game.track.scenery import LANDMARK_KINDS
from game.track.stances import stance
from tests.racing import REVERSES, shipped


def landmarks(name):
    return {piece.kind for piece in shipped(name).spec.scenery if piece.kind in LANDMARK_KINDS}


def test_four_cups_of_four_have_branches_hazards_gaps_tunnels_and_runs():
    specs = [shipped(name).spec for name in SHIPPED_TRACKS]
    assert [len(cup.tracks) for cup in CUPS] == [4] * 4
    for pieces, least in (("branches", 10), ("hazards", 8), ("gaps", 6)):
        assert sum(bool(getattr(spec, pieces)) for spec in specs) >= least, pieces
    assert sum(any(cover.kind == "tunnel" for cover in spec.covers) for spec in specs) >= 4
    assert sum(spec.shape == "point-to-point" for spec in specs) >= 3
    assert all(spec.tune and spec.ambience for spec in specs) and len({spec.tune for spec in specs}) >= 8


@pytest.mark.parametrize("name", SHIPPED_TRACKS)
def test_a_track_has_a_picture_and_three_landmarks_of_its_own_with_one_on_its_line(name):
    track, users = shipped(name), Counter(kind for other in SHIPPED_TRACKS for kind in landmarks(other))
    assert picture_file(name).is_file()
    assert sum(users[kind] == 1 for kind in landmarks(name)) >= 3
    assert any(stance(track, piece).on_deck for piece in track.spec.scenery if piece.kind in LANDMARK_KINDS)


@pytest.mark.parametrize("name", REVERSES)
def test_a_reverse_is_the_same_place_with_paths_and_medals_of_its_own(name):
    reverse, forward = shipped(name), shipped(forward_of(name))
    assert reverse.length == pytest.approx(forward.length, abs=0.5)
    assert reverse.level(200) == pytest.approx(forward.level(-200), abs=0.1)
    for key in ("theme", "colours", "tune", "ambience", "description"):
        assert getattr(reverse.spec, key) == getattr(forward.spec, key), key
    assert replace(reverse.spec.dressing, sun=None) == replace(forward.spec.dressing, sun=None)
    sides = [Counter((piece.kind, piece.offset) for piece in each.spec.scenery) for each in (reverse, forward)]
    assert sides[0] == sides[1]
    assert reverse.ride_hash != forward.ride_hash and reverse.medals != forward.medals and reverse.medals.gold
    assert reverse.decisions and reverse.spec.decisions != forward.spec.decisions
