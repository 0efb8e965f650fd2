"""The game's one mixer: volumes, one-shot effects, loops and the current tune."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AudioManager, AudioSound, Filename, LVecBase3f, MovieAudio, Vec3

from game.audio.variants import VariantPicker, find_variants
from game.audio.voice import Voice
from game.paths import SOUNDS

MASTER_LEVEL = 0.8  # seven blows at once over the music and a scraping sled then stay short of clipping
MUSIC_LEVEL = 0.52
EFFECT_LEVEL = 0.8
# An effect that starts on top of others is turned down, which leaves headroom in a pile-up.
CROWDING_CUT = 1.6
CROWDING_SECONDS = 0.15
FULL_VOLUME_METRES = 6.0
LONG_EFFECT_BYTES = 12_000
FAINTEST_ECHO = 0.07
_STILL = Vec3(0, 0, 0)


class Echo(NamedTuple):
    """Panda3D can't reach OpenAL's reverb, so a one-shot is played again, fainter each time."""

    level: float
    seconds: float


DRY = Echo(0.0, 0.0)


class _Shot(NamedTuple):
    path: Path
    streamed: bool
    gain: float
    pitch: float
    position: LVecBase3f | None = None
    velocity: LVecBase3f = _STILL


@cache
def _is_long(path: Path) -> bool:
    """The long effects are the rare ones, and would take half the memory, so they are decoded as they play."""
    return path.stat().st_size > LONG_EFFECT_BYTES


def decodes(path: Path) -> bool:
    """With or without a sound device."""
    opened: object = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    return opened is not None


class Audio:
    """Plays through ShowBase's audio managers. With no sound device every call works and nothing is heard."""

    def __init__(self, base: ShowBase) -> None:
        assert base.musicManager is not None
        self._effects: AudioManager = base.sfxManagerList[0]
        self._music: AudioManager = base.musicManager
        self._music.set_concurrent_sound_limit(0)  # ShowBase allows one tune, and a cross-fade needs two
        self._variants = find_variants(SOUNDS / "effects")
        self._picker = VariantPicker()
        self._voices: list[Voice] = []
        self._tune_voice: Voice | None = None
        self.tune: str | Path | None = None  # the music that is playing
        self._music_share = 1.0
        self._volumes = (1.0, 1.0)
        self._muted = False
        self._crowding = 0.0
        self.echo = DRY
        self._clock = 0.0
        self._waiting: list[tuple[float, _Shot]] = []
        self._rare: dict[str, list[Path]] = {}
        short = [path for paths in self._variants.values() for path in paths if not _is_long(path)]
        self._undecoded = [path for path in short if not path.name.startswith("hit-")]  # a track has few of those
        # By default all but 15 would be decoded at each play.
        self._effects.set_cache_limit(len(short) + len(list(SOUNDS.glob("loops/engine-*"))))
        self._apply_volumes()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_volumes()

    def set_volumes(self, music: float, effects: float) -> None:
        """Both run from 0 to 1."""
        self._volumes = (music, effects)
        self._apply_volumes()

    def play(
        self, event: str, gain: float = 1.0, position: LVecBase3f | None = None, pitch: float = 1.0
    ) -> Path | None:
        """Play one of an event's variants, from `position` if given. Returns the file, or None if it has none."""
        if event not in self._variants:
            return None
        path = self._picker.pick(event, self._variants[event], distant=position is not None)
        gain /= 1 + CROWDING_CUT * self._crowding**2
        self._crowding += gain
        self._start(_Shot(path, _is_long(path), gain, pitch, position), 0.0)
        return path

    def play_rare(
        self,
        name: str,
        gain: float,
        pitch: float = 1.0,
        after: float = 0.0,
        position: LVecBase3f | None = None,
        velocity: LVecBase3f = _STILL,
    ) -> None:
        """Play one of sounds/NAME-N.ogg, in so many seconds. It is streamed, and takes memory only as it plays."""
        if name not in self._rare:
            self._rare[name] = sorted(SOUNDS.glob(f"{name}-[0-9]*.ogg"))
        if self._rare[name]:
            self._start(_Shot(self._picker.pick(name, self._rare[name]), True, gain, pitch, position, velocity), after)

    def hush(self) -> None:
        """End the echo, and drop whatever was yet to start."""
        self.echo = DRY
        self._waiting.clear()

    def loop(self, name: str, positional: bool = False, fade: float = 0.25) -> Voice:
        """A silent loop to steer, and to release when done. `fade` is the seconds from nothing to full level."""
        streamed = not name.startswith("engine-")  # several riders share those, and play them at up to twice the rate
        self._voices.append(Voice(self._open(SOUNDS / "loops" / f"{name}.ogg", positional, streamed), fade, fade))
        return self._voices[-1]

    def streamed_loop(self, name: str, fade: float) -> Voice:
        """Likewise, for the stereo sounds/NAME.ogg."""
        self._voices.append(Voice(self._open(SOUNDS / f"{name}.ogg", False, True), fade, fade))
        return self._voices[-1]

    def play_music(self, name: str | Path | None) -> None:
        """Cross-fade to a tune, a file, or silence. One that is playing already carries on."""
        if name == self.tune:
            return
        if self._tune_voice is not None:
            self._tune_voice.release()
        self._tune_voice, self.tune = None, name
        if name is not None:
            file = Filename.from_os_specific(str(name if isinstance(name, Path) else SOUNDS / "music" / f"{name}.ogg"))
            stream = self._music.get_sound(file, False, AudioManager.SM_stream)
            self._tune_voice = Voice(stream, fade_in=0.3, fade_out=1.2)
            self._voices.append(self._tune_voice)
            self.duck_music(self._music_share)

    def duck_music(self, share: float) -> None:
        """Hold the music at a share of its level, such as under the pause menu."""
        self._music_share = share
        if self._tune_voice is not None:
            self._tune_voice.target = MUSIC_LEVEL * share

    def listen_from(self, position: LVecBase3f, velocity: LVecBase3f, forward: LVecBase3f, up: LVecBase3f) -> None:
        self._effects.audio_3d_set_listener_attributes(*position, *velocity, *forward, *up)

    def update(self, dt: float) -> None:
        """Call once a frame with the real frame time, paused or not."""
        self._crowding *= math.exp(-dt / CROWDING_SECONDS)
        for voice in self._voices:
            voice.update(dt)
        self._voices = [voice for voice in self._voices if not voice.finished]
        self._clock += dt
        waiting, self._waiting = self._waiting, [each for each in self._waiting if each[0] > self._clock]
        for due, shot in waiting:
            if due <= self._clock:
                self._sound(shot)
        if self._undecoded:  # one file a frame: start-up waits for none, and a first play finds it cached
            self._open(self._undecoded.pop(), positional=False, streamed=False)

    def _start(self, shot: _Shot, after: float) -> None:
        if after:
            self._waiting.append((self._clock + after, shot))
        else:
            self._sound(shot)
        while (shot := _Shot(shot.path, shot.streamed, shot.gain * self.echo.level, shot.pitch)).gain > FAINTEST_ECHO:
            after += self.echo.seconds
            self._waiting.append((self._clock + after, shot))

    def _sound(self, shot: _Shot) -> None:
        sound = self._open(shot.path, shot.position is not None, shot.streamed)
        if shot.position is not None:
            sound.set_3d_attributes(*shot.position, *shot.velocity)
        sound.set_volume(shot.gain * EFFECT_LEVEL)
        sound.set_play_rate(shot.pitch)
        sound.play()

    def _open(self, path: Path, positional: bool, streamed: bool) -> AudioSound:
        mode = AudioManager.SM_stream if streamed else AudioManager.SM_sample
        sound = self._effects.get_sound(Filename.from_os_specific(str(path)), positional, mode)
        sound.set_3d_min_distance(FULL_VOLUME_METRES)
        return sound

    def _apply_volumes(self) -> None:
        for manager, volume in zip((self._music, self._effects), self._volumes, strict=True):
            # Squared, so that equal steps of a slider sound about equal.
            manager.set_volume(0.0 if self._muted else MASTER_LEVEL * min(max(volume, 0.0), 1.0) ** 2)
