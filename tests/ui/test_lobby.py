from unittest import mock

import pytest
from msgspec.structs import replace

from game.input.bindings import Command
from game.input.labels import KeyLabels
from game.net.messages import Choice, CupSoFar, Knock, Lobby, Member, Person, Said, Standing, Terms, Vote
from game.screens.online.lobby import LobbyDeeds, LobbyScreen
from game.screens.shell import Shell
from game.ui.palette import RED, opaque
from game.view.actors import shirt_colours

ODD = "\x01red\x01 {0} ../../x " + "W" * 40
CHOICES = tuple(Choice(f"../{number}", ODD) for number in range(200))


def lobby_of(count, seats=1, **more):
    members = tuple(Member(at, (Person(f"Elf {at}", hat=ODD, paint=ODD),) * seats, at == 0) for at in range(count))
    return replace(Lobby(ODD, "lobby", Terms(), members, CHOICES), **more)


@pytest.fixture
def deeds():
    return LobbyDeeds(*(mock.Mock() for _ in LobbyDeeds._fields))


@pytest.fixture
def screen(canvas, deeds):
    def shirts(riders):
        return [*map(opaque, shirt_colours(riders))]

    shell = Shell(canvas.window, canvas, mock.Mock(), KeyLabels(None), lambda *_: RED, shirts, *[mock.Mock()] * 3)
    yield (screen := LobbyScreen(shell, deeds))
    screen.destroy()


def show(screen, lobby, me=0, commands=""):
    screen.show(lobby, me, lobby.starts_in)
    for command in commands.split():
        screen.command(Command[command])
    for _ in range(6):
        screen.update(0.05)
        screen.animate(0.05)


def test_new_pings_for_sixty_redraw_only_what_they_change(screen, written):
    show(screen, lobby := lobby_of(60))
    assert {f"Elf {at}" for at in range(60)} <= set(written)
    written.clear()
    pings = (replace(member, ping_ms=300 if member.id == 7 else 20) for member in lobby.members)
    show(screen, replace(lobby, members=tuple(pings)))
    assert sorted(written) == ["20 ms", "Elf 7"]


def test_a_knock_never_takes_the_highlight_and_one_that_goes_gives_it_back_to_ready(screen, deeds):
    show(screen, lobby := lobby_of(2))
    show(screen, knocked := replace(lobby, knocks=(Knock(1, (Person("Kit"),)),)), commands="CONFIRM")
    assert not deeds.answer.called
    show(screen, knocked, commands="DOWN CONFIRM")
    deeds.answer.assert_called_once_with(knocked.knocks[0])
    show(screen, lobby)
    assert screen.menu.current.title == "Ready"


def test_no_lobby_that_a_server_can_send_breaks_the_screen(screen, deeds):
    cup = CupSoFar(ODD, 9, 0, (Standing(ODD, 1000, 10**9, 0, 3),) * 200)
    show(screen, lobby_of(1), commands="UP UP LEFT CONFIRM")
    deeds.send.assert_called_once_with(Vote("../199"))
    for lobby, me in (
        (lobby_of(0, choices=CHOICES[:1], waits_for=2**31 - 1), 5),
        (lobby_of(128, 4, starts_in=1e6, terms=Terms("cup")), 127),
        (lobby_of(0, members=lobby_of(1).members * 3, choices=(), cup=cup, phase="racing"), 0),
        (lobby_of(0, choices=()), 0),
    ):
        show(screen, lobby, me)
        screen.hear([Said(member, "oops") for member in range(200)])
        for _ in range(4):
            show(screen, lobby, me, "UP LEFT CONFIRM RIGHT")
    assert not deeds.remove.called
