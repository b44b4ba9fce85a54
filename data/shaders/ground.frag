// One layer of the terrain: opaque, or BLENDED over the lower ones through its mask.
#include "ground-mapping.glsl"
#include "material.glsl"

in vec2 top_uv;
in vec2 mask_uv;
flat in float mean_luma;

uniform sampler2D mask_page;
uniform float edge_hardness; // 1 leaves a fade as wide as it was painted.

#include "material"

// What is light in a texture tends to stand out of it, so at a border that shows first and goes last.
float get_opacity(vec3 albedo)
{
  float mask = texture(mask_page, mask_uv).r;
#ifdef MODE_GLOW
  return mask;
#else
  float relief = clamp(2.0 * (get_luma(albedo) - mean_luma) / (mean_luma + 0.1), -0.4, 0.4);
  float raised = mask + 3.0 * mask * (1.0 - mask) * relief;
  return clamp((raised - 0.5) * edge_hardness + 0.5, 0.0, 1.0);
#endif
}

mat3 get_ground_frame(vec3 normal, Projection projection)
{
  vec3 along_u = projection.along_u - normal * dot(normal, projection.along_u);
  vec3 along_v = projection.along_v - normal * dot(normal, projection.along_v);
  return mat3(along_u * projection.certainty, along_v * projection.certainty, normal);
}

void main()
{
  Surface surface = start_surface();
  Mapping mapping = map_ground(top_uv, surface.position, surface.normal);
  Projection projection = choose_projection(mapping);
  mat3 frame = get_ground_frame(surface.normal, projection);
#ifdef PARALLAX
  vec2 shift = apply_parallax(projection.uv, frame) - projection.uv;
  projection.uv += shift;
  mapping.even_uv += shift;
  mapping.odd_uv += shift;
  mapping.east_uv += shift;
  mapping.north_uv += shift;
#endif

  surface.albedo = read_ground(base_map, mapping, measure_footprint(top_uv)).rgb;
#ifdef BLENDED
  surface.alpha = get_opacity(surface.albedo);
#endif
  apply_maps(surface, projection.uv, frame);
#ifdef PAINT_SURFACE
  paint_surface(surface, top_uv);
#endif
  emit_surface(surface);
}
