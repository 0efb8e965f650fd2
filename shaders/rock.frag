#version 150
#pragma include "snow.glsl"
in vec3 point;
flat in vec3 to_sun;
flat in vec3 rock;

// Snow that gives way to bare rock or masonry. Here `place.z` is the gloom of a chasm, and `surface.y` is how bare it is.
void main() {
    vec3 facet = normalize(cross(dFdx(point), dFdy(point)));
#ifdef MASONRY
    vec2 wall = abs(facet.z) > 0.9 ? point.xy * 0.5 : vec2(abs(facet.x) > abs(facet.y) ? point.y : point.x, point.z);
    float strata = wall.y * 1.3, layer = floor(strata), up = strata - layer, rough = 0.3;
    float along = wall.x * 0.6 + 0.5 * layer, tone = fract(layer * 0.618 + floor(along) * 0.382);
    float relief = clamp(min(zigzag(strata), 2.2 * zigzag(along)) * 5.0, 0.0, 1.0) * 0.42 - 0.14;
    float ledge = 0.0;
#else
    float rough = blotches(point.xy * 0.31 + point.z * 0.07);
    float strata = point.z * 0.42 + 0.55 * rough, layer = floor(strata), up = strata - layer;
    float tone = fract(layer * 0.618), relief = 0.14 * up;
    float ledge = 0.5 * max(up * 5.0 - 4.0, 0.0) * (0.4 + rough);  // snow lies on it, so the rock starts in bands
#endif
    vec3 stone = rock * mix(vec3(0.8, 0.86, 1.0), vec3(1.18, 1.14, 1.0), tone);
    float sun = clamp(0.45 + 0.75 * dot(facet, to_sun), 0.0, 1.0);
    stone *= (shaded + sun_gain * sun) * (0.68 + 0.1 * sun + relief + dot(facet, vec3(0.12, -0.1, 0.36)));

    float bare = crisp(surface.y - 0.2 - 0.3 * rough - ledge);
    vec3 colour = mix(lamplit(ground_colour(surface.x, baked_light())), stone, bare);
    fragment = vec4(fogged(colour * (1.0 - vec3(0.74, 0.68, 0.48) * clamp(place.z, 0.0, 1.0))), 1.0);
}
