"""The game's one mixer: volumes, one-shot effects, loops and the current tune."""

import math
from functools import cache
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AudioManager, AudioSound, Filename, LVecBase3f, MovieAudio

from game.audio.variants import VariantPicker, find_variants
from game.audio.voice import Voice
from game.paths import SOUNDS

MASTER_LEVEL = 0.8  # seven blows at once over the music and a scraping sled then stay short of clipping
MUSIC_LEVEL = 0.42
EFFECT_LEVEL = 0.8
# An effect that starts on top of others is turned down, which leaves headroom in a pile-up.
CROWDING_CUT = 1.6
CROWDING_SECONDS = 0.15
FULL_VOLUME_METRES = 6.0
LONG_EFFECT_BYTES = 12_000


@cache
def _is_long(path: Path) -> bool:
    """The long effects are the rare ones, and would take half the memory, so they are decoded as they play."""
    return path.suffix == ".ogg" and path.stat().st_size > LONG_EFFECT_BYTES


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
        self._undecoded = [path for paths in self._variants.values() for path in paths if not _is_long(path)]
        self._undecoded += (SOUNDS / "loops").glob("*.wav")
        self._effects.set_cache_limit(len(self._undecoded))  # by default all but 15 would be decoded at each play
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
        sound = self._open(path, positional=position is not None)
        if position is not None:
            sound.set_3d_attributes(position[0], position[1], position[2], 0, 0, 0)
        sound.set_volume(gain * EFFECT_LEVEL)
        sound.set_play_rate(pitch)
        sound.play()
        return path

    def loop(self, name: str, positional: bool = False, fade: float = 0.25) -> Voice:
        """A silent loop to steer, and to release when done. `fade` is the seconds from nothing to full level."""
        voice = Voice(self._open(SOUNDS / "loops" / f"{name}.wav", positional), fade, fade)
        self._voices.append(voice)
        return voice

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

    def pick_race_tune(self) -> str | None:
        tunes = sorted((SOUNDS / "music").glob("race-*.ogg"))
        return self._picker.pick("race-tune", tunes).stem if tunes else None

    def listen_from(self, position: LVecBase3f, velocity: LVecBase3f, forward: LVecBase3f, up: LVecBase3f) -> None:
        self._effects.audio_3d_set_listener_attributes(*position, *velocity, *forward, *up)

    def update(self, dt: float) -> None:
        """Call once a frame with the real frame time, paused or not."""
        self._crowding *= math.exp(-dt / CROWDING_SECONDS)
        for voice in self._voices:
            voice.update(dt)
        self._voices = [voice for voice in self._voices if not voice.finished]
        if self._undecoded:  # one file a frame: start-up waits for none, and a first play finds it cached
            self._open(self._undecoded.pop(), positional=False)

    def _open(self, path: Path, positional: bool) -> AudioSound:
        mode = AudioManager.SM_stream if _is_long(path) else AudioManager.SM_sample
        sound = self._effects.get_sound(Filename.from_os_specific(str(path)), positional, mode)
        sound.set_3d_min_distance(FULL_VOLUME_METRES)
        return sound

    def _apply_volumes(self) -> None:
        for manager, volume in zip((self._music, self._effects), self._volumes, strict=True):
            # Squared, so that equal steps of a slider sound about equal.
            manager.set_volume(0.0 if self._muted else MASTER_LEVEL * min(max(volume, 0.0), 1.0) ** 2)
