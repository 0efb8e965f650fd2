"""A career in the real window, with real keys and a real kill."""

from tests.window.playing import open_game, ride_to

RIDE = "x", "z"


def press_on_to(game, screen):
    """Enter, on each screen that waits for it, until this one comes."""
    while (name := game.wait_for("screen:").removeprefix("screen: ")) != screen:
        if name == "cup standings":
            game.wait_for("counted:")
        game.press("Return")


def test_from_first_launch_through_a_cup_and_two_kills_to_a_trophy_and_a_new_cup(launch, user_home):
    game = open_game(launch, user_home, short_circuits=True, brisk=True)
    game.press("Return", then="screen: lesson offer")
    game.press("Escape", then="screen: mode choice")
    game.press("Return")
    press_on_to(game, "race")
    ride_to(game, "cup standings", *RIDE)
    game.close()  # between races

    game = open_game(launch, user_home, short_circuits=True, brisk=True)
    game.press("Right", "Right", "Return")
    press_on_to(game, "race")
    assert [line for line in game.log_lines() if line.startswith("race: ")][-1].startswith("race: tinsel-valley")
    ride_to(game, "cup standings", *RIDE)
    game.wait_for("counted:")
    game.press("Return")
    press_on_to(game, "race")
    game.wait_for("go")
    game.close()  # during the third

    game = open_game(launch, user_home, short_circuits=True, brisk=True)
    game.press("Right", "Right", "Return")
    for _ in range(2):
        press_on_to(game, "race")
        ride_to(game, "cup standings", *RIDE)
        game.wait_for("counted:")
        game.press("Return")
    press_on_to(game, "podium")
    game.wait_for("rival:")
    game.press("Return")
    press_on_to(game, "trophies")
    log = game.log_lines()
    raced = [line.split()[1].rstrip(",") for line in log if line.startswith("race: ")]
    assert raced == ["first-frost", "tinsel-valley", "gingerbread-town", "gingerbread-town", "toy-railway"]
    assert any(line.startswith("earned: cup:holly") for line in log)
    (shelf,) = [line for line in log if line.startswith("shelf: snowflake easy ")]
    game.close()

    game = open_game(launch, user_home, short_circuits=True, brisk=True)
    assert game.choose("Trophies", then="shelf:") == shelf
    game.press("Return")
    press_on_to(game, "race")
    assert [line for line in game.log_lines() if line.startswith("race: ")][-1].startswith("race: lantern-lane")
    assert game.output == ""
