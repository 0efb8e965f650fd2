import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from game import paths
from game.errors import UserError
from game.screens.track_library import TrackLibrary
from game.track import Track, find_track, list_tracks, load_track, track_name
from game.track.assets import assets_of, music_of
from game.workshop import sharing
from game.workshop.sharing import pack
from tests.disk import no_space
from tests.racing import SHIPPED_FILES
from tests.track.dressing import contents, glb, ogg, png, track_text, write
from tests.workshop.test_commands import track as command

SAMPLE = Path(__file__).parents[1] / "samples" / "shared-v1.elftrack"
FILES = {
    "ride.toml": track_text("Props\\sign.glb", music="tune.ogg").encode(),
    "props/sign.glb": glb(),
    "tune.ogg": ogg(),
}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def own_names():
    return [track_name(path) for path in list_tracks()[len(SHIPPED_FILES) :]]


@pytest.fixture
def tracks():
    return paths.user_tracks_dir()


@pytest.fixture
def shared(tmp_path):
    return sharing.share(write(tmp_path / "desk", FILES | {"diary.txt": "private"}), tmp_path).file


def test_a_track_is_shared_and_installed_with_what_it_names_and_no_more(tmp_path, tracks):
    source, out = write(tmp_path / "desk", FILES | {"diary.txt": "private", "props/spare.glb": glb()}), tmp_path / "a"
    assert command("share", source, "--out", out).stdout == f"Shared as {out}.elftrack\n"
    assert sorted(zipfile.ZipFile(f"{out}.elftrack").namelist()) == sorted([pack.NOTE, *FILES])
    assert command("install", f"{out}.elftrack").stdout == "Installed Sleigh Ride among your tracks, as ride.\n"
    assert contents(tracks / "ride") == FILES and music_of(load_track("ride")) == tracks / "ride/tune.ogg"
    assert "already" in command("install", f"{out}.elftrack").stdout and own_names() == ["ride"]


def test_the_released_sample_installs_and_is_listed(monkeypatch):
    installed = sharing.install(SAMPLE)
    track = load_track(installed.path)
    assert not installed.notices and assets_of(track.spec, track.folder).files == ["music/tune.ogg", "props/sign.glb"]
    monkeypatch.setattr(paths, "LEVELS", SAMPLE)  # which spares building the shipped ones
    (row,) = json.loads(command("list", "--json").stdout)
    counts = {"branches": 2, "gaps": 2, "tunnels": 1, "hazards": 4, "landmarks": 1}
    assert row.items() >= {"title": "Pôle Sud", "author": "The elF-Zero developers", "cup": None, **counts}.items()


def test_sharing_tells_what_is_missing_and_replaces_only_a_shared_track(tmp_path, shared):
    source = tmp_path / "desk/ride.toml"
    (tmp_path / "desk/tune.ogg").unlink()
    checked = command("check", source, "--quick", status=1).stdout  # it has no routes
    assert "line 5: music: warning: 'tune.ogg' is left out" in checked and "1 error, 1 warning" in checked
    assert "'tune.ogg' is left out" in command("share", source, "--out", shared).stderr
    assert "'tune.ogg' is left out" in sharing.install(shared).notices[0]
    with pytest.raises(UserError, match="not a shared track"):
        sharing.share(source, zipped(tmp_path / "photos.zip", {"a.png": png()}))


@pytest.mark.parametrize("change", [{"ride.toml": FILES["ride.toml"] + b"seed = 2"}, {"tune.ogg": ogg(2)}])
def test_another_track_of_the_same_name_is_kept(tmp_path, tracks, shared, change):
    write(tracks / "Ride", FILES | change)
    assert sharing.install(shared).path == tracks / "ride-2/ride-2.toml"
    assert contents(tracks / "Ride") == FILES | change and not sharing.install(shared).new


def test_a_shipped_tracks_name_is_left_to_it(tmp_path):
    assert track_name(sharing.install(zipped(tmp_path / "a.zip", {"first-frost.toml": track_text()})).path) == (
        "first-frost-2"
    )


def test_a_zip_made_by_hand_installs(tmp_path, tracks):
    inside = {f"My Track\\{name.upper()}": data for name, data in FILES.items()}
    clutter = {"My Track/": "", "__MACOSX/My Track/._ride.toml": "x", "My Track/.DS_Store": "x", "My Track/a.py": "x"}
    installed = sharing.install(zipped(tmp_path / "by hand.zip", clutter | inside))
    assert not installed.notices and sorted(contents(tracks)) == [
        "RIDE/PROPS/SIGN.GLB",
        "RIDE/RIDE.toml",
        "RIDE/TUNE.OGG",
    ]


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (lambda: FILES | {"../out.ogg": "x"}, "leads out"),
        (lambda: FILES | {"a\\..\\..\\out.ogg": "x"}, "leads out"),
        (lambda: FILES | {"/out.ogg": "x"}, "leads out"),
        (lambda: FILES | {"C:out.ogg": "x"}, "leads out"),
        (lambda: FILES | {"tune.ogg": bytes(pack.MAX_BYTES)}, "over the limit of 70 MB"),
        (lambda: FILES | {"ride.toml": bytes(3_000_000)}, "over the limit of 2 MB"),
        (lambda: FILES | dict.fromkeys(map(str, range(1000)), ""), "over 1,000 files"),
        (lambda: FILES | {pack.NOTE: '{"version": 2}'}, "newer elF-Zero"),
        (lambda: FILES | {"other.toml": track_text()}, "several .toml files"),
        (lambda: FILES | {"ride.toml": track_text() + "laps = 0"}, "ride.toml: line 7: laps"),
        (lambda: {"tune.ogg": "x"}, "no track in it"),
    ],
)
def test_a_bad_file_installs_nothing(tmp_path, user_home, files, told):
    with pytest.raises(UserError, match=told):
        sharing.install(zipped(tmp_path / "bad.elftrack", files()))
    assert not user_home.exists()


def test_nor_does_a_damaged_one_or_a_full_disk(tmp_path, tracks, shared, monkeypatch):
    whole = zipped(tmp_path / "plain.zip", FILES, zipfile.ZIP_STORED).read_bytes()
    for data in (whole[:-30], whole.replace(b"vorbis", b"vorbiz"), b"hello"):
        with pytest.raises(UserError, match="damaged"):
            sharing.install(write(tmp_path, {"bad.elftrack": data}))
    with pytest.raises(UserError, match="unusual compression"):
        sharing.install(zipped(tmp_path / "tight.zip", FILES, zipfile.ZIP_BZIP2))
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(UserError, match="No space"):
        sharing.install(shared)
    assert not list(tracks.iterdir())


def test_a_dropped_file_installs_itself_and_a_bad_one_is_told_once(tracks, shared, user_home):
    write(tracks, {"bad.elftrack": "x", "Ride.ELFTRACK": shared.read_bytes()})
    library = TrackLibrary()
    installed, refused = library.take_dropped()
    assert installed.startswith("Installed Sleigh Ride") and "bad.elftrack was not installed" in refused
    assert own_names() == ["ride"] and (user_home / "installed/Ride.ELFTRACK").exists() and not library.take_dropped()
    replayed = Track(load_track("ride").spec, "ride")
    library.lend_assets(replayed)
    assert music_of(replayed)


def test_a_shared_file_given_as_a_track_says_what_to_do(shared):
    with pytest.raises(UserError, match="elfzero track install"):
        load_track(str(shared))


def test_tracks_in_folders_have_names_of_their_own(tracks):
    files = ["a.toml", "a/a.toml", "b/b.toml", "c/track.toml", "d/track.toml"]
    write(tracks, dict.fromkeys([*files, ".e/e.toml", "f/g/h.toml"], track_text()))
    assert own_names() == ["a", "a/a", "b", "c/track", "d/track"]
    assert [find_track(name) for name in own_names()] == [tracks / file for file in files]


def test_renaming_moves_the_track_whole_and_takes_no_other_name(tracks, shared):
    write(tracks, {"new-name.toml": track_text()})
    before = load_track(sharing.install(shared).path)
    after = load_track(sharing.rename_track(find_track("ride"), " New  Name "))
    assert (after.name, after.title, after.ride_hash) == ("new-name-2", "New Name", before.ride_hash)
    assert music_of(after) == tracks / "new-name-2/tune.ogg" and own_names() == ["new-name-2", "new-name"]
    assert sharing.rename_track(tracks / "new-name.toml", "NEW name") == tracks / "new-name.toml"
    with pytest.raises(UserError, match="your own tracks folder"):
        sharing.rename_track(find_track("first-frost"), "Mine")


def test_deleting_takes_only_what_is_the_tracks_own_and_can_be_undone(tracks):
    other = {"other.toml": track_text(music="TUNE.ogg").encode(), "tune.ogg": FILES["tune.ogg"], "notes.txt": b"x"}
    kept = sharing.delete_track(write(tracks, FILES | other | {"ride.toml.bak": "old"}))
    assert contents(tracks) == other and sharing.deleted_tracks() == [kept / "ride.toml"]
    restored = sharing.restore_track(kept)
    assert contents(restored.parent) == FILES | {"ride.toml.bak": b"old"} and not sharing.deleted_tracks()
    shutil.copy(restored, restored.with_name("second.toml"))
    sharing.delete_track(restored)
    assert music_of(load_track("ride/second"))
    sharing.delete_track(find_track("second"))
    assert not restored.parent.exists() and len(sharing.deleted_tracks()) == 2


def test_a_copy_brings_its_assets(tracks, shared):
    track = load_track(sharing.install(shared).path)
    path = sharing.new_track_path(track.spec, track.folder)
    assert path == tracks / "sleigh-ride/sleigh-ride.toml"
    assert assets_of(track.spec, path.parent).files == ["props/sign.glb", "tune.ogg"]
    assert sharing.new_track_path(track.spec, None) == tracks / "sleigh-ride-2.toml"
