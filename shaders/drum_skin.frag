#version 150
// A drum's skin: a star in a ring, and ripples. `state` has their strength and how far they have spread, in x and y.
flat in vec3 state;
flat in vec2 lie;
in vec4 at;
in vec4 air;

out vec4 p3d_FragColor;

const vec3 VELLUM = vec3(1.0, 0.93, 0.74), TAN = vec3(0.86, 0.62, 0.36), RED = vec3(0.92, 0.13, 0.18);
const vec3 BLUE = vec3(0.14, 0.42, 0.92);

void main() {
    vec2 spot = at.xy / at.zw, folded = abs(spot);
    float out_ = length(spot), sharp = 1.0 / max(fwidth(out_), 1e-4);
    vec2 slanted = vec2(folded.x + folded.y, abs(folded.x - folded.y)) * 0.7071;
    float star = min(max(folded.x, folded.y) + 2.6 * min(folded.x, folded.y), 1.35 * (slanted.x + 2.6 * slanted.y));
    vec3 colour = mix(VELLUM, TAN, 0.75 * out_ * out_ * out_);
    colour = mix(colour, BLUE, clamp((0.035 - abs(out_ - 0.66)) * sharp + 0.5, 0.0, 1.0));
    colour = mix(colour, RED, clamp((0.56 - star) * sharp * 0.4 + 0.5, 0.0, 1.0));
    float behind = (state.y - out_) * 3.5, ripple = abs(fract(behind) - 0.5) * 4.0 - 1.0;
    colour *= 1.0 + state.x * 0.3 * ripple * clamp(min(behind * 4.0, 2.5 - behind), 0.0, 1.0);
    colour *= 1.0 - 0.3 * lie.y * spot.y;
    p3d_FragColor = vec4(colour * air.rgb, step(out_, 1.01) * air.a);
}
