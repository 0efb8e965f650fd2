import shutil
from pathlib import Path

import pytest

from game.storage.last_game import OFFERED_SECONDS, LastGame, Visit

SAMPLE = Path(__file__).parents[1] / "samples" / "last-game-v1.json"
VISIT = Visit(("127.0.0.1", "::1"), 27960, bytes(range(12)).hex(), 1798790400)


def test_the_frozen_sample_is_offered_for_an_hour_or_until_it_is_forgotten(user_home):
    user_home.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, user_home / "last-game.json")
    store = LastGame(pytest.fail)
    assert store.recent(VISIT.seen + 60) == VISIT and store.recent(VISIT.seen + OFFERED_SECONDS) is None
    store.keep(None)
    assert LastGame(pytest.fail).recent(VISIT.seen) is None


@pytest.mark.parametrize(("good", "bad"), [("0a0b", "0a0"), ("27960", "0"), ('"127.0.0.1", "::1"', ""), ('"::1"', "1")])
def test_a_spoilt_entry_is_told_of_and_gives_no_bad_address(user_home, good, bad):
    user_home.mkdir(exist_ok=True)
    (user_home / "last-game.json").write_text(SAMPLE.read_text().replace(good, bad))
    told = []
    visit = LastGame(told.append).recent(VISIT.seen)
    assert told and (visit is None or visit.hosts == ("127.0.0.1",))
