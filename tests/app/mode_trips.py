"""Trips through the modes' screens, off screen. test_mode_trips.py runs this, because it needs its own ShowBase."""

import datetime
import gc
import os
import shutil
import weakref
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from game.app.application import App
from game.app.options import ViewOptions
from game.input.bindings import Command
from game.input.seats import Press
from game.modes import RaceSetup, Session
from game.modes.stampede import CIRCUITS
from game.paths import user_tracks_dir
from game.replay import save_replay
from game.replay.folders import friends_dir, keep_replay, replays_dir
from game.replay.ghosts import Ghosts
from game.screens.race import RaceScreen
from game.screens.stampede.results import CircuitResults
from game.storage.records import Records, ride_raced
from game.storage.stampede import Run
from game.track import load_track, track_name
from game.ui.hud.banners import Countdown
from game.view.actors import shirt_colour, shirt_colours
from tests.disk import no_space
from tests.prizes import hush_prizes
from tests.racing import TUNING
from tests.window.harness import SPRINT

app = App(ViewOptions(size=(160, 120), quality="low"), offscreen=True)
app.scene.show_backdrop = lambda *_: app.scene.clear()  # each takes a second to build
app.settings.change(track="sprint", lesson_offered=True)
hush_prizes(app.preferences.career)
sprint = load_track("sprint")


def wait(seconds):
    for _ in range(round(seconds / 0.05)):
        app.update(0.05)


def give(commands):
    for name in commands.split():
        app.input.command(Command[name])
        app.update(0.0)
    return app.screens.top


def click(item, x=0.0):
    wait(1.0)
    across, _, up = app.canvas.root.get_relative_point(item.node, (x, 0, 0))
    app.input.pointed(2 * across / app.canvas.width, 2 * up / app.canvas.height, True)
    app.update(0.0)


def open_mode(mode):
    app.settings.change(mode=mode)
    app.menus.show_main_menu()
    return give("CONFIRM CONFIRM")


def ride(key):
    live = app.scene.race
    app.seats.keyboard.press(key)
    while live.source.player.finish_time is None:
        live.step()
    app.seats.keyboard.release(key)
    return live


def a_friends_ghost_is_chosen_in_the_menu_and_changes_nothing():
    app.menus.start_race(RaceSetup(sprint, mode="trial"))
    friend = ride("x").source
    friends_dir().mkdir(exist_ok=True)
    save_replay(friend.replay(), friends_dir() / "Pip.elfreplay")
    rides = []
    for steps in ("", "RIGHT", "LEFT"):  # your best, the friend's, none
        open_mode("trial")
        give(f"DOWN {steps} CONFIRM CONFIRM")
        rides.append(ride("z"))
    assert [live.ghost and live.ghost.replay.checksum for live in rides] == [friend.checksum, friend.checksum, None]
    assert len({live.source.checksum for live in rides}) == 1
    assert rides[1].ghost.tick == rides[1].source.race.tick
    app.menus.races.ghost_choice = "best"
    assert app.menus.start_race(rides[0].source.setup).live.ghost.replay.checksum == rides[0].source.checksum


def the_browser_turns_pages_and_the_viewer_works_by_mouse():
    app.menus.start_race(RaceSetup(sprint, riders=3, items=True))
    replay = ride("z").source.replay()
    for _ in range(7):
        keep_replay(replay, datetime.datetime.min)
    (replays_dir() / "a cut one.elfreplay").write_bytes(b"elF-Zero replay\n")
    app.menus.show_main_menu()
    browser = give("DOWN DOWN RIGHT CONFIRM")
    rows = list(browser._rows)
    click(browser.menu.items[-1], 100)
    assert sorted(row.title for row in rows + browser._rows) == sorted(path.name for path in replays_dir().iterdir())
    click(browser.menu.items[-1], -100)
    (cut,) = [row for row in browser._rows if row.title == "a cut one.elfreplay"]
    assert "cut off" in cut.help_text
    click(cut)
    assert app.screens.top is browser
    give("DOWN")

    viewer = give("CONFIRM")
    timeline, _, speed, rider, _ = viewer.menu.items
    click(timeline, -304)
    click(timeline, -66)
    middle = viewer.race.tick
    assert abs(middle - (replay.ticks / 2 - 180)) < 10
    click(rider)
    click(speed, -18)
    assert (viewer.race.tick, viewer.panes[0].rider.id) == (middle, 1)
    give("CONFIRM")
    wait(1.0)
    assert abs(viewer.race.tick - middle - 30) <= 1
    wait(12)
    assert viewer.live.source.over and give("CONFIRM").race.tick == -180
    assert give("BACK") is browser


def players_join_by_mouse_leave_by_brake_and_change_their_own_view():
    join = open_mode("split")
    for place in (0, 1, 2, 1):
        click(join.menu.items[place])
    assert [seat.layout for seat in app.seats.joined] == ["left", "right"]
    app.input.pressed(Press("q"))
    app.input.pressed(Press("f"))
    click(join.menu.items[4])
    racing = give("CONFIRM")
    assert [seat.layout for seat in racing.seats] == ["right", "left"]
    assert [rider.vehicle for rider in racing.race.players] == ["bike", "sled"]
    app.input.pressed(Press("tab"))
    assert [pane.camera_mode for pane in racing.panes] == ["chase", "chase"] and app.preferences.camera == "side"


def the_count_adds_200_a_hit_and_a_locked_circuit_stays_shut():
    assert open_mode("stampede") is give("RIGHT CONFIRM")
    app.menus.stampede.start(RaceSetup(sprint, mode="stampede", riders=2), Run("run", CIRCUITS[0], CIRCUITS[0], 1000))
    session = app.scene.race.source
    session.player.progress.hits, session.player.progress.trick_ticks = 17, 30
    session.player.progress.combo_points = 50
    ride("z")
    results = give("BACK")
    assert isinstance(results, CircuitResults)
    shown = []
    for _ in range(130):
        wait(0.05)
        shown.append(results.score_shown)
    counted = [1000 + 200 * hits for hits in range(session.player.progress.hits + 1)]
    placed = counted[-1] + (6000, 4000)[session.player.progress.place - 1]
    assert list(dict.fromkeys(shown)) == [*counted, placed, placed + 300, placed + 350]
    assert app.menus.stampede.store.run == Run("run", *CIRCUITS[:2], placed + 350, session.player.progress.hits)
    assert give("BACK").name == "main menu"


def a_score_left_unnamed_is_asked_for_on_the_next_visit():
    app.menus.stampede.store.begin(CIRCUITS[-1])
    app.menus.stampede.start(RaceSetup(sprint, mode="stampede", riders=2), app.menus.stampede.store.run)
    ride("z")
    assert open_mode("stampede").name == "name entry"
    assert give("CONFIRM").name == "stampede scores"
    assert [score.won for score in app.menus.stampede.store.scores] == [True]


def the_player_need_not_be_rider_0():
    setup, ended = RaceSetup(sprint, riders=3), []
    session = Session(setup, setup.entrants()[::-1])
    app.screens.clear()
    live = app.scene.show_race(session)
    racing = RaceScreen(app.services.shell, live, app.preferences, app.seats, end=lambda: ended.append(True))
    app.screens.push(racing)
    app.seats.keyboard.press("z")
    wait(3.5)
    assert [shown.id for shown in (racing.panes[0].rider, racing.huds[0]._rider)] == [2, 2]
    assert racing.race.riders[2].turbo_held and shirt_colours(racing.race.riders, 0, False)[2] == shirt_colour(0)
    app.seats.keyboard.release("z")
    ride("z")
    give("BACK")
    assert ended


def on_disk(setup, mode):
    return [(record.initials, record.time_ms) for record in Records(print).top(ride_raced(setup), mode)]


def each_players_time_is_stored_at_the_line_and_then_renamed():
    app.settings.change(initials="OLD")
    setup = RaceSetup(sprint, guests=("bike",))
    live = app.menus.start_race(setup).live
    first, second = live.source.race.players
    ride("g")
    assert on_disk(setup, "split") == [("OLD", round(first.finish_time * 1000))] and second.racing
    app.update(0.0)
    assert [countdown.words for countdown in countdowns()] == ["", "30 s to finish"]
    app.seats.keyboard.press("k")
    while second.racing:
        live.step()
    app.seats.keyboard.release("k")
    give("BACK CONFIRM")
    for initials in ("AAA", "BBB"):
        assert app.screens.top.name == "initials"
        for letter in initials:
            app.input.typed(letter)
        give("CONFIRM")
    assert on_disk(setup, "split") == [
        ("AAA", round(first.finish_time * 1000)),
        ("BBB", round(second.finish_time * 1000)),
    ]


def countdowns():
    return [part for hud in app.screens.top.huds for part in hud._parts if isinstance(part, Countdown)]


def unlike_runs_win_nothing():
    before = on_disk(RaceSetup(sprint), "race")
    app.menus.start_race(RaceSetup(sprint, riders=1, difficulty="beat-this"))
    ride("z")
    assert give("BACK CONFIRM").name == "top 5 after a race" and on_disk(RaceSetup(sprint), "race") == before
    tiny = load_track(Path(__file__).parents[1] / "cases" / "tiny.toml")
    strong = replace(TUNING, drive=replace(TUNING.drive, turbo=5.0))
    live = app.menus.start_race(RaceSetup(tiny, mode="trial", tuning=strong)).live
    ride("z")
    assert live.source.player.finish_time < tiny.medals.gold and not give("BACK")._has_medals


def saves_that_failed_are_made_on_exit():
    setup = RaceSetup(load_track(Path(__file__).parents[1] / "cases" / "dash.toml"), mode="trial")
    with mock.patch("os.fsync", no_space):
        app.menus.start_race(setup)
        seconds = ride("z").source.player.finish_time
    assert not on_disk(setup, "trial") and Ghosts(print).best_time(setup) is None
    app.quit()
    with mock.patch("game.app.application.Devices"):
        app.run()
    assert len(on_disk(setup, "trial")) == 1 and Ghosts(print).best_time(setup) == seconds


def long_lists_open_without_loading_what_they_list():
    for number in range(30):
        (user_tracks_dir() / f"copy {number}.toml").write_text(SPRINT.replace("x = 6", f"x = {7 + number}"))
        shutil.copy(friends_dir() / "Pip.elfreplay", friends_dir() / f"friend {number}.elfreplay")
    with mock.patch("game.screens.track_library.load_track") as build:
        app.menus.show_main_menu()
        table = give("DOWN DOWN DOWN CONFIRM")
        assert len(table._present) <= 2
        wait(1.5)
        assert len(table._titles) >= 39 and not build.called
    with mock.patch("game.replay.ghosts.load_replay") as load:
        choice = open_mode("trial")
        assert len(choice._ghost_row._choices) <= 6
        wait(0.45)
        assert len(choice._ghost_row._choices) == 33 and not load.called


def file_names_that_are_not_text_can_be_raced_and_listed():
    path = user_tracks_dir() / os.fsdecode(b"caf\xe9.toml")
    path.write_text(SPRINT.replace('title = "Sprint"', "").replace("x = 6", "x = -6"))
    app.settings.change(track=track_name(path))
    open_mode("trial")
    give("CONFIRM CONFIRM")
    session = ride("z").source
    assert session.setup.track.title == "caf\ufffd" and len(on_disk(session.setup, "trial")) == 1
    save_replay(session.replay(), friends_dir() / os.fsdecode(b"\xff.elfreplay"))
    assert give("BACK LEFT CONFIRM CONFIRM CONFIRM").name == "top 5 after a race"
    choice = open_mode("trial")
    wait(0.45)
    give("DOWN RIGHT")
    assert len(choice._ghost_row._choices) == 3


def old_races_and_their_landscapes_are_let_go():
    gc.disable()  # the game must not wait for Python's own collections, which are many races apart
    races, worlds = [], []
    for theme in ("morning", "sunset", "morning"):
        app.preferences.theme = theme
        app.menus.start_race(RaceSetup(sprint))
        races.append(weakref.ref(app.scene.race.source.race))
        worlds.append(weakref.ref(app.scene.race.view.world))
        wait(1.0)
    gc.enable()
    assert races[0]() is None
    assert [world() is None for world in worlds] == [True, True, False]


for trip in (
    a_friends_ghost_is_chosen_in_the_menu_and_changes_nothing,
    the_browser_turns_pages_and_the_viewer_works_by_mouse,
    players_join_by_mouse_leave_by_brake_and_change_their_own_view,
    the_count_adds_200_a_hit_and_a_locked_circuit_stays_shut,
    a_score_left_unnamed_is_asked_for_on_the_next_visit,
    the_player_need_not_be_rider_0,
    each_players_time_is_stored_at_the_line_and_then_renamed,
    unlike_runs_win_nothing,
    long_lists_open_without_loading_what_they_list,
    file_names_that_are_not_text_can_be_raced_and_listed,
    old_races_and_their_landscapes_are_let_go,
    saves_that_failed_are_made_on_exit,
):
    trip()
