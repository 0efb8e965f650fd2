"""The way into a cup: its choice, its riders, and the runs that were left."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.app.cup_maker import open_cup_maker
from game.app.cup_ride import CupRide, track_named
from game.app.players import join
from game.app.services import Services
from game.career.cups import award_trophies, is_sound, new_run
from game.errors import UserError
from game.modes.profile import Profile
from game.modes.seeds import fresh_seed
from game.screens.cards.next_card import Lead
from game.screens.cups.choice import CupChoice
from game.screens.cups.emblems import emblem
from game.screens.cups.field import next_race, rules_of
from game.screens.cups.offers import Offer
from game.screens.cups.under_way import UnderWay
from game.screens.players.line_up import LineUp, Pick
from game.screens.rider_choice import RiderChoice
from game.screens.shell import Reply
from game.storage.cup_runs import CupRuns, Run, Seat
from game.text import tr
from game.track.cups import CUPS, Cup
from game.track.own_cups import own_cups


class Cups:
    def __init__(self, services: Services, main_menu: Reply, ended: Reply) -> None:
        """`ended` follows the podium."""
        self._services, self._preferences, self._main_menu, self._ended = (
            services,
            services.preferences,
            main_menu,
            ended,
        )

    @cached_property
    def runs(self) -> CupRuns:
        return CupRuns(self._services.shell.tell)

    def choose(self) -> None:
        """Opens the choice of cup."""
        services = self._services

        def edit(cup: Cup | None) -> None:
            open_cup_maker(services, cup, lambda saved: screen.offer(self._offers(), saved.name if saved else ""))

        screen = CupChoice(
            services.shell, self._preferences, services.tracks, start=self._start, resume=self._resume, edit=edit
        )
        last = self._last_left()
        screen.offer(self._offers(), last.cup if last else "", split=last is not None and len(last.seats) > 1)
        services.screens.push(screen)

    def begin(self, cup: Cup, difficulty: str) -> None:
        """For the current player alone, by way of the choice of ride."""
        self._start(cup, split=False, difficulty=difficulty)

    def to_resume(self) -> Lead | None:
        """The cup that the current player last left with a race ridden."""
        player, lock = self._preferences.player, self._preferences.career.lock
        begun = (run for run in self._under_way() if player in run.players and run.results)
        if (run := next((run for run in begun if not lock("cup", run.cup)), None)) is None:
            return None
        progress = f"{rules_of(run)}  •  {tr('Podium') if run.over else next_race(run)}"
        icon = partial(emblem, cup=run.cup, title=run.title)
        return Lead(run.title, tr("Resume: {progress}", progress=progress), icon, partial(self._resume, run))

    def save(self) -> None:
        """The last try for a save that failed."""
        self.runs.save()

    def _under_way(self) -> list[Run]:
        """The last ridden first. One that was over when the game was closed gives its trophies now."""
        self.runs.refresh()
        present = self._preferences.roster.names
        runs = [run for run in reversed(self.runs.current.runs) if is_sound(run)]
        for run in runs:
            award_trophies(run, self._preferences.careers, present)
        return [run for run in runs if not run.players or run.players & present.keys()]

    def _last_left(self) -> Run | None:
        return next((run for run in self._under_way() if self._preferences.player in run.players), None)

    def _offers(self) -> list[Offer]:
        """A cup that has been deleted is offered for as long as a run of it is under way."""
        player, lock = self._preferences.player, self._preferences.career.lock
        runs = [run for run in self._under_way() if run.seats[1:] or player in run.players]
        offers = {cup.name: Offer(cup, lock=lock("cup", cup.name)) for cup in CUPS}
        for cup, _, problem in own_cups():
            how = next(filter(None, (lock("track", track) for track in cup.tracks)), None)
            locked = tr("One of its tracks is still locked. {how}", how=how) if how else ""
            offers[cup.name] = Offer(cup, problem=problem or locked, editable=True)
        for run in runs:
            offer = offers.get(run.cup, Offer(Cup(run.cup, run.title, run.tracks), problem=tr("This cup is gone.")))
            offers[run.cup] = offer._replace(runs=(*offer.runs, run))
        return list(offers.values())

    def _start(self, cup: Cup, split: bool, difficulty: str = "") -> None:
        services, preferences = self._services, self._preferences
        tracks = (track_named(services, name) for name in cup.tracks)
        if (fault := next((track for track in tracks if isinstance(track, UserError)), None)) is not None:
            services.shell.tell(str(fault))
        elif split:
            join(services, partial(self._seated, cup))
        else:
            self._seated(cup, (), (preferences.profile,), difficulty)

    def _seated(self, cup: Cup, vehicles: Sequence[str], profiles: Sequence[Profile], difficulty: str = "") -> None:
        """A lone player has no vehicle yet. A run of the same cup by the same players is given up only if they say."""
        services, preferences = self._services, self._preferences
        group = {profile.id for profile in profiles} - {None}, len(profiles)
        earlier = (run for run in self._under_way() if run.cup == cup.name)
        old = next(
            (run for run in earlier if (run.players & preferences.roster.names.keys(), len(run.seats)) == group), None
        )

        def set_off() -> None:
            preferences.change(difficulty=difficulty or preferences.difficulty)
            preferences.save()
            if old is not None:
                self.runs.drop(old)
            seats = [Seat(each, who.id) for each, who in zip(vehicles or [preferences.vehicle], profiles, strict=True)]
            self._ride(new_run(cup, preferences.difficulty, fresh_seed(), seats, preferences.saved.items), profiles)

        def choose_ride() -> None:
            services.screens.push(RiderChoice(services.shell, preferences, set_off))

        go_on = set_off if vehicles else choose_ride
        if old is not None and old.results:
            services.screens.push(
                UnderWay(services.shell, old, resume=partial(self._resume, old, profiles), start_again=go_on)
            )
        else:
            go_on()

    def _resume(self, seen: Run, seated: Sequence[Profile] = ()) -> None:
        """From wherever it is now, as another copy of the game may have ridden on."""
        run = next((run for run in self._under_way() if run.id == seen.id), seen)
        line_up = LineUp(self._preferences)
        line_up.picks = [Pick(seat.player, seat.vehicle) for seat in run.seats]
        go_on = partial(self._ride, run, [profile for profile, _ in line_up.party])
        if len(run.seats) > 1 and [each.id for each in seated] != [seat.player for seat in run.seats]:
            join(self._services, lambda *_: go_on(), line_up.party)
        else:
            go_on()

    def _ride(self, run: Run, profiles: Sequence[Profile]) -> None:
        def again(old: Run) -> None:
            cup = Cup(old.cup, old.title, old.tracks)
            self._ride(new_run(cup, old.difficulty, fresh_seed(), old.seats, old.items), profiles)

        if len(profiles) == 1:
            self._services.seats.joined.clear()
        CupRide(self._services, self.runs, profiles, left=self._main_menu, ended=self._ended, again=again).line_up(run)
