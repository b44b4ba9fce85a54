// What both halves of the water's shader share.
VARYING vec3 world_position;

#ifdef INLAND
VARYING vec2 flow;          // Metres a second.
VARYING vec4 inland_colour; // And how much of the inland look it has, rather than the sea's.
VARYING vec3 inland_look;   // Turbidity, waviness from 0 to 1, and white water.

uniform float clearest_metres;

// As get_turbidity() in water.c.
float get_turbidity(float murkiness)
{
  return 1.0 / (clearest_metres * (1.0005 - sqrt(sqrt(murkiness))));
}
#endif
