"""When a race starts, where it is ridden and who rides it."""

from collections import Counter

import pytest

from game.errors import UserError
from game.modes import RaceSetup
from game.modes.stampede import CIRCUITS
from game.net.messages import Person, Ready, Say, SetTerms, Terms, Vote
from game.net.room.ballot import Ballot
from game.net.room.company import Guest
from game.net.room.countdown import Countdown
from game.net.room.line_up import Queue, setup_for
from game.net.room_options import RoomOptions
from game.paths import LEVELS
from game.track import load_track
from tests.net.party import DASH, Party


def guests(*sizes):
    people = [tuple(Person(f"{number}.{seat}") for seat in range(size)) for number, size in enumerate(sizes)]
    return [Guest(n, b"", (), party, False) for n, party in enumerate(people)]


def test_a_race_starts_when_all_are_ready_or_after_a_countdown_that_all_see_and_the_idle_stay():
    party = Party()
    host, keen = party.join("Ann", host=True), party.join("Bo")
    party.run(70)
    assert (host.stage, host.starts_in(party.now), party.room.phase) == ("in", None, "lobby")
    keen.send(Ready(True))
    party.run(9)
    assert host.starts_in(party.now) == keen.starts_in(party.now) == pytest.approx(21, abs=0.3)
    host.send(Ready(True))
    party.run(1)
    assert keen.starts_in(party.now) == pytest.approx(2, abs=0.3)
    host.send(Ready(False))
    party.run(1)
    assert keen.starts_in(party.now) == pytest.approx(19, abs=0.3)
    party.run_until(lambda: host.race, 20)
    assert host.race.riders == (0,)


@pytest.mark.parametrize(
    ("start_at", "raced", "ready", "seconds"),
    [
        (0, False, "", None),
        (0, False, "ynn", None),
        (0, False, "yn", 30),
        (0, True, "yy", 3),
        (3, False, "yy", None),
        (3, False, "nnn", 0),
        (3, True, "nnn", 10),
        (3, True, "yyy", 3),
        (3, True, "yy", 30),
        (3, True, "nn", None),
    ],
)
def test_how_long_a_room_waits(start_at, raced, ready, seconds):
    countdown = Countdown(start_at)
    countdown.restart(raced)
    countdown.is_up(len(ready), [mark == "y" for mark in ready], 0.0)
    assert countdown.ends_at == seconds


def test_newcomers_do_not_stop_a_countdown_but_those_who_began_it_can():
    countdown = Countdown(0)
    for now, marks in enumerate(("yynn", "yynnnnn")):
        countdown.is_up(len(marks), [mark == "y" for mark in marks], now)
    assert countdown.ends_at == 30
    countdown.is_up(7, [True, *[False] * 6], 2)
    assert countdown.ends_at is None


def test_most_votes_win_a_tie_is_drawn_by_the_seed_and_no_votes_give_variety():
    ballot = Ballot(RoomOptions(b""))
    assert ballot.chosen("race", ["summit-run", "mirror-lake", "summit-run", "", "", ""], 1).name == "summit-run"
    tied = [[ballot.chosen("race", ["summit-run", "daily"], seed).name for seed in range(9)] for _ in range(2)]
    assert tied[0] == tied[1] and set(tied[0]) == {"summit-run", "daily"}
    assert len({ballot.chosen("race", [], seed).name.removesuffix("-reverse") for seed in range(12)}) == 12
    assert {each.name.removesuffix("-reverse") for each in ballot.choices("stampede")} == set(CIRCUITS)


def test_only_a_host_offers_their_own_tracks_and_one_that_cannot_be_ridden_is_withdrawn(user_home):
    (user_home / "tracks").mkdir(parents=True)
    for name in "mine", "spoilt":
        (user_home / "tracks" / f"{name}.toml").write_text(DASH.read_text())
    shipped = {path.stem for path in LEVELS.glob("*.toml")}
    assert {each.name for each in Ballot(RoomOptions(b"")).choices("race")} == {*shipped, "daily"}
    party = Party(track=None)
    host = party.join("Ann", host=True)
    assert [each.name for each in host.lobby.choices if not each.shipped] == ["mine", "spoilt"]
    (user_home / "tracks" / "spoilt.toml").write_text("oops")
    host.send(Vote("spoilt"))
    host.send(Ready(True))
    party.run_until(lambda: len(host.lobby.choices) == len(shipped) + 2, 4)
    host.send(Vote("mine"))
    party.run_until(lambda: host.race, 4)
    assert host.race.setup.track.folder == user_home / "tracks"


def test_a_vote_for_what_is_no_longer_on_offer_is_passed_over_and_cheers_are_rationed():
    party = Party(track=None)
    host, guest = party.join("Ann", host=True), party.join("Bo")
    host.send(SetTerms(Terms("cup")))
    party.run(0.5)
    for message in Vote("summit-run"), *[Say("hello")] * 20:
        guest.send(message)
    host.send(Say("nice"))
    party.run(1)
    assert (guest.stage, guest.member.vote, guest.lobby.terms.game) == ("in", "", "cup")
    assert [(said.member, said.cheer) for said in host.take_cheers()] == [(host.me, "nice"), (guest.me, "hello")]


def test_a_quiet_lobby_is_not_sent_again_and_a_busy_one_is_coalesced():
    party = Party(track=None)
    fidget, other, _ = map(party.join, "ABC")
    party.run(3)
    seen = other.lobby
    party.run(5)
    assert other.lobby is seen
    lobbies = []
    for step in range(60):
        fidget.send(Vote(seen.choices[step % 7].name))
        party.tick(0.05)
        lobbies.append(other.lobby)
    assert 3 < len(set(map(id, lobbies))) < 20


@pytest.mark.parametrize(
    ("terms", "options", "sizes", "people", "riders"),
    [
        (Terms(), {}, (1, 2), 3, 6),
        (Terms(cast=False), {}, (1, 2), 3, 3),
        (Terms(), {}, (4, 4), 8, 8),
        (Terms(), {}, (4,) * 14 + (3, 2, 1, 2), 60, 60),
        (Terms(), {"riders": 3}, (2, 2, 1), 3, 3),
        (Terms(), {"riders": 3}, (4,), 3, 3),
        (Terms(), {"rivals": ("mad", "shy")}, (1, 2), 3, 5),
        (Terms("duel"), {}, (1,), 1, 2),
        (Terms("duel"), {}, (3, 1), 2, 2),
        (Terms("stampede"), {}, (1, 1), 2, 60),
    ],
)
def test_the_cast_fills_the_places_that_people_leave(terms, options, sizes, people, riders):
    options = RoomOptions(b"", **options)
    places = Queue().line_up(guests(*sizes), terms, options, ())
    entrants = setup_for(load_track(DASH), places, terms, options, (), 1).entrants()
    assert Counter(each.is_player for each in entrants) == Counter({True: people, False: riders - people})


def test_where_not_all_can_ride_each_sits_out_in_turn():
    queue, five = Queue(), guests(1, 1, 1, 1, 1)
    rode = [{place.guest.id for place in queue.line_up(five, Terms(), RoomOptions(b"", riders=4), ())} for _ in five]
    assert [({*range(5)} - each).pop() for each in rode] == [4, 3, 2, 1, 0]


def test_the_command_lines_race_options_are_honoured_or_refused():
    track = load_track(DASH)
    given = {"riders": 4, "rivals": ("fizz",), "seed": 7, "difficulty": "hard", "catch_up": False, "items": True}
    options = RoomOptions.like(RaceSetup(track, **given), b"", vehicle="bike")
    setup = setup_for(track, Queue().line_up(guests(1), options.terms, options, ()), options.terms, options, (), 7)
    assert {key: getattr(setup, key) for key in given} == given and setup.vehicle == "bike"
    for race, rest, words in (
        ({"mode": "trial"}, {}, "time trial"),
        ({"guests": ("sled",)}, {}, "--players"),
        ({"riders": 4}, {"start_at": 5}, "--riders 4"),
        ({"riders": 4}, {"cup": "star"}, "own rivals"),
        ({}, {"cup": "stra"}, "Did you mean 'star'"),
    ):
        with pytest.raises(UserError, match=words):
            Ballot(RoomOptions.like(RaceSetup(track, **race), b"", **rest))
