#version 150
#pragma include "snow.glsl"

// Bars across a slope to land on, thinner toward its foot. Here `place.z` is the distance past its crest.
void main() {
    float bars = (zigzag(place.z / 2.5) - 0.55 - 0.018 * place.z) * 1.25;
    vec3 paint = vec3(0.2, 0.75, 0.5) * (0.5 + 0.5 * (shaded + sun_gain * unshaded()));
    fragment = laid(paint, 0.8 * crisp(min(bars, surface.y - 1.2)));
}
