"""Opens a released folder. Then adds, renames and removes a player, who meanwhile rides in a split screen."""

import os
import shutil
from dataclasses import replace
from pathlib import Path
from unittest import mock

from game.app.menus import Menus
from game.career.career import Careers
from game.input.seats import Press
from game.paths import user_data_dir
from game.screens.preferences import Preferences
from game.storage.players import FIRST
from game.storage.settings import SettingsStore
from tests.app.visitor import take_tour
from tests.pseudo_language import unmarked


def spell(visitor, text):
    for letter in text:
        visitor.choose(letter) if visitor.pad or visitor.mouse else visitor.app.input.typed(letter)
    visitor.choose("OK") if visitor.pad or visitor.mouse else visitor.give("CONFIRM")


def share_the_screen(visitor, second):
    app = visitor.app
    app.preferences.change(track="sprint", lesson_offered=True, items=False)
    app.preferences.change_for(second, auto_throttle=True)
    visitor.choose("Play")
    visitor.choose("Split screen")
    cards = visitor.screen.menu.items
    if visitor.mouse:
        for card, up in ((0, 0), (1, 0), (1, 156), (1, 156), (1, 0)):
            visitor.click(cards[card], 70, up)
    else:
        visitor.push("f", "face_a")
        for key in ("k", "arrow_down", "arrow_up", "arrow_right"):
            app.input.pressed(Press(key))
    visitor.look("join", "players")
    assert [(profile.id, vehicle) for profile, vehicle in visitor.screen.party][1] == (second, "bike")
    visitor.choose("Next")
    visitor.choose("Race!")
    racing = visitor.screen
    assert [rider.name for rider in racing.race.players] == [app.preferences.player_title, "Amy"]
    assert [seat.options.auto_throttle for seat in racing.seats] == [app.preferences.saved.auto_throttle, True]
    assert app.preferences.saved_for(second).vehicle == "bike"
    app.menus.show_main_menu()


def open_a_released_folder(visitor):
    """With stores and menus of its own, in the same window."""
    app, home = visitor.app, user_data_dir() / "released"
    shutil.copytree(Path(__file__).parents[2] / "samples" / "released-home", home)
    with mock.patch.dict(os.environ, ELFZERO_HOME=str(home)):
        view = {"quality": "low", "camera": "side", "theme": None, "render_scale": 100}
        preferences = Preferences(SettingsStore(app.tell), app.display, app.audio, Careers(app.tell), **view)
        Menus(replace(app.services, preferences=preferences), edit=print, quit_game=print).show_main_menu()
        visitor.choose("Players")
        assert [card.title for card in visitor.screen.menu.items[:2]] == ["ZOË FROST", "Vacant"]
        visitor.give("BACK")
        visitor.choose("Play")
        visitor.choose("Stampede")
        assert "circuit 2, with 6,320 points" in visitor.screen.menu.current.help_text
        assert [card.action is not None for card in visitor.screen.menu.items[:4]] == [True, True, True, False]
        app.screens.clear()
    app.preferences.set_option("music_volume", app.preferences.saved.music_volume)
    app.menus.show_main_menu()


def leg(visitor):
    open_a_released_folder(visitor)
    preferences = visitor.app.preferences
    visitor.choose("Players")
    visitor.look("players", "alone")
    visitor.choose("Add")
    visitor.look("text entry")
    spell(visitor, "Bo")
    second = preferences.player
    assert (preferences.profile.name, preferences.profile.initials) == ("Bo", "BO") and second != FIRST
    assert preferences.profile.outfit.colour != preferences.profile_of(FIRST).outfit.colour
    visitor.choose("Rename")
    spell(visitor, "You")
    assert visitor.screen.name == "text entry"
    visitor.choose("Cancel")
    visitor.choose("Rename")
    spell(visitor, "Amy")
    visitor.choose("Dress up")
    visitor.give("BACK")
    visitor.look("players", "two")
    assert SettingsStore(print).roster.names[SettingsStore(print).player] == "Amy"
    visitor.choose(unmarked(preferences.roster.names[FIRST]))
    visitor.choose("Back")
    assert preferences.player == FIRST

    share_the_screen(visitor, second)

    visitor.choose("Players")
    visitor.choose("Amy")
    visitor.choose("Remove")
    visitor.look("are you sure")
    visitor.choose("Remove")
    assert preferences.profile_of(second) is None and (user_data_dir() / "deleted" / second / "player.json").exists()
    visitor.choose("Back")
    assert (visitor.screen.name, preferences.player) == ("main menu", FIRST)


if __name__ == "__main__":
    take_tour(__doc__, leg)
