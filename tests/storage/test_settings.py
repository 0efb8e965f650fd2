from pathlib import Path

import pytest

from game.storage.settings import Settings, SettingsStore

# Frozen: every later release must open this file as it is.
SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-v1.json").read_bytes()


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


def test_a_bad_value_is_named_and_its_file_is_kept(path):
    bad = SAMPLE.replace(b": 30,", b": 300,")
    path.write_bytes(bad)
    told = []
    store = SettingsStore(told.append)
    assert store.current == Settings() and "music_volume" in told[0]
    store.save()
    assert path.read_bytes() == bad
    store.change(camera="chase")
    store.save()
    assert path.with_name("settings.kept-1.json").read_bytes() == bad
