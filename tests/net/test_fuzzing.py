"""A sample of `scripts/acceptance fuzzing`."""

from random import Random

import pytest

from scripts.checks import fuzzing_play
from scripts.checks.fuzzing import TARGETS
from tests.net.party import DASH


@pytest.mark.parametrize("name", ["messages", "invitations", "lan_records", "packets"])
def test_nonsense_is_taken_or_refused_and_never_crashes(name):
    target, cases = TARGETS[name]
    for seed in range(cases // 500):
        target(Random(seed))


def test_nor_does_it_crash_a_race_a_room_or_a_client():
    fuzzing_play.datagrams(Random(0), seconds=3.5, tracks=[str(DASH)])
    for seed in range(5):
        fuzzing_play.starts(Random(seed))
    fuzzing_play.room(Random(0), steps=25)
    fuzzing_play.client(Random(0))
