"""What online players can say to each other, and how it sounds."""

from game.net.messages import Cheer
from game.text import Phrase

CHEER_WORDS: dict[Cheer, Phrase] = {
    "hello": Phrase("Hello!"),
    "good-luck": Phrase("Good luck!"),
    "nice": Phrase("Nice one!"),
    "oops": Phrase("Oops!"),
    "good-race": Phrase("Good race!"),
    "again": Phrase("One more?"),
}


def cheer_sound(cheer: Cheer) -> str:
    """For `Audio.play_rare`."""
    return "voices/player/" + ("ouch" if cheer == "oops" else "cheer" if cheer in ("nice", "good-race") else "whoop")
