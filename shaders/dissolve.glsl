// Trades one level of detail for another, pixel by pixel, so that nothing pops into view.
uniform vec3 dissolve;  // where it starts, one over its length, and 1 to fade out with distance or -1 to fade in

bool dissolved(float share) {
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    return (share - grain) * dissolve.z > 0.0;
}
