"""A cup from its line-up, through its races and standings, to the podium."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.keeping import Keeper
from game.app.pausing import pause
from game.app.prizes import announce_prizes
from game.app.services import Services
from game.career.cups import CupRace, award_trophies, standings
from game.career.cups.rules import was_ridden
from game.errors import UserError
from game.log import log
from game.modes.profile import Profile
from game.screens.cups.field import Contender, field_of
from game.screens.cups.podium import Podium
from game.screens.cups.rival_tag import CupRaceScreen
from game.screens.cups.standings import CupLineUp, CupStandings
from game.screens.shell import Reply
from game.storage.cup_runs import CupRuns, Run
from game.text import tr
from game.track import Track, track_name


def track_named(services: Services, name: str) -> Track | UserError:
    path = next((path for path in services.tracks.paths() if track_name(path) == name), None)
    return services.tracks.load(path) if path else UserError(tr("There is no track named {name}.", name=repr(name)))


class CupRide:
    """The players are seated already."""

    def __init__(
        self,
        services: Services,
        runs: CupRuns,
        profiles: Sequence[Profile],
        *,
        left: Reply,
        ended: Reply,
        again: Callable[[Run], None],
    ) -> None:
        self._services, self._runs, self._profiles = services, runs, tuple(profiles)
        self._left, self._ended, self._again = left, ended, again

    def line_up(self, run: Run) -> None:
        if run.over:
            self._podium(run)
            return
        services, coming = self._services, track_named(self._services, run.next_track)
        shell = services.shell.with_back(self._left)
        services.screens.reset(CupLineUp(shell, run, self._field(run), coming, self._way_on(run, coming)))
        services.scene.show_backdrop(coming if isinstance(coming, Track) else None)

    def _field(self, run: Run) -> list[Contender]:
        """With whatever the players have put on since the last race. One who has been removed rides on as a guest."""
        preferences = self._services.preferences
        preferences.refresh_players()
        self._profiles = tuple(
            preferences.renewed(profile) if profile.id in preferences.roster.names else profile._replace(id=None)
            for profile in self._profiles
        )
        return field_of(self._services.shell, run, self._profiles)

    def _way_on(self, run: Run, coming: Track | UserError | None) -> Reply:
        if coming is None:
            return partial(self._podium, run)
        return partial(self._race if isinstance(coming, Track) else self._skip, run)

    def _skip(self, run: Run) -> None:
        self._keep(after := run.after())
        self.line_up(after)

    def _race(self, run: Run) -> None:
        services, track = self._services, track_named(self._services, run.next_track)
        if not isinstance(track, Track):  # since the standings were shown
            self.line_up(run)
            return
        self._field(run)
        self._keep(run)
        race = CupRace(run, track, self._profiles, catch_up=services.preferences.saved.catch_up)
        services.screens.clear()
        screen = CupRaceScreen(
            services.shell,
            services.scene.show_race(race),
            services.preferences,
            services.seats,
            end=partial(self._standings, race),
            pause=partial(pause, services, None, (tr("Leave for now"), self._left)),
            finished=lambda: self._keep(race.as_it_stands()),
        )
        Keeper(services, screen)
        services.screens.push(screen)

    def _keep(self, run: Run) -> None:
        self._runs.keep(run)
        points = " ".join(str(standing.points) for standing in sorted(standings(run)))
        log.info("cup: %s, %d of %d raced, points %s", run.cup, len(run.results), len(run.tracks), points)

    def _standings(self, race: CupRace) -> None:
        """What was saved at the line is put right, now that the rivals are in too."""
        services, run = self._services, race.ride_out()
        self._keep(run)
        self._award(run)
        coming = None if run.over else track_named(services, run.next_track)
        go_on = self._way_on(run, coming)
        leave = go_on if run.over else partial(self._announce, self._left)  # prizes wait for the podium, or for leaving
        services.screens.reset(
            CupStandings(services.shell.with_back(leave), run, self._field(run), coming, go_on, race)
        )
        services.scene.show_backdrop(coming if isinstance(coming, Track) else race.setup.track)

    def _award(self, run: Run) -> bool:
        preferences = self._services.preferences
        return award_trophies(run, preferences.careers, preferences.roster.names)

    def _announce(self, then: Reply) -> None:
        announce_prizes(self._services, self._profiles, then)

    def _podium(self, run: Run) -> None:
        services = self._services
        if self._award(run):  # or else the run stays, and gives its trophies at the next start
            self._runs.drop(run)
        if not was_ridden(run):
            self._left()
            return
        log.info("podium: %s, %s", run.cup, " ".join(str(each.place) for each in sorted(standings(run))))
        shell = services.shell.with_back(partial(self._announce, self._ended))
        again = partial(self._announce, partial(self._again, run))
        services.screens.reset(Podium(shell, run, self._field(run), again, calm=services.preferences.saved.calm))
        services.scene.show_backdrop()
