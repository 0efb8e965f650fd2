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
    // It is cut away where it would hide the rider, if there is one, or the way ahead. What is under them hides nothing.
    bool near = length(seen) < 0.92 * veil.y * min(length(subject_seen), 1e3);
    bool hides = opened.x >= 0.0 || (veil.x > 0.01 && (near || in_the_way(veil.x) > 0.4));
    if ((hides && opened.y > -0.12) || dissolved(1.0 - colour.a, 1.0)) discard;
    fragment = vec4(colour.rgb * over.a + over.rgb, 1.0);
}
