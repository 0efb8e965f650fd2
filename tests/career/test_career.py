import random
import shutil
from pathlib import Path

import pytest

from game import paths
from game.career.career import Careers, counts_for_career
from game.career.challenges import challenges_of
from game.career.next_up import ChallengeStep, CupStep, MedalStep, next_medal, suggestions
from game.career.prizes import PRIZES
from game.modes import RaceSetup
from game.modes.wardrobe import WARDROBE
from game.sim import VEHICLES
from game.storage.career import Best, Tally
from game.storage.players import FIRST
from game.track import load_track
from game.track.cups import CUPS, SHIPPED_TRACKS
from tests.courses import plain
from tests.disk import no_space
from tests.racing import SHIPPED_FILES, shipped

RELEASED_TRACKS = "first-frost tinsel-valley lantern-lane mirror-lake drummer-boy ribbon-bow summit-run north-pole-ring"


def career_on_disk(tell=pytest.fail, all_open=False):
    return Careers(tell, lambda: all_open).of(FIRST)


def open_of(career, kind, names):
    return [name for name in names if career.lock(kind, name) is None]


def test_a_new_player_has_what_the_first_release_offered_and_the_first_cup(user_home):
    career = career_on_disk()
    assert set(open_of(career, "track", SHIPPED_FILES)) == {*RELEASED_TRACKS.split(), *CUPS[0].tracks}
    assert open_of(career, "vehicle", VEHICLES) == ["sled", "bike"]
    assert open_of(career, "cup", [*(cup.name for cup in CUPS), "user:mine"]) == ["snowflake", "user:mine"]
    assert [open_of(career, kind, names) for kind, names in WARDROBE.items()] == [["santa"], ["plain"], ["powder"]]
    assert career.lock("track", "crystal-cave") == "Finish the Holly Cup in the top three."
    assert not user_home.exists()


def test_the_option_opens_everything_and_earns_nothing():
    career = career_on_disk(all_open=True)
    assert not any(career.lock(prize.kind, prize.name) for prize in PRIZES) and career.news == []


def test_the_podium_opens_the_next_cup_and_the_best_trophy_stays():
    career_on_disk().add_trophy("snowflake", "easy", 4)
    assert career_on_disk().lock("cup", "holly")
    for place in (3, 2, 3):
        career_on_disk().add_trophy("snowflake", "easy", place)
    career = career_on_disk()
    assert (career.progress.trophy("snowflake", "easy"), career.progress.trophy("snowflake", "hard")) == (2, None)
    assert [prize.key for prize in career.news] == ["cup:holly"] and not career.lock("track", "santas-workshop")
    career.mark_announced(career.news)
    assert career_on_disk().news == []


def test_a_finish_counts_for_what_it_was():
    career, track = career_on_disk(), shipped("first-frost")
    gold, bronze = track.medals.gold, track.medals.bronze
    career.add_finish(RaceSetup(track, items=True), "sled", gold, 1)
    assert (career.progress.tally(track.name), career.bests(track, "race")) == (Tally(track.name, 1, 1), {})
    career.add_finish(RaceSetup(track, guests=("bike",)), "sled", gold, 2)
    assert career.medal(track) is None and career.bests(track, "split") == {"sled": gold}
    for vehicle, seconds in (("sled", bronze), ("bike", gold), ("bike", bronze)):
        career.add_finish(RaceSetup(track, "trial"), vehicle, seconds, 1)
    assert career.bests(track, "trial") == {"sled": bronze, "bike": gold}
    assert career_on_disk().progress.tally(track.name) == Tally(track.name, races=2, wins=1, medal=1)


def test_a_namesake_from_elsewhere_wins_nothing_of_the_shipped_tracks(tmp_path):
    copy = load_track(Path(shutil.copy(paths.LEVELS / "first-frost.toml", tmp_path)))
    career = career_on_disk()
    career.add_finish(RaceSetup(copy), "sled", 60, 1)
    assert (career.medal(copy), career.medal(shipped("first-frost")), career.news) == (0, None, [])


@pytest.mark.parametrize("unfair", [{"player": "expert"}, {"laps": 1}, {"rivals": ("shy",)}, {"mode": "stampede"}])
def test_an_easier_race_earns_nothing(unfair):
    assert counts_for_career(RaceSetup(plain("circuit"), items=True))
    assert not counts_for_career(RaceSetup(plain("circuit"), **unfair))


def test_two_copies_of_the_game_and_a_full_disk_lose_nothing(monkeypatch):
    told, setup = [], RaceSetup(plain("circuit"))
    one, other = career_on_disk(told.append), career_on_disk()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", no_space)
        one.add_finish(setup, "sled", 100, 1)
    assert len(told) == 1 and not one.lock("hat", "bobble")
    other.add_finish(setup, "sled", 90, 1)
    one.store.save()
    assert career_on_disk().progress.tally(setup.track.name).wins == 2


def test_version_1_opens_and_a_prize_stays_won_whatever_it_now_asks(user_home):
    user_home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "career-v1.json", user_home / "career.json")
    career = career_on_disk()
    assert career.progress.tracks == (Tally("first-frost", 4, 3, 2, ("one",)),)
    assert career.progress.bests == (Best("0123456789abcdef", 2, "trial", "bike", 121500),)
    assert career.progress.trophy("snowflake", "normal") == 2 and not career.lock("hat", "crown")
    assert [prize.key for prize in career.news] == ["paint:starry"]


def test_a_time_trial_leads_on_to_the_next_open_track():
    assert next_medal(career_on_disk(), "mirror-lake") == MedalStep("drummer-boy", 3)


def test_following_any_of_the_leads_ends_with_everything_earned(monkeypatch):
    career, chance, taken = career_on_disk(), random.Random(1), []
    monkeypatch.setattr(career.store, "save", bool)  # a hundred saves would only be slow
    while steps := suggestions(career, "easy"):
        taken.append(step := chance.choice(steps))
        if isinstance(step, CupStep):
            assert not career.lock("cup", step.cup.name)
            career.add_trophy(step.cup.name, step.difficulty, 1)
            continue
        track = shipped(step.track)
        assert not career.lock("track", track.name)
        times = (track.medals.gold, track.medals.silver, track.medals.bronze)
        seconds = times[step.rank - 1] if isinstance(step, MedalStep) else 999
        career.add_finish(
            RaceSetup(track), "sled", seconds, 1, [step.challenge.id] if isinstance(step, ChallengeStep) else []
        )
    assert (
        len(taken)
        == len(set(taken))
        == 16 + 3 * len(SHIPPED_TRACKS) + sum(map(len, map(challenges_of, SHIPPED_TRACKS))) + 12
    )
    assert [prize.key for prize in PRIZES if not career.has_earned(prize)] == ["hat:viking", "paint:starry"]
