// The maps of a material; see materials.h. Tangents come from derivatives, so meshes need not store any.
#include "surface.glsl"
#include "two-taps.glsl"

uniform sampler2D base_map;
uniform sampler2D normal_map;
uniform sampler2D specular_map;
uniform sampler2D occlusion_map;
uniform sampler2D emissive_map;

uniform vec4 material_finish; // The strength of normals, the depth of parallax, specular strength and power.
uniform vec3 material_glow;   // Emissive strength, 1 for self light, and the sign of the normal map's green.

// The directions in the world of rising u, of rising v, and of the normal.
mat3 get_tangent_frame(vec3 normal, vec2 uv)
{
  vec3 across_x = cross(normal, dFdx(world_position));
  vec3 across_y = cross(dFdy(world_position), normal);
  vec3 tangent = across_y * dFdx(uv.x) + across_x * dFdy(uv.x);
  vec3 bitangent = across_y * dFdx(uv.y) + across_x * dFdy(uv.y);
  float scale = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
  scale *= sign(dot(across_y, dFdx(world_position)));
  return mat3(tangent * scale, bitangent * scale, normal);
}

// White is the surface itself, and darker lies deeper. Each step halves the distance to where the ray meets it.
vec2 apply_parallax(vec2 uv, mat3 frame)
{
#ifdef PARALLAX
  vec3 to_eye = get_direction_to_eye(world_position) * frame;
  vec2 full_shift = -to_eye.xy / max(to_eye.z, 0.35) * material_finish.y;
  float depth = 1.0 - texture(normal_map, uv).a;
  depth = mix(depth, 1.0 - texture(normal_map, uv + full_shift * depth).a, 0.5);
  uv += full_shift * depth;
#endif
  return uv;
}

vec3 get_mapped_normal(vec2 uv, mat3 frame)
{
  vec3 mapped = texture(normal_map, uv).xyz * 2.0 - 1.0;
  mapped.xy *= vec2(1.0, material_glow.z) * material_finish.x;
  return normalize(frame * vec3(mapped.xy, max(mapped.z, 0.05)));
}

// All but the base and the occlusion. The albedo must be set.
void apply_maps(inout Surface surface, vec2 uv, mat3 frame)
{
#ifdef BUMPY
  surface.normal = get_mapped_normal(uv, frame);
#endif
  vec4 specular = texture(specular_map, uv);
#ifdef SHINY
  surface.specular = min(get_luma(specular.rgb) * material_finish.z, 1.0);
  surface.specular_power = material_finish.w;
#endif
#ifdef GLOWING
  float self_light = (1.0 - specular.a) * material_glow.y;
  surface.emission = to_linear(texture(emissive_map, uv).rgb) + to_linear(surface.albedo) * self_light;
  surface.emission *= material_glow.x;
  surface.albedo *= sqrt(1.0 - self_light);
#endif
}
