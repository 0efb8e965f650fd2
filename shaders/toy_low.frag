#version 150
#ifdef VEILED
#pragma include "veil.glsl"
#endif
#ifdef PATTERNED
#pragma include "pattern.glsl"
#endif

in vec4 lit;
in vec2 glint;
flat in float opacity;

out vec4 p3d_FragColor;

void main() {
#ifdef VEILED
    if (veiled()) discard;
#endif
    p3d_FragColor = vec4(lit.rgb + lit.a * clamp(1.0 - dot(glint, glint), 0.0, 0.7), opacity);
#ifdef PATTERNED
    p3d_FragColor.rgb += patterned();
#endif
}
