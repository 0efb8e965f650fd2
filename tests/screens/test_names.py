import pytest

from game.mode_kinds import MODE_KINDS
from game.modes import DIFFICULTIES, RaceSetup, Session
from game.modes.cast import CAST
from game.screens.mode_choice import WAYS_TO_PLAY
from game.screens.names import DIFFICULTY_LABELS, STAT_LABELS, VEHICLE_BLURBS, VEHICLE_LABELS, stored_label
from game.screens.options import QUALITY_LABELS
from game.screens.rider_choice import COLOUR_LABELS
from game.screens.rival_choice import HABITS
from game.sim import VEHICLES
from game.sim.ratings import ratings
from game.ui.wording import PERSONALITY_LABELS, rider_name
from game.view.actors import SHIRT_COLOURS
from game.view.quality import QUALITIES
from tests.racing import straight


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        (DIFFICULTY_LABELS, DIFFICULTIES),
        (VEHICLE_LABELS, VEHICLES),
        (VEHICLE_BLURBS, VEHICLES),
        (STAT_LABELS, ratings("sled")),
        (COLOUR_LABELS, SHIRT_COLOURS),
        (HABITS, PERSONALITY_LABELS),
        (PERSONALITY_LABELS, [member.personality for member in CAST.values()]),
        (QUALITY_LABELS, QUALITIES),
        (WAYS_TO_PLAY, (*MODE_KINDS, "split", "cup", "daily")),
    ],
)
def test_everything_on_offer_has_a_label(labels, names):
    assert set(labels) == set(names)


def test_a_name_from_a_later_release_is_shown_as_it_is():
    assert [stored_label(VEHICLE_LABELS, name) for name in ("sled", "luge")] == ["Snowmobile", "luge"]


@pytest.mark.parametrize("guests", [(), ("bike",)])
def test_in_english_riders_are_called_what_their_replay_calls_them(guests):
    race = Session(RaceSetup(straight(100), riders=3, guests=guests)).snapshot()
    assert [rider_name(race, rider.id) for rider in race.riders] == [rider.name for rider in race.riders]
