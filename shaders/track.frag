#version 150
#pragma include "groomed.glsl"

void main() {
    vec3 baked = texture(lightmap, place.xy).rgb;
    float sun = groomed_sun();
#ifdef HIGH
    sun += 0.32 * (baked.b - 0.5);
#endif
    fragment = vec4(fogged(snow_colour(sun, baked)), 1.0);
}
