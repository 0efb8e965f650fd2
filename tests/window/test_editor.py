"""The editor, worked with a real mouse and keyboard. Places are on a window of 960 by 720, whatever its size."""

from game.track import load_track
from game.workshop.document import TrackDocument

SCALE = 0.5
BENDS = [(640, 450), (620, 300), (450, 250), (310, 350), (330, 480)]


def point_at(game, place):
    game.display.xdotool("mousemove", "--window", game.window, *(round(value * SCALE) for value in place))


def place(game, where, then):
    point_at(game, where)
    game.display.xdotool("click", 1)
    game.wait_for(then)


def saved_waypoints(game, path):
    game.press("ctrl+s", then="editor: Saved")
    (decision,) = TrackDocument.open(path).spec.decisions
    (best,) = decision.paths
    return best.waypoints


def test_a_track_is_drawn_given_a_waypoint_saved_reopened_and_ridden(launch, user_home):
    game = launch("edit", "--size", f"{960 * SCALE:.0f}x{720 * SCALE:.0f}", "--quality", "low", "--mute")
    game.wait_for("settled: editor menu")
    game.press("Return", then="editing: New Track")
    game.wait_for("checked:")
    for bend in BENDS:
        place(game, bend, "edited: Add point")
    game.press("b")
    place(game, BENDS[0], "edited: Add best path")
    place(game, BENDS[1], "edited: Add waypoint")

    game.press("ctrl+s", then="editor: Type the track's name")
    game.display.xdotool("type", "Snow Loop")
    game.press("Return", then="editor: Saved")
    path = user_home / "tracks" / "snow-loop.toml"
    placed = saved_waypoints(game, path)
    assert len(placed) == 2

    game.press("3")
    point_at(game, BENDS[1])
    game.display.xdotool("mousedown", 1)
    game.wait_for("holding: waypoint")
    point_at(game, BENDS[2])
    game.display.xdotool("mouseup", 1)
    game.wait_for("edited: Move waypoint")
    dragged = saved_waypoints(game, path)
    assert dragged[0] == placed[0] and dragged[1][0] > placed[1][0] + 100

    game.press("ctrl+z", then="editor: Undid: Move waypoint")
    assert saved_waypoints(game, path) == placed
    game.press("ctrl+y", then="editor: Redid: Move waypoint")
    assert saved_waypoints(game, path) == dragged

    point_at(game, BENDS[2])
    from_the_pointer = game.press("t", then="test ride: from")
    assert abs(float(from_the_pointer.split()[-2]) - dragged[1][0]) < 5
    game.wait_for("go")
    game.press("Escape", then="settled: editor")
    game.press("ctrl+o", then="settled: editor tracks")
    game.press("Return", then="editing: Snow Loop, 7 points")
    game.wait_for("checked:")
    assert saved_waypoints(game, path) == dragged

    game.press("t", then="test ride: from")
    game.wait_for("go")
    game.press("Escape", then="screen: editor")
    assert load_track("snow-loop").title == "Snow Loop"
