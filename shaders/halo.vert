#version 150
#pragma include "landscape.glsl"
uniform vec3 subject;  // where the camera's rider is
out vec2 corner;
out vec3 colour;

void main() {
    float metres;
    vec4 seen = seen_at(p3d_Vertex.xyz, metres);
    corner = sprite_corner();
    seen.xyz *= 1.0 - min(detail.a / metres, 0.5);  // in front of whatever the lamp is fixed to
#ifdef LOW
    seen.xy += corner * detail.a * 0.8;  // in software, each pixel of it counts
#else
    seen.xy += corner * detail.a;
#endif
    gl_Position = p3d_ProjectionMatrix * seen;
    float twinkle = 0.85 + 0.15 * sin(time * 3.0 + p3d_Vertex.x * 2.3 + p3d_Vertex.y * 1.7);
    colour = detail.rgb * detail.rgb * sqrt(night) * twinkle * (1.0 - fog_amount(metres));
    // Placed scenery thins out when it is nearer than the rider, and its halos must go with it.
    float to_rider = distance(eye_position(), subject);
    colour *= to_rider > 1e3 ? 1.0 : smoothstep(0.7, 1.1, metres / to_rider);
}
