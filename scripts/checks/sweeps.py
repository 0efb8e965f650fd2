"""The tests' long sweeps, of which the suite runs a sample, and the property tests with the game's own numbers too.

python -m scripts.checks.sweeps [PYTEST OPTION ...]
"""

import sys

import pytest

if __name__ == "__main__":
    sys.exit(pytest.main(["--quiet", "-m", "sweep or hypothesis", *sys.argv[1:]]))
