"""The editor, worked with a real mouse and keyboard. Places are on a window of 960 by 720, whatever its size."""

import contextlib

from game.track import GROUPS, load_track
from game.workshop.document import TrackDocument
from tests.window.harness import Game, fixed_clock
from tests.window.playing import ride_to

SCALE = 0.5
LOW = "--quality", "low", "--mute"
# The view of a new run: where its start is, and the metres to a unit of the window.
START, METRES = (290.4, 365), 1.198
# Each piece's shelf, and its place in the palette.
PALETTE = {
    "ramp": ("5", 1, 348),
    "gap": ("5", 4, 386),
    "landing ramp": ("5", 0, 424),
    "log": ("6", 0, 348),
    "candy cane": ("6", 0, 520),
    "bell": ("6", 2, 580),
    "tunnel": ("7", 0, 406),
    "landmark": ("8", 1, 375),
}


def on_map(east, north=0):
    return START[0] + east / METRES, START[1] - north / METRES


def point_at(game, place):
    game.display.xdotool("mousemove", "--window", game.window, *(round(value * SCALE) for value in place))


def click(game, where, then):
    point_at(game, where)
    game.display.xdotool("click", 1)
    game.wait_for(then)


def drag(game, start, end, holding, then):
    point_at(game, start)
    game.display.xdotool("mousedown", 1)
    game.wait_for(f"holding: {holding}")
    point_at(game, end)
    game.display.xdotool("mouseup", 1)
    game.wait_for(then)


def take(game, piece):
    shelf, column, y = PALETTE[piece]
    game.press(shelf)
    click(game, (37 + 42 * column, y), "tool:")


def put(game, piece, *where):
    take(game, piece)
    click(game, on_map(*where), f"edited: Add {piece}")


def saved(game, path):
    game.press("ctrl+s", then="editor: Saved")
    return TrackDocument.open(path).spec


def build(game):
    click(game, on_map(200), "edited: Add point")
    for _ in range(4):
        game.press("l", then="edited: Add straight")
    game.press("y", then="tool: branch")
    click(game, on_map(150), "forking: at")
    click(game, on_map(220, 30), "forking: by")
    click(game, on_map(290, 30), "forking: by")
    click(game, on_map(360), "edited: Add branch")
    put(game, "ramp", 60)
    put(game, "gap", 72)
    put(game, "landing ramp", 86)
    put(game, "candy cane", 270, 33)
    put(game, "log", 270, -4)
    put(game, "bell", 390)
    put(game, "landmark", 100, 40)
    take(game, "tunnel")
    drag(game, on_map(225), on_map(260), "piece", "edited: Add tunnel")
    game.press("b", then="tool: best")
    # Far apart, as a press straight after a short leap of the pointer is taken for a flick from where it was.
    click(game, on_map(218, 30), "edited: Add best path")
    click(game, on_map(270, 33), "edited: Add waypoint")


def test_a_track_is_built_routed_and_shared_and_a_second_game_installs_and_races_it(launch, user_home, tmp_path):
    game = launch("edit", "--size", f"{960 * SCALE:.0f}x{720 * SCALE:.0f}", *LOW)
    game.wait_for("settled: editor menu")
    game.press("Down", "Return", then="editing: New Track")
    game.wait_for("checked:")
    build(game)
    game.press("ctrl+s", then="editor: Type the track's name")
    game.display.xdotool("type", "Snowman Fork")
    game.press("Return", then="editor: Saved")
    path = user_home / "tracks" / "snowman-fork.toml"
    placed = TrackDocument.open(path).spec

    game.press("3")
    drag(game, on_map(218, 30), on_map(240, 33), "waypoint", "edited: Move waypoint")
    game.press("ctrl+z", then="editor: Undid: Move waypoint")
    assert saved(game, path) == placed
    game.press("ctrl+y", then="editor: Redid: Move waypoint")
    (dragged,), (first,) = (spec.decisions[0].paths for spec in (saved(game, path), placed))
    assert dragged.waypoints[0][0] > first.waypoints[0][0] + 10 and dragged.waypoints[1] == first.waypoints[1]
    game.press("shift+p", then="edited: Route")
    assert game.wait_for("checked:").startswith("checked: 0 errors")

    game.press("t", then="test ride: by Branch 1")
    assert abs(float(game.wait_for("test ride: from").split()[-2]) - dragged.waypoints[0][0]) < 5
    game.wait_for("screen: race")
    game.press("Escape", then="settled: editor")
    pack = game.press("ctrl+e", then="shared:").removeprefix("shared: ")
    game.close()

    home = tmp_path / "a friend"
    clock = fixed_clock(tmp_path, 4, rest=0.03)
    with contextlib.closing(Game(game.display, home, "edit", "--size", "320x240", *LOW, environment=clock)) as friend:
        friend.wait_for("settled: editor menu")
        friend.focus()
        friend.press("Up", "Up", "Return", then="settled: editor install")
        friend.press("Return", then="settled: editor prompt")
        friend.display.xdotool("type", "--delay", 1, pack)
        track = load_track(friend.press("Return", then="installed:").removeprefix("installed: "))
        friend.wait_for("editing: Snowman Fork")
        friend.wait_for("settled: editor")
        friend.press("Escape", then="settled: editor menu")
        friend.press("Right", "Up", "Return", then="screen: main menu")
        friend.press("Return", then="screen: lesson offer")
        friend.press("Escape", then="screen: mode choice")
        friend.choose("Race", then="screen: track choice")
        friend.press("Left", "Return", then="screen: rider choice")
        friend.press("Return", then="race: snowman-fork")
        assert ride_to(friend, "results") > 15

    assert track.folder.is_relative_to(home) and track.spec == TrackDocument.open(path).spec
    assert (len(track.branches), len(track.gaps), track.gaps[0].start) == (1, 1, track.ramps[0].lip)
    assert [thing.kind for thing in (*track.covers, *track.hazards, *track.spec.scenery)] == [
        "tunnel",
        "bell",
        "clock-tower",
    ]
    assert 30 < track.covers[0].end - track.covers[0].start < 40 and track.pickups[0].way == 1
    assert all({path.group for path in point.paths} == set(GROUPS) for point in track.decisions)
    assert {path.way for point in track.decisions for path in point.paths} == {0, 1}
