"""Meets the locks, wins prizes, tries one on, goes round the shelf, and follows the lead to the next thing."""

from unittest import mock

from game.career.challenges import book, challenges_of
from game.modes import RaceSetup
from game.track import load_track
from tests.app.visitor import take_tour
from tests.pseudo_language import unmarked


def meet_a_lock(visitor):
    app = visitor.app
    app.preferences.change(track="crystal-cave")
    visitor.choose("Play")
    visitor.choose("Race")
    visitor.look("track choice", "locked")
    visitor.choose("Next")
    assert visitor.screen.name == "track choice"
    app.preferences.set_option("open_everything", True)
    visitor.choose("Next")
    assert visitor.screen.name == "rider choice"
    app.preferences.set_option("open_everything", False)
    app.preferences.change(track="sprint")
    visitor.give("BACK BACK BACK")


def collect_prizes(visitor):
    app, career = visitor.app, visitor.app.preferences.career
    career.add_finish(RaceSetup(load_track("first-frost")), "sled", 125.0, 1, [challenges_of("first-frost")[0].id])
    for difficulty, place in (("easy", 1), ("normal", 2), ("hard", 3)):
        career.add_trophy("snowflake", difficulty, place)
    visitor.choose("Trophies")
    visitor.look("prize")
    visitor.choose("Wear it")
    assert app.preferences.profile.outfit.hat == "bobble"
    visitor.choose("Continue")
    visitor.look("prize", "the rest")
    visitor.choose("Continue")
    assert career.news == []


def do_a_challenge(visitor):
    """The sprint borrows one that it can't fail."""
    no_trains = challenges_of("toy-railway")[:1]
    with mock.patch.dict(book._shipped(), sprint=no_trains):
        visitor.app.menus.start_race(RaceSetup(load_track("sprint"), "trial"))
        visitor.finish_the_race()
        visitor.choose("Continue")
        visitor.look("challenges done")
    assert visitor.app.preferences.career.progress.tally("sprint").challenges == (no_trains[0].id,)
    visitor.choose("Continue")
    visitor.app.menus.show_main_menu()


def leg(visitor):
    app = visitor.app
    app.preferences.change(lesson_offered=True, difficulty="easy")
    visitor.look("main menu", "new")
    meet_a_lock(visitor)
    collect_prizes(visitor)

    visitor.look("trophies")
    visitor.choose("Star Cup Easy")
    assert visitor.screen.name == "trophies"
    visitor.step("Tabs")
    visitor.look("trophies", "tracks")
    visitor.step("Tabs")
    visitor.choose("trail:confetti")
    visitor.look("trophies", "prizes")
    visitor.choose("Next")
    visitor.give("BACK BACK")
    assert unmarked(app.menus.guide.lead().title) == "Holly Cup"
    visitor.choose("Next")
    assert visitor.screen.name == "rider choice"
    visitor.give("BACK")

    app.preferences.change(track="first-frost")
    visitor.choose("Play")
    visitor.choose("Time trial")
    visitor.look("track choice", "won")
    visitor.step("Ghost")
    visitor.look("track choice", "ghosts")
    app.preferences.change(track="sprint")
    visitor.give("BACK BACK")
    do_a_challenge(visitor)


if __name__ == "__main__":
    take_tour(__doc__, leg)
