"""The steps that every trip through the real window shares."""

from game.track import list_tracks
from tests.window.harness import SPRINT, fixed_clock, limited_clock

FRAMES_A_SECOND = 8


def open_game(launch, home, *arguments, short_circuits=False, brisk=False):
    """With `short_circuits`, every shipped track is a sprint, so that a Stampede takes seconds.

    A `brisk` game runs at about twice real time, so that a race takes fewer frames.
    """
    folder = home / "test set-up"
    folder.mkdir(parents=True, exist_ok=True)
    if short_circuits:
        for shipped in list_tracks():
            (folder / shipped.name).write_text(SPRINT)
        program = "import pathlib, game.paths\ngame.paths.LEVELS = pathlib.Path(__file__).parent\n"
        (folder / "sitecustomize.py").write_text(program)
    clock = fixed_clock(folder, 5, rest=0.08) if brisk else limited_clock(folder, FRAMES_A_SECOND)
    environment = clock | {"PYTHONPATH": str(folder)}
    return launch(*arguments, "--size", "320x240", "--quality", "low", environment=environment)


def choose_track(game, path, then="rider choice"):
    """One of the user's, which come before the first."""
    game.wait_for("screen: track choice")
    game.press(*["Left"] * list_tracks()[::-1].index(path), "Left", "Return", then=f"screen: {then}")


def ride_to(game, results, *keys):
    """Holds the keys to the finish. Returns the first player's time."""
    for key in keys or ("x",):
        game.hold(key)
    finish = game.wait_for("finish:")
    for key in keys or ("x",):
        game.let_go(key)
    game.wait_for(f"screen: {results}")
    return float(finish.split()[2].rstrip(","))


def paused_at(game):
    """The tick and the distance."""
    words = game.wait_for("paused:").replace(",", "").split()
    game.wait_for("screen: pause")
    return int(words[2]), float(words[3])
