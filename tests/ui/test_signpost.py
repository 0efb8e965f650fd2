import pytest

from game.modes import RaceSetup, Session
from game.sim import Controls
from game.ui.drawing import Drawing
from game.ui.hud.signpost import sign_for, words_on
from game.ui.palette import GOLD, ORANGE, RED, VIOLET
from game.ui.track_map import TrackMap
from tests.courses import everything


@pytest.fixture(scope="module")
def session():
    return Session(RaceSetup(everything(), player="player", riders=1))


def words(session, side_on=True):
    race = session.snapshot()
    sign = sign_for(race, race.riders[0], side_on)
    return sign and words_on(sign, race.track)


@pytest.mark.parametrize(
    ("distance", "way", "side_on", "tick", "expected"),
    [
        (95, 0, True, 60, ("High Road", "Steer down to take it")),
        (95, 0, False, 60, ("High Road", "Steer right to take it")),
        (770, 0, True, 60, ("The Leap", "Steer up to take it. It has a gap!")),
        (755, 0, True, 60, None),
        (-5, 0, True, 20, None),
        (-5, 0, True, 60, ("Gap ahead!", "Keep your speed up")),
        (990, 2, True, 60, ("Gap ahead!", "Keep your speed up")),
        (990, 0, True, 60, ("Swinging bell", "Watch its shadow")),
        (460, 0, True, 60, ("Train coming!", "Beat it, or let it pass")),
        (460, 0, True, 300, ("Crossing ahead", "Watch the lamps")),
    ],
)
def test_the_sign_names_what_is_next_on_the_riders_own_way(session, distance, way, side_on, tick, expected):
    session.race.tick = tick
    session.place(session.player, distance, 0, 20, way=way)
    assert words(session, side_on) == expected


def test_a_short_jump_is_called_in_the_air(session):
    session.race.tick = 60
    session.place(session.player, 58, 0, 12)
    said = []
    while not session.player.down:
        session.step(Controls(throttle=True))
        said.append(words(session))
    assert [each[0] for each in dict.fromkeys(said) if each] == ["Gap ahead!", "Too short!"]


def test_the_map_shows_branches_gaps_covers_and_hazards(canvas, pixels):
    art = Drawing()
    TrackMap(everything(), 400, 300).draw(art, 0, 0, 8)
    art.attach(canvas.root)
    picture = pixels().astype(int)
    for colour in (ORANGE, RED, VIOLET, GOLD):
        assert (abs(picture - [255 * part for part in colour[:3]]).max(axis=2) < 4).sum() > 30
