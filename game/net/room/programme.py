"""What a room rides: its terms, the cup under way, and one race after another."""

from msgspec.structs import replace

from game.errors import UserError
from game.log import log
from game.net.messages import Choice, CupSoFar, Phase, Results, Terms
from game.net.names import cleaned
from game.net.room.ballot import Ballot, Course
from game.net.room.company import Company, Guest
from game.net.room.cup_table import CupTable
from game.net.room.heat import Heat
from game.net.room.line_up import Queue, setup_for
from game.net.room_options import RoomOptions

_LOGGED_PLACES = 3


class Programme:
    def __init__(self, options: RoomOptions, company: Company) -> None:
        self.terms = replace(options.terms, game="cup") if options.cup else options.terms
        self.heat: Heat | None = None
        self.cup: CupTable | None = None  # it stays, as the final table, until another race starts
        self.begun = 0  # races, which are numbered from 1
        self.ridden = 0  # those of them that had results
        self._options, self._company = options, company
        self._ballot = Ballot(options)
        self._queue = Queue()

    @property
    def phase(self) -> Phase:
        return "lobby" if self.heat is None else "racing" if self.heat.racing else "loading"

    @property
    def choices(self) -> tuple[Choice, ...]:
        return () if self.cup and not self.cup.over else self._ballot.choices(self.terms.game)

    def cup_so_far(self) -> CupSoFar | None:
        if (cup := self.cup) is None:
            return None
        return replace(cup.so_far(), coming="" if cup.over else self._ballot.title_of(cup.tracks[cup.raced]))

    def change_terms(self, terms: Terms) -> None:
        """From the next race on. Another game ends a cup."""
        if terms.game != self.terms.game:
            self.cup = self._queue.champion = None
        self.terms = terms
        names = [choice.name for choice in self.choices]
        for guest in self._company.present:
            guest.vote = guest.vote if guest.vote in names else ""

    def review(self, now: float) -> None:
        """Who is in the cup, and who is kept while they are away."""
        company, riding = self._company, self.heat.guests if self.heat else set()
        if self.cup and not any(guest.counts(now) for guest in self.cup.guests):
            self.cup = None
        company.held = riding | (self.cup.guests if self.cup else set())
        company.forget_the_long_gone(riding, now)
        if self.cup:
            self.cup.keep_only(company.guests.values())
            if not self.cup.over:
                self.cup.enter(place for guest in company.present for place in guest.places)

    def begin(self, now: float) -> Heat | None:
        """None if what was chosen can't be ridden."""
        guests, seed = self._company.present, self._options.seed + self.ridden
        course = self._course(guests, seed)
        for guest in guests:
            guest.vote = ""
        if course is None:
            return None
        cast = self.cup.cast if self.cup else ()
        places = self._queue.line_up(guests, self.terms, self._options, cast)
        setup = setup_for(course.track, places, self.terms, self._options, cast, seed)
        self.heat = Heat(self.begun + 1, course, setup, places, self.cup, now)
        self.begun += 1
        if self.cup:
            self.cup.enter(places)
        words = self.begun, self.terms.game, course.choice.title, len(places), setup.rival_count, seed
        log.info("race %d: %s on %s, people: %d, rivals: %d, seed: %d", *words)
        return self.heat

    def end(self, heat: Heat) -> Results:
        results, riders = heat.results(), heat.race.session.race.riders
        self.heat, self.ridden = None, self.ridden + 1
        self._queue.champion = next(heat.places[each.rider] for each in results.outcomes if each.member is not None)
        told = (
            f"{each.place}. {cleaned(riders[each.rider].entrant.name, 64)} "
            + ("(did not finish)" if each.time is None else f"{each.time:.3f}")
            for each in results.outcomes
            if each.place <= _LOGGED_PLACES or each.member is not None
        )
        log.info("results of race %d: %s", heat.number, ", ".join(told))
        return results

    def _course(self, guests: list[Guest], seed: int) -> Course | None:
        if self.cup is None or self.cup.over:
            choice = self._ballot.chosen(self.terms.game, (guest.vote for guest in guests), seed)
            name, self.cup = choice.name, None
            if self.terms.game == "cup":
                self.cup = CupTable(self._ballot.cups[name], choice.title, self._company.people, self.terms.cast, seed)
        if self.cup:
            name = self.cup.tracks[self.cup.raced]
        try:
            return self._ballot.course(name)
        except UserError as error:
            log.warning("%s can't be ridden: %s", cleaned(name, 255), cleaned(str(error), 500))
        if self.cup:
            del self.cup.tracks[self.cup.raced]
            self.cup = self.cup if self.cup.tracks else None
        self._ballot.withdraw(name)
        return None
