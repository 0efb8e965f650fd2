"""What an online race adds to the HUD, and its table of results."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.input.bindings import bindings_of
from game.input.cheering import cheer_for
from game.input.seats import Press
from game.modes import RaceSetup, Session
from game.net.messages import Outcome, Results
from game.screens.online.results_board import Board
from game.screens.online.results_tables import field_of, race_table
from game.sim import TICK_RATE, events
from game.ui.hud import Company, Hud, HudStyle
from game.ui.hud.name_tags import MOST
from tests.courses import plain


@pytest.fixture(scope="module")
def crowd():
    return RaceSetup(plain("triangle"), "stampede", online=True, guests=("sled",) * 59)


@pytest.fixture(scope="module")
def grid(crowd):
    return Session(crowd).snapshot()


def hud_of(canvas, race, focus, overhead=lambda _: (9, 9), stood_in=()):
    company, colours = Company([0], overhead, lambda: stood_in), [(1.0, 0.0, 1.0, 1.0)] * len(race.riders)
    options = {"colours": colours, "screen_position": lambda _: (-0.9, 0), "style": HudStyle(), "company": company}
    hud = Hud(canvas.root, race, focus, mode="stampede", **options)
    hud.fit(0, 0, canvas.width, canvas.height)
    return hud


def with_rider(race, number, **changes):
    return replace(race, riders=[replace(each, **changes) if each.id == number else each for each in race.riders])


@pytest.mark.parametrize(("apart", "tags"), [(0.0, 1), (0.5, MOST)])
def test_a_few_near_people_are_named_and_no_tag_covers_another(canvas, grid, written, apart, tags):
    nearest = [rider.id for rider in sorted(grid.riders, key=grid.riders[0].metres_to)[1:]]

    def overhead(rider):
        return apart * (nearest.index(rider) % 3 - 1), apart * (nearest.index(rider) // 3 % 2)

    hud = hud_of(canvas, grid, 0, overhead, stood_in={nearest[0]})
    hud.update(0.1)
    assert hud._parts[0].shown == nearest[:tags]
    assert f"Player {nearest[0] + 1} (away)" in written


def test_only_this_screens_own_rider_is_told_that_they_win(canvas, grid, written):
    for focus, verdict in ((0, "You win!"), (7, "1st place")):
        hud_of(canvas, grid, focus).after_tick(replace(grid, events=[events.Finished(0, focus, 60.0, 1)]))
        assert written[-2] == verdict


def test_stragglers_and_finishers_both_see_the_countdown(canvas, grid, written):
    race = replace(with_rider(grid, 1, finish_time=50.0), tick=0, cut_off_tick=12 * TICK_RATE)
    for focus in (0, 1):
        hud_of(canvas, race, focus).update(0.1)
    assert {"12 s to finish", "Ends in 12 s"} <= set(written)


def test_a_persons_hit_is_told_to_both_sides(canvas, grid, written):
    for focus in (0, 1):
        hud_of(canvas, grid, focus).after_tick(replace(grid, events=[events.HitRival(0, 1, 0)]))
    assert {"Barged by Player 2!", "Bonk!"} <= set(written)


def test_sixty_results_turn_by_pages_with_ones_own_on_each(canvas, crowd):
    results = Results(1, tuple(Outcome(59 - row, row + 1, 60.0 + row) for row in range(60)))
    board, seen = Board(canvas.root, race_table(results, crowd, field_of(crowd, False), (3, 40))), set()
    for _ in range(board.pages):
        places = [line.place for line in board.lines]
        assert places == sorted(places) and {20, 57} <= set(places)
        seen |= set(places)
        board.turn(1)
    assert seen == set(range(1, 61))


def test_a_key_that_rides_never_cheers():
    seats = SimpleNamespace(joined=[], bindings=lambda layout: bindings_of(layout, {"keyboard": {"turbo": ("row_2",)}}))
    assert [cheer_for(seats, Press(key)) for key in ("row_1", "row_2", "keypad_3", "x")] == [
        "hello",
        None,
        "nice",
        None,
    ]
    assert cheer_for(seats, Press("right_stick_up", pad=object())) == "nice"
