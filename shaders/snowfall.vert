#version 150
#pragma include "landscape.glsl"
uniform vec3 viewer_velocity;
uniform float wind;  // m/s
uniform vec4 roofs[8];  // pairs of ends: a point, and the half width
out vec2 corner;
out vec4 colour;

const vec3 BOX = vec3(36.0, 36.0, 18.0);
const float EXPOSURE = 0.011;  // seconds of movement that a flake is smeared over

bool sheltered(vec3 flake) {
    bool under = false;
    for (int index = 0; index < 8; index += 2) {
        vec4 start = roofs[index], run = roofs[index + 1] - start;
        vec4 over = start + run * clamp(dot(flake.xy - start.xy, run.xy) / (dot(run.xy, run.xy) + 1e-6), 0.0, 1.0);
        under = under || (flake.z < over.z && distance(flake.xy, over.xy) < over.w);
    }
    return under;
}

// A flake's vertex is its place in the box, from 0 to 1, and its detail is four random numbers.
void main() {
    vec3 fall = vec3(vec2(0.9, 0.4) * wind * (0.7 + 0.6 * detail.y), -1.3 - 1.2 * detail.x - 0.2 * wind);
    vec3 flutter = 0.35 * vec3(sin(time * (0.9 + detail.y) + detail.z * 40.0), cos(time * (0.8 + detail.z) + detail.y * 40.0), 0.0);
    vec3 ahead = -vec3(p3d_ModelViewMatrix[0].z, p3d_ModelViewMatrix[1].z, p3d_ModelViewMatrix[2].z);
    vec3 middle = eye_position() + ahead * 14.0;
    vec3 within = fract(p3d_Vertex.xyz + (fall * time + flutter - middle) / BOX) - 0.5;

    float metres;
    vec4 seen = seen_at(middle + within * BOX, metres);
    vec3 moved = mat3(p3d_ModelViewMatrix) * (fall * 3.0 - viewer_velocity) * EXPOSURE;
    vec2 streak = moved.xy - seen.xy * moved.z / min(seen.z, -0.5);
    float smear = length(streak), radius = 0.011 + 0.016 * detail.w + 0.0012 * metres;
    vec2 along = streak / max(smear, 1e-5);
    corner = sprite_corner();
    seen.xy += along * corner.x * (radius + 0.5 * smear) + vec2(-along.y, along.x) * corner.y * radius;

    vec3 edge = 1.0 - smoothstep(0.42, 0.5, abs(within));
    float alpha = edge.x * edge.y * edge.z * smoothstep(2.5, 6.0, metres) * mix(0.42, 0.85, radius / (radius + smear));
    gl_Position = alpha > 0.01 && !sheltered(middle + within * BOX) ? p3d_ProjectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
    colour = vec4(mix(sun_colour, vec3(1.0), 0.6), alpha);
}
