"""The challenges on the grid and in the race."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.career.challenges import Standing, challenges_of
from game.modes import RaceSetup, Session
from game.track import SHIPPED_TRACKS
from game.ui import font
from game.ui.challenge_list import challenge_list
from game.ui.drawing import Drawing
from game.ui.hud import LEAST_HEIGHT, LEAST_WIDTH, Hud, HudStyle
from game.ui.hud.challenges import WIDEST_WORDS, WORDS, Watch, words_on
from tests.courses import plain


def judge_of(track):
    return SimpleNamespace(standings=tuple(Standing(each, "open", 0, 3) for each in challenges_of(track)))


@pytest.fixture
def hud(canvas):
    race = Session(RaceSetup(plain("triangle"), mode="trial")).snapshot()
    hud = Hud(canvas.root, race, 0, colours=[(1, 0, 1, 1)], screen_position=lambda _: (0, 0), style=HudStyle())
    hud.fit(0, 0, 1280, 720)
    hud.update(0.1)
    return hud, race


def test_it_counts_those_still_to_do_cheers_once_and_draws_only_what_changes(hud, written):
    (hud, race), judge, cheers = hud, judge_of("first-frost"), []
    paddock, takeoffs, chain = judge.standings
    written.clear()
    hud.show_challenges(Watch(judge, ["paddock"], lambda: cheers.append(1)))
    hud.update(0.1)
    assert written == ["Takeoffs 0/3", "Chain 0/3", *(each.challenge.words() for each in judge.standings)]
    hud.after_tick(replace(race, tick=100))
    hud.update(0.1)
    for news, drawn in (
        (chain, []),
        (chain._replace(got=2), ["Chain 2/3"]),
        (chain._replace(state="met", got=3), ["Got it! Now finish"]),
        (chain._replace(state="done", got=3), ["Chain: done!"]),
    ):
        written.clear()
        judge.standings = paddock._replace(state="done"), takeoffs, news
        hud.update(0.1)
        hud.update(0.1)
        assert written == drawn
    assert cheers == [1]


@pytest.mark.parametrize("size", [(LEAST_WIDTH, LEAST_HEIGHT), (1280, 720)])
def test_no_sentence_is_cut_short_on_the_grid(hud, written, size):
    hud[0].fit(0, 0, *size)
    for track in SHIPPED_TRACKS:
        for first in range(3):
            hud[0].show_challenges(Watch(judge_of(track), [each.id for each in challenges_of(track)[:first]], list))
            written.clear()
            hud[0].update(0.1)
            assert challenges_of(track)[first].words() in " ".join(written)


def test_no_tag_is_cut_short_and_a_list_with_room_has_every_tip(offscreen_base, written):
    for track in SHIPPED_TRACKS:
        challenge_list(Drawing(), (0, 0, 630, 186), challenges_of(track), ())
        for each in challenges_of(track):
            assert each.words() in " ".join(written) and each.tip() in written
            needed = each.terms.count or 3
            tags = (words_on(Standing(each, "open", count, needed), False) for count in (needed - 1, needed))
            assert all(font.text_width(tag, WORDS) <= WIDEST_WORDS for tag in tags)
