#version 150
// `state` has the alarm, the way that the arrows point and how far they have run. `lie.x` is 1 if they run across.
// A BELT, a LANE or a place to keep clear of is chosen as it compiles, since software runs every branch.
flat in vec3 state;
flat in vec2 lie;
in vec4 at;
in vec4 air;

out vec4 p3d_FragColor;

const float SPACING = 3.0;
const vec3 INK = vec3(0.12, 0.11, 0.22), GOLD = vec3(1.0, 0.76, 0.1), RED = vec3(0.95, 0.12, 0.14);
const vec3 GREEN = vec3(0.15, 0.95, 0.5), ORANGE = vec3(1.0, 0.42, 0.12), BLUE = vec3(0.25, 0.75, 1.0);

// 1 for `share` of each whole number, with soft edges. Too far off to make out, it is an even tone.
float bands(float count, float share) {
    float blur = fwidth(count);
    float band = clamp((0.5 * share - abs(fract(count) - 0.5)) / max(blur, 1e-4) + 0.5, 0.0, 1.0);
    return mix(band, share, smoothstep(0.3, 0.8, blur));
}

float beyond(float value, float edge) {
    return clamp((value - edge) / max(fwidth(value), 1e-4) + 0.5, 0.0, 1.0);
}

void main() {
    float alarm = state.x, heading = state.y, along = at.y - state.z;
    float from_side = at.z - abs(at.x), from_edge = min(from_side, at.w - abs(at.y));
    // A wide one has several files of arrows.
    float files = max(floor(at.z / 2.0), 1.0), aside = abs(fract((at.x / at.z + 1.0) * 0.5 * files) - 0.5) * 2.0;
    float arrows = bands((along * heading + 0.8 * aside * at.z / files) / SPACING, 0.3) * beyond(0.72, aside);
    vec3 hatching = mix(INK, mix(GOLD, RED, alarm), bands((at.x + at.y) / 1.6, 0.62));
#if defined(BELT)
    vec3 arrow = mix(lie.x > 0.5 ? BLUE : heading > 0.0 ? GREEN : ORANGE, vec3(1.0), alarm);
    vec3 rubber = mix(vec3(0.2, 0.21, 0.34) - 0.07 * bands(along * 2.0, 0.2), RED, 0.55 * alarm);
    vec4 paint = vec4(mix(hatching, mix(rubber, arrow, arrows), beyond(from_edge, 0.35)), 1.0);
#elif defined(LANE)
    float marks = max(arrows, beyond(0.2, from_side));
    vec4 paint = vec4(mix(ORANGE, RED, alarm), mix(0.16 + 0.25 * alarm, 0.9, marks));
#else
    vec4 wash = vec4(mix(GOLD, RED, min(2.0 * alarm, 1.0)), 0.14 + 0.16 * alarm + 0.45 * arrows * abs(heading));
    vec4 paint = mix(vec4(hatching, 0.95), wash, beyond(from_side, 0.42));
#endif
    p3d_FragColor = vec4(paint.rgb * air.rgb, paint.a * air.a);
}
