// The deck or the land in a finish other than snow: see game/view/finishes.py.
uniform sampler2D finish;
in vec3 grain;
flat in vec3 trim;
#ifdef GLOSSY
in vec4 sheen;
#endif

vec3 finish_colour() {
#ifdef LOW
    return texture(finish, grain.xy).rgb;
#else
    // Three sharp samples along the slant, as anisotropic filtering can stall Mesa's software renderer.
    vec2 sideways = dFdx(grain.xy), upward = dFdy(grain.xy);
    vec2 slant = (dot(sideways, sideways) > dot(upward, upward) ? sideways : upward) / 3.0;
    return (texture(finish, grain.xy - slant, -1.4) + texture(finish, grain.xy, -1.4)
        + texture(finish, grain.xy + slant, -1.4)).rgb / 3.0;
#endif
}

vec3 ground_colour(float sun, float light) {
    vec3 colour = finish_colour();
    float bare = clamp((grain.z + colour.g) * 12.0 + 0.5, 0.0, 1.0);  // what is dark is low, and so covered first
    float lit = how_lit(sun, light);
    colour = mix(trim, colour, bare) * (shaded + sun_gain * lit) * (0.97 + 0.06 * lit);
#ifdef GLOSSY
    colour += (sheen.rgb - colour) * (sheen.a * bare);
#endif
    return colour;
}

vec3 lamplit(vec3 colour) {
    float room = 1.0 - colour.r;
    return colour + (colour * vec3(1.2, 0.75, 0.0) + room * vec3(0.5, 0.34, 0.02)) * (baked_lamplight() * room);
}
