// Light is worked out for each vertex, which matters most under software GL.
out vec4 sunlight_and_clarity;
#ifdef SHADOWS
out vec3 shadow_position;
#endif
#ifdef SHROUD
out vec2 shroud_uv;
#endif

invariant gl_Position;

void place_and_light(vec3 position, vec3 normal)
{
#ifdef DEPTH_ONLY
  gl_Position = shadow_matrix * vec4(position, 1.0);
#else
  gl_Position = view_matrix * vec4(position, 1.0);
  vec3 sunlight = sun_colour * max(dot(normal, -sun_direction), 0.0);
  sunlight_and_clarity = vec4(sunlight, get_clarity(position));
#endif
#ifdef SHADOWS
  vec3 lifted = position + normal * shadow_bias;
  shadow_position = (shadow_matrix * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
#endif
#ifdef SHROUD
  shroud_uv = get_shroud_uv(position);
#endif
}
