"""Trips through the modes' screens, off screen. test_mode_trips.py runs this, because it needs its own ShowBase."""

import datetime
import gc
import weakref

from game.app.application import App
from game.app.options import ViewOptions
from game.input.bindings import Command
from game.input.seats import Press
from game.modes import RaceSetup
from game.modes.stampede import CIRCUITS
from game.replay import save_replay
from game.replay.folders import friends_dir, keep_replay, replays_dir
from game.screens.stampede.results import CircuitResults
from game.storage.stampede import SavedRun
from game.track import load_track

app = App(ViewOptions(size=(160, 120), quality="low"), offscreen=True)
app.stage.show_backdrop = lambda *_: app.stage.clear_race()  # each takes a second to build
app.settings.change(track="sprint", lesson_offered=True)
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
    app.show_main_menu()
    return give("CONFIRM CONFIRM")


def ride(key):
    live = app.stage.race
    app.seats.keyboard.press(key)
    while live.session.race.riders[0].finish_time is None:
        live.step()
    app.seats.keyboard.release(key)
    return live


def a_friends_ghost_is_chosen_in_the_menu_and_changes_nothing():
    app.start_race(RaceSetup(sprint, mode="trial"))
    friend = ride("x").session
    friends_dir().mkdir(exist_ok=True)
    save_replay(friend.replay(), friends_dir() / "Pip.elfreplay")
    rides = []
    for steps in ("", "RIGHT", "LEFT"):  # your best, the friend's, none
        open_mode("trial")
        give(f"DOWN {steps} CONFIRM CONFIRM")
        rides.append(ride("z"))
    assert [live.ghost and live.ghost.checksum for live in rides] == [friend.checksum, friend.checksum, None]
    assert len({live.session.checksum for live in rides}) == 1
    assert rides[1].ghost.race.tick == rides[1].session.race.tick
    app.stage.ghost_choice = "best"
    assert app.start_race(rides[0].session.setup).live.ghost.checksum == rides[0].session.checksum


def the_browser_turns_pages_and_the_viewer_works_by_mouse():
    app.start_race(RaceSetup(sprint, riders=3, items=True))
    replay = ride("z").session.replay()
    for _ in range(7):
        keep_replay(replay, datetime.datetime.min)
    (replays_dir() / "a cut one.elfreplay").write_bytes(b"elF-Zero replay\n")
    app.show_main_menu()
    browser = give("DOWN RIGHT CONFIRM")
    titles = [item.title for item in browser.menu.items[:6]]
    assert "cut off" in browser.menu.items[titles.index("a cut one.elfreplay")].help_text
    click(browser.menu.items[titles.index("a cut one.elfreplay")])
    assert app.screens.top is browser
    titles += [item.title for item in give("RIGHT").menu.items[:2]]
    assert sorted(titles) == sorted(path.name for path in replays_dir().iterdir())

    viewer = give("CONFIRM")
    timeline, speed, rider, _ = viewer.menu.items
    click(timeline, -422)
    click(timeline, -54)
    middle = viewer.race.tick
    assert abs(middle - (replay.ticks / 2 - 180)) < 10
    click(rider)
    click(speed, -18)
    assert (viewer.race.tick, viewer.panes[0].rider.id) == (middle, 1)
    give("CONFIRM")
    wait(1.0)
    assert abs(viewer.race.tick - middle - 30) <= 1
    wait(12)
    assert viewer.live.session.over and give("CONFIRM").race.tick == -180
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
    assert [pane.camera_mode for pane in racing.panes] == ["chase", "chase"] and app.camera == "side"


def the_count_adds_200_a_hit_and_a_locked_circuit_stays_shut():
    assert open_mode("stampede") is give("RIGHT CONFIRM")
    app.stage.stampede.begin(0)
    app.stage.start_race(RaceSetup(sprint, mode="stampede", riders=2), SavedRun(0, 0, 1000))
    session = app.stage.race.session
    session.player.hits, session.player.trick_ticks = 17, 30
    ride("z")
    results = give("BACK")
    assert isinstance(results, CircuitResults)
    shown = []
    for _ in range(120):
        wait(0.05)
        shown.append(results.score_shown)
    counted = [1000 + 200 * hits for hits in range(session.player.hits + 1)]
    placed = counted[-1] + (6000, 4000)[session.player.place - 1]
    assert list(dict.fromkeys(shown)) == [*counted, placed, placed + 300]
    assert app.stage.stampede.run == SavedRun(0, 1, placed + 300, session.player.hits)
    assert give("BACK").name == "main menu"


def a_score_left_unnamed_is_asked_for_on_the_next_visit():
    app.stage.stampede.begin(len(CIRCUITS) - 1)
    app.stage.start_race(RaceSetup(sprint, mode="stampede", riders=2), app.stage.stampede.run)
    ride("z")
    assert open_mode("stampede").name == "name entry"
    assert give("CONFIRM").name == "stampede scores"
    assert [score.last for score in app.stage.stampede.scores] == [len(CIRCUITS)]


def old_races_and_their_landscapes_are_let_go():
    gc.disable()  # the game must not wait for Python's own collections, which are many races apart
    races, worlds = [], []
    for theme in ("morning", "sunset", "morning"):
        app.theme = theme
        app.start_race(RaceSetup(sprint))
        races.append(weakref.ref(app.stage.race.session.race))
        worlds.append(weakref.ref(app.stage.race.view.world))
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
    old_races_and_their_landscapes_are_let_go,
):
    trip()
