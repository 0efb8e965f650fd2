"""A tester's program for release 0.1.0, with every name that its manual showed. It must run unchanged."""

from pathlib import Path

from game.lab import Scenario, ScenarioRider, UserError

scenario = Scenario()
player = scenario.add_player(114, speed=22)
mad = scenario.add_rival("mad", 100, speed=22, roll=True)
scenario.step()
assert mad.state == "aggressive"
assert scenario.run(4, until="release")
assert scenario.events("release", mad)[0]["reason"] == "line"
assert scenario.run(1, until="ram")
assert player.speed < 17

Path("grumpy.toml").write_text(
    "[personalities.grumpy]\nrange = 30\nattack_chance = 1\nrelease_line = 5\nhigh_speed_share = 0\n"
)
for tuning in ("grumpy.toml", Path("grumpy.toml")):
    scenario = Scenario("first-frost", seed=7, tuning=tuning, time=10.0)
    player = scenario.add_player(30, offset=-2, speed=10, stand_in=None, vehicle="bike")
    grumpy = scenario.add_rival("grumpy", 5, offset=2, speed=10, roll=False, path="worst", vehicle="sled")
    scenario.add_player(300, stand_in="expert")
    scenario.add_player(400, stand_in="flat-out")
    assert isinstance(player, ScenarioRider) and (player.id, grumpy.id) == (0, 1)
    player.hold(throttle=True, turbo=True, brake=False, steer=1, lean=-0.5)
    scenario.step(ticks=30)
    assert round(scenario.time, 3) == 10.5
    assert player.offset > -1 and player.distance > 34 and player.heat > 0 and not player.airborne
    assert (player.state, grumpy.state) == ("riding", "passive")
    assert scenario.events(name="encounter", rider=grumpy)[0]["attack"] is False
    assert scenario.run(seconds=5, until=lambda race=scenario, rival=grumpy: bool(race.events("decision", rival)))
    assert scenario.events("decision", grumpy)[0]["group"] == "worst"
    assert scenario.run(0.1) is False
    assert all({"tick", "rider", "event"} <= event.keys() for event in scenario.events())

RELEASED_EVENTS = """decision encounter release ram hit bump pickup obstacle rail takeoff takeoff-boost touchdown
landing trick wipeout cooled item item-break struck split lap finish overheat remount rescue"""
for name in RELEASED_EVENTS.split():
    assert all(event["event"] == name for event in scenario.events(name))

try:
    Scenario().add_rival("sleepy", 10)
except UserError as error:
    assert "sleepy" in str(error)
else:
    raise AssertionError
