#version 150
#pragma include "groomed.glsl"

void main() {
    fragment = vec4(fogged(lamplit(deck_colour(baked_light()))), 1.0);
}
