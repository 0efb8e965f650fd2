#version 150
#pragma include "snow.glsl"

void main() {
    fragment = vec4(fogged(ground_colour(surface.x, baked_light()) + sparkle()), 1.0);
}
