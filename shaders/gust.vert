#version 150
// Ribbons of blown snow. Each crosses the track over and over, and curls as it goes.
#pragma include "lighting.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 wind;  // its strength from 0 to 1, and the metres that it has blown

in vec4 p3d_Vertex;  // over the middle of the track
in vec4 run;         // downwind, and half the metres that it crosses
in vec4 ribbon;      // from its tail at 0 to its head at 1; -1 or 1 for its edge; and two random numbers

out vec4 colour;

void main() {
    float along = ribbon.x, chance = ribbon.z, size = ribbon.w;
    float head = fract(wind.y * (0.8 + 0.5 * size) / (2.0 * run.w) + chance * 17.0) * 2.0 - 1.0;
    float across = head * run.w + (along - 0.5) * (3.5 + 5.5 * size), wave = across * 0.45 + chance * 60.0;
    vec3 point = p3d_Vertex.xyz + run.xyz * across + vec3(-run.y, run.x, 0.0) * 0.3 * cos(wave);
    point.z += 0.3 + 0.2 * sin(wave);
    point = (p3d_ModelViewMatrix * vec4(point, 1.0)).xyz;
    vec3 edgeways = normalize(cross(point, mat3(p3d_ModelViewMatrix) * run.xyz));
    edgeways *= sign(edgeways.y + 1e-4);
    float metres = length(point);
    float shown = clamp((wind.x - chance) * 6.0, 0.0, 1.0) * min(4.0 - 4.0 * abs(head), 1.0);
    shown *= smoothstep(3.0, 7.0, metres) * (1.0 - smoothstep(55.0, 75.0, metres));
    point += edgeways * ribbon.y * shown * (0.06 + 0.2 * size * size + 0.003 * metres) * sin(3.14159 * along * along);
    // Its shaded edge shows it against the snow, and its lit one against all else.
    colour = ribbon.y > 0.0 ? vec4(1.3, 1.3, 1.3, 0.95) : vec4(shade_colour * vec3(0.7, 0.82, 1.05), 0.2);
    colour.a *= along;
    gl_Position = p3d_ProjectionMatrix * vec4(point, 1.0);
}
