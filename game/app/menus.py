"""The main menu and where each of its entries leads, as far as the start of a race."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from game.app.after_race import AfterRace
from game.app.career import Guide
from game.app.daily import open_daily
from game.app.lessons import offer_lesson, start_lesson
from game.app.pausing import open_controls, open_options
from game.app.players import join, open_players
from game.app.races import Races
from game.app.replays import open_replays
from game.app.services import Services
from game.app.stampede import Stampede
from game.career.chase import GhostChoice
from game.mode_kinds import MODES
from game.modes import RaceSetup
from game.modes.profile import Profile
from game.modes.seeds import fresh_seed
from game.screens.exit import ExitScreen
from game.screens.main_menu import MainEntry, MainMenu
from game.screens.mode_choice import CUP, DAILY, ModeChoice
from game.screens.race import RaceScreen
from game.screens.rider_choice import RiderChoice
from game.screens.rival_choice import RivalChoice
from game.screens.shell import Reply
from game.screens.top_five import BrowseTopFive
from game.screens.track_choice import TrackChoice
from game.storage.records import SPLIT
from game.track import Track


class Menus:
    def __init__(self, services: Services, *, edit: Reply, quit_game: Reply) -> None:
        self._services, self._edit, self._quit = services, edit, quit_game
        self._shell, self._screens, self._preferences = services.shell, services.screens, services.preferences
        self.guide = Guide(services, self.show_main_menu, self._ride_next, self._choose_track)
        self.races = Races(services, self.show_main_menu, AfterRace(services, self.show_main_menu, self.guide))
        self.stampede = Stampede(services, self.show_main_menu)
        self.cups = self.guide.cups

    def show_main_menu(self) -> None:
        self._services.seats.joined.clear()
        shell, name = self._shell.with_back(partial(self._open, "exit")), self._preferences.profile.name
        lead = self.guide.lead()
        lead = lead and lead._replace(go=partial(self._offer_lesson_before, lead.go))
        self._screens.reset(MainMenu(shell, self._open, name, lead))
        self._services.scene.show_backdrop()
        self._take_dropped()

    def save(self) -> None:
        for store in (self._services.records, self._preferences.careers, self.stampede.store, self.races.ghosts):
            store.save()
        self.cups.save()

    def start_race(self, setup: RaceSetup) -> RaceScreen:
        setup = replace(setup, profiles=setup.profiles or (self._preferences.profile,))
        return self.stampede.start(setup) if setup.traits.championship else self.races.start(setup)

    def _open(self, entry: MainEntry) -> None:
        services, saved = self._services, self._preferences.saved
        self._take_dropped()
        match entry:
            case "play":
                self._offer_lesson_before(self._choose_mode)
            case "online":
                from game.app.online import Online  # too slow to import for every start

                Online(services, self.show_main_menu).open()
            case "controls":
                open_controls(services)
            case "replays":
                open_replays(services)
            case "top-5":
                services.records.refresh()
                last = services.tracks.last_raced(saved.track)
                self._screens.push(BrowseTopFive(self._shell, services.records, services.tracks, last, saved.mode))
            case "trophies":
                self.guide.show_shelf()
            case "players":
                open_players(services, self.show_main_menu)
            case "editor":
                self._edit()
            case "options":
                open_options(services)
            case "lesson":
                start_lesson(services, partial(self._after_lesson, self._choose_mode))
            case "exit":
                self._screens.push(ExitScreen(self._shell, self._quit))
            case _:
                assert_never(entry)

    def _take_dropped(self) -> None:
        for message in self._services.tracks.take_dropped():
            self._shell.tell(message)

    def _offer_lesson_before(self, play: Reply) -> None:
        if self._preferences.saved.lesson_offered:
            play()
        else:
            offer_lesson(self._services, partial(self._after_lesson, play))

    def _after_lesson(self, play: Reply) -> None:
        self.show_main_menu()
        play()

    def _choose_mode(self) -> None:
        tracks = self._services.tracks
        tracks.read_round(tracks.place_of(self._preferences.saved.track))
        self._screens.push(ModeChoice(self._shell, self._preferences.saved.mode, self._mode_chosen))

    def _mode_chosen(self, mode: str) -> None:
        preferences = self._preferences
        preferences.change(mode=mode)
        if mode == SPLIT:
            join(self._services, partial(self._choose_track, "race", ()))
        elif mode == CUP:
            self.cups.choose()
        elif mode == DAILY:
            open_daily(self._services, self._ride_next)
        elif MODES[mode].championship:
            self.stampede.choose_circuit()
        elif MODES[mode].one_on_one:
            self._screens.push(RivalChoice(self._shell, preferences.saved.rival, partial(self._rival_chosen, mode)))
        else:
            self._choose_track(mode)

    def _rival_chosen(self, mode: str, rival: str) -> None:
        self._preferences.change(rival=rival)
        self._choose_track(mode, (rival,))

    def _choose_track(
        self,
        mode: str,
        rivals: tuple[str, ...] = (),
        vehicles: tuple[str, ...] = (),
        profiles: tuple[Profile, ...] = (),
    ) -> None:
        """`vehicles` and `profiles` are those of several players. A lone player chooses after the track."""
        services, races = self._services, self.races

        def preview(track: Track) -> None:
            services.scene.show_backdrop(track)
            services.cast.want(track)

        def chosen(track: Track, ghost: GhostChoice | None) -> None:
            self._preferences.change(track=track.name)
            services.cast.want(track)
            races.ghost_choice = ghost or races.ghost_choice
            if vehicles:
                self._start(track, mode, rivals, vehicles, profiles)
            else:
                self._choose_ride(track, mode, rivals)

        self._take_dropped()
        services.records.refresh()
        stores = self._preferences, services.tracks, services.records, races.ghosts
        self._screens.push(
            TrackChoice(self._shell, *stores, mode=mode, split=bool(vehicles), preview=preview, chosen=chosen)
        )

    def _ride_next(self, track: Track, mode: str) -> None:
        self.races.ghost_choice = "next"
        self._choose_ride(track, mode)

    def _choose_ride(self, track: Track, mode: str, rivals: tuple[str, ...] = ()) -> None:
        self._screens.push(RiderChoice(self._shell, self._preferences, partial(self._start, track, mode, rivals)))

    def _start(
        self,
        track: Track,
        mode: str,
        rivals: tuple[str, ...],
        vehicles: tuple[str, ...] = (),
        profiles: tuple[Profile, ...] = (),
    ) -> None:
        preferences = self._preferences
        vehicle, *guests = vehicles or (preferences.vehicle,)
        setup = RaceSetup(
            track,
            mode=mode,
            rivals=rivals,
            seed=fresh_seed(),
            difficulty=preferences.difficulty,
            vehicle=vehicle,
            catch_up=preferences.saved.catch_up,
            items=preferences.saved.items and MODES[mode].has_items,
            guests=tuple(guests),
            profiles=profiles,
        )
        self.start_race(setup)
