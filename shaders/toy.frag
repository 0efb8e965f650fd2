#version 150
#ifdef VEILED
#pragma include "veil.glsl"
#endif
#ifdef PATTERNED
#pragma include "pattern.glsl"
#endif
#pragma include "lighting.glsl"
#pragma include "gloss.glsl"

uniform vec4 paint[3];

in vec4 lit;
in vec3 normal;
in vec3 view;
in float shine;

out vec4 p3d_FragColor;

void main() {
#ifdef VEILED
    if (veiled()) discard;
#endif
    vec3 facing = normalize(normal);
    float glint = lit.a * lit.a * smoothstep(0.975, 0.994, dot(facing, glint_normal(view))) * 0.7;
    vec4 painted = lit;
#ifdef PATTERNED
    painted.rgb += patterned();
#endif
    p3d_FragColor = vec4(with_reflection(painted, facing, view) + glint, paint[0].a);
#ifdef HIGH
    p3d_FragColor.a *= 1.0 - shine;
#endif
}
