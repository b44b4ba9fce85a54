// The vertex half of anything that takes light. Call emit_vertex(), and it works in every mode.
#include "baked.glsl"

out vec3 world_position;
out vec3 world_normal;
out vec4 sunlight_and_clarity; // For MODE_DIRECT.

invariant gl_Position;

void emit_vertex(vec3 position, vec3 normal)
{
  world_position = position;
  world_normal = normal;
  sunlight_and_clarity = vec4(sun_colour * max(dot(normal, -sun_direction), 0.0), get_clarity(position));
  gl_Position = view_matrix * vec4(position, 1.0);
#ifdef MODE_DEPTH
  // What is nearer the sun than a cascade starts still casts into it.
  gl_Position.z = max(gl_Position.z, -1.0);
#endif
}
