#version 150
#pragma include "snow.glsl"

void main() {
    vec3 light = light_on_patch(surface.x);
    vec2 squares = place.zw / 1.6 + vec2(0.0, 0.25);
    float dark = abs(crisp(zigzag(squares.x) - 0.5) - crisp(zigzag(squares.y) - 0.5));
    vec3 paint = mix(vec3(1.0), vec3(0.16, 0.18, 0.32), dark);
    fragment = laid(paint * light, 0.92 * crisp(1.2 - abs(place.z)));
}
