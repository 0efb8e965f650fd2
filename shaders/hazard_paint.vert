#version 150
// A hazard's markings on the snow. They are drawn a little nearer than they are, so that the ground never cuts them.
#pragma include "lighting.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 painting[2];

in vec4 p3d_Vertex;
in vec4 place;  // metres aside and along from the middle, and half the size each way

flat out vec3 state;  // `painting`, passed on for the reason in tones.glsl
flat out vec2 lie;
out vec4 at;
out vec4 air;  // the light; and how much of the paint shows through the fog

void main() {
    vec2 share = place.xy / max(place.zw, 0.01);
    float swell = painting[1].y * max(1.0 - dot(share, share), 0.0);
    vec3 point = (p3d_ModelViewMatrix * (p3d_Vertex + vec4(0.0, 0.0, swell, 0.0))).xyz;
    float metres = length(point);
    state = painting[0].xyz;
    lie = painting[1].xy;
    at = place;
    air = vec4(mix(light_on(vec3(0.0, 0.0, 1.0)), vec3(1.0), 0.55), 1.0 - 0.9 * fog_amount(metres));
    gl_Position = p3d_ProjectionMatrix * vec4(point * (1.0 - min(0.3 / metres + 0.008, 0.1)), 1.0);
}
