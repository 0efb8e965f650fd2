#version 150
#pragma include "dissolve.glsl"
#pragma include "peephole.glsl"
#ifdef PICTURED
uniform sampler2D picture;
uniform float holed;
#endif
in vec4 front;
in vec4 back;
in vec4 over;
in vec2 in_picture;
in vec2 opened;
flat in vec2 veil;
out vec4 fragment;

void main() {
    vec4 colour = gl_FrontFacing ? front : back;
#ifdef PICTURED
    vec4 texel = texture(picture, in_picture);
    colour *= vec4(texel.rgb, mix(1.0, texel.a, holed));
#endif
    // It thins out where it would hide the rider, if there is one, or the way ahead.
    float near = 1.0 - smoothstep(0.8, 1.0, length(seen) / (veil.y * min(length(subject_seen), 1e3)));
    float hides = max(max(in_the_way(veil.x), near) * step(0.01, veil.x), step(0.0, opened.x));
    hides *= clamp(opened.y * 4.0 + 1.0, 0.0, 1.0);  // what is under the rider hides nothing
    if (dissolved(1.0 - colour.a * (1.0 - hides), 1.0)) discard;
    fragment = vec4(colour.rgb * over.a + over.rgb, 1.0);
}
