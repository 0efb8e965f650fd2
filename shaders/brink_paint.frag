#version 150
#pragma include "snow.glsl"

// Warning stripes along the lip of a gap or a drop.
void main() {
    float stripe = crisp(zigzag((place.z + place.w) / 1.6) - 0.5);
    vec3 paint = mix(vec3(1.0, 0.8, 0.15), vec3(0.17, 0.18, 0.32), stripe);
    fragment = laid(paint * (0.5 + 0.5 * (shaded + sun_gain * unshaded())), crisp(surface.y));
}
