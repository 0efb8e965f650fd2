"""The Top 5 of a shipped track, which starts with the cast's times."""

from tests.app.visitor import take_tour


def leg(visitor):
    visitor.app.settings.change(track="first-frost", mode="duel")
    visitor.choose("Top 5")
    visitor.look("top 5", "of the cast")
    services = visitor.app.services
    (ride,) = services.tracks.rides_named("first-frost")
    assert [record.rival for record in services.records.top(ride, "duel")] == [True] * 5
    visitor.app.settings.change(track="sprint", mode="race")
    visitor.choose("Back")
    assert visitor.screen.name == "main menu"


if __name__ == "__main__":
    take_tour(__doc__, leg)
