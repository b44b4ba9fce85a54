// The darkness under the ground. Vertices are pushed away from the eye, which leaves them where they are in the
// picture, so whatever stands that near behind a hole still shows in it.
#include "surface-vertex.glsl"

layout(location = 0) in vec3 vertex_position;

uniform float push; // Metres.

void main()
{
  emit_vertex(vertex_position - push * get_direction_to_eye(vertex_position), vec3(0.0, 1.0, 0.0));
  if (gl_Position.w > 0.0)
    gl_Position.z = min(gl_Position.z, 0.99999 * gl_Position.w);
}
