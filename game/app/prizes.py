"""Showing the players what they have just earned."""

from collections.abc import Sequence

from game.app.services import Services
from game.career.prizes import Prize
from game.modes.profile import Profile
from game.screens.career.prize_news import AT_A_TIME, PrizeNews
from game.screens.shell import Reply


def announce_prizes(services: Services, profiles: Sequence[Profile], then: Reply) -> None:
    """A prize is marked as shown only on leaving its screen, so a kill can't hide one."""
    preferences = services.preferences
    careers = [(profile, preferences.careers.of(profile.id)) for profile in profiles if profile.id is not None]
    waiting = [(profile, career) for profile, career in careers if career.news]
    if not waiting:
        then()
        return
    profile, career = waiting[0]
    prizes = career.news[:AT_A_TIME]

    def go_on() -> None:
        career.mark_announced(prizes)
        announce_prizes(services, profiles, then)

    def use(prize: Prize) -> None:
        preferences.change(**{prize.kind: prize.name})
        preferences.save()

    shell, name = services.shell.with_back(go_on), profile.name if len(profiles) > 1 else ""
    own = use if profile.id == preferences.player else None
    services.screens.reset(PrizeNews(shell, services.tracks, prizes, name, own, calm=preferences.saved.calm))
