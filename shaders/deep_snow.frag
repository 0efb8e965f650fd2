#version 150
#pragma include "snow.glsl"

// Bluer than any other snow, and edged with a deeper blue, so that it stands out from the track in full sun.
void main() {
    float clods = blotches(place.zw * 1.9) - 0.5;
    vec3 colour = light_on_patch(surface.x + 0.35 * clods) + 1.5 * sparkle();
    float inside = surface.y + 0.3 * clods + 0.4;
    float hollow = clamp(max(0.9 - 0.8 * surface.x, 1.0 - 1.5 * inside), 0.0, 1.0);
    fragment = laid(colour * (1.0 - hollow * vec3(0.36, 0.29, 0.07)), crisp(inside));
}
