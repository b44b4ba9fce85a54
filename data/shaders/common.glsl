// Precedes every shader. The block matches KilnFrameUniforms.
layout(std140) uniform Frame {
  mat4 view_matrix;
  mat4 shadow_matrix;
  vec3 eye;
  float seconds;
  vec3 sun_direction; // The way the light travels.
  float fog_density;
  vec3 sun_colour;
  float fog_transparency;
  vec3 ambient_colour;
  float shadow_bias; // Metres along the normal.
  vec3 fog_colour;
  float shadow_texel;
  vec3 water_colour;
  float water_height;
  vec3 water_tint;
  float water_murkiness;
  vec2 shroud_scale; // These take metres east and north to the shroud map.
  vec2 shroud_offset;
};

// The share of a surface's colour that reaches the eye.
float get_clarity(vec3 position)
{
  float depth = fog_density * distance(position, eye);
  return mix(exp(-depth * depth), 1.0, fog_transparency);
}

#ifdef SHROUD
// The fog of war: 0 where unexplored, a half where explored, and 1 where visible.
uniform mediump sampler2D shroud_map;

const vec3 UNEXPLORED_COLOUR = vec3(0.035, 0.045, 0.075);

vec2 get_shroud_uv(vec3 position)
{
  return position.xz * shroud_scale + shroud_offset;
}

vec3 get_explored_colour(vec3 seen)
{
  float grey = dot(seen, vec3(0.3, 0.59, 0.11));
  return UNEXPLORED_COLOUR + mix(vec3(grey), seen, 0.35) * vec3(0.4, 0.42, 0.47);
}

vec3 apply_shroud(vec3 seen, vec2 shroud_uv)
{
  float sight = texture(shroud_map, shroud_uv).r;
  vec3 unseen = mix(UNEXPLORED_COLOUR, get_explored_colour(seen), min(sight * 2.0, 1.0));
  return mix(unseen, seen, max(sight * 2.0 - 1.0, 0.0));
}
#endif
