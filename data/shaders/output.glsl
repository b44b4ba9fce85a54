// The colour target of the modes that have one. These take either form, and write the one that it holds.
layout(location = 0) out vec4 fragment;

void emit_colour(vec3 colour, float alpha)
{
#ifdef MODE_DIRECT
  fragment = vec4(colour, alpha);
#else
  fragment = vec4(to_linear(max(colour, 0.0)), alpha);
#endif
}

void emit_light(vec3 light, float alpha)
{
#ifdef MODE_DIRECT
  fragment = vec4(to_display(light), alpha);
#else
  fragment = vec4(light, alpha);
#endif
}
