#pragma include "snow.glsl"

#ifdef PAVED
vec3 deck_colour(float light) {
    return ground_colour(surface.x, light);
}
#else
// Here `surface.y` is the track's half width.
vec3 deck_colour(float light) {
    // Fine ribs, in lanes as wide as the groomer. Each fades out before it is too fine to draw.
    float across = place.w, blur = fwidth(across);
    float ribs = (zigzag(across * 3.0) - 0.5) * max(0.24 - blur * 1.6, 0.0);
    float lane = zigzag(across / 3.0), seams = max(lane - 0.89, 0.0) * max(2.4 - blur * 4.8, 0.0);
    // Those who came before have worn it into long, wandering hollows.
    float worn = zigzag(across * 0.21 + 0.55 * zigzag(place.z * 0.017 + across * 0.05));
    float dye = clamp(2.4 - 14.0 * abs(surface.y - 0.8 - abs(across)), 0.0, 1.05);
    return snow_colour(surface.x + 0.07 + ribs - seams - dye - 0.26 * worn * worn * worn, light);
}
#endif
