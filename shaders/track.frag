#version 150
#pragma include "snow.glsl"

// Here `surface.y` is the track's half width.
void main() {
    vec3 baked = texture(lightmap, place.xy).rgb;

    // Fine ribs, in lanes as wide as the groomer. Each fades out before it is too fine to draw.
    float across = place.w, blur = fwidth(across);
    float ribs = (zigzag(across * 3.0) - 0.5) * max(0.27 - blur * 1.8, 0.0);
    float seams = max(zigzag(across / 3.0) - 0.89, 0.0) * max(3.2 - blur * 6.5, 0.0);
    float dye = clamp(2.4 - 14.0 * abs(surface.y - 0.8 - abs(across)), 0.0, 1.05);
    fragment = vec4(fogged(snow_colour(surface.x + 0.32 * baked.b - 0.14 + ribs - seams - dye, baked)), 1.0);
}
