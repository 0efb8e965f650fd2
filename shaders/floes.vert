#version 150
// Thin ice as plates. Whole, each shows only the crack round it. Broken, it heaves, and then floats or sinks.
#pragma include "lighting.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 ice;  // how far the cracks have spread, their width, the seconds since it broke, and the clock

in vec4 p3d_Vertex;  // a corner
in vec4 plate;       // its middle, and how far out that is from 0 to 1
in vec3 part;        // 1 on its top and 0 at its foot; a random number; and its size once it has settled

out vec4 colour;

void main() {
    vec3 reach = p3d_Vertex.xyz - plate.xyz;
    float top = part.x, chance = part.y, since = ice.z;
    if (since < 0.0) {
        float width = ice.y * (0.5 + chance) * clamp((ice.x - plate.w - 0.25 * chance) * 5.0, 0.0, 1.0);
        reach *= 1.0 - top * min(width / length(reach), 0.5);
        colour = vec4(1.0, 1.0, 1.0, 0.9);
    } else {
        float settled = smoothstep(0.0, 1.6, since - 0.6 * plate.w), loose = step(part.z, 0.9);
        float bob = sin(ice.w * (1.4 + chance) + chance * 40.0), turn = loose * settled * (chance - 0.5 + 0.12 * bob);
        reach.xy = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * reach.xy;
        reach *= mix(0.94, part.z, settled) * (1.0 - 0.1 * top);
        float heave = loose * (2.4 * settled * (1.0 - settled) + 0.06 * bob) + 0.1 - 0.1 * loose;
        reach.z += max(heave * dot(reach.xy, vec2(sin(chance * 50.0), cos(chance * 50.0))), 0.0);
        reach.z += top * 0.16 * min(4.0 * length(reach), 1.0);
        colour = vec4(mix(vec3(0.2, 0.62, 0.86), mix(vec3(0.8, 0.93, 1.0), vec3(1.0), chance), top), 1.0);
    }
    vec3 point = (p3d_ModelViewMatrix * vec4(plate.xyz + reach, 1.0)).xyz;
    float metres = length(point);
    colour *= vec4(mix(light_on(vec3(0.0, 0.0, 1.0)), vec3(1.0), 0.4), 1.0 - 0.9 * fog_amount(metres));
    gl_Position = p3d_ProjectionMatrix * vec4(point * (1.0 - min(0.3 / metres + 0.008, 0.1)), 1.0);
}
