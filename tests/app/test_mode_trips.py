import subprocess
import sys

from tests.window.harness import ROOT, SPRINT


def test_ghosts_replays_joining_and_the_stampedes_count_work_through_their_screens(user_home):
    (user_home / "tracks").mkdir(parents=True)
    (user_home / "tracks" / "sprint.toml").write_text(SPRINT)
    done = subprocess.run([sys.executable, "-m", "tests.app.mode_trips"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
