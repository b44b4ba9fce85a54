// Probes the depth buffer on a spiral around each point, for what rises above its tangent plane.
// The spiral is turned in nine ways over each 3 x 3 block of pixels, which occlusion-blur.frag averages.
#include "packing.glsl"
#include "screen.glsl"

in vec2 screen_uv;
uniform sampler2D normals_map;
out vec4 fragment; // The openness, and then a logarithm of the depth in two channels.

const int PROBES = 6;
const float GOLDEN_ANGLE = 2.39996;
const float LEAST_RISE = 0.15; // The sine of an angle. Below it lie the folds of a coarse mesh and of a normal map.
const float STRENGTH = 2.2;

vec3 read_position(ivec2 pixel)
{
  float depth = to_view_depth(texelFetch(depth_map, pixel, 0).r);
  return get_view_position((vec2(pixel) + 0.5) * pixel_size, depth);
}

void main()
{
  ivec2 last_pixel = textureSize(depth_map, 0) - 1;
  ivec2 pixel = min(ivec2(screen_uv / pixel_size - 0.25), last_pixel);
  vec3 position = read_position(pixel);
  vec3 normal = unpack_normal(texelFetch(normals_map, pixel, 0).xy) * mat3(camera_right, camera_up, camera_forward);

  // From further away it reaches further, so that it shades a doorway from near and a street from afar.
  float half_height = view_spread.y * position.z + view_spread.w;
  float radius = min(0.5 + 0.05 * half_height, 0.25 * half_height);
  float radius_in_pixels = radius / (2.0 * half_height * pixel_size.y);

  vec2 cell = mod(floor(gl_FragCoord.xy), 3.0);
  float phase = (cell.x * 3.0 + cell.y + 0.5) / 9.0;
  vec2 direction = vec2(cos(phase * 25.133), sin(phase * 25.133));
  const mat2 TURN = mat2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));

  float hidden = 0.0;
  for (int i = 0; i < PROBES; i++) {
    vec2 offset = direction * (1.5 + radius_in_pixels * (float(i) + phase) / float(PROBES));
    vec3 path = read_position(clamp(pixel + ivec2(offset), ivec2(0), last_pixel)) - position;
    float length_squared = dot(path, path) + 0.0001;
    float rise = dot(path, normal) * inversesqrt(length_squared);
    float nearness = max(1.0 - length_squared / (6.0 * radius * radius), 0.0);
    hidden += max(rise - LEAST_RISE, 0.0) * nearness;
    direction = TURN * direction;
  }

  float depth_code = log2(max(position.z - near_plane, 0.0) + 1.0) * 15.0;
  fragment = vec4(1.0 - STRENGTH * hidden / float(PROBES), floor(depth_code) / 255.0, fract(depth_code), 1.0);
}
