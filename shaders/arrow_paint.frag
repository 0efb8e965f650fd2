#version 150
#pragma include "snow.glsl"

// Metres inside an arrow that points along y, with its tip at the origin.
float arrow(vec2 at) {
    float head = min(-0.45 * at.y - 1.1 * abs(at.x), at.y + 3.6);
    return max(head, min(0.52 - abs(at.x), 2.6 - abs(at.y + 5.6)));
}

// Two arrows before a fork: straight on, and bending off. Here `place.z` is the distance past their tips, `place.w` the
// offset toward the branch's side, and `surface.y` how far each is from the middle.
void main() {
    float bend = max(place.z + 6.5, 0.0);
    float straight = arrow(vec2(place.w + surface.y, place.z));
    float bent = arrow(vec2(place.w - surface.y + 0.5 - 0.04 * bend * bend, place.z));
    vec3 paint = place.w > -0.3 ? vec3(1.0, 0.5, 0.1) : vec3(0.16, 0.45, 0.92);
    fragment = laid(paint * (0.5 + 0.5 * (shaded + sun_gain * unshaded())), 0.95 * crisp(max(straight, bent)));
}
