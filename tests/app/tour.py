"""Visits every screen with one device alone, off screen, and checks each at every shape of window.

python -m tests.app.tour pad
python -m tests.app.tour keyboard --marked
python -m tests.app.tour keyboard --size 3840x2160 --pictures FOLDER
"""

from game.input.bindings import Action
from game.input.seats import Press
from game.modes.lesson_tasks import TASKS
from game.modes.stampede import CIRCUITS
from game.storage.settings import SettingsStore
from game.ui.hud import HudStyle
from tests.app.visitor import idle_pad, take_tour
from tests.prizes import hush_prizes
from tests.pseudo_language import unmarked


def visit_the_menus(visitor):
    visitor.look("main menu")
    for entry, name, pages in (("Options", "options", 3), ("Controls", "controls", 5), ("Top 5", "top 5", 1)):
        visitor.choose(entry)
        for page in range(pages):
            visitor.look(name, str(page))
            visitor.give("RIGHT")
        if name == "controls":
            visitor.choose("Turbo 2")
            visitor.look("key capture")
            visitor.push("escape", "start")
        visitor.choose("Back")
    visitor.choose("Exit")
    visitor.look("exit")
    visitor.choose("Stay")


def take_the_lesson(visitor):
    visitor.choose("Play")
    visitor.look("lesson offer")
    visitor.choose("Teach me")
    visitor.look("lesson")
    visitor.screen.live.source.passed[:] = [number != 2 for number in range(len(TASKS))]
    visitor.finish_the_race()
    visitor.look("lesson report")
    visitor.choose("Play!")


def start(visitor, caption):
    visitor.look("track choice", caption)
    visitor.give("CONFIRM")
    if visitor.screen.name == "rider choice":
        visitor.look("rider choice")
        visitor.give("CONFIRM")
    visitor.look("race", f"{caption} grid")
    visitor.wait(4.5)
    visitor.look("race", caption)


def enter_a_name(visitor, name):
    visitor.look(name)
    visitor.give("UP RIGHT DOWN")
    visitor.confirm_until_gone()


def change_the_options_and_a_binding(visitor):
    app = visitor.app
    visitor.choose("Controls")
    visitor.choose("Brake 1")
    visitor.push("z", "face_x")
    visitor.look("controls", "clash")
    assert unmarked(visitor.screen.menu.current.help_text) == "Clash: this is also Turbo."
    visitor.give("BACK")

    visitor.choose("Options")
    pages = (
        ("Camera", "Automatic throttle", "Catch-up"),
        ("HUD size",) * 3 + ("Speed in",),
        ("Music", "Colour-blind", "Less shake"),
    )
    for page in pages:
        for title in page:
            visitor.choose(title)  # confirming an option steps it on
        visitor.choose("Tabs")
    visitor.choose("Back")
    visitor.choose("Resume")
    visitor.wait(1)
    racing = visitor.screen
    assert racing.panes[0].camera_mode == "chase" and racing.race.riders[0].throttle
    assert racing.huds[0]._style == HudStyle("mph", 1.3, colour_blind=True, calm=True)
    assert racing.live.view._calm and racing.live.view._colour_blind and app.audio._volumes == (1.0, 1.0)
    assert [*map(unmarked, racing.seats[0].labels(Action.BRAKE))] == ["Ⓧ" if visitor.pad else "Z"]
    app.preferences.set_option("camera", "side")
    app.preferences.set_option("auto_throttle", False)


def race(visitor):
    hush_prizes(visitor.app.preferences.career)
    visitor.look("mode choice")
    visitor.choose("Race")
    start(visitor, "race")
    visitor.give("BACK")
    visitor.look("pause")
    change_the_options_and_a_binding(visitor)
    visitor.finish_the_race()
    visitor.wait(6)
    visitor.look("results")
    visitor.choose("Save replay")
    visitor.choose("Continue")
    enter_a_name(visitor, "initials")
    visitor.look("top 5 after a race")
    visitor.choose("Main menu")
    visitor.choose("Replays")
    visitor.look("replays")
    visitor.give("CONFIRM")
    visitor.look("replay")
    visitor.give("BACK BACK")


def try_the_other_modes(visitor):
    assert visitor.app.settings.current == SettingsStore(print).current, "the options were not saved"
    visitor.app.settings.change(items=True)
    visitor.choose("Play")
    visitor.choose("Duel")
    visitor.look("rival choice")
    visitor.choose("Bramble")
    visitor.give("BACK")
    visitor.look("rival choice", "angry")
    assert visitor.app.settings.current.rival == "bramble"
    visitor.give("BACK")
    visitor.choose("Time trial")
    start(visitor, "trial")
    assert not visitor.screen.live.source.setup.catch_up
    visitor.finish_the_race()
    visitor.look("trial results")
    visitor.give("CONFIRM")
    enter_a_name(visitor, "initials")
    visitor.choose("Main menu")

    visitor.choose("Play")
    visitor.choose("Split screen")
    visitor.push("f", "face_a")
    visitor.app.seats.pads += [idle_pad(), idle_pad()] if visitor.pad else []
    for other in [Press("k"), *(Press("face_a", pad) for pad in visitor.app.seats.pads[1:])]:
        visitor.app.input.pressed(other)
    visitor.look("join")
    visitor.give("CONFIRM")
    start(visitor, "split")
    visitor.give("BACK")
    visitor.look("pause", "split")
    visitor.choose("Retire")
    visitor.look("retire")
    visitor.choose("Player 2")
    visitor.wait(0.2)
    assert visitor.screen.race.riders[1].retired
    visitor.look("race", "retired")
    visitor.give("BACK")
    visitor.choose("Quit race")


def win_the_stampede(visitor):
    visitor.app.menus.stampede.store.begin(CIRCUITS[-1])
    visitor.choose("Play")
    visitor.choose("Stampede")
    visitor.look("stampede")
    visitor.choose("Resume")
    visitor.look("race", "stampede")
    visitor.finish_the_race()
    visitor.look("circuit results")
    visitor.confirm_until_gone()
    visitor.look("ending")
    visitor.confirm_until_gone()
    enter_a_name(visitor, "name entry")
    visitor.look("stampede scores")
    visitor.choose("Main menu")


def look_into_the_editor(visitor):
    visitor.choose("Editor")
    visitor.look("editor menu", "welcome")
    visitor.choose("Open")
    visitor.look("editor tracks")
    visitor.choose("Sprïnt")
    visitor.look("editor")
    for steps in (
        {"Keys": "editor keys"},
        {"Restore": "editor deleted"},
        {"Install": "editor install", "Type a path": "editor prompt"},
    ):
        # It reads a real keyboard alone.
        visitor.screen.actions.menu.run() if visitor.pad is None else visitor.give("BACK")
        visitor.look("editor menu")
        for entry, name in steps.items():
            visitor.choose(entry)
            visitor.look(name)
        visitor.give("BACK")


if __name__ == "__main__":
    take_tour(
        __doc__, visit_the_menus, take_the_lesson, race, try_the_other_modes, win_the_stampede, look_into_the_editor
    )
