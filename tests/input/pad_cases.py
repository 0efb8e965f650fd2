"""Run by test_pads.py. Every pad here reaches the game through Panda3D's device manager and evdev driver."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from direct.showbase.EventManagerGlobal import eventMgr
from panda3d.core import InputDevice, InputDeviceManager

from game.app.dispatch import Dispatch
from game.errors import UserError
from game.input.bindings import Action, Command, rebound
from game.input.gamepads import Gamepads
from game.input.labels import KeyLabels
from game.input.seats import Press, Seats
from game.modes import RaceSetup, Session
from game.sim import Controls
from game.storage.settings import SettingsStore
from game.track import load_track
from tests.input.virtual_pad import DUALSENSE, DUALSENSE_AS_HID, VirtualPad
from tests.racing import make_event

FOLDER = Path(os.environ["VIRTUAL_PADS"])
eventMgr.restart()


class Rig:
    """The game's input, under a screen that only takes notes."""

    riding = takes_text = reads_devices = False
    repeats_directions = True

    def __init__(self):
        self.commands, self.told, self.drops = [], [], 0
        self.settings = SettingsStore(pytest.fail)
        self.seats = Seats(self.settings, KeyLabels(None))
        dispatch = Dispatch(self.seats, SimpleNamespace(top=self), SimpleNamespace(tell=self.told.append))
        self.gamepads = Gamepads(self.seats, dispatch)
        self.command = self.commands.append

    def pressed(self, press):
        return False

    def pad_dropped(self):
        self.drops += 1

    def frame(self, dt=0.01, **options):
        InputDeviceManager.get_global_ptr().update()
        eventMgr.doEvents()
        self.gamepads.poll(dt, **options)

    def plug(self, number):
        pad = VirtualPad(FOLDER, number)
        self.frame()
        return pad

    def held(self, seat):
        self.frame()
        return {action for action, level in seat.sample().items() if level}


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    for path in FOLDER.glob("event*"):
        path.unlink()
    rig.frame()
    rig.gamepads.ignore_all()


@pytest.fixture(scope="module")
def session():
    return Session(RaceSetup(load_track(Path(__file__).parents[1] / "samples" / "track-v1.toml"), riders=1))


def controls(rig, session):
    rig.settings.change(chase_assist=False)
    rig.frame()
    return rig.seats.lone.controls(session.race, session.player, "chase")


def test_a_pad_that_was_there_before_the_game_is_found():
    pad = VirtualPad(FOLDER, 10)
    rig = Rig()
    assert len(rig.seats.pads) == 1
    pad.unplug()
    rig.frame()
    rig.gamepads.ignore_all()
    assert rig.seats.pads == []


@pytest.mark.parametrize(
    ("dead_zone", "tilt", "steer"), [(20, 0.19, 0), (20, 0.5, 40), (20, -0.8, -80), (20, 0.96, 100), (45, 0.5, 10)]
)
def test_steering_is_analogue_beyond_the_dead_zone(rig, session, dead_zone, tilt, steer):
    rig.settings.change(dead_zone=dead_zone)
    rig.plug(10).tilt("x", tilt)
    assert controls(rig, session) == Controls(steer=steer)


def test_the_triggers_the_buttons_and_the_stick_ride(rig, session):
    pad = rig.plug(10)
    pad.tilt("RT", 1)
    pad.tilt("y", 1)
    pad.hold("X")
    pad.hold("LB")
    assert controls(rig, session) == Controls(lean=100, throttle=True, turbo=True, item=-1)


def test_a_tap_between_two_frames_is_not_lost(rig, session):
    rig.plug(10).press("Y")
    assert [controls(rig, session).trick for _ in range(2)] == [1, 0]


def test_a_rebound_button_rides(rig):
    rig.settings.change(bindings=rebound({}, "pad", Action.RESCUE, 0, "face_y"))
    rig.plug(10).hold("Y")
    assert rig.held(rig.seats.lone) == {Action.TRICK, Action.RESCUE}


def test_menus_take_the_buttons_the_dpad_and_a_wavering_stick_once(rig):
    pad = rig.plug(10)
    pad.press("A", "B", "Down", "Start")
    for tilt in (0.6, 0.45, 0.6, 0.45):
        pad.tilt("y", -tilt)
        rig.frame()
    assert rig.commands == [Command.CONFIRM, Command.BACK, Command.DOWN, Command.CONFIRM, Command.UP]
    rig.frame(1.0)
    assert rig.commands[5:] == [Command.UP]


def test_in_a_race_only_start_and_select_are_commands(rig):
    rig.riding = True
    rig.plug(10).press("A", "B", "Down", "Select", "Start")
    rig.frame()
    assert rig.commands == [Command.VIEW, Command.BACK]


def test_a_pad_is_not_heeded_while_another_program_is_in_front(rig):
    rig.plug(10).press("A")
    rig.frame(heed=False)
    rig.frame()
    assert rig.commands == []


def test_a_cheap_pad_with_numbered_buttons_works_the_menus(rig):
    pad = rig.plug(50)
    pad.press("1", "2", "Left")
    pad.tilt("y", -1)
    rig.frame()
    assert rig.commands == [Command.CONFIRM, Command.BACK, Command.LEFT, Command.UP]
    rig.seats.lone.feel([make_event(0, 0, "wipeout", {"direction": "forward"})], 0)
    assert pad.rumbles() == []


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_a_dualsense_whose_stick_rests_on_the_trigger_axes_leaves_the_keyboard_alone(rig, session, monkeypatch, system):
    monkeypatch.setattr("game.input.pad_models.sys", SimpleNamespace(platform=system))
    pad = rig.plug(DUALSENSE_AS_HID)
    assert rig.seats.pads[0].device.find_axis(InputDevice.Axis.left_trigger).value == 0.5
    rig.seats.keyboard.press("x")
    assert controls(rig, session) == Controls(throttle=True)
    rig.seats.keyboard.release("x")
    for share in (1, 0, 0.5):
        pad.tilt("Z", share)
        pad.tilt("Rz", share)
        assert controls(rig, session) == Controls()
    pad.tilt("Ry", 1)
    assert controls(rig, session) == Controls(throttle=True)
    pad.tilt("Ry", 0)
    pad.tilt("Rx", 1)
    assert controls(rig, session) == Controls(brake=True)


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_a_dualsenses_buttons_go_by_their_place(rig, monkeypatch, system):
    monkeypatch.setattr("game.input.pad_models.sys", SimpleNamespace(platform=system))
    pad = rig.plug(DUALSENSE_AS_HID)
    for button, actions in [
        *{"cross": {Action.THROTTLE}, "circle": {Action.BRAKE}, "square": {Action.TURBO}}.items(),
        *{"triangle": {Action.TRICK}, "L1": {Action.ITEM}, "R1": {Action.TURBO}, "R3": {Action.RESCUE}}.items(),
        *{"L2": set(), "R2": set(), "Left": {Action.LEFT}}.items(),
    ]:
        pad.press(button)
        assert [rig.held(rig.seats.lone) for _ in range(2)] == [actions, set()], button
    rig.commands.clear()
    rig.riding = True
    pad.press("L2", "R2", "L3", "R3", "create", "options")
    rig.frame()
    assert rig.commands == [Command.VIEW, Command.BACK]


def test_on_linux_triangle_is_the_top_button_and_square_the_left(rig):
    pad = rig.plug(DUALSENSE)
    pad.press("north")
    assert rig.held(rig.seats.lone) == {Action.TRICK}
    pad.press("west")
    assert rig.held(rig.seats.lone) == {Action.TURBO}


def test_hints_follow_the_device_in_use(rig):
    pad = rig.plug(10)
    assert rig.seats.lone.labels(Action.THROTTLE) == ["X"]
    pad.press("A")
    rig.frame()
    assert rig.seats.lone.labels(Action.THROTTLE) + rig.seats.labels.of_commands(Command.BACK) == ["RT", "Ⓑ"]


def test_only_the_rider_it_happened_to_feels_a_rumble_which_stops_and_can_be_switched_off(rig):
    pads = rig.plug(10), rig.plug(11)
    seats = rig.seats.for_players(2)
    for rider, seat in enumerate(seats):
        seat.feel([make_event(0, 5, "ram", {"other": 1})], rider)
    seats[1].feel([make_event(1, 1, "rail", {"impact": 3.0, "side": 1})], 1)
    rig.frame(1.0)
    rig.settings.change(rumble=False)
    seats[1].feel([make_event(2, 1, "wipeout", {"direction": "forward"})], 1)
    assert [pad.rumbles() for pad in pads] == [[], [0.9, 0.0]]


def test_players_join_on_any_mix_of_pads_and_keyboard_halves_and_four_at_most(rig):
    for number in (10, 11, 12):
        rig.plug(number)
    first, second, third = rig.seats.pads
    presses = [Press("k"), Press("face_a", second), Press("face_a", second), Press("x"), Press("f")]
    presses += [Press("face_a", first), Press("face_a", third)]
    assert [bool(rig.seats.join(press)) for press in presses] == [True, True, False, False, True, True, False]
    joined = [(seat.layout, seat.pad) for seat in rig.seats.for_players(4)]
    assert joined == [("right", None), ("pad", second), ("left", None), ("pad", first)]


def test_too_few_pads_is_a_message(rig):
    with pytest.raises(UserError, match="1 or more gamepads"):
        rig.seats.for_players(3)


def test_dropped_pads_let_go_and_each_returns_to_its_own_player_in_any_order(rig):
    pads = rig.plug(10), rig.plug(20)
    first, second = rig.seats.for_players(2)
    pads[0].tilt("RT", 1)
    assert (rig.held(first), rig.held(second)) == ({Action.THROTTLE}, set())
    for pad in pads:
        pad.unplug()
    assert rig.held(first) == set() and rig.drops == 2 and "Player 2's gamepad" in rig.told[-1]

    rig.plug(21).hold("X")
    assert (first.dropped, rig.held(second)) == (True, {Action.TURBO})
    rig.plug(11).hold("Y")
    assert (rig.held(first), rig.held(second)) == ({Action.TRICK}, {Action.TURBO})


def test_a_spare_pad_stands_in_once_its_button_is_pressed(rig):
    own, other = rig.plug(10), rig.plug(11)
    first, _ = rig.seats.for_players(2)
    own.unplug()
    spare = rig.plug(30)
    other.press("Down")
    rig.frame()
    assert first.dropped
    spare.press("A")
    rig.frame()
    assert not first.dropped and rig.commands == [Command.DOWN]


def test_a_lone_player_is_stopped_only_by_losing_the_pad_in_use(rig):
    used, idle = rig.plug(10), rig.plug(20)
    used.press("A")
    rig.frame()
    idle.unplug()
    rig.frame()
    assert rig.drops == 0
    used.unplug()
    rig.frame()
    assert rig.drops == 1
