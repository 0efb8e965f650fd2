"""The challenges' file, and their judge. `scripts/acceptance challenges` shows that each can be done."""

import re
from dataclasses import replace as changed
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.career.challenges import Judge, challenges_of
from game.career.challenges.book import read_challenges
from game.career.challenges.kinds import KINDS
from game.errors import UserError
from game.modes import RaceSetup, Session
from game.sim import events
from game.track import SHIPPED_TRACKS, load_track
from scripts.checks.challenges import RECIPES, Recipe, ride
from tests.courses import SAMPLES
from tests.moments import altered

EVERY = [(track, challenge) for track in SHIPPED_TRACKS for challenge in challenges_of(track)]
SAMPLE = SAMPLES / "challenges-v1.toml"


@cache
def grid_of(track):
    setup = RaceSetup(load_track(track), riders=2)
    return setup, replace(Session(setup).snapshot(), tick=0)


class Watched:
    """One challenge, shown made-up ticks of a rider at racing speed."""

    def __init__(self, track, challenge, **setup):
        usual, self.race = grid_of(track)
        self.judge = Judge(changed(usual, **setup), self.race, 0)
        self._index = [each.id for each in challenges_of(track)].index(challenge)

    def at(self, distance, *happened, **fields):
        self.race = altered(self.race, 0, happened, distance=distance, **{"speed": 20.0} | fields)
        self.judge.after_tick(self.race)
        return self.judge.standings[self._index][1:3]

    def finish(self, seconds=60.0, place=1):
        return self.at(9000, events.Finished(0, 0, seconds, place), finish_time=seconds)[0]

    def jump(self, start, end, *in_the_air, chain=0):
        self.at(start, events.TookOff(0, 0, 1.0), airborne=True)
        for event in in_the_air:
            self.at(start + 1, event)
        landing = events.Landed(0, 0, "clean", chain > 0, chain)
        return self.at(end, events.TouchedDown(0, 0, 5.0, 60), landing, airborne=False, chain=chain)


def test_each_shipped_track_has_three_of_different_kinds_and_no_other_has_any():
    for track in SHIPPED_TRACKS:
        listed = challenges_of(track)
        assert len({each.id for each in listed}) == len({each.label() for each in listed}) == 3
        text = Path(__file__).parents[2].joinpath("levels", f"{track}.toml").read_text(encoding="utf-8")
        assert all(f'name = "{each.terms.branch}"' in text for each in listed if each.terms.branch)
    assert {challenge.terms.kind for _, challenge in EVERY} == KINDS.keys()
    assert challenges_of("first-frost-reverse") == challenges_of("user:first-frost") == ()
    assert not Watched("first-frost", "chain", track_file=Path("first-frost.toml")).judge.standings


def test_the_ids_of_version_1_are_still_there():
    frozen = {(track, each.id) for track, listed in read_challenges(SAMPLE).items() for each in listed}
    assert len(frozen) == 48 and frozen <= {(track, each.id) for track, each in EVERY}


def test_the_manual_lists_them_as_they_are_and_each_has_a_recipe():
    manual = Path(__file__).parents[2].joinpath("docs", "challenges.md").read_text(encoding="utf-8")
    recipes = re.findall(r'^([\w-]+) = \["(\w+)"', RECIPES.read_text(encoding="utf-8"), re.MULTILINE)
    assert [key for key, _ in recipes] == [challenge.id for _, challenge in EVERY]
    rows = [(challenge.words(), stand_in) for (_, challenge), (_, stand_in) in zip(EVERY, recipes, strict=True)]
    assert re.findall(r"\| ([^|]+\.) \| `(\w+)` \|$", manual, re.MULTILINE) == rows


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('kind = "takeoffs"', 'kind = "takeofs"', "Did you mean 'takeoffs'"),
        ('"takeoffs", count = 2', '"takeoffs", count = 2, time = 90', "first-frost, takeoffs: takeoffs takes count"),
        ("version = 1", "version = 2", "newer"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, old, new, cause):
    path = tmp_path / "challenges.toml"
    path.write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(UserError, match=cause):
        read_challenges(path)


def test_a_real_ride_does_what_it_set_out_to():
    assert ride("chimney-hop", Recipe("expert", "none", "sled", 1, "fork")).done == [
        *("no-falls", "cat-walk", "street-tricks")
    ]


def test_a_chain_breaks_and_once_met_needs_only_the_finish():
    chain = Watched("first-frost", "chain")
    assert [chain.jump(100 * n, 100 * n + 30, chain=n) for n in (1, 2)] == [("open", 1), ("open", 2)]
    assert chain.jump(300, 330) == ("open", 0)
    assert [chain.jump(300 + 100 * n, 330 + 100 * n, chain=n) for n in range(1, 6)][-1] == ("met", 5)
    assert chain.jump(900, 930) == ("met", 5) and chain.judge.done == []
    assert chain.finish() == "done" and chain.judge.done == ["chain"]


def test_retiring_loses_what_was_met():
    takeoffs = Watched("first-frost", "takeoffs")
    assert [takeoffs.at(at, events.TakeoffBoosted(0, 0, 1.0)) for at in (80, 280)][-1] == ("met", 2)
    assert takeoffs.at(300, retired=True)[0] == "lost" and takeoffs.finish() == "lost"


def test_going_back_for_a_jump_earns_nothing_even_if_it_lands_further_on():
    chain = Watched("first-frost", "chain")
    chain.jump(80, 110, chain=1)
    chain.at(40)
    assert chain.jump(80, 130, chain=2) == ("open", 1)


def test_going_back_for_a_bend_earns_nothing_even_if_the_slide_ends_further_on():
    slides = Watched("lantern-lane", "slides")
    for start, end in ((100, 160), (110, 170)):
        for metre in range(start, end):
            slides.at(metre)
        assert slides.at(end, events.Slid(0, 0, 0.7, 1.5)) == ("open", 1)


@pytest.mark.parametrize("cheat", [{"speed": 3.0}, {"carried": True}, {"down_ticks": 20}])
def test_nothing_is_earned_at_a_crawl_on_stardust_or_in_a_tumble(cheat):
    canes, cane = Watched("gingerbread-town", "canes"), events.PickedUp(0, 0, "cane", 0)
    assert canes.at(60, cane) == canes.at(204, cane, **cheat) == ("open", 1)


def test_a_lap_without_the_fork_loses_it():
    fork = Watched("first-frost", "paddock")
    meets = fork.race.track.branches[0].meets
    fork.at(meets - 1, way=1)
    assert fork.at(meets + 1) == ("open", 1)
    assert fork.at(1090, way=0, lap=2, lap_times=(40.0,)) == ("open", 1)
    assert fork.at(2180, lap=3, lap_times=(40.0, 40.0)) == ("lost", 1)


@pytest.mark.parametrize(("rescued_at", "count"), [(700, 1), (860, 0)])
def test_a_rescue_on_the_fork_is_not_unscathed(rescued_at, count):
    fork = Watched("chimney-hop", "cat-walk")
    fork.at(rescued_at, events.Rescued(0, 0), way=1)
    assert fork.at(fork.race.track.branches[0].meets + 0.2) == ("open", count)


@pytest.mark.parametrize(("rescued_at", "state"), [(20, "open"), (130, "lost")])
def test_a_rescue_is_no_way_through_a_train(rescued_at, state):
    assert Watched("toy-railway", "no-trains").at(rescued_at, events.Rescued(0, 0))[0] == state


@pytest.mark.parametrize(("seconds", "state"), [(170.0, "done"), (170.001, "lost")])
def test_waiting_for_every_train_runs_out_of_time(seconds, state):
    assert Watched("toy-railway", "no-trains").finish(seconds) == state


def test_a_trick_counts_once_it_is_landed_and_only_over_a_gap():
    tricks, salute = Watched("chimney-hop", "street-tricks"), events.DidTrick(0, 0, "salute")
    assert tricks.jump(82, 120, salute) == ("open", 1)
    assert tricks.jump(227, 260, salute, events.WipedOut(0, 0, "forward")) == ("open", 1)
    assert tricks.jump(733, 766, salute) == ("open", 1)


def test_a_win_needs_rivals_and_is_lost_when_one_finishes_first():
    assert Watched("tinsel-valley", "cool-win").finish() == "done"
    assert Watched("tinsel-valley", "cool-win").at(50, events.Overheated(0, 1))[0] == "open"
    assert Watched("tinsel-valley", "cool-win").at(50, events.Overheated(0, 0))[0] == "lost"
    assert Watched("tinsel-valley", "cool-win").at(50, events.Finished(0, 1, 99.0, 1))[0] == "lost"
    assert Watched("tinsel-valley", "cool-win", mode="trial", riders=None).finish() == "barred"


def test_the_flawless_win_needs_hard_rivals():
    flawless, setup = challenges_of("north-pole-ring")[2], grid_of("first-frost")[0]
    levels = ("easy", "normal", "hard", "beat-this")
    assert [flawless.possible_in(changed(setup, difficulty=level)) for level in levels] == [False, False, True, True]
