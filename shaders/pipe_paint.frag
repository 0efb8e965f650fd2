#version 150
#pragma include "snow.glsl"
flat in vec3 ramp_paint;

// Bars up the side of a half-pipe or a high bank, which show its curve. They fade in with `surface.y`, their height.
void main() {
    float bars = 0.45 - 2.5 * zigzag(place.z / 5.0);
    vec3 paint = ramp_paint * (0.5 + 0.5 * (shaded + sun_gain * unshaded()));
    fragment = laid(paint, 0.85 * smoothstep(0.1, 1.3, surface.y) * crisp(bars));
}
