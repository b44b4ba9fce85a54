// What both halves of the water's shader share.
VARYING vec3 world_position;
VARYING float view_depth;
VARYING vec4 wave_uvs;       // Of the first two layers.
VARYING vec2 clarity_and_blur; // Of no use offshore, where the triangles are huge.

uniform float water_scale; // 1, or more for content whose metres are small.

// The second is how far the waves have blurred together, from 0 to 1.
vec2 get_clarity_and_blur(vec3 position, float depth)
{
  return vec2(get_clarity(position), abs(depth) / (abs(depth) + 0.5 * focal_length * water_scale));
}

uniform vec4 wave_layers[3]; // The way that each runs over its size in metres, and how far it has drifted.

vec2 get_layer_uv(vec4 layer, vec2 place)
{
  return vec2(dot(place, layer.xy), dot(place, vec2(-layer.y, layer.x))) - layer.zw;
}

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
