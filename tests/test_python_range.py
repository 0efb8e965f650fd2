import os
import subprocess
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from tests.window.harness import ROOT


@pytest.mark.parametrize("minor", range(10, 17))
def test_the_scripts_take_the_same_pythons_as_the_package(tmp_path, minor):
    python = tmp_path / "python"  # claims that version, and gives up when asked to make an environment
    python.write_text(
        f'#!/bin/sh\n[ "$1" = -c ] && exec "{sys.executable}" -c "import sys; sys.version_info = (3, {minor}, 0); $2"\n'
    )
    python.chmod(0o755)
    script = f'set -e; source scripts/environment; use_environment "{tmp_path}/unused"'
    done = subprocess.run(
        ["bash", "-c", script], cwd=ROOT, env=os.environ | {"PYTHON": str(python)}, capture_output=True, text=True
    )
    supported = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])
    assert ("Setting up" if f"3.{minor}.0" in supported else "needs Python 3.11 to 3.14") in done.stderr
