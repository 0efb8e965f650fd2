"""Why a game is not, or is no longer, in a room, and what to try."""

from typing import NamedTuple

from game.net.messages import MAX_MEMBERS, Conduct
from game.net.names import cleaned
from game.net.release import version_words
from game.net.wire import show_address
from game.text import Phrase

CONDUCT: dict[Conduct, Phrase] = {
    "wrong-way": Phrase("Riding the wrong way"),
    "ramming": Phrase("Ramming instead of racing"),
    "name": Phrase("An unkind name"),
    "idle": Phrase("Being away"),
    "room": Phrase("Making room for a friend"),
}
_WRONG, _NOT_IN = Phrase("Wrong invitation"), Phrase("Not let in")
_WORDS: dict[str, tuple[Phrase, Phrase]] = {
    "no-answer": (
        Phrase("No answer"),
        Phrase(
            "Nobody answered at {address}. Check the address, and that the host's game is still open. "
            "On one network, their firewall must let elF-Zero in. Over the internet, their router must forward "
            "UDP port {port} to them. If either of you uses a VPN, try without it."
        ),
    ),
    "not-found": (
        Phrase("Address not found"),
        Phrase("No computer is named {host}. Check the spelling and your connection, or ask for the numeric address."),
    ),
    "invitation": (
        _WRONG,
        Phrase("The server doesn't accept this invitation. Copy the whole of it again, or ask for a new one."),
    ),
    "other-server": (
        _WRONG,
        Phrase(
            "This invitation is not for the server at {address}. It may be mistyped, or the host may have started "
            "again since. Ask for a new one."
        ),
    ),
    "version": (
        Phrase("Another version"),
        Phrase("The server has elF-Zero {detail}, and you have {own}. Whoever has the older one needs to update."),
    ),
    "full": (
        Phrase("The room is full"),
        Phrase("It holds {most} people, and all who share your screen must fit. Try again when somebody has left."),
    ),
    "declined": (_NOT_IN, Phrase("The host said no this time. You could ask for an invitation, or host a game.")),
    "declined unanswered": (
        _NOT_IN,
        Phrase("The host didn't answer, and may be busy. Knock again, or ask them for an invitation."),
    ),
    "declined too-soon": (
        _NOT_IN,
        Phrase("The host has had a lot of knocks. Wait a minute, or ask them for an invitation."),
    ),
    "declined no-host": (
        Phrase("An invitation is needed"),
        Phrase("This server has no host to let you in. Ask whoever runs it for its invitation."),
    ),
    "removed": (
        Phrase("The host removed you"),
        Phrase("Their reason: {detail}. You can join again in ten minutes, or find another game."),
    ),
    "host-left": (Phrase("The host has left"), Phrase("The game ended with them. One of you can host the next.")),
    "ended": (Phrase("The server has ended"), Phrase("Thank you for racing. Find another game, or host your own.")),
    "lost": (
        Phrase("Connection lost"),
        Phrase("The server stopped answering. Check your network. Join again soon, and you keep your points."),
    ),
    "misbehaved": (
        Phrase("Bad data"),
        Phrase("The two games did not understand each other. Update both, and join again. {detail}"),
    ),
}
_NO_REASON = Phrase("None was given", "a reason")


class Failure(NamedTuple):
    why: str
    title: str
    advice: str


def failure(why: str, detail: str, host: str, port: int) -> Failure:
    """`why` is a closed link's, or "not-found". `detail` may be the server's own words."""
    title, advice = _WORDS.get(f"{why} {detail}") or _WORDS[why]
    if why == "removed":
        detail = next((words for conduct, words in CONDUCT.items() if conduct == detail), _NO_REASON)()
    fields = {"address": show_address(host, port), "host": cleaned(host, 80), "port": port, "most": MAX_MEMBERS}
    detail = cleaned(detail, 40 if why == "version" else 160)
    return Failure(why, title(), advice(detail=detail, own=version_words(), **fields).rstrip())
