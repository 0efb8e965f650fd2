// What makes a toy look glossy. Include it after lighting.glsl.

// A lit colour, with gloss in its alpha, after the sky is reflected in it.
vec3 with_reflection(vec4 lit, vec3 normal, vec3 view) {
    float head_on = dot(normal, view);
    float grazing = 1.0 - abs(head_on);
    float mirror = lit.a * lit.a * (0.12 + 0.75 * grazing * grazing);
    vec3 sky = textureLod(env_map, 2.0 * head_on * normal - view, 0.0).rgb;
    return lit.rgb * (1.0 - 0.6 * mirror) + sky * mirror * 0.8;
}

// The normal that catches a glint: the sun's, lifted so that there is one when the sun is behind the toy too.
vec3 glint_normal(vec3 view) {
    return normalize(1.3 * view + 0.6 * sun_direction + vec3(0.0, 0.0, 0.5));
}
