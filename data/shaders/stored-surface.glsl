// Reads back what emit_surface() stored for this pixel.
#include "lighting.glsl"
#include "packing.glsl"
#include "screen.glsl"

uniform sampler2D albedo_map;
uniform sampler2D normals_map;

Surface read_surface()
{
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 first = texelFetch(albedo_map, pixel, 0);
  vec4 second = texelFetch(normals_map, pixel, 0);
  vec3 position = get_world_position(get_screen_uv(), to_view_depth(texelFetch(depth_map, pixel, 0).r));
  return Surface(position, unpack_normal(second.xy), first.rgb, 1.0, first.a, second.z, unpack_power(second.w),
                 vec3(0.0), vec3(0.0));
}
