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
};

// The share of a surface's colour that reaches the eye.
float get_clarity(vec3 position)
{
  float depth = fog_density * distance(position, eye);
  return mix(exp(-depth * depth), 1.0, fog_transparency);
}
