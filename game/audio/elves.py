"""The riders' voices: who cries out at what, and how seldom."""

from collections.abc import Iterator, Sequence
from typing import Literal

from panda3d.core import Vec3

from game.audio.mixer import Audio
from game.modes.cast import CAST, member_named
from game.sim import TICK, Event, RiderView, Snapshot, events

Mood = Literal["cheer", "whoop", "ouch", "wail", "taunt"]

PLAYERS_VOICE = "player"
PLAYERS_PITCHES = (1.0, 1.16, 0.86, 1.08, 0.93, 1.23, 0.8)
LEVEL = 0.55
EARSHOT_METRES = 22.0
BIG_AIR_SECONDS = 1.3
SETTLING_SECONDS = 5.0  # places change too fast off the grid to be worth a cry
# Seconds. A cry comes a moment after its cause, and waits a little for the one before it to end.
REACTION, LONGEST_WAIT, CRY = 0.15, 0.9, 0.7
OWN_PAUSE, OWN_PAUSE_IF_HURT, RIVALS_PAUSE, SAME_RIVAL_PAUSE = 8.0, 3.0, 5.0, 14.0


def voice_of(rider: RiderView, race: Snapshot) -> tuple[str, float]:
    """A folder of sounds/voices/, and a pitch. An extra borrows the voice of a like member of the cast."""
    if rider.is_player:
        return PLAYERS_VOICE, PLAYERS_PITCHES[race.players.index(rider) % len(PLAYERS_PITCHES)]
    if (member := member_named(rider.name)) is not None:
        return member.key, 1.0
    alike = [key for key, each in CAST.items() if each.personality == rider.look] or list(CAST)
    return alike[rider.id % len(alike)], (0.84, 1.12, 0.92, 1.2, 1.06)[rider.id % 5]


def _cries(event: Event) -> Iterator[tuple[int, Mood]]:
    match event:
        case events.Finished():
            yield event.rider, "cheer"
        case events.WipedOut() | events.Fell():
            yield event.rider, "wail"
        case events.HitObstacle(hard=True) | events.HitHazard() | events.Landed(result="rough"):
            yield event.rider, "ouch"
        case events.Rammed() | events.HitRival():
            yield event.other, "ouch"
            yield event.rider, "taunt"
        case events.Struck():
            yield event.rider, "ouch"
            yield event.other, "taunt"
        case events.Dodged():
            yield event.rider, "taunt"
        case events.DidTrick() | events.Bounced(landing="perfect"):
            yield event.rider, "whoop"
        case events.TookOff() if event.air > BIG_AIR_SECONDS:
            yield event.rider, "whoop"


def _passing_cries(race: Snapshot, before: Snapshot, listener: RiderView) -> Iterator[tuple[int, Mood]]:
    was = before.riders[listener.id].place
    if listener.racing and race.time > SETTLING_SECONDS:
        if listener.place == 1 < was:
            yield listener.id, "cheer"
        elif listener.place > was:
            yield from ((rival.id, "taunt") for rival in race.riders if rival.place == listener.place - 1)


class Elves:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._last_cry: dict[int, float] = {}
        self._last_rival = -RIVALS_PAUSE
        self._free_at = 0.0

    def after_tick(self, race: Snapshot, before: Snapshot, listeners: Sequence[RiderView]) -> None:
        """The listeners are those who were racing when the tick began."""
        cries = [cry for event in race.events for cry in _cries(event)]
        cries += [cry for listener in listeners for cry in _passing_cries(race, before, listener)]
        for rider_id, mood in cries if listeners else ():
            rider = race.riders[rider_id]
            own = any(rider_id == listener.id for listener in listeners)
            if self._may_cry(rider, mood, own, race.time) and min(map(rider.metres_to, listeners)) < EARSHOT_METRES:
                self._cry(race, rider, mood, own, placed=not own and len(listeners) == 1)

    def _may_cry(self, rider: RiderView, mood: Mood, own: bool, now: float) -> bool:
        if own and not rider.racing:  # the cheer at the line
            return True
        rested = now - self._last_cry.get(rider.id, -SAME_RIVAL_PAUSE)
        if self._free_at > now + LONGEST_WAIT:
            return False
        if own:
            return rested >= (OWN_PAUSE_IF_HURT if mood in ("ouch", "wail") else OWN_PAUSE)
        return rested >= SAME_RIVAL_PAUSE and now - self._last_rival >= RIVALS_PAUSE

    def _cry(self, race: Snapshot, rider: RiderView, mood: Mood, own: bool, placed: bool) -> None:
        now = race.tick * TICK
        wait = max(REACTION, self._free_at - now)
        self._free_at, self._last_cry[rider.id] = now + wait + CRY, now
        if not own:
            self._last_rival = now
        voice, pitch = voice_of(rider, race)
        velocity = Vec3(rider.vx, rider.vy, rider.vz)
        # A sound stays where it is put, so that is where the rider will be half-way through it.
        place = Vec3(rider.x, rider.y, rider.z) + velocity * (wait + CRY / 2) if placed else None
        self._audio.play_rare(f"voices/{voice}/{mood}", LEVEL, pitch, wait, place, velocity)
