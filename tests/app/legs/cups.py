"""Rides a short cup of the player's own: left and resumed, won, and then in split screen with a track gone missing."""

from game import paths
from game.input.seats import Press
from tests.app.visitor import idle_pad, take_tour
from tests.pseudo_language import unmarked
from tests.window.harness import SPRINT

CUP = "user:tiny"


def open_the_cup(visitor):
    visitor.choose("Play")
    visitor.choose("Cups")
    while visitor.screen._offer.cup.name != CUP:
        visitor.step("Cup")


def seat_two(visitor):
    visitor.push("f", "face_a")
    visitor.app.input.pressed(Press("face_a", visitor.app.seats.pads[1]) if visitor.pad else Press("k"))
    visitor.give("CONFIRM")


def ride(visitor, caption):
    visitor.finish_the_race()
    visitor.look("cup standings", caption)
    for _ in range(40):
        visitor.app.screens.update(0.05)
    visitor.look("cup standings", f"{caption} counted")


def see_the_podium(visitor, caption):
    for _ in range(40):
        visitor.app.screens.update(0.05)
    visitor.look("podium", caption)
    visitor.choose("Continue")
    while visitor.screen.name != "main menu":  # past the prizes and the shelf
        visitor.give("BACK")


def pass_the_prizes(visitor):
    while visitor.screen.name == "prize":
        visitor.choose("Continue")


def leg(visitor):
    app, spare = visitor.app, paths.user_tracks_dir() / "spare.toml"
    app.settings.change(lesson_offered=True, difficulty="easy", items=False)
    paths.user_cups_dir().mkdir(exist_ok=True)
    spare.write_text(SPRINT)
    (file := paths.user_cups_dir() / "tiny.toml").write_text(
        'version = 1\ntitle = "Tiny"\ntracks = ["sprint", "spare"]'
    )

    visitor.choose("Play")
    visitor.choose("Cups")
    visitor.look("cup choice")
    visitor.step("Cup", -1)
    visitor.look("cup choice", "before")
    visitor.give("BACK BACK")
    open_the_cup(visitor)
    visitor.step("Difficulty")
    visitor.choose("Start")
    visitor.give("CONFIRM")
    visitor.look("cup line-up")
    visitor.choose("Race!")
    visitor.look("race", "cup")
    ride(visitor, "first")
    visitor.choose("Save replay")
    visitor.choose("Leave for now")
    pass_the_prizes(visitor)

    open_the_cup(visitor)
    visitor.look("cup choice", "under way")
    visitor.choose("Start again")
    visitor.look("cup under way")
    visitor.choose("Resume")
    visitor.choose("Next race")
    ride(visitor, "last")
    assert app.preferences.career.progress.trophy(CUP, "normal") == 1
    visitor.choose("To the podium")
    see_the_podium(visitor, "won")

    app.seats.pads += [idle_pad()] * (len(app.seats.pads) == 1)
    open_the_cup(visitor)
    visitor.step("Players")
    visitor.choose("Start")
    seat_two(visitor)
    visitor.choose("Race!")
    visitor.finish_the_race()
    visitor.give("BACK BACK")
    pass_the_prizes(visitor)
    spare.unlink()
    file.unlink()
    open_the_cup(visitor)
    visitor.choose("Resume")
    seat_two(visitor)
    visitor.look("cup line-up", "split")
    assert unmarked(visitor.screen.menu.current.title) == "Skip race"
    visitor.choose("Skip")
    see_the_podium(visitor, "split")
    app.settings.change(difficulty="easy")


if __name__ == "__main__":
    take_tour(__doc__, leg)
