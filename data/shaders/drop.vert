// A drop of rain or a flake of snow, from its number alone. The uniforms are a KilnDrops.
#include "quad-vertex.glsl"

uniform vec4 cube;
uniform vec4 fallen_and_seed;
uniform vec4 streak_and_width;
uniform vec3 sway_phase_and_opacity;

const float LEAST_PIXELS = 1.8;

// From -0.5 to 0.5 each way.
vec3 find_place_in_cube(vec4 chance)
{
  float eighths = 6.0 + float((gl_VertexID >> 2) % 5);
  float phase = sway_phase_and_opacity.y * (eighths - 4.0) + 100.0 * chance.w;
  vec3 sway = sway_phase_and_opacity.x * vec3(sin(phase), 0.0, cos(phase + 50.0 * chance.x));
  return fract(chance.xyz + fallen_and_seed.xyz * eighths / 8.0 + sway - cube.xyz / cube.w) - 0.5;
}

void main()
{
  uint seed = uint(gl_VertexID >> 2) + (uint(fallen_and_seed.w + 100.0) << 16u);
  vec4 chance = roll(seed * 0x2C1B3C6Du + uvec4(0u, 1u, 2u, 3u) * 0x9E3779B9u);
  vec3 in_cube = find_place_in_cube(chance);
  vec3 centre = cube.xyz + in_cube * cube.w;

  // Drops fade before they wrap around, and before they hit the lens.
  float outwards = max(abs(in_cube.x), max(abs(in_cube.y), abs(in_cube.z)));
  float opacity = sway_phase_and_opacity.z * mix(0.5, 1.0, chance.w) * (1.0 - smoothstep(0.42, 0.5, outwards));
  if (!is_orthographic())
    opacity *= smoothstep(0.08, 0.2, get_view_depth(centre) / cube.w);
  if (opacity < 0.004) {
    emit_nothing();
    return;
  }

  float true_width = streak_and_width.w * mix(0.6, 1.2, chance.w);
  float width = max(true_width, LEAST_PIXELS * get_metres_per_pixel(centre));
  vec3 sight = get_direction_to_eye(centre);
  vec3 across = normalize(cross(streak_and_width.xyz + 0.01 * width * camera_up, sight));
  vec2 corner = get_corner() - 0.5;
  vec3 position = centre + corner.x * width * across + corner.y * (streak_and_width.xyz + width * cross(sight, across));
  emit_corner(position, vec3(get_corner(), 0.0), vec4(0.92, 0.96, 1.0, opacity * sqrt(true_width / width)));
}
