#version 150
// The landing guide's two quads: a target laid on the snow, and a gauge that faces the camera.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;

in vec4 p3d_Vertex;  // corner of the quad, from -1 to 1
in vec4 centre;      // w: 1 for the gauge
in vec4 ahead;       // the direction of the landing slope; w: half the target's length
in vec3 across;      // half the target's width
in vec4 reading;     // the match, the nose's error in perfect angles, opacity, and the pop of a lock

out vec2 at;
flat out vec4 state;
flat out vec2 form;  // 1 for the gauge; and 1 when it is seen from the side, or -1 from behind

const vec2 GAUGE_QUAD = vec2(1.35, 1.0);  // in radii of the gauge

void main() {
    vec3 point = (p3d_ModelViewMatrix * vec4(centre.xyz, 1.0)).xyz;
    vec3 forward = mat3(p3d_ModelViewMatrix) * ahead.xyz;
    float metres = length(point);
    state = reading;
    form = vec2(centre.w, 1.0);
    if (centre.w > 0.5) {
        // From the side it lies along the slope, as that looks on the screen. From behind it is a level pair of wings.
        vec2 seen = forward.xy - point.xy * forward.z / point.z;
        float side = smoothstep(0.35, 0.6, seen.x);
        float tilt = atan(seen.y, max(seen.x, 0.01)) * side;
        float radius = clamp(mix(1.8, 3.1, side), 0.15 * metres, 0.22 * metres);
        form.y = 2.0 * side - 1.0;
        at = p3d_Vertex.xy * GAUGE_QUAD;
        point.xy += mat2(cos(tilt), sin(tilt), -sin(tilt), cos(tilt)) * at * radius;
    } else {
        // Far off it grows, and seen edge on it is drawn out, so that it stays easy to find.
        vec3 sideways = mat3(p3d_ModelViewMatrix) * across;
        float facing = abs(dot(normalize(cross(sideways, forward)), point)) / metres;
        float size = max(1.0, sqrt(metres / 20.0));
        at = p3d_Vertex.xy * 1.15;
        point += (sideways * at.x + forward * ahead.w * at.y * clamp(0.3 / facing, 1.0, 1.5)) * size;
    }
    gl_Position = reading.z > 0.0 ? p3d_ProjectionMatrix * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
