#version 150
#pragma include "snow.glsl"
uniform float mirroring;  // 1 where an image lies under it: see game/view/world/lakes.py

// Black ice, with frost along its shore. Here `surface.x` is how cloudy it is, and `surface.y` the metres from the shore.
void main() {
    float frost = clamp(0.95 - 0.22 * surface.y, 0.0, 1.0);
#ifndef LOW
    vec2 plates = place.zw * mat2(0.05, 0.033, -0.04, 0.06) + 0.3 * surface.x;
    float crack = min(zigzag(plates.x), zigzag(plates.y + 0.37 * floor(plates.x)));
    frost = max(frost, clamp(1.5 - crack / (0.002 + 0.0002 * surface.w), 0.0, 1.0) * (0.4 - surface.w * 0.006));
#endif
    float glancing = surface.w / (surface.w + 16.0);
    vec3 light = shaded + sun_gain * 0.8;
    vec3 colour = (vec3(0.01, 0.09, 0.36) + vec3(0.02, 0.1, 0.12) * surface.x) * (0.4 + 0.6 * light);
    colour += (light - colour) * frost;
    float hazy = max(glancing * glancing * 0.5 * (1.0 - mirroring), surface.z * 0.4);
    float cover = 1.0 - mirroring * (1.0 - frost) * max(glancing - 0.3, 0.0) * 1.35;
    fragment = vec4(colour + (haze - colour) * hazy, cover * clamp(surface.y * 2.0, 0.0, 1.0));
}
