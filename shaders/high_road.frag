#version 150
#pragma include "groomed.glsl"
#pragma include "peephole.glsl"
in float over;

// A bridge that runs beside another way, and would hide that way's riders from the side camera.
void main() {
    vec3 colour = fogged(deck_colour(1.0));
    if (min(3.0 * in_the_way(1.0) - 0.3, 2.0 * over - 2.0) > 0.4) discard;
    fragment = vec4(colour, 1.0);
}
