#include "screen.glsl"

in vec2 screen_uv;
uniform sampler2D shroud_map; // 0 where unexplored, a half where explored, and 1 where visible.
uniform sampler2D picture;
uniform vec4 shroud_mapping; // The scale and the offset that take metres east and north to the shroud map.
out vec4 fragment;

const vec3 UNEXPLORED_COLOUR = vec3(0.035, 0.045, 0.075);

void main()
{
  vec3 seen = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
  float depth = textureLod(depth_map, screen_uv, 0.0).r;
  vec3 position = get_world_position(screen_uv, to_view_depth(depth));
  float sight = textureLod(shroud_map, position.xz * shroud_mapping.xy + shroud_mapping.zw, 0.0).r;

  // The distance is unexplored, so the sky rises out of the same darkness.
  if (depth == 1.0)
    sight = 0.5 * smoothstep(0.0, 0.4, -get_direction_to_eye(position).y);

  vec3 explored = UNEXPLORED_COLOUR + mix(vec3(get_luma(seen)), seen, 0.35) * vec3(0.4, 0.42, 0.47);
  vec3 unseen = mix(UNEXPLORED_COLOUR, explored, min(sight * 2.0, 1.0));
  fragment = vec4(mix(unseen, seen, max(sight * 2.0 - 1.0, 0.0)), 1.0);
}
