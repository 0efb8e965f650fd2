"""Everything heard during one race, from the places of the riders who are being followed."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from panda3d.core import NodePath, Vec3

from game.audio.ambience import Ambience
from game.audio.course import HAZARD_LOOPS, hazard_cues, hazard_loops, sign_cue
from game.audio.crowd import Crowd
from game.audio.cues import Cue, cue_for, earns_burst, tally_cue
from game.audio.elves import Elves
from game.audio.engines import EARSHOT_METRES, OwnEngine, RivalEngines
from game.audio.mixer import Audio
from game.audio.ride import REPEAT_TICKS, RIDE_LOOPS, ride_cues, ride_loops
from game.audio.score import Score
from game.audio.voice import Voice
from game.sim import NO_RIDER, Event, RiderView, Snapshot, events

LEAST_REPEAT_TICKS = 8
RIVAL_EFFECT_LEVEL = 0.55
LISTENER_SETBACK_METRES = 3.0
PAUSED_MUSIC_SHARE = 0.35
FINISHED_LOOP_SHARE = 0.25
FANFARE_SECONDS = 3.2
SHARED_DETUNE = 0.06  # players who start together would otherwise drone in unison


def _nearest(place: Vec3, riders: Sequence[RiderView]) -> float:
    return min((place - Vec3(rider.x, rider.y, rider.z)).length() for rider in riders)


def _steer(loops: Mapping[str, Voice], sounding: Mapping[str, tuple[float, float]], level: float, pitch: float) -> None:
    for name, voice in loops.items():
        if name in sounding:
            voice.target = sounding[name][0] * level
            voice.sound.set_play_rate(sounding[name][1] * pitch)
        else:
            voice.target = 0.0


def _scores(event: Event, rider: RiderView) -> bool:
    return event.rider == rider.id and isinstance(event, events.HitRival | events.Rammed) and rider.is_player


class _OwnSounds:
    """The engine and the loops of one followed rider."""

    def __init__(self, audio: Audio, rider: RiderView) -> None:
        self.rider = rider
        self.seconds_finished = 0.0
        self._engine = OwnEngine(audio, rider)
        self._loops = {name: audio.loop(name) for name in RIDE_LOOPS}
        self.voices = [*self._engine.voices, *self._loops.values()]

    @property
    def level(self) -> float:
        return max(FINISHED_LOOP_SHARE, 1 - self.seconds_finished)

    def update(self, dt: float, share: float, pitch: float, echo: float) -> None:
        self.seconds_finished = 0.0 if self.rider.finish_time is None else self.seconds_finished + dt
        level = share * self.level
        self._engine.update(dt, self.rider, level, pitch, echo)
        _steer(self._loops, ride_loops(self.rider), level, pitch)


class RaceAudio:
    """Several followed riders share the loudness of one, and rivals then have no direction and no engines."""

    def __init__(self, audio: Audio, race: Snapshot, followed: Sequence[int]) -> None:
        self._audio = audio
        self.pitch = 1.0  # lower in slow motion
        self._score = Score(race.track)
        self._ambience = Ambience(audio, race.track)
        self._crowd = Crowd(audio, race.track)
        self._paused = False
        self._race = race
        self._begin(race, followed)
        audio.play_music(None)

    def follow(self, race: Snapshot, followed: Sequence[int]) -> None:
        """Listen afresh, to other riders or after a jump in time. The tune and the place carry on."""
        self._release()
        self._crowd.calm()
        self._race = race
        self._begin(race, followed)

    @property
    def paused(self) -> bool:
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._paused = paused
        self._audio.duck_music(PAUSED_MUSIC_SHARE if paused else 1.0)
        if paused:
            self._audio.hush()
            for voice in (*self._voices(), *self._surroundings()):
                voice.target = 0.0

    def after_tick(self, race: Snapshot) -> None:
        before = self._race
        self._race = race
        followed = [race.riders[own.rider.id] for own in self._own]
        racing = [rider for rider in followed if rider.finish_time is None]
        # The mixer turns down whatever starts on top of another sound, so warnings and rewards go first.
        for rival in race.riders:
            if rival.move and (rival.move == "stalk" or rival.move != before.riders[rival.id].move):
                self._warn(rival.move, Vec3(rival.x, rival.y, rival.z), racing)
        for rider in racing if race.tick > 0 else ():
            for cue, place in hazard_cues(race, rider):
                self._play(cue, own=False, place=place)
            if sign := sign_cue(race, rider, before.riders[rider.id]):
                self._play(sign, own=True)
        for event in sorted(race.events, key=earns_burst, reverse=True):
            # Past the line the rest are fast-forwarded, and only the fanfare is wanted.
            listeners = followed if isinstance(event, events.Finished) else racing
            self._hear(event, listeners)
            self._crowd.hear(event, listeners)
        self._elves.after_tick(race, before, [rider for rider in followed if before.riders[rider.id].racing])
        for own, rider in zip(self._own, followed, strict=True):
            if rider.finish_time is None:
                for cue in ride_cues(rider, own.rider, race.tuning):
                    self._play(cue, own=True)
            own.rider = rider

    def update(self, dt: float, camera: NodePath) -> None:
        if self._paused:
            return
        self._place_listener(camera)
        riders = [own.rider for own in self._own]
        self._ambience.update(dt, riders, started=self._race.tick >= 0)
        self._crowd.update(dt, self._race, riders)
        for number, own in enumerate(self._own):
            own.update(dt, len(self._own) ** -0.6, self.pitch * (1 + SHARED_DETUNE * number), self._audio.echo.level)
        if len(self._own) == 1:
            self._rival_engines.update(dt, self._race.riders, self._own[0].rider.id, self._own[0].level, self.pitch)
        if self._hazard_loops:
            _steer(self._hazard_loops, hazard_loops(self._race, riders), 1.0, self.pitch)
        self._audio.play_music(self._music())

    def destroy(self) -> None:
        self._release()
        for voice in self._surroundings():
            voice.release()
        self._audio.duck_music(1.0)

    def _begin(self, race: Snapshot, followed: Sequence[int]) -> None:
        self._own = [_OwnSounds(self._audio, race.riders[rider]) for rider in followed]
        self._rival_engines = RivalEngines(self._audio)
        names = {HAZARD_LOOPS[hazard.kind] for hazard in race.track.hazards if hazard.kind in HAZARD_LOOPS}
        self._hazard_loops = {name: self._audio.loop(name, fade=0.6) for name in names}
        self._elves = Elves(self._audio)
        self._quiet_until: dict[tuple[str, bool], int] = {}
        self._score.lifted = False

    def _release(self) -> None:
        self._audio.hush()
        for voice in self._voices():
            voice.release()

    def _voices(self) -> list[Voice]:
        own = [voice for own in self._own for voice in own.voices]
        return [*own, *self._rival_engines.voices.values(), *self._hazard_loops.values()]

    def _surroundings(self) -> list[Voice]:
        return [self._ambience.voice, *self._crowd.voices]

    def _hear(self, event: Event, listeners: list[RiderView]) -> None:
        if not listeners:
            return
        touched = event.other if isinstance(event, events.Rammed | events.Bumped | events.HitRival) else None
        concerned = (rider for rider in listeners if event.rider in (NO_RIDER, rider.id) or rider.id == touched)
        involved = next(concerned, None)
        cue = cue_for(event, (involved or listeners[0]).id, self._race.rules.laps, self._race.track.hazards)
        if cue is None:
            return
        source = self._race.riders[event.rider]
        place = Vec3(source.x, source.y, source.z)
        if isinstance(event, events.ItemBroke):  # it is the thrower's event, but happens far from them
            place = Vec3(event.x, event.y, event.z)
        elif involved is not None:
            self._play(cue, own=True)
            if earns_burst(event):
                self._play(Cue("burst"), own=True)
            elif self._race.rules.stampede and _scores(event, involved):
                self._play(tally_cue(involved.hits), own=True)
            return
        if (gap := _nearest(place, listeners)) < EARSHOT_METRES:
            share = RIVAL_EFFECT_LEVEL * (1 - gap / EARSHOT_METRES)
            self._play(cue._replace(gain=cue.gain * share), own=False, place=place)

    def _warn(self, move: str, place: Vec3, listeners: list[RiderView]) -> None:
        """Unlike a rival's other sounds, it does not die away toward the edge of earshot."""
        if listeners and _nearest(place, listeners) < EARSHOT_METRES:
            self._play(Cue(move), own=False, place=place)

    def _play(self, cue: Cue, own: bool, place: Vec3 | None = None) -> None:
        key, tick = (cue.effect, own), self._race.tick
        if tick >= self._quiet_until.get(key, tick):
            self._audio.play(cue.effect, cue.gain, place if len(self._own) == 1 else None, cue.pitch * self.pitch)
            self._quiet_until[key] = tick + REPEAT_TICKS.get(cue.effect, LEAST_REPEAT_TICKS)

    def _place_listener(self, camera: NodePath) -> None:
        """Face as the camera does, but stand by the rider: near and far then mean the same in every view."""
        rider = self._own[0].rider
        facing = camera.get_quat(camera.get_top())
        forward = facing.get_forward()
        position = Vec3(rider.x, rider.y, rider.z) - forward * LISTENER_SETBACK_METRES
        self._audio.listen_from(position, Vec3(rider.vx, rider.vy, rider.vz), forward, facing.get_up())

    def _music(self) -> str | Path | None:
        if all(own.rider.finish_time is not None for own in self._own):
            return "menu" if min(own.seconds_finished for own in self._own) > FANFARE_SECONDS else None
        return self._score.playing(self._race, [own.rider for own in self._own])
