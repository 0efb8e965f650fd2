#version 150
#pragma include "groomed.glsl"

void main() {
    fragment = vec4(fogged(lamplit(snow_colour(groomed_sun(), baked_light()))), 1.0);
}
