"""Rides a short cup of the player's own in split screen, leaves it, and resumes it with a track gone missing."""

from game import paths
from game.input.seats import Press
from game.storage.cup_runs import CupRuns
from tests.app.visitor import take_tour
from tests.window.harness import SPRINT

CUP = "user:sprints"


def open_the_cup(visitor):
    visitor.choose("Play")
    visitor.choose("Cups")
    visitor.look("cup choice")
    while visitor.screen._offer.cup.name != CUP:
        visitor.step("Cup", -1)


def seat_two(visitor):
    if visitor.mouse:
        for card in visitor.screen.menu.items[:2]:
            visitor.click(card)
    else:
        visitor.push("f", "face_a")
        visitor.app.input.pressed(Press("k"))
    visitor.choose("Next")


def look_later(visitor, name):
    visitor.screen.age += 3
    visitor.look(name, "at rest")


def leg(visitor):
    app, spare, cup = visitor.app, paths.user_tracks_dir() / "sprint-2.toml", paths.user_cups_dir() / "sprints.toml"
    app.settings.change(lesson_offered=True, difficulty="easy", items=False)
    cup.parent.mkdir(exist_ok=True)
    cup.write_text('version = 1\ntitle = "Sprints"\ntracks = ["sprint", "sprint-2"]')
    spare.write_text(SPRINT)

    open_the_cup(visitor)
    visitor.step("Difficulty")
    visitor.step("Players")
    visitor.choose("Start")
    seat_two(visitor)
    visitor.look("cup line-up")
    visitor.choose("Race!")
    visitor.finish_the_race()
    visitor.look("cup standings")
    look_later(visitor, "cup standings")
    visitor.choose("Save replay")
    visitor.choose("Leave for now")
    while visitor.screen.name == "prize":
        visitor.choose("Continue")
    (run,) = (run for run in CupRuns(print).current.runs if run.cup == CUP)
    assert len(run.results) == 1 and len(run.seats) == 2

    visitor.choose("Next")
    seat_two(visitor)
    assert visitor.screen.name == "cup line-up"
    visitor.choose("Leave for now")

    open_the_cup(visitor)
    visitor.choose("Start again")
    seat_two(visitor)
    visitor.look("cup under way")
    spare.unlink()
    cup.unlink()
    visitor.choose("Resume")
    visitor.look("cup line-up", "with a track gone")
    visitor.choose("Skip race")
    look_later(visitor, "podium")
    place = run.results[0].finishes[0].place
    assert app.preferences.careers.of(run.seats[0].player).progress.trophy(CUP, "normal") == place
    assert all(run.cup != CUP for run in CupRuns(print).current.runs)
    visitor.choose("Continue")
    while visitor.screen.name != "main menu":  # past the prizes and the shelf
        visitor.give("BACK")
    app.settings.change(difficulty="easy")


if __name__ == "__main__":
    take_tour(__doc__, leg)
