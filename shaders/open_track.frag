#version 150
#pragma include "groomed.glsl"

// The track where nothing shades or lights it, which saves both lookups.
void main() {
    fragment = vec4(fogged(deck_colour(1.0)), 1.0);
}
