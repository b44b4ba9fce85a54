// What has been drawn so far, for the main pass. A "uv" here is a place on the screen, from the bottom left.
uniform sampler2D depth_map;
uniform sampler2D backdrop_map; // In the target's own form: colours or light.
uniform sampler2D mirror_map;   // Colours.

vec2 get_screen_uv()
{
  return gl_FragCoord.xy * pixel_size;
}

// Metres along the view, from a value of the depth buffer.
float to_view_depth(float stored)
{
  float nearness = 1.0 - stored;
  return (depth_terms.x + depth_terms.y * nearness) / (depth_terms.z + depth_terms.w * nearness);
}

float read_view_depth(vec2 uv)
{
  return to_view_depth(textureLod(depth_map, uv, 0.0).r);
}

// Metres to the right of the camera, above it and ahead of it.
vec3 get_view_position(vec2 uv, float view_depth)
{
  return vec3((uv * 2.0 - 1.0) * (view_spread.xy * view_depth + view_spread.zw), view_depth);
}

vec3 get_world_position(vec2 uv, float view_depth)
{
  return eye + mat3(camera_right, camera_up, camera_forward) * get_view_position(uv, view_depth);
}
