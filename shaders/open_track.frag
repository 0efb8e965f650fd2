#version 150
#pragma include "groomed.glsl"

// The track where nothing shades or lights it, which saves the look at the lightmap.
void main() {
    fragment = vec4(fogged(snow_in_sun(min(groomed_sun(), 1.0) * (1.25 * unshaded()) - 0.215)), 1.0);
}
