import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage.settings import Settings, SettingsStore

# Frozen: every later release must open this file as it is.
SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-v1.json").read_bytes()
LATER_KEYS = {"render_scale": 80, "open_everything": True, "hat": "crown", "paint": "gold", "trail": "notes"}


@pytest.fixture
def path(user_home):
    user_home.mkdir()
    return user_home / "settings.json"


def test_version_1_opens(path):
    path.write_bytes(SAMPLE)
    assert SettingsStore(pytest.fail).current == Settings(
        music_volume=30,
        effects_volume=80,
        quality="medium",
        camera="chase",
        chase_assist=False,
        catch_up=False,
        track="tinsel-valley",
        difficulty="hard",
        vehicle="bike",
        colour="Plum",
        initials="ZOË",
        fullscreen=True,
        size=(1600, 900),
        vsync=False,
        auto_throttle=True,
        units="mph",
        hud_scale=120,
        colour_blind=True,
        calm=True,
        rumble=False,
        dead_zone=35,
        bindings={"keyboard": {"turbo": ("a", "lcontrol")}, "pad": {"rescue": ()}},
        name="ZOË FROST",
        mode="duel",
        rival="mad",
        items=True,
        lesson_offered=True,
    )


def test_a_key_left_out_takes_its_default(path):
    path.write_text('{"version": 1, "camera": "chase"}')
    assert SettingsStore(pytest.fail).current == Settings(camera="chase")


def test_a_bad_value_costs_only_itself_and_stays_until_it_is_set(path):
    shutil.copy(Path(__file__).parents[1] / "cases" / "settings-volume-101.json", path)
    told = []
    store = SettingsStore(told.append)
    kept = {"bindings": {"keyboard": {"turbo": ("a",)}}, "auto_throttle": True, "lesson_offered": True}
    assert store.current == Settings(**kept, initials="ZED", unread={"music_volume": 101})
    store.change(camera="chase")
    store.save()
    assert json.loads(path.read_text())["music_volume"] == 101
    store.change(music_volume=50)
    store.save()
    assert SettingsStore(pytest.fail).current == Settings(**kept, initials="ZED", camera="chase", music_volume=50)
    assert len(told) == 1 and "music_volume" in told[0]


def test_a_bad_binding_or_an_unknown_key_costs_only_itself(path):
    odd = {"keyboard": {"turbo": ["a"], "fly": ["f"], "brake": "c"}, "wheel": {"left": ["x"]}}
    path.write_text(json.dumps({"version": 1, "language": "de", "bindings": odd}))
    store = SettingsStore(print)
    assert store.current.bindings == {"keyboard": {"turbo": ("a",)}}
    store.change(bindings={"keyboard": {"turbo": ("q",)}})
    store.save()
    saved = json.loads(path.read_text())
    assert (saved["language"], saved["bindings"]) == ("de", odd | {"keyboard": odd["keyboard"] | {"turbo": ["q"]}})


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    key=st.sampled_from([name for name in Settings.__struct_fields__ if name != "name"]),
    value=st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=300),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
        max_leaves=4,
    ),
)
def test_any_value_under_any_key_leaves_the_others_alone_and_survives_a_save(tmp_path_factory, key, value):
    home, document = tmp_path_factory.mktemp("home"), json.loads(SAMPLE) | LATER_KEYS | {key: value}
    (home / "settings.json").write_text(json.dumps(document))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ELFZERO_HOME", str(home))
        store = SettingsStore(print)
        store.change(name="NEW")
        store.save()
    assert json.loads((home / "settings.json").read_bytes()) == document | {"name": "NEW"}
