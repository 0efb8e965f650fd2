"""What a race asks of the mixer. test_recording.py checks what then comes out."""

from unittest.mock import Mock

import pytest
from panda3d.core import NodePath

from game.audio import Audio, RaceAudio
from game.audio.engines import RIVALS_HEARD
from game.audio.ride import RIDE_LOOPS, ride_cues, ride_loops
from game.audio.voice import Voice
from game.modes import RaceSetup, Session
from game.paths import SOUNDS
from game.sim import TICK, events
from game.sim.controls import MOVES
from game.sim.rider import Airborne, Finish, Riding
from tests.courses import plain
from tests.moments import altered
from tests.racing import TUNING, Ride, make_event, moment, ring


class WatchedAudio(Audio):
    def __init__(self, base):
        super().__init__(base)
        self.played = []
        self.loops = []
        self.rare = []
        self.streams = {}

    def play(self, event, gain=1.0, position=None, pitch=1.0):
        self.played.append((event, position))
        return super().play(event, gain, position, pitch)

    def play_rare(self, name, gain, *more, **options):
        assert (SOUNDS / f"{name}-1.ogg").exists()
        self.rare.append((name, gain))

    def streamed_loop(self, name, fade):
        assert (SOUNDS / f"{name}.ogg").exists()
        self.streams[name] = super().streamed_loop(name, fade)
        return self.streams[name]

    def loop(self, name, positional=False, fade=0.25):
        voice = super().loop(name, positional, fade)
        voice.sound = Mock()
        self.loops.append((voice, positional))
        return voice


class HeardRace:
    def __init__(self, base, track, followed=(0,), **options):
        self.session = Session(RaceSetup(track, **{"player": "cruise", "riders": 1, **options}))
        self.race, self.rider = self.session.race, self.session.player
        self.audio = WatchedAudio(base)
        self.race_audio = RaceAudio(self.audio, self.session.snapshot(), followed)

    @property
    def seen(self):
        return self.session.snapshot().riders[self.rider.id]

    def hear(self, events):
        self.race_audio.after_tick(moment(self.session, events))

    def frame(self, dt=TICK):
        self.hear([])
        self.race_audio.update(dt, NodePath("camera"))
        self.audio.update(dt)

    def ride(self, ticks):
        for _ in range(ticks):
            self.hear(self.session.step())
            self.frame()


@pytest.fixture(scope="module")
def track():
    return plain("circuit")


@pytest.fixture
def heard(offscreen_base, track):
    return HeardRace(offscreen_base, track)


def test_the_tune_starts_at_go_lifts_on_the_last_lap_and_gives_way_to_the_fanfare(heard):
    heard.ride(179)
    assert heard.audio.tune is None
    heard.ride(2)
    assert [event for event, _ in heard.audio.played] == ["ready", "set", "go"]
    tune = heard.audio.tune
    assert tune.startswith("race-")
    for lap, expected in ((2, tune), (3, tune.replace("race-", "last-lap-"))):
        heard.rider.progress.lap = lap
        heard.frame()
        assert heard.audio.tune == expected
    heard.rider.outcome = Finish(100.0)
    heard.frame()
    assert heard.audio.tune is None
    heard.frame(dt=4)
    assert heard.audio.tune == "menu"


def test_a_one_lap_race_lifts_near_its_end(offscreen_base, track):
    heard = HeardRace(offscreen_base, track, laps=1)
    heard.ride(181)
    assert heard.audio.tune.startswith("race-")
    heard.rider.body.distance = 0.8 * track.length
    heard.frame()
    assert heard.audio.tune.startswith("last-lap-")


def test_pausing_silences_the_loops_until_the_race_resumes(heard):
    heard.ride(300)
    heard.race_audio.paused = True
    heard.frame()
    assert not any(voice.target for voice, _ in heard.audio.loops)
    assert not any(voice.target for voice in heard.audio.streams.values())
    heard.race_audio.paused = False
    heard.frame()
    assert any(voice.target for voice, _ in heard.audio.loops)


def test_only_the_nearest_of_sixty_engines_are_heard_and_none_outlives_the_race(offscreen_base, track):
    heard = HeardRace(offscreen_base, track, riders=60)
    heard.ride(30)
    placed = [voice.sound for voice, positional in heard.audio.loops if positional and voice.target]
    nearest = sorted(heard.race.rivals, key=lambda rival: rival.body.metres_to(heard.rider.body))[:RIVALS_HEARD]
    assert {sound.set_3d_attributes.call_args.args[:3] for sound in placed} == {
        (r.body.x, r.body.y, r.body.z) for r in nearest
    }
    heard.race_audio.destroy()
    heard.audio.update(2.0)
    assert all(voice.finished for voice, _ in heard.audio.loops)
    assert all(voice.finished for voice in heard.audio.streams.values())


def test_a_rivals_crash_is_placed_where_it_happens_and_unheard_from_afar(offscreen_base, track):
    heard = HeardRace(offscreen_base, track, riders=3)
    _, far, near = heard.race.riders
    far.body.x += 200
    heard.hear(
        [
            make_event(0, far.id, "wipeout", {"direction": "forward"}),
            make_event(0, near.id, "wipeout", {"direction": "forward"}),
        ]
    )
    [(event, position)] = heard.audio.played
    assert event == "wipeout"
    assert tuple(position) == pytest.approx((near.body.x, near.body.y, near.body.z), abs=1e-3)


def test_holding_turbo_warns_several_times_and_then_raises_the_alarm(offscreen_base, track):
    heard = HeardRace(offscreen_base, track, player="flat-out")
    heard.ride(180 + 450)
    played = [event for event, _ in heard.audio.played]
    assert 3 <= played[: played.index("overheat")].count("heat-warning") <= 6
    assert "steam" in ride_loops(heard.seen)


def test_the_wind_rises_with_height_and_the_scrape_needs_a_rail(heard):
    rider = heard.rider
    rider.body.speed, rider.phase = 22.0, Airborne()
    winds = []
    for rider.body.height in (0.2, 2.0, 4.0):
        winds.append(ride_loops(heard.seen)["wind"][0])
    assert winds[0] < winds[1] < winds[2]
    assert set(ride_loops(heard.seen)) == {"wind"}
    rider.phase, rider.handling.scraping, rider.body.surface = Riding(), -1, "ice"
    assert set(ride_loops(heard.seen)) == {"wind", "ice", "scrape"}


@pytest.mark.parametrize(("slip", "airborne", "skids"), [(1, False, False), (-5, False, True), (5, True, False)])
def test_sliding_sideways_on_the_ground_skids(heard, slip, airborne, skids):
    heard.rider.handling.slip, heard.rider.phase = slip, Airborne() if airborne else Riding()
    assert ("skid" in [cue.effect for cue in ride_cues(heard.seen, heard.seen, TUNING)]) == skids


def test_a_powerslide_hisses_ticks_higher_at_each_step_and_ends_in_a_burst(offscreen_base):
    ride, audio = Ride(ring(), (0, 0, 20)), WatchedAudio(offscreen_base)
    race_audio = RaceAudio(audio, ride.session.snapshot(), [0])
    audio.play = Mock()
    for ticks, brake in ((round(TUNING.slide.long_time / TICK) + 30, True), (1, False)):
        for _ in range(ticks):
            ride.step(throttle=True, brake=brake)
            race_audio.after_tick(now := ride.session.snapshot())
        assert ("slide" in ride_loops(now.riders[0])) == brake
    played = [call.args for call in audio.play.call_args_list if call.args[0] != "go"]
    assert [effect for effect, *_ in played] == ["skid", "slide-charge", "slide-charge", "slide-release", "burst"]
    assert played[1][-1] < played[2][-1]


def test_a_perfect_landing_and_its_burst_come_before_the_thud_that_would_drown_them(heard):
    heard.hear([events.TouchedDown(0, 0, 7.0, 60), events.Landed(0, 0, "clean", True, 1, 2.0)])
    assert [event for event, _ in heard.audio.played] == ["landing-perfect", "burst", "touchdown-medium"]


@pytest.mark.parametrize(("mode", "played"), [("race", ["knock-away"]), ("stampede", ["knock-away", "coin"])])
def test_a_side_hit_is_heard_in_any_mode_and_rings_up_points_in_the_stampede(offscreen_base, track, mode, played):
    heard = HeardRace(offscreen_base, track, riders=2, mode=mode)
    heard.hear([events.HitRival(0, 0, 1)])
    assert [event for event, _ in heard.audio.played] == played


@pytest.mark.parametrize("move", MOVES)
def test_each_move_of_an_attack_has_its_own_warning_from_where_the_rival_is(offscreen_base, track, move):
    heard = HeardRace(offscreen_base, track, riders=2)
    race = heard.session.snapshot()
    for _ in range(90):
        heard.race_audio.after_tick(race := altered(race, 1, move=move))
    assert [event for event, _ in heard.audio.played] == [move] * (2 if move == "stalk" else 1)
    assert heard.audio.played[0][1].x == pytest.approx(race.riders[1].x, abs=1e-3)
    assert heard.audio.play(move) is not None


def test_listening_does_not_change_the_race(offscreen_base, track):
    heard = HeardRace(offscreen_base, track, riders=6)
    heard.ride(600)
    unheard = Session(heard.session.setup)
    for _ in range(600):
        unheard.step()
    assert heard.session.checksum == unheard.checksum


def test_a_loop_glides_in_and_out_and_stops_only_once_silent():
    sound = Mock()
    voice = Voice(sound, fade_in=1.0, fade_out=0.5)
    voice.target = 0.5
    for _ in range(3):
        voice.update(0.25)
    voice.release()
    voice.update(0.125)
    assert not voice.finished
    voice.update(0.125)
    assert [call.args[0] for call in sound.set_volume.call_args_list] == [0.25, 0.5, 0.25, 0.0]
    assert (sound.play.call_count, sound.stop.call_count, voice.finished) == (1, 1, True)


def test_a_bauble_closing_in_beeps_higher_as_it_nears(heard):
    def pitches(metres):
        heard.rider.threat = metres
        return [cue.pitch for cue in ride_cues(heard.seen, heard.seen, TUNING) if cue.effect == "bauble-warning"]

    assert pitches(None) == pitches(500) == []
    assert pitches(10) > pitches(60) > []


def test_split_screen_plays_each_players_events_and_shared_ones_once(offscreen_base, track):
    heard = HeardRace(offscreen_base, track, followed=(0, 1), riders=3, guests=("bike",))
    heard.ride(181)
    heard.hear(
        [
            make_event(1, 1, "pickup", {"kind": "wreath", "index": 0}),
            make_event(1, 2, "pickup", {"kind": "cane", "index": 0}),
        ]
    )
    assert heard.audio.played == [("ready", None), ("set", None), ("go", None), ("wreath", None)]
    heard.rider.outcome = Finish(100.0)
    heard.frame(dt=4)
    assert heard.audio.tune.startswith("race-")  # the second player is still out


def test_a_replay_wound_back_is_heard_again_and_slow_motion_is_lower(heard):
    heard.ride(200)
    heard.race.tick = 0
    heard.race_audio.follow(heard.session.snapshot(), [0])
    heard.hear([make_event(0, -1, "light", {"light": "go"})])
    assert [event for event, _ in heard.audio.played].count("go") == 2

    def engine_rate(pitch):
        heard.race_audio.pitch = pitch
        heard.frame()
        return heard.audio.loops[-2 - len(RIDE_LOOPS)][0].sound.set_play_rate.call_args.args[0]

    assert engine_rate(0.5) == pytest.approx(engine_rate(1.0) / 2)
