#version 150
// Each shape is a distance, negative inside, and has a dark edge so that it shows on any snow.
in vec2 at;
flat in vec4 state;  // the match, the nose's error in perfect angles, opacity, and the pop of a lock
flat in vec2 form;

out vec4 p3d_FragColor;

const int OFF = 0, ON = 1, PERFECT = 2, MISSED = 3, SHORT = 4, FALLS = 5;
const vec3 INK = vec3(0.078, 0.102, 0.29), WHITE = vec3(1.0);
const vec3 ORANGE = vec3(1.0, 0.45, 0.1), GREEN = vec3(0.1, 0.92, 0.4), GOLD = vec3(1.0, 0.78, 0.05);
const vec3 RED = vec3(0.95, 0.15, 0.2), GREY = vec3(0.62, 0.62, 0.74);
const vec3 COLOURS[6] = vec3[6](ORANGE, GREEN, GOLD, GREY, RED, RED);
const float NOTCH = 0.17;     // the perfect angle as the gauge shows it, in radians
const float FURTHEST = 0.85;  // that the needle swings

float stroke(vec2 p, vec2 from, vec2 to, float radius) {
    vec2 run = to - from;
    return length(p - from - run * clamp(dot(p - from, run) / dot(run, run), 0.0, 1.0)) - radius;
}

// Part of the gauge's rim, out to this angle each side of the slope.
float rim(vec2 p, float angle, float radius) {
    vec2 end = vec2(cos(angle), sin(angle));
    return (abs(p.y) * end.x > p.x * end.y ? length(abs(p) - end) : abs(length(p) - 1.0)) - radius;
}

float star(vec2 p, float size) {
    p = abs(p);
    return min(p.x * 0.93 + p.y * 0.37, p.x * 0.37 + p.y * 0.93) - size;
}

float cross_mark(vec2 p, float size, float radius) {
    return stroke(abs(p), vec2(0.0), vec2(size), radius);
}

// Lays a shape over what is there. Colours are multiplied by their opacity.
vec4 over(vec4 under, float shape, vec3 colour, float edge, float pixel) {
    float fill = clamp(0.5 - shape / pixel, 0.0, 1.0), cover = clamp(0.5 - (shape - edge) / pixel, 0.0, 1.0);
    return mix(under, vec4(mix(INK, colour, fill), 1.0), cover);
}

vec4 gauge(int match, float pixel) {
    // Both ends are drawn as one. From the side the tail's end mirrors the nose's, so that the pair turns as a bar.
    vec2 p = vec2(abs(at.x), at.y);
    float angle = FURTHEST * tanh(state.y * NOTCH / FURTHEST) * (at.x < 0.0 ? -form.y : 1.0);
    vec2 needle = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * p;
    float edge = max(0.018, pixel), swell = 1.0 + 0.45 * state.w;
    vec3 slope_colour = match >= MISSED ? GREY : GREEN;
    vec2 tip = needle - vec2(1.0, 0.0);
    float bar = stroke(p, vec2(0.58, 0.0), vec2(1.0, 0.0), 0.05);
    if (match == PERFECT) {
        float badge = min(bar, star(p - vec2(1.0, 0.0), 0.085 * swell));
        return over(vec4(0.0), badge, mix(GOLD, WHITE, 0.5 * state.w), edge, pixel);
    }
    float dial = at.x > 0.0 ? 1.0 : 0.5 - 0.5 * form.y;  // from the side, the tail has none
    if (match == FALLS) {  // no angle will do, so it points up: lean back
        vec2 sign_at = vec2(abs(p.x - 0.9), p.y);
        float up = stroke(sign_at, vec2(0.0, 0.3), vec2(0.18, 0.12), 0.05);
        up = min(up, stroke(sign_at, vec2(0.0, 0.06), vec2(0.18, -0.12), 0.05));
        return over(vec4(0.0), up, RED, edge, pixel) * dial;
    }
    vec4 paint = over(vec4(0.0), rim(p, FURTHEST, 0.028), WHITE, edge, pixel) * 0.85;
    float notch = max(abs(length(p) - 1.0) - (match == ON ? 0.13 : 0.085), abs(p.y) - p.x * NOTCH);
    paint = over(paint, notch, slope_colour, edge, pixel) * dial;
    if (match == ON) {
        paint = over(paint, bar, GREEN, edge, pixel);
        return over(paint, 0.707 * (abs(tip.x) + abs(tip.y)) - 0.085, WHITE, edge, pixel);
    }
    vec2 nearest_dot = vec2(clamp(round(p.x / 0.13), 4.0, at.x > 0.0 || form.y < 0.0 ? 6.0 : 8.0) * 0.13, 0.0);
    paint = over(paint, length(p - nearest_dot) - 0.03, slope_colour, edge, pixel);
    if (match == MISSED) return over(paint, cross_mark(tip, 0.08 * swell, 0.035), RED, edge, pixel);
    float shaft = stroke(needle, vec2(0.6, 0.0), vec2(1.0, 0.0), 0.028);
    return over(paint, min(shaft, length(tip) - 0.1 * dial), ORANGE, edge, pixel);
}

vec4 target(int match) {
    float radius = length(at), pixel = fwidth(radius);
    vec3 colour = mix(COLOURS[match], WHITE, match == PERFECT ? 0.5 * state.w : 0.0);
    if (match == FALLS) {
        vec4 disc = over(vec4(0.0), radius - 1.0, RED, max(0.06, pixel), pixel);
        return over(disc, cross_mark(at, 0.45, 0.14), WHITE, 0.0, pixel);
    }
    bool matched = match == ON || match == PERFECT;
    float ring = abs(radius - 0.86) - max(matched ? 0.11 : 0.08, pixel);
    if (!matched) ring = max(ring, 0.2 - min(abs(at.x), abs(at.y)));
    float middle = match == PERFECT ? star(at, 0.22) : match >= MISSED ? cross_mark(at, 0.26, 0.07)
        : radius - (matched ? 0.36 : 0.16);
    vec4 wash = vec4(colour, 1.0) * (matched ? 0.35 : 0.12) * step(radius, 0.86);
    return over(wash, min(ring, middle), colour, max(0.035, 0.9 * pixel), pixel);
}

void main() {
    int match = int(state.x + 0.5);
    vec4 paint = form.x > 0.5 ? gauge(match, length(dFdx(at))) : target(match);
    p3d_FragColor = vec4(paint.rgb / max(paint.a, 0.001), paint.a * state.z);
}
