// The light of the scene, set by game/view/lighting.py. Directions are in world space.
uniform vec3 sun_direction;
uniform vec3 sun_colour;
uniform vec3 shade_colour;
uniform vec3 fog_colour;
uniform vec2 fog_range;
uniform samplerCube env_map;
uniform float time;
uniform float night;

// What to multiply a surface's own colour by: white comes out as the theme's snow.
vec3 light_on(vec3 normal) {
    float sun = smoothstep(-0.15, 0.6, dot(normal, sun_direction));
    return mix(shade_colour * (0.92 + 0.08 * normal.z), sun_colour, sun);
}

// How much of fog_colour to mix in, this many metres from the camera.
float fog_amount(float metres) {
    float depth = clamp((metres - fog_range.x) / (fog_range.y - fog_range.x), 0.0, 1.0);
    return depth * (1.7 - 0.8 * depth);
}
