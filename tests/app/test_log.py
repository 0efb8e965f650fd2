import subprocess
import sys
from pathlib import Path

import pytest

from game.app import log as log_module
from game.app.log import last_crash_notice, log, logged_run
from game.errors import UserError
from tests.window.harness import ROOT


def test_a_crash_outside_python_is_logged_and_only_the_next_run_mentions_it(user_home):
    program = "import os\nfrom game.app.log import logged_run\nwith logged_run(): os.abort()"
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
    monkeypatch.setattr(log_module, "MAX_BYTES", 500)
    for mark in "ab":
        with logged_run():
            log.info(mark * 600)
    assert "a" * 600 in (user_home / "elfzero.log.1").read_text()
    assert "a" * 600 not in (user_home / "elfzero.log").read_text()
