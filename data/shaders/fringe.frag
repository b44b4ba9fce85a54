// What is too faint to belong to the solid part of a cut-out, blended over all that is solid.
#include "output.glsl"
#include "two-taps.glsl"

in vec2 first_uv;
in vec3 fringe_lighting;
in vec4 sunlight_and_clarity;
uniform sampler2D base_map;

void main()
{
  vec4 base = read_footprint(base_map, first_uv, measure_footprint(first_uv));
  if (base.a < 0.05)
    discard;
  emit_colour(mix(fog_colour, base.rgb * fringe_lighting, sunlight_and_clarity.a), min(base.a * 1.3, 1.0));
}
