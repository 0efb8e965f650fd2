// For the fragment shaders of things that may come between the camera and its rider. Both places are in view space.
in vec3 seen;
flat in vec3 subject_seen;

// 1 on the line from the eye to the rider, and 0 at 3.4 m off it, times `size`.
float in_the_way(float size) {
    float along = dot(seen, subject_seen) / dot(subject_seen, subject_seen);
    float off_the_line = length(seen / max(along, 0.01) - subject_seen) / size;
    return (1.0 - smoothstep(1.9, 3.4, off_the_line)) * (1.0 - smoothstep(0.9, 1.0, along));
}
