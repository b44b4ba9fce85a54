// Quads whose corners are given: sprites, tiles and ribbons.
#include "quad-vertex.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec3 vertex_frames; // The first, how many, and how many lie between two of them.
layout(location = 3) in float vertex_rate;
layout(location = 4) in vec4 vertex_colour;

void main()
{
  // Sliding a little towards the eye lifts a tile off the ground, and changes nothing on screen.
  float lift = 0.01 + 2.0 * get_metres_per_pixel(vertex_position);
  vec3 position = vertex_position + lift * get_direction_to_eye(vertex_position);
  int steps = int(seconds * vertex_rate) % int(vertex_frames.y);
  int frame = int(vertex_frames.x) + steps * (1 + int(vertex_frames.z));
  emit_corner(position, vec3(vertex_uv / 65535.0, frame), vertex_colour / 255.0);
}
