"""The trophy shelf, and the way from any screen to the next thing worth doing."""

from collections.abc import Callable

from game.app.cups import Cups
from game.app.prizes import announce_prizes
from game.app.services import Services
from game.career.next_up import ChallengeStep, CupStep, MedalStep, Step, lock_on, next_medal, suggestions
from game.modes import DIFFICULTIES, RaceSetup
from game.screens.cards.next_card import Lead
from game.screens.career.leads import lead_to
from game.screens.career.shelf import Shelf
from game.screens.names import TO_OPEN
from game.screens.shell import Reply
from game.track import Track


class Guide:
    def __init__(
        self,
        services: Services,
        main_menu: Reply,
        ride: Callable[[Track, str], None],
        choose_track: Callable[[str], None],
    ) -> None:
        """`ride` is given a track and a mode, and leads by way of the choice of ride to the race."""
        self._services, self._preferences, self._main_menu = services, services.preferences, main_menu
        self._ride, self._choose_track = ride, choose_track
        self.cups = Cups(services, main_menu, self.show_shelf)

    def lead(self) -> Lead | None:
        """None once everything is done."""
        if resume := self.cups.to_resume():
            return resume
        return self._lead_to(next(iter(suggestions(self._preferences.career, self._preferences.difficulty)), None))

    def lead_after(self, setup: RaceSetup) -> Lead | None:
        """Something other than what was just ridden. A time trial leads to another."""
        career, track = self._preferences.career, setup.track.name
        if setup.guests:
            return None
        if setup.traits.has_ghost and (medal := next_medal(career, track)):
            return self._lead_to(medal)
        steps = suggestions(career, self._preferences.difficulty)
        return self._lead_to(next((step for step in steps if isinstance(step, CupStep) or step.track != track), None))

    def show_shelf(self) -> None:
        """After any prize that has not been shown yet."""
        services, preferences = self._services, self._preferences

        def show() -> None:
            shell, name = services.shell.with_back(self._main_menu), preferences.profile.name
            services.screens.reset(Shelf(shell, preferences.career, services.tracks, name, self.lead(), self._take))

        preferences.career.store.refresh()
        announce_prizes(services, [preferences.profile], show)

    def _lead_to(self, step: Step | None) -> Lead | None:
        return step and lead_to(step, self._preferences.career, self._services.tracks, self._take)

    def _take(self, step: Step) -> None:
        services, career = self._services, self._preferences.career
        if how := lock_on(career, step):
            services.shell.tell(TO_OPEN(how=how))
            return
        services.seats.joined.clear()
        if isinstance(step, CupStep):
            self.cups.begin(step.cup, step.difficulty)
            return
        preferences = self._preferences
        preferences.change(track=step.track)
        if isinstance(step, ChallengeStep):  # by way of the track's card, which has the tips
            least = step.challenge.kind.win_on or DIFFICULTIES[0]
            preferences.change(difficulty=max(least, preferences.difficulty, key=DIFFICULTIES.index))
            self._choose_track("race")
        else:
            services.scene.show_backdrop(track := services.tracks.last_raced(step.track))
            self._ride(track, "trial" if isinstance(step, MedalStep) else "race")
