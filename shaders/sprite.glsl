// Shared by the vertex shaders that draw from models/sprites.png.
#pragma include "lighting.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform float effect_time;

in vec4 p3d_Vertex;  // corner of the quad from -1 to 1, and which quad of its record this is

out vec2 uv;
out vec4 light;  // with opacity
out vec3 dark;

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
const float PLAIN = 0.0, SNOW = 1.0, SHADOW = 2.0, ALERT = 3.0, NIGHT = 4.0, RAINBOW = 5.0, FIRE = 6.0;

void dress(float picture, float shading, vec4 colour) {
    uv = (vec2(int(picture) % 5, 4 - int(picture) / 5) + 0.5 + 0.49 * p3d_Vertex.xy) * (102.0 / 512.0);
    light = colour;
    dark = colour.rgb * vec3(0.25, 0.16, 0.3);
    if (shading == SNOW) {
        light.rgb *= mix(sun_colour, vec3(1.0), 0.5);
        dark = colour.rgb * shade_colour * vec3(0.88, 0.92, 1.0);
    } else if (shading == SHADOW) {
        light.rgb *= shade_colour;
    } else if (shading == ALERT || shading == FIRE) {
        dark = colour.rgb;
        light.rgb = shading == FIRE ? vec3(1.0, 0.9, 0.25) : vec3(1.0);
    } else if (shading == NIGHT) {
        light.a *= night;
    }
}
