import os
import subprocess
import sys
from pathlib import Path

from tests.input.virtual_pad import environment_with_pads
from tests.window.harness import ROOT


def test_pads_through_panda3ds_own_driver(tmp_path):
    """The cases need a library preloaded, and so a process of their own."""
    cases = Path(__file__).with_name("pad_cases.py")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'cases'}", cases],
        env=os.environ | environment_with_pads(tmp_path / "pads") | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
