#version 150
// Each record is a burst. Its particles' whole flights follow from the time and a hash, so nothing is updated.
#pragma include "sprite.glsl"

uniform vec3 subject;  // where the camera's rider is

in vec4 origin;    // w: birth
in vec4 velocity;  // w: random speed added in any direction
in vec4 colour;
in vec4 flight;    // life, gravity, drag, scatter of the starting point
in vec4 shape;     // size, growth, spin, seconds of motion to stretch over
in vec4 look;      // picture, shading, seed, seconds over which the particles set off
in vec3 carry;     // velocity of the emitter during that time
in vec2 keep;      // share of that velocity that drag leaves, and metres to draw it behind where it is

vec4 hash(float seed) {
    vec4 h = fract(seed * vec4(0.1031, 0.1030, 0.0973, 0.1099));
    h += dot(h, h.wzxy + 33.33);
    return fract((h.xxyz + h.yzzw) * h.zywx);
}

void main() {
    vec4 dice = hash(look.z + p3d_Vertex.z * 17.13);
    vec4 more = hash(look.z + p3d_Vertex.z * 5.71 + 3.3);
    float delay = more.w * look.w;
    float age = effect_time - origin.w - delay;
    float spent = age / (flight.x * (0.6 + 0.4 * dice.w));
    dress(look.x, look.y, colour);
    if (look.y == RAINBOW) {
        light.rgb = clamp(abs(fract(more.y + vec3(0.0, 0.667, 0.333)) * 6.0 - 3.0) - 0.8, 0.12, 1.0);
    }

    vec3 launch = velocity.xyz + (dice.xyz * 2.0 - 1.0) * velocity.w;
    vec3 settled = carry * keep.x - vec3(0.0, 0.0, flight.y / flight.z);
    float left = exp(-flight.z * age);
    vec3 place = origin.xyz + carry * delay + (more.xyz * 2.0 - 1.0) * flight.w
        + settled * age + (launch - settled) * (1.0 - left) / flight.z;
    vec3 point = (p3d_ModelViewMatrix * vec4(place, 1.0)).xyz;

    // Particles shrink away at the end of their lives, and before they can fill the lens.
    float size = shape.x * (0.65 + 0.6 * more.z) * (1.0 + shape.y * spent) * (1.0 - spent * spent * spent);
    size *= smoothstep(1.5, 5.5, -point.z);
    // One that is big enough to hide the rider thins out in front of them.
    vec3 rider = (p3d_ModelViewMatrix * vec4(subject, 1.0)).xyz;
    float depth = (length(point) + keep.y) / length(rider);
    float off_the_line = length(normalize(point) * length(rider) - rider) - size;
    float in_the_way = (1.0 - smoothstep(0.5, 1.1, off_the_line)) * (1.0 - smoothstep(1.0, 1.06, depth));
    in_the_way *= smoothstep(0.2, 0.4, size / depth);
    if (shape.w > 0.0) {
        // Powder fans out from the vehicle that threw it.
        vec3 trail = mat3(p3d_ModelViewMatrix) * (mix(settled, launch, left) - carry * (look.y == SNOW ? 1.0 : keep.x)) * shape.w;
        point += normalize(cross(point, trail)) * -size * p3d_Vertex.x + trail * p3d_Vertex.y;
    } else {
        float angle = (dice.x - 0.5) * shape.z * (1.0 + 2.0 * age);
        vec2 corner = p3d_Vertex.xy * vec2(1.0, look.y == RAINBOW && shape.z > 0.0 ? cos(age * 9.0 + dice.y * 6.0) : 1.0);
        point.xy += mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner * size;
    }
    point *= 1.0 + keep.y / length(point);
    light.a *= min(1.0, 2.5 - 2.5 * spent) * (1.0 - 0.8 * in_the_way);
    gl_Position = spent >= 0.0 && spent < 1.0 ? p3d_ProjectionMatrix * vec4(point, 1.0) : NOWHERE;
}
