"""Looks at the track of the day. Then makes a cup, changes it and deletes it."""

import datetime
from unittest import mock

from game.paths import deleted_dir
from game.storage.records import Record, ride_of
from game.track.daily import days
from game.track.own_cups import own_cups
from game.view.background import in_background
from tests.app.visitor import take_tour

DAY = datetime.date(2027, 1, 14)


def catch_up(visitor, jobs=1):
    for _ in range(jobs):
        in_background(int).result()  # jobs are done in turn
        visitor.app.update(0.0)


def see_the_day(visitor):
    app = visitor.app
    visitor.choose("Daily track")
    catch_up(visitor)
    track = visitor.screen.track
    assert track.name == "daily:2027-01-14"
    app.services.records.add(ride_of(track.spec, track.name), "race", Record("AMY", 151_204, "sled", "normal", DAY))
    visitor.wait(1.1)
    visitor.look("daily track")
    visitor.step("Mode")
    visitor.step("Day", -1)
    catch_up(visitor)
    visitor.look("daily track", "yesterday")
    with mock.patch.object(app.menus, "start_race") as start:
        visitor.choose("Next")
        visitor.choose("Race!")
    (setup,) = start.call_args.args
    assert (setup.track.name, setup.mode) == ("daily:2027-01-13", "trial")
    visitor.give("BACK BACK")


def make_a_cup(visitor):
    def tracks():
        return next(own.cup.tracks for own in own_cups() if own.cup.title == "Z")

    def choose_the_first_gap():
        gap = next(item for item in visitor.screen.menu.items if "Add a track" in item.title)
        gap.title = "The first gap"
        visitor.choose(gap.title)

    visitor.choose("Cups")
    row = visitor.screen.menu.items[0]
    row.adjust(-1 - row.index)  # round to the last, which is the new one
    visitor.choose("Make a cup")
    visitor.choose("Save")
    visitor.look("cup maker", "empty")
    choose_the_first_gap()
    for name in ("lantern-lane", "first-frost", "first-frost"):
        visitor.choose(name)
    if visitor.app.preferences.career.lock("track", "avalanche-pass"):
        visitor.choose("avalanche-pass")
    catch_up(visitor, 2)
    visitor.look("cup tracks")
    visitor.step("Tracks", 2)
    visitor.choose("spoilt")
    visitor.choose("sprint")
    visitor.choose("Race 1")
    visitor.choose("Later")
    catch_up(visitor, 2)
    visitor.look("cup maker", "moving")
    visitor.choose("Done")
    visitor.choose("Rename")
    visitor.choose("Z")
    visitor.choose("OK")
    visitor.choose("Save")
    assert tracks() == ("first-frost", "lantern-lane", "first-frost", "sprint")

    visitor.choose("Edit")
    visitor.choose("Race 3")
    visitor.choose("Remove")
    visitor.choose("Cancel")
    visitor.choose("Stay")
    visitor.choose("Race 1")
    visitor.choose("Swap")
    visitor.choose("mirror-lake")
    visitor.choose("Save")
    assert tracks() == ("mirror-lake", "lantern-lane", "sprint")

    visitor.choose("Edit")
    visitor.choose("Delete")
    visitor.look("are you sure", "cup")
    visitor.choose("Delete")
    assert all(own.cup.title != "Z" for own in own_cups()) and (deleted_dir() / "cup-z.toml").is_file()
    visitor.choose("Back")


def leg(visitor):
    visitor.app.preferences.change(lesson_offered=True)
    visitor.choose("Play")
    with mock.patch.object(days, "today", lambda: DAY):
        see_the_day(visitor)
    make_a_cup(visitor)
    visitor.give("BACK")
    assert visitor.screen.name == "main menu"


if __name__ == "__main__":
    take_tour(__doc__, leg)
