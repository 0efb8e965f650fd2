uniform float horizon;
uniform float waterline;  // the height of a lake that mirrors, or far below everything

// How far a point at this height is lowered. Far land curves down, so nothing is ever seen to be cut off or to appear.
float over_the_horizon(float height, float metres) {
    float beyond = max(metres - horizon, 0.0);
    if (waterline < -1e4) return beyond * beyond * 0.007;
    // That would show through the ice, so things and their images are first flattened on to it.
    float over = height - waterline, further = max(beyond - 35.0, 0.0);
    return sign(over) * min(abs(over), beyond * beyond * 0.012) + further * further * 0.02;
}
