#version 150
#pragma include "dissolve.glsl"
#ifdef PICTURED
uniform sampler2D picture;
uniform float holed;
#endif
in vec4 front;
in vec4 back;
in vec4 over;
in vec3 seen;
in vec2 in_picture;
flat in vec3 subject_seen;
out vec4 fragment;

void main() {
    vec4 colour = gl_FrontFacing ? front : back;
#ifdef PICTURED
    vec4 texel = texture(picture, in_picture);
    colour *= vec4(texel.rgb, mix(1.0, texel.a, holed));
#endif
    // It thins out where it would hide the rider or the way ahead.
    float along = dot(seen, subject_seen) / dot(subject_seen, subject_seen);
    float aside = length(seen / max(along, 0.01) - subject_seen);
    float in_the_way = (1.0 - smoothstep(5.0, 9.0, aside)) * (1.0 - smoothstep(0.85, 0.97, along));
    in_the_way = max(in_the_way, 1.0 - smoothstep(0.7, 0.95, length(seen) / length(subject_seen)));
    in_the_way *= step(dot(subject_seen, subject_seen), 1e6);  // there may be no rider
    if (dissolved(1.0 - colour.a * (1.0 - in_the_way), 1.0)) discard;
    fragment = vec4(colour.rgb * over.a + over.rgb, 1.0);
}
