// A model's shape in one colour, over whatever hides it. A pale rim sets it off from a roof of that colour.
#include "output.glsl"

in vec2 first_uv;
in vec3 world_position;
in vec3 world_normal;
uniform sampler2D base_map;
uniform vec3 flat_colour;

void main()
{
#ifdef CUT_OUT
  if (texture(base_map, first_uv).a < 0.3)
    discard;
#endif
  float rim = 1.0 - abs(dot(normalize(world_normal), get_direction_to_eye(world_position)));
  emit_colour(mix(0.75 * flat_colour, vec3(1.0), smoothstep(0.5, 0.9, rim)), 0.7);
}
