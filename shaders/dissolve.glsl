// Trades one level of detail for another, pixel by pixel, so that nothing pops into view.
// `way` is 1 to fade out as `share` goes from 0 to 1, or -1 to fade in.
bool dissolved(float share, float way) {
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    return (share - grain) * way > 0.0;
}
