#version 150
#pragma include "snow.glsl"
uniform float mirroring;  // 1 where an image lies under it: see game/view/world/lakes.py

// Black ice, with frost along its shore. It is too wide to fade with distance, as the patches on the track do.
void main() {
    float cloud = blotches(place.zw * vec2(0.045, 0.07));
    float inside = surface.y + 2.5 * cloud - 2.2;
    vec3 light = shaded + sun_gain * 0.8;
    vec2 plates = place.zw * mat2(0.05, 0.033, -0.04, 0.06) + 0.3 * cloud;
    float crack = min(zigzag(plates.x), zigzag(plates.y + 0.37 * floor(plates.x)));
    float cracks = clamp(1.5 - crack / (0.002 + 0.0002 * surface.w), 0.0, 1.0) * (0.4 - surface.w * 0.006);
    float frost = max(max(cracks, 0.95 - 0.22 * max(inside, 0.0)), 0.0);
    float glancing = surface.w / (surface.w + 16.0);
    vec3 colour = (vec3(0.01, 0.09, 0.36) + vec3(0.02, 0.1, 0.12) * cloud) * (0.4 + 0.6 * light);
    colour += (haze - colour) * (glancing * glancing * 0.5 * (1.0 - mirroring));
    float cover = 1.0 - mirroring * (1.0 - frost) * max(glancing - 0.3, 0.0) * 1.35;
    colour += (light - colour) * frost;
    fragment = vec4(colour + (haze - colour) * surface.z * 0.4, cover * crisp(inside));
}
