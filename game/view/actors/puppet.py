"""An elf, with or without a vehicle, and the posing of its bones."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from panda3d.core import (
    LODNode,
    Mat4,
    NodePath,
    PandaNode,
    Point3,
    VBase3,
    Vec3,
    Vec4,
    compose_matrix,
)

from game.modes.cast import member_named
from game.view.actors.hats import STIFF_HATS
from game.view.actors.rigs import FAN, RUDDER, SKIS, elf_rig, rider_mesh, vehicle_rig
from game.view.actors.stances import Stance
from game.view.actors.toys import Bone, give_bones, give_paint, with_detail
from game.view.shaders import load_shader
from game.view.themes import Colour

_SITTING_HEIGHT = 0.09  # of the hips over the seat
_OUTLINE_LEVEL = 2
_BLINK_EVERY, _BLINK_FOR = 3.4, 0.12
_ONE, _ZERO, _RIGHT = Vec3(1), Vec3(0), Vec3(1, 0, 0)


@dataclass(slots=True)
class Motion:
    """All that decides how a puppet is posed, in the axes of its vehicle."""

    stance: Stance
    time: float = 0.0
    steer: float = 0.0  # -1 to 1
    lean: float = 0.0  # of the elf into a turn, -1 to 1
    glance: float = 0.0  # degrees that the head is turned left, on top of the stance
    sag: float = 0.0  # metres that the body has sunk on its springs
    rock: float = 0.0  # degrees that the body is nose up on its springs
    squash: float = 0.0  # share of its height that the elf has lost
    bounce: float = 0.0  # metres that the bobble and the scarf's end have swung up
    wind: float = 0.0  # 0 to 1
    belt: float = 0.0  # turns of the track
    flame: float = 0.0  # metres
    thrown: Mat4 | None = None  # where the elf is, when it is not aboard


def _placed(hpr: VBase3, position: VBase3, scale: VBase3 = _ONE) -> Mat4:
    matrix = Mat4()
    compose_matrix(matrix, scale, _ZERO, hpr, position)
    return matrix


class Puppet:
    def __init__(
        self, vehicle: str | None, look: str, colour: Colour, limits: Sequence[float], name: str = "", hat: str = ""
    ) -> None:
        self._mesh_at = partial(rider_mesh, vehicle, look, None if look == "player" else member_named(name), hat=hat)
        self._stiff_hat = STIFF_HATS.get(hat)
        self.headroom = self._stiff_hat.height if self._stiff_hat else 0.0
        self.node = NodePath(f"{look} rider")
        self._levels = with_detail("levels", self._mesh_at, limits)
        self._levels.reparent_to(self.node)
        self._limits = [limit for limit in limits if limit]
        self._level: int | None = None
        self.bones = give_bones(self.node)
        self._paint = give_paint(self.node, colour)
        self._colour, self._hose = colour, Mat4()

        elf = elf_rig(look, hat).joints
        self._neck, self._eyes = elf["head"] - elf["torso"], elf["eyes"] - elf["head"]
        self._hat, self._hat_axis = elf["hat"] - elf["head"], elf["bobble"] - elf["hat"]
        self._scarf, self._scarf_length = elf["scarf"] - elf["torso"], (elf["scarf_end"] - elf["scarf"]).length()
        self._shoulders = [elf[f"arm_{side}"] - elf["torso"] for side in ("left", "right")]
        self._hips = [elf[f"leg_{side}"] - elf["torso"] for side in ("left", "right")]
        self._arm_length = (elf["mitten_right"] - elf["arm_right"]).length()
        self._leg_length = (elf["boot_right"] - elf["leg_right"]).length()

        self._vehicle = vehicle
        self._seat = elf["torso"]
        self._grips = self._footrests = [Point3(0), Point3(0)]
        if vehicle:
            rig = vehicle_rig(vehicle)
            self.joints = joints = rig.joints
            self._seat = joints["seat"] + Vec3(0, 0, _SITTING_HEIGHT)
            self._grips = [Point3(joints[f"grip_{side}"] - joints["handlebar"]) for side in ("left", "right")]
            self._footrests = [
                joints[f"footrest_{side}"] + Vec3(0, 0, elf["boot_right"].z) for side in ("left", "right")
            ]
            self._skis = [(joints[ski], bone, joints[strut], hose) for ski, bone, strut, hose in SKIS[vehicle]]
            self._belt = Mat4()
            self._belt.set_row(0, Vec4(*rig.belt))

    def flash(self, red: float, green: float, blue: float, strength: float) -> None:
        self._paint[1] = Vec4(red, green, blue, strength)

    def light(self, colour: Colour) -> None:
        self._paint[2] = Vec4(*colour, 1)

    def fade(self, opacity: float) -> None:
        self._paint[0] = Vec4(*self._colour, opacity)

    def show_finest(self) -> None:
        """At any distance."""
        cast(LODNode, self._levels.node()).force_switch(0)

    def show_as_from(self, metres: float | None) -> None:
        """With the detail that it has at that distance or, given none, at its true one."""
        level = None if metres is None else min(bisect(self._limits, metres), len(self._limits) - 1)
        if level != self._level:
            self._level, levels = level, cast(LODNode, self._levels.node())
            levels.clear_force_switch() if level is None else levels.force_switch(level)

    def add_outline(self, draw_order: int) -> NodePath[PandaNode]:
        """It shows through whatever is drawn before it."""
        outline = self.node.attach_new_node("outline")
        outline.attach_new_node(self._mesh_at(_OUTLINE_LEVEL).make_copy())
        outline.set_shader(load_shader("outline"))
        outline.set_depth_test(False)
        outline.set_depth_write(False)
        outline.set_bin("fixed", draw_order, 2)
        return outline

    def pose(self, motion: Motion) -> None:
        body = bar = Mat4.ident_mat()
        if self._vehicle:
            body, bar = self._pose_vehicle(motion)
        self._pose_elf(motion, body, bar)

    def _pose_vehicle(self, motion: Motion) -> tuple[Mat4, Mat4]:
        bones, joints = self.bones, self.joints
        bones[Bone.BODY] = body = _placed(Vec3(0, motion.rock, motion.lean * 4), Vec3(0, 0, -motion.sag))
        bones[Bone.HANDLEBAR] = bar = _placed(Vec3(motion.steer * -22, 0, 0), joints["handlebar"]) * body
        girth = min(motion.flame * 1.6, 0.85 + motion.flame * 0.15)
        bones[Bone.FLAME] = _placed(_ZERO, joints["flame"], Vec3(1, motion.flame, girth) if girth else _ZERO) * body
        turn = Vec3(motion.steer * -26, -motion.sag * 40 if motion.sag < 0 else 0, 0)
        for spindle, ski, top, strut in self._skis:
            bones[ski] = _placed(turn, spindle)
            start = body.xform_point(top)
            self._bend(strut, start, (start + spindle) * 0.5, spindle, _RIGHT)
        if "fan" in joints:
            bones[FAN] = _placed(Vec3(0, 0, motion.time * 500 + motion.belt * 720), joints["fan"]) * body
            bones[RUDDER] = _placed(Vec3(motion.steer * 38, 0, 0), joints["rudder"]) * body
        self._belt.set_cell(1, 0, motion.belt % 1)
        bones[Bone.BELT] = self._belt
        return body, bar

    def _pose_elf(self, motion: Motion, body: Mat4, bar: Mat4) -> None:
        bones, lean, squash = self.bones, motion.lean, motion.squash
        x, y, z, heading, pitch, roll, head_heading, head_pitch, head_roll, *limbs = motion.stance.tolist()
        base = body if motion.thrown is None else motion.thrown
        hips = Vec3(x + lean * 0.13, y, z)
        if motion.thrown is None:
            hips += self._seat
        fatter = 1 + squash * 0.5
        torso = _placed(Vec3(heading, pitch - squash * 45, roll + lean * 20), hips, Vec3(fatter, fatter, 1 - squash))
        turn = Vec3(head_heading + motion.glance - motion.steer * 12, head_pitch - squash * 25, head_roll + lean * 9)
        head = _placed(turn, torso.xform_point(self._neck), Vec3(fatter, fatter, 1 - squash * 0.6))
        bones[Bone.TORSO] = torso = torso * base
        bones[Bone.HEAD] = head = head * base
        shut = squash > 0.16 or motion.time % _BLINK_EVERY < _BLINK_FOR
        bones[Bone.EYES] = _placed(_ZERO, self._eyes, Vec3(1, 1, 0.12) if shut else _ONE) * head

        foot_x, foot_y, foot_z, planted = limbs[8:]
        right = torso.get_row3(0)
        for index, side in enumerate((-1, 1)):
            hand_x, hand_y, hand_z, held = limbs[index * 4 : index * 4 + 4]
            shoulder = torso.xform_point(self._shoulders[index])
            hand = shoulder + torso.xform_vec(Vec3(hand_x * side, hand_y, hand_z))
            hand += (bar.xform_point(self._grips[index]) - hand) * held
            outward = torso.xform_vec(Vec3(0.75 * side, -0.25, -0.5))
            self._limb(Bone.ARM_LEFT + index, shoulder, hand, outward, self._arm_length, outward.cross(hand - shoulder))

            hip = torso.xform_point(self._hips[index])
            foot = hip + torso.xform_vec(Vec3(foot_x * side, foot_y, foot_z))
            foot += (body.xform_point(self._footrests[index]) - foot) * planted
            knee = torso.xform_vec(Vec3(0.55 * side * planted, 0.75, 0.55 * planted))
            self._limb(Bone.LEG_LEFT + index, hip, foot, knee, self._leg_length, right)
            free = 1 - planted
            boot = _placed(Vec3(heading * free - 12 * side, pitch * free, -foot_x * side * 70 * free), _ZERO) * base
            boot.set_row(3, foot)
            bones[Bone.BOOT_LEFT + index] = boot
        self._pose_clothes(motion, torso, head, min(max(head_pitch - pitch - 20, 0) / 50, 1))

    def _pose_clothes(self, motion: Motion, torso: Mat4, head: Mat4, craned: float) -> None:
        """A head that is `craned` back, from 0 to 1, covers the nape, so the scarf comes out lower down."""
        wind, calm, time = motion.wind, 1 - motion.wind, motion.time
        sway = 0.07 * wind * math.sin(time * 9) - motion.lean * 0.3
        brim, crown = head.xform_point(self._hat), head.xform_vec(self._hat_axis)
        length, blown = crown.length(), Vec3(sway, -0.72 * wind, 0.05 * wind * math.sin(time * 15))
        if self._stiff_hat is None:
            flop = head.xform_vec(Vec3(0.6, -0.2, -0.2)) * calm + blown
            bobble = brim + crown * 0.46 + flop * length + Vec3(0, 0, motion.bounce)
            self._bend(Bone.HAT, brim, brim + crown * 0.66, bobble, (bobble - brim).cross(crown))
        else:
            top, sideways = self._stiff_hat.posed(crown, head.get_row3(0), blown, motion.bounce, time, motion.belt)
            self._bend(Bone.HAT, brim, brim + crown * 0.45, brim + top, sideways)

        knot, length = torso.xform_point(self._scarf + Vec3(0, -0.02, -0.13) * craned), self._scarf_length
        back = torso.xform_vec(Vec3(0, -1, 0))
        hang = (back * 0.3 + Vec3(0.1, 0, -0.6)) * calm + Vec3(sway * 1.5 - 0.3, -1.25, 0.14) * wind
        end = knot + hang * length + Vec3(0, 0, motion.bounce * 1.3)
        bend = knot + (back * (0.3 - 0.2 * craned) + Vec3(0, -0.3 * wind - 0.15 * craned, 0)) * length
        twisted = torso.xform_vec(Vec3(1, 0, 0.7))  # so that neither camera sees it edge on
        self._bend(Bone.SCARF, knot, bend, end, twisted, 0.015 + 0.1 * wind, time * 21 % math.tau)

    def _limb(self, bone: int, start: VBase3, end: VBase3, bulge: VBase3, length: float, sideways: VBase3) -> None:
        slack = math.sqrt(max(length * length - (end - start).length_squared(), 0.004))
        self._bend(bone, start, (start + end) * 0.5 + bulge * slack, end, sideways)

    def _bend(
        self,
        bone: int,
        start: VBase3,
        bend: VBase3,
        end: VBase3,
        sideways: VBase3,
        ripple: float = 0.0,
        phase: float = 0.0,
    ) -> None:
        hose = self._hose
        hose.set_row(0, Vec4(start, ripple))
        hose.set_row(1, Vec4(bend, phase))
        hose.set_row(2, end)
        hose.set_row(3, sideways)
        self.bones[bone] = hose
