"""Dresses up for a race, and tries on what is still to be earned."""

from game.screens.rider_choice import RiderChoice
from game.sim.rider import Outfit
from tests.app.visitor import take_tour


def leg(visitor):
    app = visitor.app
    preferences, before, raced = app.preferences, app.preferences.saved, []
    preferences.change(vehicle="sled", colour="", hat="", paint="", trail="", open_everything=False)
    app.screens.push(RiderChoice(app.services.shell, preferences, lambda: raced.append(preferences.profile.outfit)))
    visitor.step("Vehicle", 2)  # past the bike
    visitor.step("Colour")
    visitor.step("Hat", -1)
    visitor.look("rider choice", "locked hat")
    assert (preferences.saved.vehicle, preferences.saved.hat) == ("sled", "santa")
    if not visitor.mouse:
        visitor.give("CONFIRM")
        assert not raced and visitor.screen.menu.current.shown == "santa"
        visitor.look("rider choice", "refused")
    visitor.step("Trail", -1)
    visitor.look("rider choice", "locked trail")
    visitor.choose("Race!")
    assert raced == [Outfit("Sky blue", "santa", "", "powder")]
    visitor.choose("Back")

    preferences.change(open_everything=True)
    app.screens.push(RiderChoice(app.services.shell, preferences))
    for title in ("Vehicle", "Hat", "Trail", "Paint"):
        visitor.step(title, -1)
    visitor.look("rider choice", "wardrobe")
    visitor.choose("Done")
    assert (preferences.vehicle, preferences.profile.outfit) == (
        "sleigh",
        Outfit("Sky blue", "crown", "gold", "aurora"),
    )
    changed = "vehicle", "colour", "hat", "paint", "trail", "open_everything"
    preferences.change(**{name: getattr(before, name) for name in changed})
    visitor.look("main menu")


if __name__ == "__main__":
    take_tour(__doc__, leg)
