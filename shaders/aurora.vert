#version 150
// Two curtains of light behind a rider. Each record joins one tick to the next, and has a quad for each curtain.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform float effect_time;
uniform float lifetime;
uniform float shimmer;  // how strongly it is streaked with rays
uniform vec3 subject;  // where the camera's rider is

in vec4 p3d_Vertex;  // corner of the quad from -1 to 1, and which curtain
in vec4 older, newer;  // w: birth
in vec4 older_drift, newer_drift;  // w: height
in vec2 older_right, newer_right;

out vec4 curtain;  // strength of its ray, share of its life spent, share of its height, and opacity

void main() {
    bool old = p3d_Vertex.x < 0.0;
    vec4 start = old ? older : newer, drift = old ? older_drift : newer_drift;
    float age = effect_time - start.w, spent = age / lifetime;
    float side = p3d_Vertex.z * 2.0 - 1.0, up = p3d_Vertex.y * 0.5 + 0.5;
    float phase = start.w * 15.0 + side * 1.3, open = smoothstep(-0.12, 0.4, spent);

    // They lean apart, so that a camera behind sees the rider between them.
    float aside = 0.22 + open * (0.3 + 0.2 * sin(phase * 0.7) + 0.5 * up * drift.w);
    float rise = open * (0.17 * sin(phase) - 0.2 + up * drift.w);
    vec3 place = start.xyz + drift.xyz * age + vec3((old ? older_right : newer_right) * side * aside, rise);
    vec4 point = p3d_ModelViewMatrix * vec4(place, 1.0);
    float rays = 0.5 + 0.3 * sin((start.w + side) * 170.0) + 0.2 * sin((start.w + side) * 73.0);
    // It fades out before the lens, and is faint where it lies across the way of a player who is following.
    float beyond = -point.z - length((p3d_ModelViewMatrix * vec4(subject, 1.0)).xyz);
    float opacity = smoothstep(3.4, 5.0, -point.z) * (0.85 - 0.5 * smoothstep(0.0, 2.0, beyond));
    opacity *= min(drift.w * 3.0, 1.0) * (1.0 - smoothstep(0.45, 1.0, spent));
    curtain = vec4(rays * shimmer, spent, up, opacity);

    float latest = (effect_time - newer.w) / lifetime;
    float depth = -(p3d_ModelViewMatrix * vec4(newer.xyz + newer_drift.xyz * latest * lifetime, 1.0)).z;
    gl_Position = latest < 1.0 && latest > -0.2 && depth > 3.4 ? p3d_ProjectionMatrix * point : vec4(2.0, 2.0, 2.0, 1.0);
}
