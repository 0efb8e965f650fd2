import numpy as np
import pytest
from panda3d.core import Point3

from game.view.actors.toys import Bone
from tests.racing import BIG_RAMP, straight

WHOOPS = straight(260, ramps=[{"kind": "whoops", "at": 100, "length": 48, "height": 0.5}])


@pytest.mark.parametrize("vehicle", ["sled", "bike"])
def test_whoops_rattle_the_body_while_the_skis_and_track_keep_to_the_snow(make_ride, vehicle):
    ride = make_ride(WHOOPS, vehicle=vehicle)
    node, puppet, sags, pressed = ride.racer.node, ride.racer.puppet, [], 0

    def over_the_snow(ahead):
        x, y, z = node.get_mat().xform_point(Point3(0, ahead, 0))
        return z - WHOOPS.point(*WHOOPS.locate(x, y, ride.player.body.distance)[:2])[2]

    ride.start(90, speed=18)
    while ride.player.body.distance < 150:
        ride.step()
        sags.append(puppet.bones[Bone.BODY](3, 2))
        for ahead, gap in (0.9, ride.racer.rider.ski_gap), (-0.9, ride.racer.rider.track_gap):
            assert over_the_snow(ahead) > -0.04
            if gap < -0.1:
                pressed += 1
                assert over_the_snow(ahead) < 0.04
    assert pressed > 10 and np.ptp(sags) > 0.18


def test_a_hard_landing_does_not_sink_the_vehicle(make_ride):
    ride = make_ride(straight(260, ramps=[BIG_RAMP]))
    ride.start(90)
    ride.until("takeoff")
    ride.until("touchdown")
    hulls, drawn = [], []
    for _ in range(15):
        ride.step()
        hulls.append(ride.player.body.z)
        drawn.append(ride.racer.node.get_z())
    assert not ride.player.down and min(hulls) < -0.15 and min(drawn) > -0.02
