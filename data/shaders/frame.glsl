// Precedes every shader. The block is filled by frame-uniforms.c. A "colour" is as seen on screen; "light" is linear.
const int NEAR_LIGHTS = 8;

layout(std140) uniform Frame {
  mat4 view_matrix; // World to clip space, for this pass.
  mat4 sun_matrix;  // World to metres across the sunlight, and -1 to 1 along it.
  vec4 cascades[3]; // The centre, one over the radius, and the layer.
  vec3 eye;         // Under the water in the mirror's pass.
  float seconds;    // Wraps at 2000 pi.
  vec3 camera_right;
  float focal_length; // Pixels of the picture that a metre spans, one metre away.
  vec3 camera_up;
  float shadow_texel;
  vec3 camera_forward;
  float last_cascade;
  vec4 depth_terms;
  vec4 view_spread;   // Half the view's width and height: for each metre of depth, and then regardless of it.
  vec3 sun_direction; // The way the light travels.
  float fog_density;
  vec3 sun_colour;
  float fog_transparency;
  vec3 ambient_colour;
  float near_plane;
  vec3 fog_colour;
  float far_plane;
  vec3 sun_light;
  float n_lights;
  vec3 zenith_colour; // These four are for sky.glsl.
  vec3 horizon_colour;
  vec3 glow_colour;
  vec4 sun_bearing; // In xy: east and north, towards the sun even when it has set.
  vec2 wind;                      // East and north; 1 is a breeze.
  vec2 pixel_size;                // As a share of the target.
  vec4 light_places[NEAR_LIGHTS]; // And ranges.
  vec4 light_powers[NEAR_LIGHTS];
  vec2 map_scale; // Takes metres east and north to shares of the map.
};

// A gamma of 2 is close to the screen's, and costs a multiplication where the exact curve costs a power.
vec3 to_linear(vec3 colour)
{
  return colour * colour;
}

vec3 to_display(vec3 light)
{
  return sqrt(max(light, 0.0));
}

const vec3 LUMA_WEIGHTS = vec3(0.299, 0.587, 0.114);

float get_luma(vec3 colour)
{
  return dot(colour, LUMA_WEIGHTS);
}

bool is_orthographic()
{
  return view_spread.x == 0.0;
}

vec3 get_direction_to_eye(vec3 position)
{
  return is_orthographic() ? -camera_forward : normalize(eye - position);
}

// The share of a surface's colour that reaches the eye.
float get_clarity(vec3 position)
{
#ifdef WITH_FOG
  vec3 path = (position - eye) * fog_density;
  return is_orthographic() ? 1.0 : mix(exp(-dot(path, path)), 1.0, fog_transparency);
#else
  return 1.0;
#endif
}

// Fog is mixed as colours, because that is how its author judged it.
vec3 add_fog_to_light(vec3 light, vec3 position)
{
#ifdef WITH_FOG
  return to_linear(mix(fog_colour, to_display(light), get_clarity(position)));
#else
  return light;
#endif
}
