#version 150
#pragma include "snow.glsl"

void main() {
    vec3 baked = texture(lightmap, place.xy).rgb;
    vec3 colour = snow_colour(surface.x + 0.6 * (baked.b - 0.5), baked) + 1.5 * sparkle();
    fragment = laid(colour, smoothstep(-0.55, -0.2, surface.y));
}
