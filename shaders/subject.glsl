// For the vertex shaders that go with peephole.glsl.
uniform vec3 subject;  // where the camera's rider is
out vec3 seen;
flat out vec3 subject_seen;

void pass_subject() {
    float metres;
    seen = seen_at(p3d_Vertex.xyz, metres).xyz;
    subject_seen = (p3d_ModelViewMatrix * vec4(subject, 1.0)).xyz;
}
