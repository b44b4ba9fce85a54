// The rectangle of the screen that holds a lamp's reach, at the far side of it. Only what is nearer is lit.
layout(location = 0) in vec4 instance_place_and_range;
layout(location = 1) in vec3 instance_power;

flat out vec4 place_and_range;
flat out vec3 power;

void main()
{
  place_and_range = instance_place_and_range;
  float clarity = get_clarity(place_and_range.xyz);
  power = instance_power * clarity * clarity;

  float range = place_and_range.w;
  vec3 centre = (place_and_range.xyz - eye) * mat3(camera_right, camera_up, camera_forward);
  vec2 near_extent = view_spread.xy * max(centre.z - range, near_plane) + view_spread.zw;
  vec2 far_extent = view_spread.xy * max(centre.z + range, near_plane) + view_spread.zw;
  vec2 low = min((centre.xy - range) / near_extent, (centre.xy - range) / far_extent);
  vec2 high = max((centre.xy + range) / near_extent, (centre.xy + range) / far_extent);
  vec2 corner = mix(max(low, -1.0), min(high, 1.0), vec2(gl_VertexID & 1, gl_VertexID >> 1));

  vec4 far_side = view_matrix * vec4(place_and_range.xyz + camera_forward * range, 1.0);
  gl_Position = vec4(corner, min(far_side.z / far_side.w, 1.0), 1.0);
}
