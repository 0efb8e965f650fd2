"""A sample of `scripts/acceptance fuzzing`."""

from random import Random

import pytest

from scripts.checks.fuzzing import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_nonsense_is_taken_or_refused_and_never_crashes(name):
    target, cases = TARGETS[name]
    for seed in range(max(1, cases // 400)):
        target(Random(seed))
