"""Who gets into a room, and what the rest are told."""

import logging
from collections import Counter
from dataclasses import replace

import pytest

from game.net import messages
from game.net.identity import Identity
from game.net.invitation import Invitation
from game.net.link import Caller
from game.net.messages import PROTOCOL, Admit, Hello, Person, Remove, SetTerms, Terms
from game.net.release import release
from game.net.room import company
from game.sim import RIDING_VERSION
from tests.net.party import Party

TICKET = b"sixteen bytes..."


def names(client):
    return [person.name for member in client.lobby.members for person in member.people]


def raw(party, *said, seconds=1):
    """The link of one who says these things and nothing else."""
    caller = Caller(party.network.wire(), party.wire.address, party.identity.fingerprint, party.now)
    for message in said:
        caller.link.send(message)
    party.run_until(lambda: caller.receive(party.now) or caller.flush(party.now) or caller.link.closed, seconds)
    return caller.link


def test_only_an_open_room_lets_anyone_in_even_by_its_address_alone():
    party, closed, hosted = Party(open=True, host_key=b""), Party(host_key=b""), Party()
    bare = Invitation.parse_or_address(" 127.0.0.1:4000/ ")
    assert bare == Invitation("127.0.0.1", 4000, b"")
    comers = party.join("Ann", secret=b""), party.join("Bo", secret=b"12345678"), party.join("Cy", invitation=bare)
    assert [each.stage for each in comers] == ["in"] * 3
    another = replace(party.invitation, fingerprint=closed.identity.fingerprint)
    assert party.join("Di", invitation=another).failure.why == "other-server"
    assert closed.join("Ed", invitation=bare).failure.title == "An invitation is needed"
    hosted.join("Host", host=True)
    assert hosted.join("Flo", invitation=bare).stage == "knocking"


def test_a_wrong_secret_or_key_is_refused_and_no_secret_is_logged(caplog):
    caplog.set_level(logging.INFO, "elfzero")
    party = Party(host_key=b"")
    assert party.join("Ann").stage == "in"
    wrong = party.join("Cy", secret=b"12345678")
    elsewhere = party.join("Di", invitation=replace(party.invitation, fingerprint=Identity.new().fingerprint))
    assert wrong.failure.title == elsewhere.failure.title == "Wrong invitation"
    assert wrong.lobby is None
    assert "joined: Ann" in caplog.text and "refused: 127.0.0.1: invitation" in caplog.text
    assert party.invitation.code not in caplog.text + repr(party.options)
    assert repr(party.invitation.secret) not in caplog.text + repr(party.options)


def test_another_version_is_told_both(monkeypatch):
    party = Party()
    monkeypatch.setattr("game.net.client.client.RIDING_VERSION", RIDING_VERSION + 1)
    monkeypatch.setattr("game.net.failures.version_words", lambda: "9.9")
    advice = party.join("Ann").failure.advice
    assert f"has elF-Zero {release()} ({PROTOCOL}.{RIDING_VERSION}), and you have 9.9" in advice


def test_a_silent_address_says_what_to_try():
    party = Party()
    party.wire.cut = True
    failure = party.join("Ann").failure
    assert failure.title == "No answer"
    assert all(word in failure.advice for word in (f"UDP port {party.invitation.port}", "firewall", "VPN", "network"))


def test_a_stranger_who_says_nothing_or_the_wrong_thing_is_dropped_and_learns_nothing():
    party = Party()
    hello = Hello(PROTOCOL, RIDING_VERSION, "", b"", TICKET, (Person("Eve"),))
    party.join("Ann", host=True)
    for link in raw(party, seconds=7), raw(party, messages.Ready(True)), raw(party, hello, hello):
        assert link.closed.why == "misbehaved"
        assert not link.take_messages()


def test_a_knock_needs_the_hosts_yes_and_cannot_pester():
    party = Party()
    assert party.join("Early", secret=b"").failure.title == "An invitation is needed"
    host, friend = party.join("Ann", host=True), party.join("Bo")
    yes, no = party.join("Cy", secret=b""), party.join("Di", secret=b"", ticket=TICKET)
    party.run(0.5)
    assert (yes.stage, yes.lobby, friend.lobby.knocks) == ("knocking", None, ())
    for knock in host.lobby.knocks:
        host.send(Admit(knock.id, knock.people[0].name == "Cy"))
    host.send(Admit(99, True))
    party.run(1)
    assert (names(yes), host.lobby.knocks) == (["Ann", "Bo", "Cy"], ())
    assert "said no" in no.failure.advice
    assert "Wait a minute" in party.join("Di", secret=b"", ticket=TICKET).failure.advice
    party.join("Di", secret=b"").leave()
    party.clients = [host]
    ignored = party.join("Di", secret=b"")
    assert "Wait a minute" in party.join("Di", secret=b"").failure.advice
    party.run_until(lambda: ignored.failure, 65)
    assert "didn't answer" in ignored.failure.advice


def test_a_party_counts_whole_against_the_limit(monkeypatch):
    monkeypatch.setattr(company, "MAX_MEMBERS", 5)
    party = Party()
    party.join("A", "B", "C")
    assert party.join("D", "E", "F").failure.title == "The room is full"
    assert party.join("D", "E").stage == "in"


def test_names_stay_text_and_are_told_apart():
    party = Party()
    party.join("\x01red\x01Ann\x02\u202e\n", "ANN", "Ann")
    party.join("\u3164", "Humbug", "x" * 60, "a" + "\u0332" * 30)
    last = party.join(Person("{0}\tb", hat="bucket", trail="notes"))
    expected = ["redAnn", "ANN", "Ann 2", "Player", "Humbug 2", "x" * 16, "a" + "\u0332" * 3, "{0} b"]
    assert names(last) == expected
    assert last.member.people == (Person("{0} b", trail="notes"),)


def test_a_removed_player_is_told_why_and_cannot_come_straight_back():
    party = Party()
    host, rude = party.join("Ann", host=True), party.join("Bo", ticket=TICKET)
    for member in rude.me, rude.me, host.me:
        host.send(Remove(member, "wrong-way"))
    party.run(1)
    assert "Riding the wrong way" in rude.failure.advice
    assert "Riding the wrong way" in party.join("Not Bo", ticket=TICKET).failure.advice
    assert names(host) == ["Ann"]


@pytest.mark.parametrize(
    "message",
    [
        SetTerms(Terms()),
        Admit(1, True),
        Remove(1, "idle"),
        messages.Loaded(7),
        messages.Dress((Person("B"), Person("C"))),
        Hello(PROTOCOL, RIDING_VERSION, "", b"", TICKET, (Person("B"),)),
    ],
    ids=lambda message: type(message).__name__,
)
def test_a_senseless_message_drops_only_its_sender(message):
    party = Party()
    host, other = party.join("Ann", host=True), party.join("Bo")
    other.send(message)
    party.run(1)
    assert (other.failure.title, names(host)) == ("Bad data", ["Ann"])


def test_two_live_games_with_one_ticket_are_two_members_but_a_killed_one_is_replaced():
    party = Party()
    first, second = party.join("Ann", ticket=TICKET), party.join("Ann", ticket=TICKET)
    assert names(second) == ["Ann", "Ann 2"]
    party.kill(second)
    party.run(0.2)
    began, third = party.now, party.join("Ann", ticket=TICKET, secret=b"")
    assert party.now - began < 4
    assert (third.me, names(third), first.stage) == (second.me, ["Ann", "Ann 2"], "in")


@pytest.mark.parametrize("how", ["leaves", "is killed"])
def test_everybody_is_told_when_the_host_goes(how):
    party = Party()
    host, guest = party.join("Ann", host=True), party.join("Bo")
    host.leave() if how == "leaves" else party.kill(host)
    party.run_until(lambda: guest.failure, 1 if how == "leaves" else 55)
    assert (guest.failure.title, host.failure, party.room.done) == ("The host has left", None, True)


def test_a_burst_of_changes_of_dress_costs_as_one_does(monkeypatch):
    party, tidied = Party(), []
    ann = party.join("Ann")
    monkeypatch.setattr("game.net.room.room.tidy", lambda person: tidied.append(person) or person)
    for vehicle in ("sled", "bike") * 20:
        ann.send(messages.Dress((Person("Ann", vehicle),)))
    party.run(0.5)
    assert len(tidied) == 1 and ann.member.people[0].vehicle == "bike"


def test_a_race_spares_one_handshake_a_tick(monkeypatch):
    party, greeted = Party(riders=1), Counter()
    party.not_loading.add(ann := party.join("Ann"))
    ann.send(messages.Ready(True))
    party.run_until(lambda: ann.race)
    ann.loaded()
    party.run_until(lambda: party.room.racing)
    greet = party.listener._greet
    monkeypatch.setattr(party.listener, "_greet", lambda *given: greeted.update([party.now]) or greet(*given))
    party.not_loading.update(comers := [party.join(name, wait=False) for name in "BCDE"])
    party.run_until(lambda: all(each.stage == "in" for each in comers), 1)
    assert set(greeted.values()) == {1}
