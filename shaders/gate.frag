#version 150
in vec3 colour;
in vec3 seen;
flat in vec3 subject_seen;
out vec4 fragment;

void main() {
    float along = dot(seen, subject_seen) / dot(subject_seen, subject_seen);
    float off_the_line = length(seen / max(along, 0.01) - subject_seen);
    float in_the_way = (1.0 - smoothstep(1.9, 3.4, off_the_line)) * (1.0 - smoothstep(0.9, 1.0, along));
    float solid = (1.0 - 0.88 * in_the_way) * smoothstep(2.5, 6.0, length(seen));
    if (solid < 0.02) discard;
    fragment = vec4(colour, solid);
}
