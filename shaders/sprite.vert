#version 150
// Quads placed by the game: laid on the ground, or turned to the camera.
#pragma include "sprite.glsl"

uniform float lifetime;  // seconds over which a sprite fades after its birth, or 0 for never
uniform float nearer;    // metres to draw it in front of where it is, so that bumps don't cut it

in vec4 centre;  // w: picture
in vec4 across;  // half the width; w: shading
in vec4 along;   // half the length, or nothing to face the camera; w: birth
in vec4 colour;

void main() {
    dress(centre.w, across.w, colour);
    if (lifetime > 0.0) {
        float age = effect_time - along.w;  // negative after a replay is wound back
        light.a *= age < -0.05 ? 0.0 : clamp(2.0 - 2.0 * age / lifetime, 0.0, 1.0);
    }
    vec3 point;
    if (along.xyz == vec3(0.0)) {
        point = (p3d_ModelViewMatrix * vec4(centre.xyz, 1.0)).xyz + vec3(p3d_Vertex.xy * across.xy, 0.0);
    } else {
        vec3 corner = centre.xyz + across.xyz * p3d_Vertex.x + along.xyz * p3d_Vertex.y;
        point = (p3d_ModelViewMatrix * vec4(corner, 1.0)).xyz;
    }
    float metres = length(point);
    light.a *= (1.0 - fog_amount(metres)) * smoothstep(1.5, 3.5, length(p3d_ModelViewMatrix * vec4(centre.xyz, 1.0)));
    point *= max(1.0 - nearer / metres, 0.6);
    gl_Position = colour.a * light.a > 0.0 ? p3d_ProjectionMatrix * vec4(point, 1.0) : NOWHERE;
}
