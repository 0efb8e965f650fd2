#version 150
#pragma include "snow.glsl"

// Too far from the track for shadows and ripples to be missed.
void main() {
    fragment = vec4(fogged(ground_colour(surface.x, 1.0)), 1.0);
}
