"""A time trial with its restarts, and then what can be done with its replay and its ghost."""

from direct.showbase.MessengerGlobal import messenger

from game.modes import RaceSetup
from game.paths import user_data_dir
from game.replay import load_replay, verify
from game.replay.filing import exports_dir
from game.replay.folders import best_ghosts_dir, recordings_in, replays_dir
from game.sim import Controls
from game.track import load_track
from tests.app.visitor import take_tour


def restart(visitor):
    if not visitor.mouse:
        visitor.push("backspace", "lshoulder")
        return
    if visitor.screen.name == "race":
        visitor.give("BACK")
    visitor.choose("Restart")


def ride(visitor):
    app = visitor.app
    app.settings.change(track="sprint", lesson_offered=True)
    for path in recordings_in(best_ghosts_dir(app.preferences.player)):
        path.unlink()
    for title in ("Play", "Time trial", "Next", "Race!"):
        visitor.choose(title)
    screen = visitor.screen
    view, hud = screen.live.view, screen.huds[0]
    restart(visitor)
    assert visitor.screen is screen and screen.race.tick == -30 and (screen.live.view, screen.huds[0]) == (view, hud)
    visitor.finish_the_race()
    visitor.look("trial results", "first")
    first = screen.session.player.finish_time
    restart(visitor)
    assert visitor.screen is screen and screen.live.view is view and screen.live.ghost.replay.time == first
    visitor.look("race", "restarted")
    visitor.wait(0.8)
    visitor.finish_the_race()
    visitor.look("trial results", "against a ghost")
    visitor.choose("Save replay")
    visitor.choose("Continue")
    while visitor.screen.name != "top 5 after a race":  # past the initials, and any prize
        visitor.give("BACK")
    visitor.choose("Main menu")


def a_restarted_ride_verifies_and_takes_the_same_time(visitor):
    screen = visitor.app.menus.start_race(RaceSetup(load_track("sprint"), mode="trial"))
    rides = []
    for _ in range(2):
        screen.live.read_controls = lambda: [Controls(0, 0, True, True)]
        while screen.session.player.racing:
            screen.live.step()
        rides.append(screen.session.replay())
        screen.restart_key.restart()
    verify(rides[1])
    assert rides[0].time == rides[1].time
    visitor.app.menus.show_main_menu()


def step_by_frames(visitor):
    viewer = visitor.screen
    visitor.wait(0.3)
    visitor.give("DOWN")
    counter, tick = visitor.highlight("Frame"), viewer.race.tick
    for frames in (2, -3):
        visitor.step("Frame", frames)
        messenger.send("mouse1-up")
        visitor.wait(0.5)
        assert viewer.race.tick == (tick := tick + frames)
    if visitor.mouse:
        visitor.click(counter, 90)
        visitor.wait(0.7)
        messenger.send("mouse1-up")
        assert viewer.race.tick > tick + 1
    else:
        visitor.give("STEP_ON")
        assert viewer.race.tick == tick + 1
    visitor.look("replay", "stepped")
    visitor.give("BACK")


def look_after_the_files(visitor):
    path = recordings_in(replays_dir())[0]
    saved = load_replay(path)
    visitor.choose("Replays")
    visitor.look("replays")
    visitor.choose(f"Rename {path.name}")
    for key in ("Z", "OK"):
        visitor.choose(key)
    visitor.choose("Export Z")
    (copy,) = exports_dir().glob("Z - *")
    assert load_replay(copy) == saved and not path.exists()
    visitor.choose("Z.elfreplay")
    step_by_frames(visitor)
    visitor.choose("Delete Z")
    visitor.look("are you sure", "replay")
    visitor.choose("Delete")
    assert load_replay(user_data_dir() / "deleted" / "Z.elfreplay") == saved and not [*replays_dir().glob("Z.*")]
    visitor.choose("Back")


def leg(visitor):
    ride(visitor)
    look_after_the_files(visitor)
    if visitor.pad:  # no device plays a part in it, so once is enough
        a_restarted_ride_verifies_and_takes_the_same_time(visitor)


if __name__ == "__main__":
    take_tour(__doc__, leg)
