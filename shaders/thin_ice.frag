#version 150
// Thin ice, which darkens as it weakens, and then open water. `state` has the two shares in x and y, and the clock.
flat in vec3 state;
in vec4 at;
in vec4 air;

out vec4 p3d_FragColor;

const vec3 THIN = vec3(0.16, 0.56, 0.82), DEEP = vec3(0.01, 0.07, 0.26), SHOAL = vec3(0.03, 0.42, 0.66);
const vec3 GLINT = vec3(0.5, 0.85, 1.0);

float zigzag(float count) {
    return abs(fract(count) - 0.5) * 2.0;
}

void main() {
    vec2 square = at.xy * at.xy / (at.zw * at.zw);
    float out_ = dot(square, square), weak = state.x, open = state.y, clock = state.z;
    float wave = zigzag(at.x * 0.9 + 0.5 * zigzag(at.y * 0.3 + clock / 3.0) + clock / 3.0);
    wave *= zigzag(at.y * 0.23 + at.x * 0.4 - clock / 3.0);
    vec3 water = mix(mix(DEEP, SHOAL, min(out_, 1.0) * 0.8 + 0.2 * wave), GLINT, smoothstep(0.68, 0.78, wave) * 0.7);
    float cover = mix((0.42 + 0.25 * weak) * clamp(3.0 - 3.0 * out_, 0.0, 1.0), step(out_, 0.9), open);
    p3d_FragColor = vec4(mix(THIN, water, open) * air.rgb, cover * air.a);
}
