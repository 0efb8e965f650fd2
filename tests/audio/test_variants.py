from itertools import pairwise
from pathlib import Path

from game.audio.variants import VariantPicker, find_variants

FILES = [Path(f"rail-{number}.ogg") for number in (1, 2, 3)]


def test_every_variant_follows_every_other_but_never_itself():
    picker = VariantPicker()
    picks = [picker.pick("rail", FILES) for _ in range(400)]
    assert set(pairwise(picks)) == {(one, other) for one in FILES for other in FILES if one != other}


def test_another_event_in_between_does_not_allow_a_repeat():
    picker = VariantPicker()
    picks = []
    for _ in range(100):
        picks.append(picker.pick("rail", FILES))
        picker.pick("lap", [Path("lap-1.ogg"), Path("lap-2.ogg")])
    assert all(one != other for one, other in pairwise(picks))


def test_a_rivals_sound_in_between_does_not_allow_a_repeat():
    picker = VariantPicker()
    picks = [picker.pick("rail", FILES, distant=turn % 2 == 1) for turn in range(200)]
    for heard in (picks, picks[::2]):
        assert all(one != other for one, other in pairwise(heard))


def test_a_lone_variant_is_played_every_time():
    picker = VariantPicker()
    assert [picker.pick("rail", FILES[:1]) for _ in range(2)] == FILES[:1] * 2


def test_files_are_grouped_by_event(tmp_path):
    for name in ("hit-log-1.ogg", "hit-log-12.ogg", "hit-cone.ogg", "notes.txt"):
        (tmp_path / name).touch()
    found = {event: [path.name for path in paths] for event, paths in find_variants(tmp_path).items()}
    assert found == {"hit-log": ["hit-log-1.ogg", "hit-log-12.ogg"], "hit-cone": ["hit-cone.ogg"]}
