"""The small pictures of vehicles, hats, paints and trails on the trophy shelf: python -m art.prize_pictures."""

import os
import tempfile

from panda3d.core import Camera, FrameBufferProperties, NodePath, Point3, Texture, Vec3
from PIL import Image

from game.app.application import App
from game.app.options import ViewOptions
from game.career.prizes import PRIZES, Prize
from game.screens.career.prize_page import thumbnail_file
from game.screens.turntable import Turntable
from game.sim.rider import Outfit
from game.ui.palette import BLUE, NIGHT, mix
from game.view.actors import SHIRT_COLOURS
from game.view.lighting import light_showroom

SIZE, OVERSIZE = 112, 3
DISTANCE, TILT = 11.0, 13.0
# The turntable's heading, the point on it to look at, and the metres to take in.
SHOTS = {
    "vehicle": (238, Point3(0, 0, 1.25), 2.9),
    "paint": (250, Point3(0, 0.58, 0.85), 1.0),
    "trail": (270, Point3(0, -2.45, 1.35), 1.9),
}


def stage_prize(prize: Prize) -> NodePath:
    scene = NodePath("scene")
    light_showroom(scene)
    stage = scene.attach_new_node("stage")
    turntable = Turntable(stage, calm=False)
    vehicle, worn = (prize.name, {}) if prize.kind == "vehicle" else ("sled", {prize.kind: prize.name})
    turntable.dress(vehicle, SHIRT_COLOURS["Holly red"], Outfit(**worn))
    turntable.subject = "hat"
    hat, framing = turntable.animate(1.2)
    heading, middle, span = SHOTS.get(prize.kind) or (
        200,
        stage.get_relative_point(scene, hat + Vec3(0, 0, 0.2)),
        framing.up - 0.5,
    )
    stage.set_h(heading)
    camera = scene.attach_new_node(Camera("camera"))
    camera.set_pos_hpr(stage.get_mat().xform_point(middle), (0, -TILT, 0))
    camera.set_y(camera, -DISTANCE)
    camera.node().get_lens().set_film_size(span, span)
    camera.node().get_lens().set_focal_length(DISTANCE)
    return camera


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELFZERO_HOME"] = home
        size = SIZE * OVERSIZE, SIZE * OVERSIZE
        app = App(ViewOptions(size=size), offscreen=True)
        picture, properties = Texture(), FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 0)
        properties.set_depth_bits(24)
        buffer = app.window.make_texture_buffer("prize", *size, picture, True, properties)
        region = buffer.make_display_region()
        for prize in (prize for prize in PRIZES if prize.kind in (*SHOTS, "hat")):
            camera = stage_prize(prize)
            region.set_camera(camera)
            buffer.set_clear_color(mix(BLUE, NIGHT, 0.6 if prize.kind == "trail" else 0))
            thumbnail_file(prize).parent.mkdir(exist_ok=True)
            app.draw()
            drawn = Image.frombytes("RGB", size, bytes(picture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)
            drawn.reduce(OVERSIZE).save(thumbnail_file(prize), quality=88, subsampling=0)


if __name__ == "__main__":
    main()
