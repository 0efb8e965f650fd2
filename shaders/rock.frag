#version 150
#pragma include "snow.glsl"
in vec3 point;
flat in vec3 to_sun;
flat in vec3 rock;

// Snow that gives way to bare rock. Here `place.z` is the gloom of a chasm, and `surface.y` is how bare it is.
void main() {
    vec3 facet = normalize(cross(dFdx(point), dFdy(point)));
    float rough = blotches(point.xy * 0.31 + point.z * 0.07);
    float strata = point.z * 0.42 + 0.55 * rough, layer = floor(strata), up = strata - layer;
    float tone = fract(layer * 0.618);
    vec3 stone = rock * mix(vec3(0.8, 0.86, 1.0), vec3(1.18, 1.14, 1.0), tone);
    float sun = clamp(0.45 + 0.75 * dot(facet, to_sun), 0.0, 1.0);
    stone *= (shaded + sun_gain * sun) * (0.68 + 0.1 * sun + 0.14 * up + dot(facet, vec3(0.12, -0.1, 0.36)));

    // Snow lies on the ledges, so the rock starts in bands.
    float bare = crisp(surface.y - 0.2 - 0.3 * rough - 0.5 * max(up * 5.0 - 4.0, 0.0) * (0.4 + rough));
    vec3 colour = mix(lamplit(ground_colour(surface.x, baked_light())), stone, bare);
    fragment = vec4(fogged(mix(colour, shaded * vec3(0.1, 0.14, 0.3), clamp(place.z, 0.0, 0.96))), 1.0);
}
