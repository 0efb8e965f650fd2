#version 150
#pragma include "snow.glsl"
in vec4 sky;

// Black ice, with frost along its shore. It is too wide to fade with distance, as the patches on the track do.
void main() {
    float cloud = blotches(place.zw * vec2(0.045, 0.07));
    float inside = surface.y + 2.5 * cloud + 0.8 * blotches(place.zw * 0.4) - 2.2;
    vec3 light = light_on_patch(0.9);
    vec3 colour = (vec3(0.02, 0.2, 0.48) + vec3(0.05, 0.2, 0.2) * cloud) * light;
    colour += (sky.rgb - colour) * (0.08 + 0.62 * sky.a * sky.a);
    vec2 plates = place.zw * mat2(0.05, 0.033, -0.04, 0.06) + 0.3 * cloud;
    float crack = min(zigzag(plates.x), zigzag(plates.y + 0.37 * floor(plates.x)));
    float cracks = clamp(1.5 - crack / (0.003 + 0.0002 * surface.w), 0.0, 1.0) * (0.55 - surface.w * 0.006);
    float frost = 0.7 - 0.3 * max(inside, 0.0);
    fragment = vec4(fogged(colour + (light - colour) * max(max(cracks, frost), 0.0)), crisp(inside));
}
