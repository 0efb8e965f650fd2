#version 150
#pragma include "landscape.glsl"
uniform vec3 subject;  // where the camera's rider is
uniform float switched_on;
out vec3 colour;
out vec3 seen;
flat out vec3 subject_seen;

void main() {
    float metres;
    vec4 point = seen_at(p3d_Vertex.xyz, metres);
    gl_Position = p3d_ProjectionMatrix * point;
    seen = point.xyz;
    subject_seen = (p3d_ModelViewMatrix * vec4(subject, 1.0)).xyz;
    colour = mix(mix(0.06 + detail.rgb * 0.2, detail.rgb, switched_on), fog_colour, fog_amount(metres));
}
