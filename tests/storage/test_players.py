"""Several players on one machine, through the real stores."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.app.players import add_player, remove_player, rename_player, why_not
from game.app.stampede import Stampede
from game.career.career import Careers
from game.modes import RaceSetup, Session
from game.modes.profile import Profile
from game.modes.stampede import CIRCUITS, CircuitScore
from game.replay.ghosts import Ghosts
from game.screens.name_entry import initials_of
from game.screens.players.line_up import LineUp
from game.screens.preferences import Preferences
from game.sim.rider import Outfit
from game.storage.players import FIRST, player_dir
from game.storage.records import Records
from game.storage.settings import SettingsStore
from game.storage.stampede import StampedeStore
from game.track import load_track
from game.ui.wording import rider_name
from tests.disk import no_space
from tests.racing import straight

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = SAMPLES / "released-home"  # as the first release left it
MISHA = "player-0a1b2c3d"


def launch(tell=pytest.fail):
    settings, audio = SettingsStore(tell), SimpleNamespace(set_volumes=lambda *_: None)
    careers, camera = Careers(tell, lambda: settings.current.open_everything), settings.current.camera
    return Preferences(settings, None, audio, careers, quality="low", camera=camera, theme=None, render_scale=100)


def with_players(*names, tell=pytest.fail):
    game = launch(tell)
    for name in names:
        add_player(game, name)
    return game


def names(game):
    return list(game.roster.names.values())


def stampede_of(game):
    return Stampede(
        SimpleNamespace(shell=SimpleNamespace(tell=pytest.fail, with_back=id), screens=None, preferences=game), id
    )


def test_the_first_player_needs_no_file_and_initials_do_not_name_them_later(user_home):
    game = launch()
    assert (game.profile[:2], game.player_title, user_home.exists()) == ((FIRST, ""), "Player 1", False)
    game.remember_initials(game.profile, "ABC")
    assert launch().profile[:3] == (FIRST, "", "ABC")


def test_a_released_folder_is_the_first_players_and_nobody_elses(user_home):
    shutil.copytree(RELEASED, user_home)
    game = launch()
    store, trial = stampede_of(game).store, load_track("sprint")

    def own():
        ghosts = Ghosts(pytest.fail).earlier(RaceSetup(trial, mode="trial", profiles=(game.profile,)))
        run, horns = store.run and (store.run.circuit, store.run.score), not game.career.lock("hat", "viking")
        return game.vehicle, game.camera, game.saved.lesson_offered, run, store.open_circuits, horns, len(ghosts)

    def shared():
        times = [record.initials for table in Records(pytest.fail).tables for record in table.records]
        return times, [score.points for score in store.scores], game.saved.music_volume, game.saved.bindings

    before = own(), shared()
    assert game.profile == Profile(FIRST, "ZOË FROST", "ZOE", Outfit("Plum"))
    assert before[0] == ("bike", "chase", True, (CIRCUITS[1], 6320), 3, True, 1)
    assert before[1] == (["ZOE"], [8040], 30, {"keyboard": {"turbo": ("a",)}})
    add_player(game, "Bo")
    assert (own(), shared()) == (("sled", "side", False, None, 1, False, 0), before[1])
    game.choose_player(FIRST)
    assert (own(), shared()) == before


def test_version_1_opens(user_home):
    shutil.copytree(SAMPLES / "players-v1", user_home)
    game = launch()
    assert game.profile == Profile(MISHA, "Миша", "МИШ", Outfit("Mint", "crown", "gold", "notes"))
    assert game.profile_of(FIRST) == Profile(FIRST, "Zoë", "", Outfit("Holly red", "bobble", "flames", "embers"))
    assert (game.vehicle, game.saved.auto_throttle, game.saved.render_scale) == ("hover", True, 80)
    assert game.roster.current.line_up == (MISHA, None, FIRST)


def test_each_has_their_own_choices_and_stampede_and_the_last_one_is_back_after_a_restart():
    game = with_players("Amy", "Bo Peep")
    game.change(difficulty="hard", music_volume=10)
    game.save()
    store = stampede_of(game).store
    run = store.add_circuit(store.begin(CIRCUITS[0]), CircuitScore(1, True, 0, 0, 500, 0))
    later = launch()
    assert (later.profile[1:3], later.difficulty, stampede_of(later).store.run) == (("Bo Peep", "BP"), "hard", run)
    assert len({later.profile_of(player).outfit.colour for player in later.roster.names}) == 3
    later.choose_player(FIRST)
    firsts = StampedeStore(pytest.fail)
    assert (later.difficulty, later.saved.music_volume, firsts.run, firsts.open_circuits) == ("easy", 10, None, 1)


def test_names_are_unique_in_any_case_and_initials_follow_a_name_until_they_are_chosen():
    game = with_players("Straße", "Миша")
    assert all(why_not(game, None, name) for name in ("STRASSE", "МИША", "guest", "player 1"))
    assert not why_not(game, game.player, "МИША") and not why_not(game, None, "Fizz")
    rename_player(game, "Ann-Marie O'Neil")
    assert game.profile.initials == "AO"
    game.remember_initials(game.profile, "ACE")
    rename_player(game, "雪")
    assert (launch().profile[1:3], initials_of("?!")) == (("雪", "ACE"), "")


def test_two_copies_keep_each_others_players():
    one, other = launch(), launch()
    add_player(one, "Amy")
    assert why_not(other, None, "amy")
    add_player(other, "Bo")
    rename_player(one, "Ann")
    assert names(launch()) == ["Player 1", "Ann", "Bo"]
    remove_player(other)
    rename_player(one, "Amy")
    assert names(launch()) == ["Player 1", "Amy"]


@pytest.mark.parametrize("first", [True, False])
def test_a_removed_player_is_kept_in_deleted_and_comes_back_with_their_folder(user_home, first):
    shutil.copytree(RELEASED, user_home)
    game = with_players("Amy")
    game.choose_player(gone := FIRST if first else game.player)
    game.career.add_trophy("snowflake", "easy", 1)
    remove_player(game)
    (kept,) = (user_home / "deleted").iterdir()
    assert launch().profile_of(gone) is None and len(names(launch())) == 1 and game.player != gone
    assert (kept / "best-ghosts").exists() == first and len(Records(pytest.fail).tables) == 1
    kept.rename(user_home / "players" / kept.name)
    assert launch().profile_of(kept.name) and launch().careers.of(kept.name).progress.trophy("snowflake", "easy") == 1


def test_a_full_disk_removes_nobody(monkeypatch):
    told = []
    game = with_players("Amy", tell=told.append)
    monkeypatch.setattr("os.fsync", no_space)
    remove_player(game)
    assert "No space" in told[0] and names(game) == ["Player 1", "Amy"] and player_dir(game.player).exists()


@pytest.mark.parametrize(
    "roster", ["{ damaged", "", '{"players": 3}', '{"players": [{"id": "../.."}, {"id": "1\\n"}], "last": "/tmp"}']
)
def test_a_damaged_roster_orphans_nobody_and_leads_nowhere_else(user_home, roster):
    game = with_players("Amy", "Bo")
    (user_home / "players.json").write_text(roster)
    told = []
    later = launch(told.append)
    assert told and later.roster.names == game.roster.names and later.player == FIRST
    add_player(later, "Cy")
    assert sorted(names(launch(print))) == ["Amy", "Bo", "Cy", "Player 1"]
    with pytest.raises(ValueError, match="not a player's id"):
        player_dir("../elsewhere")


def test_a_line_up_seats_nobody_twice_keeps_to_open_vehicles_and_is_remembered():
    game = with_players("Amy", "Fizz")
    first, amy, fizz = game.roster.names
    game.careers.of(amy).add_trophy("holly", "easy", 3)
    line_up = LineUp(game)
    for _ in range(4):
        line_up.add()
    assert [pick.player for pick in line_up.picks] == [fizz, first, amy, None]
    line_up.change_player(1, 1)
    for seat in range(4):
        line_up.change_vehicle(seat, -1)
    assert line_up.picks == [(fizz, "bike"), (None, "hover"), (amy, "hover"), (None, "hover")]
    line_up.remember()
    profiles = tuple(profile for profile, _ in line_up.party)
    race = Session(RaceSetup(straight(100), riders=4, guests=("sled",) * 3, profiles=profiles)).snapshot()
    assert [rider_name(race, rider.id) for rider in race.players] == ["Fizz", "Guest 2", "Amy", "Guest 4"]
    line_up.remove(2)
    assert [pick.vehicle for pick in line_up.picks] == ["bike", "sled", "sled"]

    again = LineUp(launch())
    for _ in range(3):
        again.add()
    assert again.picks == [(fizz, "bike"), (None, "sled"), (amy, "hover")]


def test_initials_go_to_whoever_rode_and_a_guests_to_nobody():
    game = with_players("Amy")
    game.remember_initials(game.profile_of(FIRST), "ONE")
    game.remember_initials(Profile(), "GST")
    assert [launch().profile_of(player).initials for player in game.roster.names] == ["ONE", "AMY"]
