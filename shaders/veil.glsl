// A big toy dissolves where it would hide the camera's rider, or fill the picture. See `toy_shader`.
#pragma include "dissolve.glsl"

in vec3 from_eye;
flat in vec4 to_subject;  // a direction, and the metres

bool veiled() {
    float along = dot(from_eye, to_subject.xyz), metres = to_subject.w;
    float aside = length(from_eye / max(along, 0.1) - to_subject.xyz) * metres;
    float hiding = (1.0 - smoothstep(2.2, 2.5, aside)) * smoothstep(1.4, 2.2, metres - along);
    float near = 1.0 - smoothstep(0.42, 0.46, length(from_eye) / metres);
    return metres < 32.0 && dissolved(max(hiding, near), 1.0);
}
