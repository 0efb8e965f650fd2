"""A cup's field, points and trophies, what its rival says, and its file."""

import dataclasses
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.career.career import Careers
from game.career.cups import CupRace, award_trophies, is_sound, new_run, rival_in, standings
from game.career.cups.lines import IN_CHARACTER, OWN_LINES
from game.career.cups.talk import closing_speech, latest_speech, welcome
from game.errors import UserError
from game.modes import RaceSetup
from game.modes.cast import CAST
from game.replay.recording import verify
from game.screens.cups.bubble import MARGIN, MOST_LINES, SIZES
from game.screens.cups.standings import BUBBLE_WIDTH
from game.storage.cup_runs import CupRuns, Finish, Seat
from game.track import load_track
from game.track.cups import CUPS, Cup
from game.ui import font
from tests.window.harness import SPRINT

SAMPLE = Path(__file__).parents[1] / "samples" / "cup-runs-v1.json"
ME = Seat("sled", "1")


@pytest.fixture(scope="module")
def sprint(tmp_path_factory):
    (path := tmp_path_factory.mktemp("tracks") / "sprint.toml").write_text(SPRINT)
    return load_track(path)


def raced(*races, run=None, apart_ms=1000, incidents=()):
    """Each race is the player's place and the rival's. The others fill in, in their order."""
    run = run or new_run(CUPS[0], "easy", 1, [ME])
    for own, rivals in races:
        places = [own, *(place for place in range(1, 7) if place not in (own, rivals)), rivals]
        run = run.after(tuple(Finish(place, place * apart_ms, incidents * (place == own)) for place in places))
    return run


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_every_cup_has_the_usual_field_so_that_times_count_and_its_rival_is_the_fastest(sprint, players):
    assert len({rival_in(cup.name) for cup in CUPS}) == len(CUPS)
    for cup in CUPS:
        run = new_run(cup, "normal", players, [ME] * players)
        race = CupRace(run, sprint)
        fastest = max((rider.entrant for rider in race.race.rivals), key=lambda entrant: entrant.skill)
        assert is_sound(run) and race.setup.why_no_record is None
        assert fastest == race.race.riders[run.rival].entrant
        assert fastest.name == rival_in(cup.name).name or (players, rival_in(cup.name).personality) == (4, "angry")


def test_a_pecking_order_only_changes_who_has_which_skill(sprint):
    plain = RaceSetup(sprint, rivals=("fizz", "wren", "cinder", "wisp", "timber"), seed=3)
    ordered = dataclasses.replace(plain, pecking_order=("wisp", "button", "fizz"))
    by_skill = sorted(ordered.entrants()[1:], key=lambda entrant: -entrant.skill)
    assert [entrant.name for entrant in by_skill[:2]] == ["Wisp", "Fizz"]
    assert sorted(each.skill for each in by_skill) == sorted(each.skill for each in plain.entrants()[1:])
    with pytest.raises(UserError, match="santa"):
        dataclasses.replace(plain, pecking_order=("santa",))


def test_a_stand_in_rides_a_cup_against_the_same_cast_and_its_replays_verify(sprint):
    run, fields = new_run(Cup("user:two", "Two", ("sprint",) * 2), "easy", 5, [ME]), set()
    while not run.over:
        race = CupRace(run, sprint, player="novice")
        run = race.ride_out()
        fields.add(tuple(rider.entrant.name for rider in race.race.riders))
    verify(race.replay())
    assert len(fields) == 1 and is_sound(run) and sum(standing.points for standing in standings(run)) == 2 * 28
    assert [finish.time_ms / 1000 for finish in run.results[-1].finishes] == [r.finish_time for r in race.race.riders]


@pytest.mark.parametrize(
    ("races", "ahead"),
    [
        (((1, 2), (5, 3)), "you"),  # 12 each, and a win beats a second
        (((2, 1), (3, 5)), "rival"),
        (((1, 2), (2, 1)), "rival"),  # the same places, so the last race decides
        (((2, 1), (1, 2)), "you"),
    ],
)
def test_a_tie_goes_by_best_finishes_and_then_by_the_last_race(races, ahead):
    first, second = (standing for standing in standings(raced(*races)) if standing.rider in (0, 5))
    assert first.points == second.points and {0: "you", 5: "rival"}[first.rider] == ahead


def test_retiring_and_a_skipped_race_score_nothing():
    points = {standing.rider: standing.points for standing in standings(raced((6, 1), incidents=("retired",)).after())}
    assert points == {0: 0, 1: 7, 2: 5, 3: 3, 4: 2, 5: 10}


def test_a_trophy_is_for_a_whole_cup_that_was_ridden_by_a_player_who_is_still_here():
    careers, silver = Careers(pytest.fail), raced(*[(2, 1)] * 4)
    skipped = silver.as_after(0).after().after().after().after()
    for run, players in ((silver.as_after(3), ["1"]), (skipped, ["1"]), (silver, []), (raced(*[(4, 1)] * 4), ["1"])):
        award_trophies(run, careers, players)
    assert careers.of("1").progress.trophies == ()
    assert award_trophies(silver, careers, ["1"])
    assert Careers(pytest.fail).of("1").progress.trophy("snowflake", "easy") == 2


@pytest.mark.parametrize(
    ("run", "moments"),
    [
        (raced(), ("hello", "challenge")),
        (raced((1, 2), apart_ms=200), ("pipped",)),
        (raced((1, 5), apart_ms=2000, incidents=("overheated",)), ("thrashed", "overheated")),
        (raced((3, 1), incidents=("overheated", "dodged")), ("ahead", "dodged")),
        (raced((6, 1), incidents=("retired",)), ("retired",)),
        (raced((2, 1), (1, 4)), ("beaten", "lost-lead")),
        (raced((1, 2), (4, 1)), ("ahead", "took-lead")),
        (raced((1, 2), (2, 1), (1, 2)), ("beaten", "decider")),
        (raced((1, 3), (1, 4), (1, 2)), ("beaten", "hopeless")),
        (raced((2, 1), (4, 1), (3, 1)), ("ahead", "safe")),
    ],
)
def test_the_rival_speaks_of_what_just_happened(run, moments):
    assert latest_speech(run).moments == moments


def test_a_player_who_comes_back_is_greeted_and_does_not_hear_the_last_speech_again():
    assert welcome(raced()) == latest_speech(raced()) and welcome(raced((1, 2))).moments == ("resumed",)


def test_the_last_word_goes_by_who_won():
    spoken = [closing_speech(raced(*[race] * 4)).moments for race in ((1, 2), (2, 1), (2, 3))]
    assert spoken == [("dethroned",), ("champion",), ("upstaged",)]


@pytest.mark.parametrize("member", CAST)
def test_no_line_comes_twice_even_in_sixteen_races_that_all_go_alike(member):
    for race in ((1, 2), (2, 1)):
        start = replace(new_run(Cup("user:long", "Long", ("sprint",) * 16), "easy", 1, [ME]), rivals=(member,) * 5)
        run = raced(*[race] * 16, run=start)
        said = [line for races in range(17) for line in latest_speech(run.as_after(races)).lines]
        assert len(set(said)) == len(said) > 17


def test_every_line_fits_its_bubble():
    tables = (*IN_CHARACTER.values(), *OWN_LINES.values())
    words = [line(gap="0.00") for table in tables for lines in table.values() for line in lines]
    assert [
        each for each in words if len(font.wrapped(each, SIZES[0], BUBBLE_WIDTH - 2 * MARGIN, 9)) > MOST_LINES
    ] == []


def test_the_frozen_sample_opens_whole_and_is_saved_as_it_was(user_home):
    user_home.mkdir()
    file = Path(shutil.copy(SAMPLE, user_home / "cup-runs.json"))
    store = CupRuns(pytest.fail)
    (run,) = store.current.runs
    assert is_sound(run) and run.next_track == "mirror-lake" and latest_speech(run).moments == ("scraped", "decider")
    assert [standing.points for standing in sorted(standings(run))] == [7, 0, 5, 2, 3, 10]
    store.keep(run)
    assert json.loads(file.read_text()) == json.loads(SAMPLE.read_text())


@pytest.mark.parametrize(
    "spoil",
    [('"wisp"', '"fizz"'), ('"wisp"', '"santa"'), ('"bike"', '"yeti"'), ('"place": 6', '"place": 0'), ("normal", "?")],
)
def test_a_run_that_cannot_be_ridden_is_known_and_stays_in_the_file(user_home, spoil):
    user_home.mkdir()
    (user_home / "cup-runs.json").write_text(SAMPLE.read_text().replace(*spoil))
    CupRuns(print).keep(raced())
    assert [is_sound(run) for run in CupRuns(print).current.runs] == [False, True]


def test_two_copies_keep_each_others_cups_and_the_furthest_of_one_run():
    one, other, run, holly = (
        CupRuns(pytest.fail),
        CupRuns(pytest.fail),
        raced((1, 2), (1, 2)),
        new_run(CUPS[1], "hard", 2, [ME]),
    )
    one.keep(run)
    other.keep(holly)
    other.keep(raced((6, 1), run=run.as_after(0)))
    other.drop(run.as_after(1))
    assert CupRuns(pytest.fail).current.runs == (run, holly)
    one.drop(run)
    assert CupRuns(pytest.fail).current.runs == (holly,)
