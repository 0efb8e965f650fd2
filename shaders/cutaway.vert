#version 150
#pragma include "landscape.glsl"
#pragma include "subject.glsl"
uniform vec2 cuts;  // 1 or 0: whether it opens all round the rider, and whether it does on the camera's side of them
out vec4 colour;  // and its shine
out vec3 clear;  // metres inside the opening; how far toward the camera; metres over the rider
flat out vec3 hole;  // the peephole's size, and its lowest point over the rider; 1 for a lid

const float OPENING = 52.0;

// The side view stands over 12 m from its rider, and the views that follow them into a tunnel under 9 m.
void main() {
    pass_subject();
    gl_Position = p3d_ProjectionMatrix * vec4(seen, 1.0);
    float fog = fog_amount(length(seen)), glow = 2.0 * detail.a;
    colour = vec4(mix(detail.rgb, fog_colour, fog), glow * (1.0 - fog));
    vec2 to_eye = eye_position().xy - subject.xy;
    vec3 away = p3d_Vertex.xyz - subject;
    float reach = length(to_eye), aside = smoothstep(9.0, 11.5, reach), opening = OPENING * aside * cuts.y;
    hole = vec3(mix(0.33, 1.0, aside), 1.0 - 1.5 * cuts.y, cuts.x);
    float nearer = 2.0 * (dot(away.xy, to_eye) / max(reach, 0.1) - 3.2);
    clear = vec3(opening - length(away), nearer, away.z);
    // What is deep inside the opening goes beyond the far plane, where it costs no pixels.
    if (clear.x * cuts.x > 10.0) gl_Position.z = abs(gl_Position.w) * 1.002;
}
