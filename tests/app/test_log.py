import subprocess
import sys
from pathlib import Path

import pytest

from game.app import log_file
from game.app.log_file import last_crash_notice, logged_run
from game.errors import UserError
from game.log import log
from tests.window.harness import ROOT


def test_a_crash_outside_python_is_logged_and_only_the_next_run_mentions_it(user_home):
    program = "import os\nfrom game.app.log_file import logged_run\nwith logged_run(): os.abort()"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode < 0
    assert "Fatal Python error" in (user_home / "elfzero.log").read_text()
    with logged_run():
        assert str(user_home / "elfzero.log") in last_crash_notice()
    with logged_run():
        assert last_crash_notice() is None


def test_with_no_folder_to_write_in_the_log_goes_elsewhere_and_says_where(user_home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    user_home.write_text("a file in the way")
    with pytest.raises(UserError) as stopped, logged_run():
        raise KeyError("lost mitten")
    assert "lost mitten" in Path(str(stopped.value).rpartition("are in ")[2]).read_text()


def test_a_long_log_is_moved_aside_at_the_next_start(user_home, monkeypatch):
    monkeypatch.setattr(log_file, "MAX_BYTES", 500)
    for mark in "ab":
        with logged_run():
            log.info(mark * 600)
    assert "a" * 600 in (user_home / "elfzero.log.1").read_text()
    assert "a" * 600 not in (user_home / "elfzero.log").read_text()


def test_a_crash_at_the_end_of_a_long_log_is_still_mentioned(user_home, monkeypatch):
    monkeypatch.setattr(log_file, "MAX_BYTES", 100)
    with pytest.raises(UserError), logged_run():
        raise KeyError("lost mitten")
    with logged_run():
        assert last_crash_notice().endswith(str(user_home / "elfzero.log.1"))


def test_a_long_log_that_is_held_for_a_moment_is_still_moved_aside(user_home, monkeypatch):
    user_home.mkdir()
    (user_home / "elfzero.log").write_text("a" * (log_file.MAX_BYTES + 1))
    refusals, replace = [PermissionError()], Path.replace

    def held_once(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_once)
    with logged_run():
        assert (user_home / "elfzero.log.1").exists()


@pytest.mark.parametrize(
    ("lines", "crashed"),
    [
        (["Windows fatal exception: access violation"], True),
        (["Windows fatal exception: code 0x8001010d", "2026-01-02 10:11:13,000 exit"], False),
        (["Windows fatal exception: code 0x8001010d", "2026-01-02 10:11:13,000 stopped: No OpenGL."], False),
        (["2026-01-02 10:11:13,000 exit", "Windows fatal exception: access violation"], True),
        (["2026-01-02 10:11:13,000 notice: Flying start: saved", "Fatal Python error: Aborted"], True),
        (["2026-01-02 10:11:13,000 screen: main menu"], False),
    ],
)
def test_a_fatal_exception_is_a_crash_unless_the_run_went_on_to_its_end(user_home, lines, crashed):
    user_home.mkdir()
    earlier = "\r\n".join(["2026-01-02 10:11:12,000 start: Windows-10", *lines, ""])
    (user_home / "elfzero.log").write_bytes(earlier.encode())
    with logged_run():
        assert (last_crash_notice() is not None) == crashed
