#version 150
#pragma include "snow.glsl"
flat in vec3 ramp_paint;
flat in vec3 stripe_paint;

// Here `place.z` is the distance past the lip, and `place.w` the offset from the ramp's middle. On paving, where
// arrows alone would be lost, `surface.x` is 1 and they have a plain backing.
void main() {
    float per_metre = 1.0 / max(fwidth(place.z), 1e-4);
    float arrows = (zigzag((place.z + 1.5 * zigzag(place.w / 4.0)) / 2.6) - 0.7) * 1.3;
    float lip = min(place.z + 1.1, 0.3 - place.z);
    float painted = min(max(min(arrows, -1.5 - place.z), lip), surface.y - 0.2);
    float band = clamp((zigzag((place.w + place.z) / 1.8) - 0.5) * 0.7 * per_metre + 0.5, 0.0, 1.0);
    vec3 paint = place.z > -1.3 ? mix(stripe_paint, vec3(1.0, 0.86, 0.3), band) : ramp_paint;
    float cover = clamp(painted * per_metre * 0.8 + 0.5, 0.0, 1.0);
    float backed = surface.x * clamp(min(surface.y - 0.2, 0.3 - place.z) * per_metre + 0.5, 0.0, 1.0);
    vec3 backing = ramp_paint.g > 0.7 ? stripe_paint * 0.85 : vec3(0.97, 0.94, 0.86);
    paint = mix(paint, backing, surface.x * (1.0 - cover));
    fragment = laid(paint * (0.3 + 0.66 * (shaded + sun_gain * unshaded())), max(cover, 0.9 * backed));
}
