#include "surface-vertex.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;

uniform vec2 tiling; // The cosine and sine of the texture's angle, over its size.

out vec2 uv;
out vec2 alpha_uv;

void main()
{
  uv.x = dot(vertex_position.xz, vec2(tiling.x, -tiling.y));
  uv.y = dot(vertex_position.xz, -tiling.yx);
  alpha_uv = vertex_uv;
  emit_vertex(vertex_position, vertex_normal);
}
