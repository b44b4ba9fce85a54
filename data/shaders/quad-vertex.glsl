// The vertex half of every blended quad; quad.frag is the other.
#include "lighting.glsl"

uniform float emission; // 0 takes the scene's light.

out vec3 sheet_place; // A place in a frame, and that frame.
out vec4 tint;        // With opacity.
out vec4 haze_and_depth;

// From (0, 0) at the bottom left to (1, 1).
vec2 get_corner()
{
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
}

// Four numbers from 0 to 1.
vec4 roll(uvec4 seeds)
{
  seeds = (seeds ^ (seeds >> 16u)) * 0x21F0AAADu;
  seeds = (seeds ^ (seeds >> 15u)) * 0x735A2D97u;
  return vec4((seeds ^ (seeds >> 15u)) >> 8u) / 16777216.0;
}

float get_view_depth(vec3 position)
{
  return dot(position - eye, camera_forward);
}

float get_metres_per_pixel(vec3 position)
{
  return 2.0 * (view_spread.y * get_view_depth(position) + view_spread.w) * pixel_size.y;
}

// As a colour. A quad has no side that faces the sun, so it takes a fixed share.
vec3 get_illumination(vec3 position)
{
  vec3 daylight = ambient_colour + 0.6 * sun_colour;
  vec3 lamplight = vec3(0.0);
#ifdef WITH_LIGHTS
  for (int i = 0; i < int(n_lights); i++)
    lamplight += light_powers[i].rgb * get_falloff(light_places[i].xyz - position, light_places[i].w);
#endif
  return to_display(emission > 0.0 ? vec3(emission) : to_linear(daylight) + 0.5 * lamplight);
}

uniform float covers; // 1 for a quad that hides what is behind it, and 0 for one that only adds or takes away.

void emit_corner(vec3 position, vec3 place, vec4 colour)
{
  // Fog takes the place of what covers; anything else just fades into it.
  float clarity = get_clarity(position);
  sheet_place = place;
  tint = vec4(colour.rgb * get_illumination(position) * clarity, colour.a);
  haze_and_depth = vec4(fog_colour * (1.0 - clarity) * covers, get_view_depth(position));
  gl_Position = view_matrix * vec4(position, 1.0);
}

// All four corners then meet outside the view.
void emit_nothing()
{
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
