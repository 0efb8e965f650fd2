"""A room: it takes in what everybody has sent, moves the lobby or the race on, and answers."""

from msgspec.structs import replace

from game.log import log
from game.net import messages
from game.net.hosted_race import HostedRace
from game.net.link import Link, Listener, Misbehaved, encode
from game.net.messages import Lobby, Member, Message, Party, Phase, Refusal, Terms
from game.net.names import cleaned, listed, tidy
from game.net.room.bulletin import Bulletin
from game.net.room.cheering import Cheering
from game.net.room.company import Company, Guest
from game.net.room.door import Door
from game.net.room.heat import state_of
from game.net.room.programme import Programme
from game.net.room.starter import Starter
from game.net.room_options import RoomOptions

_REVIEW_SECONDS = 1.0


class Room:
    def __init__(self, listener: Listener, options: RoomOptions, now: float) -> None:
        self._listener, self._name = listener, cleaned(options.name, 64)
        self._company = company = Company()
        self._programme = Programme(options, company)
        self._door = Door(options, company, self._let_in)
        self._starter = Starter(options, company, self._programme)
        self._bulletin = Bulletin(company, self._lobby)
        self._host: Guest | None = None
        self._closed = False
        self._reviewed_at = now
        self._cheering = Cheering()

    @property
    def done(self) -> bool:
        return self._closed or self._starter.done

    @property
    def people(self) -> int:
        return self._company.people

    @property
    def links(self) -> list[Link]:
        return [link for _, link in self._company.links()]

    @property
    def terms(self) -> Terms:
        return self._programme.terms

    @property
    def phase(self) -> Phase:
        return self._programme.phase

    @property
    def racing(self) -> bool:
        return self.phase == "racing"

    @property
    def race(self) -> HostedRace | None:
        return self._programme.heat.race if self._programme.heat else None

    def tick(self, now: float) -> None:
        """After `close`, it only sees that everybody is told."""
        arrivals = self._listener.receive(now, self.racing)
        if not self._closed:
            for guest, link in self._company.links():
                self._hear(guest, link, now)
            self._door.attend(arrivals, self.phase != "lobby", now)
            if turned := self._starter.tick(now):
                self._bulletin.hurry()
            if turned or now >= self._reviewed_at + _REVIEW_SECONDS:
                self._review(now)
            self._bulletin.publish(self.racing, now)
            if self._host and not self._host.counts(now):
                self.close("host-left", now)
        self._listener.flush(now)

    def close(self, refusal: Refusal, now: float) -> None:
        if not self._closed:
            self._closed = True
            log.info("the room has closed: %s", refusal)
            self._listener.close(refusal, now)

    def _let_in(self, guest: Guest, link: Link, party: Party, now: float) -> None:
        heat, again = self._programme.heat, guest.has_been_in
        if guest.link is not None:
            guest.link.close("replaced")
            self._part_with(guest, guest.link, now)
        self._company.seat(guest, link, party)
        self._host = guest if guest.host and not (self._host and self._host.link) else self._host
        self._review(now)
        log.info("%s: %s, from %s", "rejoined" if again else "joined", listed(guest.people), link.address[0])
        link.send(messages.Welcome(guest.id))
        if again and self._starter.last_results:
            link.send(self._starter.last_results)
        self._bulletin.tell(guest, link, now)
        if heat:
            link.send(heat.start)

    def _part_with(self, guest: Guest, link: Link, now: float) -> None:
        why, detail = link.closed or ("left", "")
        log.info("left: %s: %s", listed(guest.people), f"{why} ({cleaned(detail, 200)})" if detail else why)
        self._company.unseat(guest, now, expected=why in ("lost", "replaced"))
        if self._programme.heat:
            self._programme.heat.detach(guest)

    def _review(self, now: float) -> None:
        self._reviewed_at = now
        self._programme.review(now)
        if not any(guest.counts(now) for guest in self._company.guests.values()):
            self._starter.start_afresh()

    def _hear(self, guest: Guest, link: Link, now: float) -> None:
        try:
            if (datagrams := link.take_datagrams()) and self._programme.heat:
                self._programme.heat.received(guest, datagrams)
            for message in _without_stale_dresses(link.take_messages()):
                self._heed(guest, link, message, now)
        except Misbehaved as error:
            link.close("misbehaved", str(error))
        except Exception:  # whatever one game sends, the others ride on
            log.exception("what %s sent could not be dealt with", listed(guest.people))
            link.close("misbehaved")
        if link.closed and guest.link is link:
            self._part_with(guest, link, now)

    def _heed(self, guest: Guest, link: Link, message: Message, now: float) -> None:
        """What was sent in good faith may be out of date by now, and is then passed over."""
        programme = self._programme
        match message:
            case messages.Ready(ready):
                guest.ready = ready
            case messages.Vote(name):
                guest.vote = name if any(choice.name == name for choice in programme.choices) else ""
            case messages.Dress(people) if len(people) == len(guest.people):
                guest.people = tuple(replace(tidy(a), name=b.name) for a, b in zip(people, guest.people, strict=True))
            case messages.Say(cheer):
                if self._cheering.allows(guest, len(self.links) * self.racing, now):
                    self._company.tell_all(encode(messages.Said(guest.id, cheer)))
            case messages.WantTrack(race) | messages.Loaded(race) if race <= programme.begun:
                if (heat := programme.heat) and heat.number == race:
                    (heat.attach if isinstance(message, messages.Loaded) else heat.send_track)(guest, link)
            case messages.WantReplay():
                self._starter.replays.asked(link, message, now)
            case messages.SetTerms(terms) if guest.host:
                if terms != programme.terms:
                    programme.change_terms(terms)
                    self._starter.countdown.restart()
                    self._review(now)
            case messages.Admit(knock, yes) if guest.host:
                self._door.answer(knock, yes)
            case messages.Remove(member, why) if guest.host:
                self._remove(member, why, now)
            case _:
                raise Misbehaved(f"a {type(message).__name__} that makes no sense from it")

    def _remove(self, member: int, why: messages.Conduct, now: float) -> None:
        guest = self._company.guests.get(member)
        if guest is not None and not guest.host:
            self._door.bar(guest.ticket, why, now)
            if guest.link is not None:
                guest.link.close("removed", why)
                self._part_with(guest, guest.link, now)
            guest.expected_until = now
            del self._company.guests[member]
            self._review(now)

    def _lobby(self) -> Lobby:
        programme, heat = self._programme, self._programme.heat
        members = (
            Member(g.id, g.people, g.host, g.ready, g.vote, g.ping_ms, state_of(g, heat)) for g in self._company.shown
        )
        return Lobby(
            self._name,
            self.phase,
            programme.terms,
            tuple(members),
            programme.choices,
            self._starter.countdown.ends_at,
            0 if heat else self._starter.countdown.waits_for(self.people),
            programme.cup_so_far(),
            self._door.knocks,
        )


def _without_stale_dresses(said: list[Message]) -> list[Message]:
    """Only the last counts, and cleaning the text of hundreds would take several ticks."""
    dresses = [message for message in said if isinstance(message, messages.Dress)]
    return [each for each in said if not isinstance(each, messages.Dress) or each is dresses[-1]] if dresses else said
