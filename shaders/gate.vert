#version 150
#pragma include "landscape.glsl"
#pragma include "subject.glsl"
uniform float switched_on;
out vec3 colour;

void main() {
    pass_subject();
    gl_Position = p3d_ProjectionMatrix * vec4(seen, 1.0);
    colour = mix(mix(0.06 + detail.rgb * 0.2, detail.rgb, switched_on), fog_colour, fog_amount(length(seen)));
}
