// Shared by the fragment shaders that go with ground.glsl. They fill most of the screen, so every step counts.
#pragma include "tones.glsl"
uniform sampler2D lightmap;
uniform sampler2D lamplight;
in vec4 place;
in vec4 surface;
out vec4 fragment;

#ifdef LOW
// Each texel holds its square's four corners, so that one fetch does the work of four.
float between_corners(sampler2D map, float size) {
    vec2 texel = place.xy * size - 0.5, within = fract(texel);
    vec4 corners = texelFetch(map, ivec2(clamp(texel, 0.0, size - 1.0)), 0);
    vec2 edge = mix(corners.xy, corners.zw, within.y);
    return mix(edge.x, edge.y, within.x);
}
#endif

// The share of its usual light that a place gets, with shadows and ripples: see game/view/world/lightmap.py.
float baked_light() {
#ifdef LOW
    return 1.5 * between_corners(lightmap, 324.0);
#else
    return 1.5 * texture(lightmap, place.xy, -1.5).r;  // biased, as the ground is mostly seen at a slant
#endif
}

float baked_lamplight() {
#ifdef LOW
    return between_corners(lamplight, 162.0);
#else
    return texture(lamplight, place.xy).r;
#endif
}

// How much of the sun gets past the riders.
#ifdef HIGH
uniform sampler2DShadow sun_depths;
in vec3 from_sun;

float unshaded() {
    float clear = 0.0;
    for (int index = 0; index < 9; index++) {
        clear += texture(sun_depths, from_sun + vec3(index % 3 - 1, index / 3 - 1, 0.0) * vec3(0.0006, 0.0008, 0.0));
    }
    vec3 out_to_edge = abs(from_sun - 0.5);
    float mapped = 1.0 - smoothstep(0.42, 0.5, max(max(out_to_edge.x, out_to_edge.y), out_to_edge.z));
    return 1.0 - mapped * (1.0 - clear / 9.0);
}
#else
float unshaded() {
    return 1.0;
}
#endif

// 0 at whole numbers and 1 halfway between.
float zigzag(float x) {
    return abs(x - roundEven(x)) * 2.0;
}

// Uneven patches about a unit across, from 0 to 1: two waves, each bent by the other.
float blotches(vec2 point) {
    vec2 bend = vec2(zigzag(point.y * 0.37 + point.x * 0.11), zigzag(point.x * 0.29 - point.y * 0.13));
    vec2 waves = vec2(zigzag(point.x * 0.5 + bend.x * 0.6), zigzag(point.y * 0.5 + bend.y * 0.6));
    return dot(waves * waves, 1.5 - waves);
}

// 1 where a value is above zero, with an edge one pixel wide.
float crisp(float value) {
    return clamp(value / max(fwidth(value), 1e-5) + 0.5, 0.0, 1.0);
}

// From 0 in shade to 1 in full light, where there would be this much sun if nothing stood in the way.
float how_lit(float sun, float light) {
#ifdef HIGH
    light = min(light, mix(0.45, 1.5, unshaded() * unshaded()));
#endif
    float lit = clamp((sun + 0.25) * light * 1.25 - 0.53, -0.6, 1.03);
    return max(lit, lit * shaded.g);  // where the shade is dark already, nothing is much darker
}

// It stops short of white, which is left for glints and lamps.
vec3 snow_colour(float sun, float light) {
    float lit = how_lit(sun, light);
    float half_light = max(lit - lit * lit, 0.0);  // would be grey, so it is pushed toward blue
    return (shaded + sun_gain * lit + half_light * vec3(-0.05, 0.0, 0.16)) * 0.975;
}

#if defined(PAVED) || defined(COVERED)
#pragma include "finish.glsl"
#else
vec3 ground_colour(float sun, float light) {
    return snow_colour(sun, light);
}

vec3 lamplit(vec3 colour) {
    return colour + vec3(0.62, 0.4, 0.0) * (baked_lamplight() * (1.2 - colour.r));
}
#endif

// For what lies on the snow, which mostly hides the lamplight anyway.
vec3 light_on_patch(float sun) {
#ifdef LOW
    return snow_colour(sun, baked_light());
#else
    return lamplit(snow_colour(sun, baked_light()));
#endif
}

// Scattered crystals, each flashing as the eye moves past it.
float sparkle() {
#if defined(LOW) || defined(COVERED)
    return 0.0;  // with no smoothing they are lost among the flakes, and would cost a thirtieth of a frame
#endif
    vec2 grid = place.xy * 432.0, cell = roundEven(grid), within = grid - cell;
    float pick = fract(cell.x * cell.y * 0.0137 + cell.x * cell.x * 0.0713 + cell.y * 0.618);
    float spot = 1.0 - (abs(within.x) + abs(within.y + pick * 3.0 - 0.3)) * 5.5;
    return max(spot - max(surface.w * 0.02, 1.0 - surface.w * 0.085), 0.0) * zigzag(pick * 311.0 + surface.w * 0.45) * 2.0;
}

vec3 fogged(vec3 colour) {
    return colour + (haze - colour) * surface.z;
}

// A patch's finished pixel. Patches fade with distance, and the furthest are not drawn at all.
vec4 laid(vec3 colour, float cover) {
    return vec4(fogged(colour), cover * clamp(4.8 - surface.w / 30.0, 0.0, 1.0));
}
