#pragma include "snow.glsl"

// How much sun the track gets. Here `surface.y` is its half width.
float groomed_sun() {
    // Fine ribs, in lanes as wide as the groomer. Each fades out before it is too fine to draw.
    float across = place.w, blur = fwidth(across);
    float ribs = (zigzag(across * 3.0) - 0.5) * max(0.27 - blur * 1.8, 0.0);
    float seams = max(zigzag(across / 3.0) - 0.89, 0.0) * max(3.2 - blur * 6.5, 0.0);
    float dye = clamp(2.4 - 14.0 * abs(surface.y - 0.8 - abs(across)), 0.0, 1.05);
    return surface.x + 0.04 + ribs - seams - dye;
}
