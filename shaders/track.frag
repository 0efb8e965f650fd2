#version 150
#pragma include "groomed.glsl"

void main() {
    fragment = vec4(fogged(snow_colour(groomed_sun(), baked_light())), 1.0);
}
