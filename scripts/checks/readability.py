"""A whole lap of each track, in both views: the player is in sight, and so are each jump's shadow and landing.

python -m scripts.checks.readability [TRACK ...]

The test suite rides a track that has one of everything with the same test. This rides the shipped ones.
"""

import argparse
import sys
from pathlib import Path

import pytest

from game.track import SHIPPED_TRACKS

_TESTS = Path(__file__).parents[2] / "tests" / "view" / "test_readability.py"


class _Tracks:
    """A pytest plugin that chooses them."""

    def __init__(self, tracks: list[str]) -> None:
        self._tracks = tracks

    def pytest_configure(self, config: pytest.Config) -> None:
        config.option.tracks = self._tracks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=list(SHIPPED_TRACKS))
    return pytest.main([str(_TESTS), "-v", "-k", "a_whole_lap"], plugins=[_Tracks(parser.parse_args().tracks)])


if __name__ == "__main__":
    sys.exit(main())
