"""A race's challenges, on the grid and after Go. The tiny track borrows a shipped one's, and leaves no career."""

from unittest.mock import patch

from game.career.challenges import challenges_of
from game.modes import RaceSetup
from game.track import load_track
from tests.app.visitor import take_tour
from tests.pseudo_language import unmarked


def shown(screen):
    nodes = (node for node in screen.layout.root.find_all_matches("**/+GeomNode") if not node.is_hidden())
    return {unmarked(box.name) for node in nodes for box in node.get_python_tag("words") or ()}


def leg(visitor):
    app, borrowed = visitor.app, challenges_of("summit-run")
    with patch("game.career.challenges.judge.challenges_of", lambda _: borrowed):
        screen = app.menus.start_race(RaceSetup(load_track("sprint"), profiles=(app.preferences.profile,)))
    visitor.look("race", "challenges on the grid")
    assert "Spend 13 seconds in the air." in shown(screen) and "Heat" not in shown(screen)
    while screen.race.tick < 70:
        visitor.wait(0.1)
    visitor.look("race", "challenges counted")
    assert {"Air time 0/13", "Heat"} <= shown(screen) and "Spend 13 seconds in the air." not in shown(screen)
    visitor.give("BACK")
    visitor.choose("Quit race")


if __name__ == "__main__":
    take_tour(__doc__, leg)
