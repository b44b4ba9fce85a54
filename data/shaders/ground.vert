// One layer of the terrain.
#include "surface-vertex.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv; // On a page of masks.

uniform sampler2D base_map;
uniform vec4 tiling; // The cosine and sine of the texture's angle over its size, and how far it has scrolled.

out vec2 top_uv;
out vec2 mask_uv;
flat out float mean_luma;

// A mod's shape_vertex() has no say here, since all the layers of a tile must lie on one surface.
void main()
{
  vec3 position = vertex_position;
  top_uv = vec2(dot(position.xz, vec2(tiling.x, -tiling.y)), dot(position.xz, -tiling.yx)) + tiling.zw;
  mask_uv = vertex_uv;
#ifdef BLENDED
  mean_luma = get_luma(textureLod(base_map, vec2(0.5), 16.0).rgb);
#else
  mean_luma = 0.0;
#endif
emit_vertex(position, vertex_normal);
}
