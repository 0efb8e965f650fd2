#version 150
#pragma include "snow.glsl"
in vec4 sky;
flat in vec3 glaze;

void main() {
    float cloud = blotches(place.zw * vec2(0.22, 0.4));
    float inside = surface.y + 0.9 * cloud + 0.3 * zigzag(place.z * 0.8 + cloud * 3.0) - 0.6;
    vec3 light = light_on_patch(0.9);
    vec3 colour = (glaze + (1.0 - glaze) * vec3(0.31, 0.6, 0.6) * cloud) * light;
    colour += (sky.rgb - colour) * (0.14 + 0.5 * sky.a);

    vec2 plates = place.zw * mat2(0.17, 0.11, -0.13, 0.21) + 0.22 * cloud;
    float crack = min(zigzag(plates.x), zigzag(plates.y + 0.37 * floor(plates.x)));
    float cracks = clamp(2.0 - crack / (0.006 + 0.0006 * surface.w), 0.0, 1.0) * (0.9 - surface.w * 0.016);
    float gleam = clamp(2.5 * zigzag(surface.w * 0.1 + place.w * 0.05) - 1.8, 0.0, 0.2);
    float frost = 0.75 - 0.9 * max(inside, 0.0);
    fragment = laid(colour + (light - colour) * max(max(cracks, gleam), frost), crisp(inside));
}
