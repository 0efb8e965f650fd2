#version 150
#pragma include "snow.glsl"

void main() {
    vec3 baked = texture(lightmap, place.xy).rgb;
    float relief = (baked.b - 0.5) * (1.3 - 1.5 * surface.z);
    fragment = vec4(fogged(snow_colour(surface.x + relief, baked) + sparkle()), 1.0);
}
