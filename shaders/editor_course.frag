#version 150
// The race's own colours, in patterns that stay legible from a metre to kilometres away.
uniform vec3 sun_colour;
uniform vec3 shade_colour;

in vec4 v_place;
in vec4 v_cover;
in vec2 v_signs;
flat in vec2 v_edges;
out vec4 fragment;

float pixel = 1.0;  // in metres

float zigzag(float x) {
    return abs(fract(x + 0.5) - 0.5) * 2.0;
}

float crisp(float metres) {
    return clamp(metres / pixel + 0.5, 0.0, 1.0);
}

// Bands of this period in metres, which blend into their average once they are too fine to draw.
float bands(float metres, float period) {
    return mix(crisp((zigzag(metres / period) - 0.5) * period / 2.0), 0.5, smoothstep(0.2, 0.5, pixel / period));
}

// By its place in EDGE_KINDS: rail, snowbank, wall, fence or drop.
vec3 edge_paint(int kind, float along) {
    if (kind == 1) return vec3(0.7, 0.8, 1.0);
    if (kind == 2) return mix(vec3(0.42, 0.45, 0.6), vec3(0.52, 0.55, 0.7), bands(along, 3.0));
    if (kind == 3) return mix(vec3(0.55, 0.32, 0.14), vec3(0.8, 0.55, 0.28), bands(along, 1.6));
    if (kind == 4) return mix(vec3(0.1, 0.11, 0.22), vec3(1.0, 0.8, 0.1), bands(along, 3.2));
    return mix(vec3(1.0), vec3(0.93, 0.16, 0.2), max(bands(along, 4.8), smoothstep(0.5, 1.2, pixel) * 0.85));
}

void main() {
    vec2 at = v_place.xy;
    pixel = max(max(fwidth(at.y), 0.5 * fwidth(at.x)), 0.01);
    vec3 paint = vec3(1.0 - 0.035 * bands(at.y, 3.0));

    float heaps = bands(at.x + 0.7 * zigzag(at.y / 2.4), 2.4);
    paint = mix(paint, mix(vec3(0.66, 0.72, 0.98), vec3(0.82, 0.86, 1.0), heaps), crisp(v_cover.x));
    paint = mix(paint, mix(vec3(0.3, 0.76, 0.94), vec3(0.46, 0.85, 0.97), bands(at.x + at.y, 7.0)), crisp(v_cover.y));
    float puddles = bands(at.x, 2.0) * bands(at.y, 2.0);
    paint = mix(paint, mix(vec3(0.56, 0.62, 0.66), vec3(0.4, 0.48, 0.56), puddles), crisp(v_cover.z));

    float on_ramp = crisp(v_cover.w) * crisp(0.3 - v_signs.x);
    paint = mix(paint, vec3(0.2, 0.6, 0.98), 0.75 * on_ramp * bands(v_signs.x + 1.5 * zigzag(at.y / 4.0), 2.6));
    vec3 lip = mix(vec3(1.0, 0.42, 0.1), vec3(1.0, 0.84, 0.22), bands(at.y + v_signs.x, 1.8));
    paint = mix(paint, lip, on_ramp * crisp(v_signs.x + max(1.1, 2.0 * pixel)));

    float chequer = abs(bands(v_signs.y + 0.8, 3.2) - bands(at.y, 3.2));
    paint = mix(paint, vec3(0.16, 0.18, 0.32), mix(chequer, 0.7, smoothstep(0.5, 1.0, pixel)) * crisp(3.2 - v_signs.y));

    int edge = int(round(at.y < 0.0 ? v_edges.x : v_edges.y));
    float rim = max(min(1.2 * pixel, 2.0), edge == 4 ? 0.7 : 0.0);
    if (edge >= 0) paint = mix(paint, edge_paint(edge, at.x), crisp(rim - v_place.z));
    paint = mix(paint, vec3(0.08, 0.1, 0.3), smoothstep(0.3, 2.2, -v_place.w));  // down into a gap
    vec3 light = mix(shade_colour, sun_colour, clamp(v_place.w, -0.3, 1.0));
    fragment = vec4(paint * mix(light, vec3(1.0), 0.2), 1.0);
}
